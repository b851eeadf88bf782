"""A number as a code that a child can copy, with a remainder that catches her slips.

The whole code, read as a number, leaves a known remainder when divided by a prime. One wrong
character changes it by d·32ⁿ and a swap of neighbours by 31·d·32ⁿ, and the prime divides neither.
"""

import re
from dataclasses import dataclass

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: none looks like another
_LOOK_ALIKES = str.maketrans("OIL", "011")
_BASE = len(_DIGITS)


@dataclass(frozen=True)
class Code:
    length: int
    guards: int  # how many of its characters only guard the others
    prime: int  # just under 32 to the power of `guards`

    @property
    def capacity(self) -> int:
        """How many values it can hold."""
        return int(_BASE ** (self.length - self.guards))

    def write(self, value: int, remainder: int = 0) -> str:
        whole = value * _BASE**self.guards
        whole += (remainder - whole) % self.prime
        text = "".join(_DIGITS[whole // _BASE**n % _BASE] for n in reversed(range(self.length)))
        return f"{text[: self.length // 2]}-{text[self.length // 2 :]}"

    def read(self, typed: object, remainder: int = 0) -> int | None:
        """None unless it is a whole code with that remainder."""
        text = re.sub(r"[\s\u2010-\u2015−-]", "", str(typed)).upper().translate(_LOOK_ALIKES)
        if len(text) != self.length or not set(text) <= set(_DIGITS):
            return None
        whole: int = sum(_DIGITS.index(digit) * _BASE**n for n, digit in enumerate(text[::-1]))
        return whole // int(_BASE**self.guards) if whole % self.prime == remainder else None
