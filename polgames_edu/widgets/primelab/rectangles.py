"""Deal a number's dots into rows. The pupil guesses first, and collects the rectangles."""

from math import cos, isqrt, pi, sin, sqrt
from typing import TYPE_CHECKING

from ... import primes
from ...errors import N_
from ...why_prime import Arrangement
from ..actions import Press, action, light_action
from .tool import Tool, listed

if TYPE_CHECKING:
    from .lab import LabStage

_MOST_ROWS = 12  # the times tables; no number up to 100 needs more than 10
_GOLDEN_ANGLE = pi * (3 - sqrt(5))


class Rectangles(Tool):
    template = "primelab/rectangles"
    label = N_("Rectangles")
    layout = "stacked"

    def __init__(self, stage: "LabStage") -> None:
        super().__init__(stage)
        self.number = stage.number
        # One row or one column suits every number, so neither is a try.
        self.choices = range(2, min(_MOST_ROWS + 1, self.number))
        self.rows = 2
        self.tried: dict[int, Arrangement] = {}
        self.guess: bool | None = None

    @property
    def _needed(self) -> range:
        """The tries that settle the matter. A rectangle with more rows is one of these, turned."""
        return self.choices[: max(1, isqrt(self.number) - 1)]

    @property
    def last_step(self) -> int:
        return len(self._needed)

    @property
    def shown(self) -> Arrangement | None:
        return self.tried.get(self.rows)

    @property
    def found(self) -> list[Arrangement]:
        """Each rectangle once, whichever way round it was found."""
        fits = (each for each in self.tried.values() if not each.left_over)
        sides = {min(each.rows, each.columns) for each in fits}
        return [Arrangement(self.number, rows) for rows in sorted(sides)]

    @property
    def next_rows(self) -> int | None:
        """The fewest rows that are still an open question."""
        settled = {*self.tried, *(each.rows for each in self.found)}
        return next((rows for rows in self._needed if rows not in settled), None)

    @property
    def divisors(self) -> str:
        return listed(primes.divisors(self.number))

    @property
    def heap(self) -> list[tuple[float, float]]:
        """The dots as in a sunflower, where no rows give the answer away."""
        spiral = ((0.6 * sqrt(n + 0.5), n * _GOLDEN_ANGLE) for n in range(self.number))
        return [(round(far * cos(turn), 2), round(far * sin(turn), 2)) for far, turn in spiral]

    def _try(self, rows: int) -> None:
        self.rows = rows
        self.tried[rows] = Arrangement(self.number, rows)

    def skip(self, steps: int) -> None:
        for rows in self._needed[:steps]:
            self._try(rows)
        if self.found and self.next_rows is None:
            self.rows = self.found[-1].rows

    @light_action
    def choose_rows(self, press: Press) -> None:
        if (rows := press.index(_MOST_ROWS + 1)) in self.choices:
            self.rows, self.guess = rows, None

    @action
    def answer(self, press: Press) -> None:
        """No, yes, or just show it."""
        if self.choices and not self.shown:
            self.guess = press.among((False, True, None))
            self._try(self.rows)

    def describe(self) -> str:
        lines = [f"{self.number} = {each}" for _, each in sorted(self.tried.items())]
        if self.next_rows is None:
            lines.append(self.why)
        return "\n".join([f"{self.stage.t(self.label)}, {self.number}", *lines])
