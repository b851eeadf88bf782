"""Coordinates for the SVG figures. A dot is a path of no length with a round cap."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import atan2, degrees, hypot

from ..crossword.grid import Cell, Grid, empty_cells
from ..why_prime import Arrangement

_CORNERS = [(1, 1), (3, 3), (3, 1), (1, 3), (1, 2), (3, 2)]


def _dots(points: Iterable[tuple[float, float]]) -> str:
    return "".join(f"M{x:g} {y:g}h0" for x, y in points)


def pips(count: int) -> str:
    """The pips of one half, in a 4×4 box."""
    return _dots(_CORNERS[: count - count % 2] + [(2, 2)] * (count % 2))


def full_rows(arrangement: Arrangement) -> str:
    rows, columns = range(arrangement.rows), range(arrangement.columns)
    return _dots((column, row) for row in rows for column in columns)


@dataclass(frozen=True)
class Jump:
    start: float
    end: float
    points: int

    @property
    def middle(self) -> float:
        return round((self.start + self.end) / 2, 1)


@dataclass(frozen=True)
class NumberLine:
    """Two jumps from 0, on a line 400 wide that always shows both sides of zero."""

    first: int
    second: int

    @property
    def landing(self) -> int:
        return self.first + self.second

    @property
    def values(self) -> range:
        stops = (0, self.first, self.landing)
        return range(min(stops) - 3, max(stops) + 4)

    @property
    def jumps(self) -> tuple[Jump, Jump]:
        zero, turn, landing = self.x(0), self.x(self.first), self.x(self.landing)
        return Jump(zero, turn, self.first), Jump(turn, landing, self.second)

    @property
    def labels(self) -> list[int]:
        """Where the jumps stop, less those that would overlap a more important one."""
        shown: list[int] = []
        for value in (self.landing, 0, self.first):
            if all(abs(self.x(value) - self.x(other)) >= 38 for other in shown):
                shown.append(value)
        return shown

    @property
    def ticks(self) -> str:
        return "".join(f"M{self.x(value):g} -4v8" for value in self.values)

    def x(self, value: int) -> float:
        return round(10 + 380 * (value - self.values[0]) / (len(self.values) - 1), 1)


def nearest_empty(grid: Grid, to: Cell | None) -> Cell | None:
    """Where the keyboard's cursor starts: close to the last letter, so few arrows are needed."""
    row, column = to or (0, 0)
    return min(empty_cells(grid), key=lambda c: hypot(c[0] - row, c[1] - column), default=None)


def capsule(cells: Sequence[Cell]) -> dict[str, str]:
    """Attributes of a rounded rectangle along cells, each cell being 1×1."""
    (top, left), (bottom, right) = cells[0], cells[-1]
    radius = 0.39 if top == bottom or left == right else 0.33
    angle = degrees(atan2(bottom - top, right - left))
    return {
        "x": f"{-radius}",
        "y": f"{-radius}",
        "width": f"{hypot(bottom - top, right - left) + 2 * radius:.2f}",
        "height": f"{2 * radius}",
        "rx": f"{radius}",
        "transform": f"translate({left + 0.5} {top + 0.5}) rotate({angle:.0f})",
    }
