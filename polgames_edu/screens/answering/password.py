"""What only the teacher may do on a pupils' device stands behind the check's password."""

import time
from collections import defaultdict
from collections.abc import Callable

from polgames_edu.core.errors import N_, InputError
from polgames_edu.learning.checks import Check, from_code
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.scene import Dialog, serials
from polgames_edu.screens.base.screen import Screen
from polgames_edu.storage.boards import AnswersWork, KeptBoard
from polgames_edu.storage.records import Slot
from polgames_edu.storage.store import Store

_WEEK = 7 * 24 * 60 * 60


class WrongPasswordError(InputError):
    template = N_("That is not the password of this check.")


class AskingPassword(Dialog[Screen]):
    template = "answering/password"

    def __init__(self, screen: Screen, check: Check, then: Callable[[], None]) -> None:
        super().__init__(screen)
        self._check, self._then = check, then
        self._field_key = next(serials)  # a new one empties the field

    def view(self) -> tuple[str, int]:
        return self._check.code, self._field_key

    @action
    def unlock(self, press: Press) -> None:
        self._field_key = next(serials)
        if press.fields.get("pin", "").strip() != self._check.password:
            raise WrongPasswordError
        self.screen.open(None)
        self._then()


def check_to_hand_in(store: Store) -> Check | None:
    """One that several pupils have answered here this week. A pupil's own device has none."""
    numbers = defaultdict(set)
    for name in store.names("boards/answers-*.json"):
        board = store.find(Slot(KeptBoard, name))
        for each in board.work.attempts if board and isinstance(board.work, AnswersWork) else ():
            if time.time() - each.answered_at < _WEEK:
                numbers[each.check].add(each.number)
    return next((from_code(code) for code in reversed(numbers) if len(numbers[code]) > 1), None)
