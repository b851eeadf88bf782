"""A move's explanation, at the player's own pace."""

from typing import TYPE_CHECKING

from ...stop23.explanation import Step, Topic, explain
from ..actions import Press, action, light_action
from .felt import DominoScene, Felt, MoveScene, Shown
from .tips import new_rule

if TYPE_CHECKING:
    from .stage import DominoStage

_SHOWN = {Topic.SUM: Shown.SUM, Topic.PRIME: Shown.PRIME, Topic.POINTS: Shown.POINTS}
SUMMARY = -1


class Explaining(MoveScene):
    """`back_to` is the scene to return to, when an earlier move is explained again."""

    template = "domino/explaining"

    def __init__(
        self, stage: "DominoStage", index: int, step: int = 0, back_to: DominoScene | None = None
    ) -> None:
        super().__init__(stage, index)
        self.number = step % len(self.steps)
        self.back_to = back_to

    @property
    def steps(self) -> list[Step]:
        return explain(self.score, self.stage.t.language)

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def felt(self) -> Felt:
        rows = [Shown.NOTHING, Shown.NOTHING]
        steps = self.steps[: self.number + 1]
        for step in steps:
            if step.row is not None:
                rows[step.row] = _SHOWN[step.topic]
        return self.felt_showing((rows[0], rows[1]), steps[-1].row, steps[-1].row is None)

    @property
    def tip(self) -> str:
        """A special rule, the first time that it comes up in a first game."""
        stage, step = self.stage, self.step
        if not stage.guided or stage.replaying:
            return ""
        if step.row is None:
            # Those who skip the steps meet the rule on the last one.
            rows = self.score.rows if stage.brief else ()
            return new_rule(rows, stage.turns[: self.index], stage.t)
        if step.topic is Topic.POINTS:
            return new_rule([self.score.rows[step.row]], stage.turns[: self.index], stage.t)
        return ""

    @light_action
    def next(self, _: Press) -> None:
        if self.step.topic is not Topic.TOGETHER:
            self.number += 1
        elif self.back_to:
            self.stage.go(self.back_to)
        else:
            self.stage.after_explaining(self.index)

    @light_action
    def back(self, _: Press) -> None:
        if self.number:
            self.number -= 1
        elif self.stage.replaying and self.index and not self.back_to:
            self.stage.go(Explaining(self.stage, self.index - 1, SUMMARY))

    @action
    def skip(self, _: Press) -> None:
        self.stage.brief = True
        self.stage.go(Explaining(self.stage, self.index, SUMMARY, self.back_to))

    @action
    def why(self, _: Press) -> None:
        self.stage.brief = False
        self.stage.go(Explaining(self.stage, self.index, 0, self.back_to))
