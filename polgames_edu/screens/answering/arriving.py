"""Before the questions: the check's code, and who is answering."""

from dataclasses import dataclass

from polgames_edu.learning.checks import TOPICS, Check, from_code
from polgames_edu.learning.classes.pupil import read_number
from polgames_edu.screens.base.actions import Press, action, adding_action
from polgames_edu.screens.base.scene import Scene, serials
from polgames_edu.screens.base.views import Bar

from .gathering import Gathered
from .password import AskingPassword
from .secret import PickingSecret
from .state import AnsweringState


class AskingForCode(Scene[AnsweringState]):
    template = "answering/asking_for_code"

    def view(self) -> None:
        return None

    @action
    def use_code(self, press: Press) -> None:
        self.screen.check = from_code(press.fields.get("code", ""))
        self.screen.seat(None)


@dataclass(frozen=True)
class NumberView:
    key: int
    has_attempts: bool


class AskingForNumber(Scene[AnsweringState]):
    template = "answering/asking_for_number"
    layout = "stacked answering"

    def __init__(self, screen: AnsweringState, check: Check) -> None:
        super().__init__(screen)
        self._check, self._key = check, next(serials)

    def bar(self) -> Bar:
        return Bar(self.screen.t(TOPICS[self._check.topic]), progress=self._check.code)

    def view(self) -> NumberView:
        return NumberView(self._key, bool(self.screen.attempts_at(self._check)))

    @adding_action
    def use_number(self, press: Press) -> None:
        screen, self._key = self.screen, next(serials)
        number = read_number(press.fields.get("number", ""))
        was_here = bool(screen.attempts_of(self._check, number))
        screen.go(PickingSecret(screen, self._check, number, is_returning=was_here))

    @action
    def gather(self, _: Press) -> None:
        screen, check = self.screen, self._check
        screen.open(AskingPassword(screen, check, lambda: screen.open(Gathered(screen, check))))
