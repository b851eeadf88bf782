"""Picking a tile, flipping it and playing it: in a match, a review or a puzzle."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ...stop23 import coach
from ...stop23.match import MatchView
from ...stop23.tiles import Tile
from ..actions import Press, action, light_action
from ..stage import Sheet
from .felt import DominoScene, Felt
from .tips import say_hint

if TYPE_CHECKING:
    from .stage import DominoStage

HINT_STEPS = 3


class Picking(DominoScene):
    """A hand to pick from. Picking the picked tile again flips it."""

    def __init__(self, stage: "DominoStage", view: MatchView) -> None:
        super().__init__(stage)
        self.view = view
        self.picked: Tile | None = None

    @property
    def felt(self) -> Felt:
        return Felt(self.view.turns, self.view.deal, ghost=self.picked)

    @property
    def hand(self) -> list[Tile]:
        picked = self.picked
        return [picked if picked and picked.piece == tile else tile for tile in self.view.hand]

    @light_action
    def pick(self, press: Press) -> None:
        tile = press.among(self.hand)
        self.picked = tile.flipped if tile == self.picked else tile

    @light_action
    def flip(self, _: Press) -> None:
        self.picked = self.picked and self.picked.flipped


class Choosing(Picking):
    template = "domino/choosing"

    def __init__(self, stage: "DominoStage") -> None:
        super().__init__(stage, stage.game.view())
        self.hint_level = 0

    @property
    def mover(self) -> int:
        return self.view.seat

    @property
    def is_early(self) -> bool:
        """Whether a first game still prompts this player."""
        own_moves = sum(turn.seat == self.view.seat for turn in self.view.turns)
        return self.stage.guided and own_moves < 2

    @cached_property
    def options(self) -> tuple[coach.Option, ...]:
        return coach.compare(self.view)

    @cached_property
    def _best(self) -> coach.Option:
        return coach.hint(self.view)

    @property
    def hinted(self) -> Tile | None:
        return self._best.score.tile.piece if self.hint_level > 1 else None

    @property
    def hint_text(self) -> str:
        return say_hint(self.hint_level, self._best, self.options, self.stage.t)

    @light_action
    def hint(self, _: Press) -> None:
        if not self.stage.seating.predict:
            self.hint_level = min(self.hint_level + 1, HINT_STEPS)
            if self.hint_level == HINT_STEPS:
                self.picked = self._best.score.tile

    @action
    def compare(self, _: Press) -> None:
        if not self.stage.seating.predict:
            self.stage.open(Comparing(self))

    @action
    def play(self, _: Press) -> None:
        if self.picked:
            self.stage.play(self.picked)


class Comparing(Sheet["DominoStage"]):
    template = "domino/comparing"

    def __init__(self, choosing: Choosing) -> None:
        super().__init__(choosing.stage)
        self.choosing = choosing

    @action
    def choose(self, press: Press) -> None:
        self.choosing.picked = press.among(self.choosing.options).score.tile
        self.stage.open(None)


class Thinking(DominoScene):
    template = "domino/thinking"
    pause = 600

    @property
    def felt(self) -> Felt:
        return replace(super().felt, pickable=False)

    @property
    def mover(self) -> int:
        return self.stage.game.to_move

    @action
    def computer(self, _: Press) -> None:
        mover = self.mover
        self.stage.play_for_computer()
        self.stage.after_move(mover)
