"""Predict, then reveal: the players work a move out before they see its score."""

from typing import TYPE_CHECKING

from ...stop23.explanation import Step, explain, prime_question, sum_question
from ...stop23.quiz import Asks, Mistake, Question, questions
from ..actions import Press, action
from .explaining import SUMMARY, Explaining
from .felt import Felt, MoveScene, Shown
from .tips import reply

if TYPE_CHECKING:
    from .stage import DominoStage


class Predicting(MoveScene):
    """One question about a move."""

    template = "domino/predicting"

    def __init__(self, stage: "DominoStage", index: int, number: int = 0) -> None:
        super().__init__(stage, index)
        self.questions, self.number = questions(self.score), number
        self.question: Question = self.questions[number]
        self.mistake: Mistake | None = None
        self.given = 0
        self.tries = 0
        self.answered = False
        self.was_right = False

    @property
    def felt(self) -> Felt:
        rows = [Shown.NOTHING, Shown.NOTHING]
        for question in self.questions[: self.number + self.answered]:
            if question.asks is not Asks.POINTS:
                rows[question.row] = Shown.SUM if question.asks is Asks.SUM else Shown.PRIME
        if self.question.asks is not Asks.POINTS:
            return self.felt_showing((rows[0], rows[1]), self.question.row, scored=False)
        shown = Shown.POINTS if self.answered else Shown.PRIME
        return self.felt_showing((shown, shown), None, scored=self.answered)

    @property
    def title(self) -> str:
        question, t = self.question, self.stage.t
        if question.asks is Asks.POINTS:
            return t("How many points does the whole move get?")
        if question.asks is Asks.SUM:
            return sum_question(question.row, t)
        return prime_question(question.total, t)

    @property
    def step(self) -> Step:
        """The step of the explanation that answers the question."""
        steps, question = explain(self.score, self.stage.t.language), self.question
        if question.asks is Asks.POINTS:
            return steps[SUMMARY]
        return next(s for s in steps if (s.topic.value, s.row) == (question.asks, question.row))

    @property
    def reply(self) -> str:
        return reply(self.question, self.mistake, self.stage.t) if self.mistake else ""

    @action
    def answer(self, press: Press) -> None:
        if self.answered:
            return
        self.given = press.index(2) if self.question.asks is Asks.PRIME else press.number()
        self.mistake = self.question.mistake(self.given)
        self.answered = self.was_right = self.mistake is None
        self.tries += 1
        self.stage.first_tries.note(self.question, self.was_right)

    @action
    def reveal(self, _: Press) -> None:
        self.answered, self.mistake = True, None

    @action
    def next(self, _: Press) -> None:
        if not self.answered:
            return
        if self.number + 1 < len(self.questions):
            self.stage.go(Predicting(self.stage, self.index, self.number + 1))
        else:
            self.stage.after_explaining(self.index)

    @action
    def skip(self, _: Press) -> None:
        self.stage.go(Explaining(self.stage, self.index, SUMMARY))
