"""The check on a pupil's screen, and the attempts that this device has gathered."""

from abc import abstractmethod
from datetime import datetime

from polgames_edu.i18n import Translator
from polgames_edu.learning.checks import Check, Result
from polgames_edu.screens.base.screen import Screen
from polgames_edu.storage.boards import CheckAttempt


class AnsweringState(Screen):
    def __init__(self, language: str | None) -> None:
        super().__init__(language)
        self.check: Check | None = None
        self.attempts: list[CheckAttempt] = []  # of every check, the latest last
        # Whose turn it is. This is never kept: after a reload, someone else may hold the tablet.
        self.seated: CheckAttempt | None = None

    @abstractmethod
    def seat(self, attempt: CheckAttempt | None) -> None: ...

    def attempts_at(self, check: Check) -> list[CheckAttempt]:
        return [attempt for attempt in self.attempts if attempt.check == check.code]

    def attempts_of(self, check: Check, number: int) -> list[CheckAttempt]:
        """The latest first."""
        return [each for each in reversed(self.attempts_at(check)) if each.number == number]

    def let_in(self, attempt: CheckAttempt) -> None:
        attempt.wrong_guesses = 0
        self.seat(attempt)


def result_of(check: Check, attempt: CheckAttempt) -> Result | None:
    """None until every question has been tried."""
    if len(attempt.first_tries) < len(check.questions):
        return None
    answers = [given or None for given in attempt.first_tries]
    return check.read(check.result_code(answers, attempt.number))


def say_when(attempt: CheckAttempt, t: Translator) -> str:
    if not attempt.answered_at:
        return t("Earlier")
    return f"{datetime.fromtimestamp(attempt.answered_at):%d.%m, %H:%M}"
