"""Positions to solve: the costliest moves of a match, and practice puzzles."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...stop23 import coach
from ...stop23.match import MatchView
from ...stop23.puzzles import make_puzzle
from ...stop23.review import Moment
from ...stop23.scoring import MoveScore
from ...stop23.tiles import Tile
from ..actions import Press, action
from .choosing import Picking
from .felt import DominoScene, Felt
from .tips import say_move

if TYPE_CHECKING:
    from .stage import DominoStage


class Challenge(Picking):
    template = "domino/challenge"
    moment: Moment | None = None

    def __init__(
        self,
        stage: "DominoStage",
        view: MatchView,
        best: MoveScore,
        good: Collection[Tile],
        back_to: DominoScene,
    ) -> None:
        super().__init__(stage, view)
        self._best, self._good, self.back_to = best, good, back_to
        self.tried: MoveScore | None = None
        self.was_shown = False

    @property
    def attempt(self) -> MoveScore | None:
        """The move that was tried, until another tile is picked."""
        return self.tried if self.tried and self.tried.tile == self.picked else None

    @property
    def solved(self) -> bool:
        return self.attempt is not None and self.attempt.tile in self._good

    @property
    def outcome(self) -> str:
        return say_move(self.attempt, self.stage.t) if self.attempt else ""

    @property
    def remark(self) -> str:
        """Why the move that scores most is not always the one to find."""
        tried, t = self.attempt, self.stage.t
        if tried is None or self.moment is None:
            return ""
        gifts = {option.score.tile: option.gift for option in coach.compare(self.view)}
        if not self.solved and (gift := gifts[tried.tile]):
            return t("Careful! Your opponent could make {prime}.", prime=gift.prime)
        if self.solved and tried.points <= self.moment.played.points:
            return t("It does not score more, but it leaves you better placed.")
        return ""

    @property
    def felt(self) -> Felt:
        felt = replace(super().felt, pickable=False)
        if self.attempt is None:
            return felt
        return felt.with_move(self.view.seat, self.attempt)

    @action
    def play(self, _: Press) -> None:
        self.tried, self.was_shown = self.picked and self.view.score(self.picked), False

    @action
    def show_me(self, _: Press) -> None:
        self.picked, self.tried, self.was_shown = self._best.tile, self._best, True

    @action
    def leave(self, _: Press) -> None:
        self.stage.go(self.origin)


class Reviewing(Challenge):
    def __init__(
        self, stage: "DominoStage", moments: Sequence[Moment], back_to: DominoScene, number: int = 0
    ) -> None:
        self.moments, self.number, self.moment = moments, number, moments[number]
        super().__init__(stage, self.moment.view, self.moment.best, self.moment.good, back_to)

    @action
    def next(self, press: Press) -> None:
        if self.number + 1 < len(self.moments):
            self.stage.go(Reviewing(self.stage, self.moments, self.origin, self.number + 1))
        else:
            self.leave(press)


class Practising(Challenge):
    def __init__(self, stage: "DominoStage", back_to: DominoScene) -> None:
        puzzle = make_puzzle(stage.rng, stage.first_tries.to_practise)
        super().__init__(stage, puzzle.view, puzzle.best, {puzzle.best.tile}, back_to)

    @action
    def next(self, _: Press) -> None:
        self.stage.go(Practising(self.stage, self.origin))
