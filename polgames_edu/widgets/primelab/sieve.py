"""The sieve of Eratosthenes, a step at a time. Each step asks what the next one will show."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache

from ... import primes
from ...errors import N_
from ..actions import Press, light_action
from .tool import LARGEST, Tool, listed

NUMBERS = range(1, LARGEST + 1)


class Deed(Enum):
    START = auto()
    SET_ONE_ASIDE = auto()
    RING = auto()
    CROSS = auto()
    STOP = auto()
    RING_THE_REST = auto()


@dataclass(frozen=True)
class Step:
    """What was just done, and the chart after it."""

    deed: Deed
    prime: int = 0
    fresh: tuple[int, ...] = ()  # the numbers that this step changed
    ringed: tuple[int, ...] = ()
    crossed: dict[int, int] = field(default_factory=dict)  # by which prime


@cache
def sieve_steps() -> tuple[Step, ...]:
    steps = [Step(Deed.START), Step(Deed.SET_ONE_ASIDE, fresh=(1,))]
    every_prime = tuple(filter(primes.is_prime, NUMBERS))
    for prime in every_prime:
        before = steps[-1]
        ringed = replace(before, prime=prime, fresh=(prime,), ringed=(*before.ringed, prime))
        if prime * prime > LARGEST:
            break
        fresh = tuple(n for n in NUMBERS[2 * prime - 1 :: prime] if n not in before.crossed)
        crossed = before.crossed | dict.fromkeys(fresh, prime)
        steps.append(replace(ringed, deed=Deed.RING))
        steps.append(replace(ringed, deed=Deed.CROSS, fresh=fresh, crossed=crossed))
    rest = every_prime[len(ringed.ringed) :]
    return (
        *steps,
        replace(ringed, deed=Deed.STOP),
        replace(ringed, deed=Deed.RING_THE_REST, fresh=rest, ringed=every_prime),
    )


class Sieve(Tool):
    template = "primelab/sieve"
    label = N_("Sieve")
    numbers = NUMBERS
    place = 0

    @property
    def last_step(self) -> int:
        return len(sieve_steps()) - 1

    @property
    def step(self) -> Step:
        return sieve_steps()[self.place]

    @property
    def last_sieving_prime(self) -> int:
        return max(self.step.crossed.values())

    def skip(self, steps: int) -> None:
        self.place = steps

    @light_action
    def go_to_step(self, press: Press) -> None:
        self.place = press.index(self.last_step + 1)

    @light_action
    def next(self, _: Press) -> None:
        self.place = min(self.place + 1, self.last_step)

    @light_action
    def back(self, _: Press) -> None:
        self.place = max(self.place - 1, 0)

    def describe(self) -> str:
        t, step = self.stage.t, self.step
        where = t("Step {n} of {count}", n=self.place, count=self.last_step)
        ringed = t("Primes: {numbers}", numbers=listed(list(step.ringed)) or "—")
        crossed = t("Crossed out: {n}", n=len(step.crossed))
        return f"{t(self.label)}, {where}\n{ringed}\n{crossed}"
