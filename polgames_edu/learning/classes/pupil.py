"""A line of the register. Results go by the number, and the name is only for the teacher."""

import re
import unicodedata
from dataclasses import dataclass, field

from polgames_edu.core.errors import N_, InputError
from polgames_edu.core.seats import Seat
from polgames_edu.crossword.words.letters import alphabetical, capitals
from polgames_edu.learning.checks import MOST_NUMBER


class NumberError(InputError):
    template = N_("Type a register number, from 1 to {most}.")


class HeadcountError(InputError):
    template = N_("Type the number of pupils, from 2 to {most}.")


@dataclass(frozen=True, order=True)
class Pupil:
    number: int
    name: str = ""
    key: str = field(default="", compare=False)  # empty until her line is added or edited

    def __post_init__(self) -> None:
        if not 1 <= self.number <= MOST_NUMBER:
            raise NumberError(most=MOST_NUMBER)
        object.__setattr__(self, "name", " ".join(Seat(self.name).name.split()))

    @property
    def identity(self) -> str:
        """It outlives a new number or name, so that an older copy of the class can find her."""
        return self.key or str(self.number)


def read_number(typed: str) -> int:
    found = re.fullmatch(r"\s*([0-9]{1,6})\.?\s*", typed)
    return Pupil(int(found[1]) if found else 0).number


def read_headcount(typed: str) -> int:
    if not (re.fullmatch(r"\s*[0-9]{1,6}\s*", typed) and 2 <= int(typed) <= MOST_NUMBER):
        raise HeadcountError(most=MOST_NUMBER)
    return int(typed)


def polish_order(name: str) -> list[tuple[int, str]]:
    """A sort key with Ł after L. A foreign letter such as É stands with its plain one."""
    return [
        (max(alphabetical(letter + unicodedata.normalize("NFD", letter)[0])), letter)
        for letter in capitals(name)
    ]
