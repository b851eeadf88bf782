"""The green felt: one deal's tiles, and how much of the last move's score is on show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TYPE_CHECKING

from ...stop23.match import Turn
from ...stop23.scoring import MoveScore
from ...stop23.tiles import Tile
from ..stage import Scene

if TYPE_CHECKING:
    from .stage import DominoStage


class Shown(IntEnum):
    NOTHING = 0
    SUM = 1
    PRIME = 2
    POINTS = 3


@dataclass(frozen=True)
class Felt:
    turns: Sequence[Turn]
    deal: int
    rows: tuple[Shown, Shown] | None = None  # None shows the two totals alone
    lit_row: int | None = None
    scored: bool = True  # whether the last move's points are on show
    ghost: Tile | None = None  # the tile that is about to be played
    pickable: bool = True

    @property
    def moves(self) -> list[tuple[int, MoveScore]]:
        """This deal's moves, each with its place in the match."""
        return [(i, turn.score) for i, turn in enumerate(self.turns) if turn.deal == self.deal]

    def with_move(self, seat: int, score: MoveScore) -> "Felt":
        """The felt with a move that is only being tried, scored in full."""
        turns = [*self.turns, Turn(self.deal, seat, score)]
        return replace(self, turns=turns, rows=(Shown.POINTS, Shown.POINTS), ghost=None)

    def looks(self, row: int) -> list[str]:
        """The class of each half in a row: lit if it is being added, dim if it was wiped."""
        scores = [score for _, score in self.moves]
        # Until the sum is told, dimming for a new blank would give it away.
        secret = self.rows is not None and self.rows[row] is Shown.NOTHING
        known = scores[:-1] if secret else scores
        counted = known[-1].counted(row) if known else range(0)
        lit = counted if self.lit_row == row and not secret else range(0)
        return [
            "dim" if place < counted.start - 1 else "lit" if place in lit else ""
            for place in range(len(scores))
        ]


class DominoScene(Scene["DominoStage"]):
    back_to: "DominoScene | None" = None  # where a detour, such as a second look, returns to

    @property
    def origin(self) -> "DominoScene":
        return self.back_to or self

    @property
    def felt(self) -> Felt:
        return Felt(self.stage.turns, self.stage.game.deal)

    @property
    def told(self) -> Sequence[Turn]:
        """The moves whose points the players have seen. Scores on show add up only these."""
        felt = self.felt
        return felt.turns if felt.scored else felt.turns[:-1]

    @property
    def mover(self) -> int | None:
        """The seat to mark in the bar."""
        return None


class MoveScene(DominoScene):
    """A scene about one move that has been played."""

    def __init__(self, stage: "DominoStage", index: int) -> None:
        super().__init__(stage)
        self.index = index
        self.turn = stage.turns[index]
        self.score = self.turn.score

    @property
    def mover(self) -> int:
        return self.turn.seat

    def felt_showing(self, rows: tuple[Shown, Shown], lit_row: int | None, scored: bool) -> Felt:
        return Felt(self.stage.turns[: self.index + 1], self.turn.deal, rows, lit_row, scored)
