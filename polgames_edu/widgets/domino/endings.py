"""The end of a deal and of a match, and the sheets that look back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...stop23.match import Turn
from ...stop23.review import review
from ..actions import Press, action, light_action
from ..game_scenes import Curtain, Ending
from ..stage import Sheet
from .challenges import Practising, Reviewing
from .felt import DominoScene, Felt

if TYPE_CHECKING:
    from .stage import DominoStage


class DominoCurtain(DominoScene, Curtain["DominoStage"]):
    template = "domino/curtain"


class DealEnd(DominoScene):
    """The end of a deal, or of a given line."""

    template = "domino/deal_end"

    def __init__(self, stage: "DominoStage", index: int) -> None:
        super().__init__(stage)
        self.index = index

    @property
    def felt(self) -> Felt:
        turns = self.stage.turns[: self.index + 1]
        return Felt(turns, turns[-1].deal if turns else 0)

    @action
    def next(self, _: Press) -> None:
        if self.stage.replaying:
            self.stage.show_move((self.index + 1) % max(1, len(self.stage.turns)))
        else:
            self.stage.resume()


class MatchEnd(DominoScene, Ending["DominoStage"]):
    template = "domino/match_end"

    @action
    def review(self, press: Press) -> None:
        stage = self.stage
        if moments := review(stage.game, press.among(stage.seating.people)):
            stage.go(Reviewing(stage, moments, self))
        else:
            stage.tell(stage.t("Well played! I found no move to improve."))


class ScoreSheet(Sheet["DominoStage"]):
    template = "domino/score_sheet"

    def __init__(self, stage: "DominoStage") -> None:
        super().__init__(stage)
        self.turns: Sequence[Turn] = stage.told
        self.deals = self.turns[-1].deal + 1 if self.turns else 1
        self.deal = self.deals - 1

    @light_action
    def show_deal(self, press: Press) -> None:
        self.deal = press.index(self.deals)


class RecapSheet(Sheet["DominoStage"]):
    template = "domino/recap"

    @action
    def practise(self, _: Press) -> None:
        self.stage.go(Practising(self.stage, self.stage.scene.origin))
