"""A pupil's screen. Several pupils may take turns at it, each under her register number."""

from dataclasses import replace

from polgames_edu.core.errors import InputError
from polgames_edu.learning import checks
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.views import Bar, Button
from polgames_edu.storage.boards import AnswersWork, CheckAttempt

from .arriving import AskingForCode, AskingForNumber
from .questions import Answering, Finished
from .secret import PickingSecret
from .state import AnsweringState, result_of


class AnsweringScreen(AnsweringState):
    kind = "answers"
    afresh = ""  # it holds other pupils' work, which only the teacher may erase

    def __init__(self, language: str | None, code: str = "") -> None:
        super().__init__(language)
        self.open_check(code)

    @property
    def title(self) -> str:
        return self.t("Answer a check")

    @property
    def address(self) -> str:
        return self.check.code if self.check else ""

    def enter(self, address: str) -> None:
        try:
            if (code := address.partition("/")[2]) != self.address:
                self.open_check(code)
        except InputError as error:
            self.open_check("")
            self.tell(self.t.error(error), bad=True)

    def open_check(self, code: str) -> None:
        self.check = check = checks.from_code(code) if code else None
        # No number leads back to an attempt that has none, so it opens as it was left.
        attempts = self.attempts_at(check) if check else []
        self.seat(attempts[-1] if attempts and attempts[-1].number is None else None)

    def seat(self, attempt: CheckAttempt | None) -> None:
        check, self.seated = self.check, attempt
        if check is None:
            self.go(AskingForCode(self))
        elif attempt is None:
            self.go(AskingForNumber(self, check))
        elif result := result_of(check, attempt):
            self.go(Finished(self, result))
        else:
            self.go(Answering(self, check, attempt))

    @property
    def _is_taken(self) -> bool:
        return bool(self.seated and self.seated.number) or isinstance(self.scene, PickingSecret)

    @property
    def has_secrets_on_show(self) -> bool:
        return self._is_taken or super().has_secrets_on_show

    def hide_secrets(self) -> None:
        super().hide_secrets()
        if self._is_taken:
            self.seat(None)

    def bar(self) -> Bar:
        """A check's link does not lead on to the menu, which has the teacher's desk."""
        return replace(super().bar(), has_way_home=self.has_way_home and self.check is None)

    def menu_entries(self) -> list[Button]:
        entries = [Button("other_check", self.t("Another check"), icon="swap")]
        if self.seated:
            entries.append(Button("next_pupil", self.t("Next pupil"), icon="person"))
        return entries

    @action
    def other_check(self, _: Press) -> None:
        self.open_check("")

    @action
    def next_pupil(self, _: Press) -> None:
        self.seat(None)

    def describe(self) -> str:
        return f"{self.address} {self.scene.describe()}".strip() or "—"

    def work(self) -> AnswersWork:
        return AnswersWork(self.address, self.attempts)

    def restore(self, work: AnswersWork) -> None:
        self._take(work.attempts)
        self.open_check(work.check)

    def follow(self, work: AnswersWork) -> None:
        """This window stays with its own check and its own pupil."""
        self._take(work.attempts)
        if (before := self.seated) and (before.first_tries or before.answered_at):
            self.seated = next((each for each in self.attempts if each.key == before.key), None)
            if not self.seated or self.seated.first_tries != before.first_tries:
                self.seat(self.seated)

    def _take(self, attempts: list[CheckAttempt]) -> None:
        for attempt in attempts:  # one that breaks a rule raises here, and not while it is drawn
            check = checks.from_code(attempt.check)
            check.result_code([None] * len(check.questions), attempt.number)
            result_of(check, attempt)
        self.attempts = attempts
