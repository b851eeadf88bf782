"""The questions one by one, and the code at the end."""

import time
from dataclasses import dataclass, replace
from datetime import date

from polgames_edu.learning.checks import TOPICS, Check, Result
from polgames_edu.learning.questions.task import Mistake, Task
from polgames_edu.screens.base.actions import MalformedPressError, Press, action
from polgames_edu.screens.base.scene import Scene
from polgames_edu.screens.base.views import Bar
from polgames_edu.screens.path.attempt import Attempt, AttemptView
from polgames_edu.storage.boards import CheckAttempt
from polgames_edu.storage.records import new_key

from .state import AnsweringState

_SHORT_LABEL = 14  # characters. Longer answers stand one under another


@dataclass(frozen=True)
class QuestionView:
    attempt: AttemptView
    picture: object
    has_long_answers: bool


class Answering(Scene[AnsweringState]):
    """One question. Help comes after the first try, which is the one that counts."""

    template = "answering/answering"
    layout = "stacked round answering"

    def __init__(self, screen: AnsweringState, check: Check, hers: CheckAttempt) -> None:
        super().__init__(screen)
        self._check, self._index, self._number = check, len(hers.first_tries), hers.number
        self._attempt = Attempt(check.questions[self._index], self._note)

    def _note(self, _task: Task, _mistake: Mistake | None) -> None:
        screen, hers = self.screen, self.screen.seated
        assert hers is not None
        if hers not in screen.attempts:
            screen.attempts.append(hers)
        hers.first_tries.append(self._attempt.given or "")
        hers.answered_at = time.time()

    def describe(self) -> str:
        return self._attempt.task.ask(self.screen.t)

    def bar(self) -> Bar:
        t, count = self.screen.t, len(self._check.questions)
        progress = t("Question {n} of {count}", n=self._index + 1, count=count)
        title = t("Number {n}", n=self._number) if self._number else t(TOPICS[self._check.topic])
        return Bar(title, progress=progress)

    def view(self) -> QuestionView:
        t = self.screen.t
        view = self._attempt.view(
            t, idea="" if self._index else t("Your first try is what counts.")
        )
        if view.was_wrong and not (view.reply or view.is_answered):  # a slip gets no advice
            view = replace(view, reply=t("Not this time."))
        is_long = any(len(label) > _SHORT_LABEL for _, label in view.choices)
        task = self._attempt.task
        picture = task.answer_picture(t) if view.is_answered else task.picture
        return QuestionView(view, picture, is_long)

    @action
    def answer(self, press: Press) -> None:
        if press.arg not in dict(self._attempt.task.choices(self.screen.t)):
            raise MalformedPressError
        self._attempt.answer(press.arg)

    @action
    def reveal(self, _: Press) -> None:
        self._attempt.reveal()

    @action
    def next(self, _: Press) -> None:
        if self._attempt.is_answered:
            self.screen.seat(self.screen.seated)


@dataclass(frozen=True)
class FinishedView:
    code: str
    number: int | None
    right: int
    asked: int
    earlier_day: str  # when it was made, unless that is today


class Finished(Scene[AnsweringState]):
    template = "answering/finished"
    layout = "stacked answering"

    def __init__(self, screen: AnsweringState, result: Result) -> None:
        super().__init__(screen)
        self._result = result

    @property
    def _earlier_day(self) -> str:
        when = self.screen.seated.answered_at if self.screen.seated else 0
        day = date.fromtimestamp(when)
        return f"{day:%d.%m.%Y}" if when and day < date.today() else ""

    def describe(self) -> str:
        return self._result.code

    def view(self) -> FinishedView:
        code, number, right = self._result.code, self._result.number, self._result.right
        return FinishedView(code, number, sum(right), len(right), self._earlier_day)

    @action
    def answer_again(self, _: Press) -> None:
        """Her pictures lead to the new attempt. The old one stays for the teacher."""
        if self._earlier_day and (old := self.screen.seated):
            new = CheckAttempt(new_key(), old.check, old.number, secret=old.secret)
            new.answered_at, old.secret = time.time(), []
            self.screen.attempts.append(new)
            self.screen.seat(new)
