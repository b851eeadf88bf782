"""What only the teacher may do on a pupils' device stands behind the check's password."""

from collections.abc import Callable

from polgames_edu.core.errors import N_, InputError
from polgames_edu.learning.checks import Check
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.scene import Dialog, serials

from .state import AnsweringState


class WrongPasswordError(InputError):
    template = N_("That is not the password of this check.")


class AskingPassword(Dialog[AnsweringState]):
    template = "answering/password"

    def __init__(self, screen: AnsweringState, check: Check, then: Callable[[], None]) -> None:
        super().__init__(screen)
        self._check, self._then = check, then
        self._field_key = next(serials)  # a new one empties the field

    def view(self) -> int:
        return self._field_key

    @action
    def unlock(self, press: Press) -> None:
        self._field_key = next(serials)
        if press.fields.get("pin", "").strip() != self._check.password:
            raise WrongPasswordError
        self.screen.open(None)
        self._then()
