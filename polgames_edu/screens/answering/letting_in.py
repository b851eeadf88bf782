"""The teacher lets a pupil back in. If the number has several attempts, she says which."""

from dataclasses import dataclass

from polgames_edu.learning.checks import Check
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.scene import Dialog
from polgames_edu.storage.boards import CheckAttempt

from .state import AnsweringState, say_when


@dataclass(frozen=True)
class AttemptsView:
    number: int
    attempts: tuple[tuple[str, int], ...]  # when each was last answered, and how many questions
    asked: int


class ChoosingAttempt(Dialog[AnsweringState]):
    template = "answering/letting_in"
    is_secret = True

    def __init__(self, screen: AnsweringState, check: Check, number: int) -> None:
        super().__init__(screen)
        self._check, self._number = check, number

    @property
    def _attempts(self) -> list[CheckAttempt]:
        return self.screen.attempts_of(self._check, self._number)

    def begin(self) -> None:
        if len(self._attempts) > 1:
            self.screen.open(self)
        elif self._attempts:
            self.screen.let_in(self._attempts[0])

    def view(self) -> AttemptsView:
        rows = ((say_when(each, self.screen.t), len(each.first_tries)) for each in self._attempts)
        return AttemptsView(self._number, tuple(rows), len(self._check.questions))

    @action
    def open_attempt(self, press: Press) -> None:
        self.screen.let_in(press.among(self._attempts))
