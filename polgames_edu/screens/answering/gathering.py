"""A shared tablet's codes as one QR code, for the teacher's camera."""

import time
from dataclasses import dataclass

from polgames_edu.drawing.qr_code import QrCode
from polgames_edu.learning.checks import Check
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.dialogs import Question
from polgames_edu.screens.base.scene import Dialog
from polgames_edu.screens.base.views import Button
from polgames_edu.storage.boards import CheckAttempt

from .state import AnsweringState, result_of, say_when

_MOST_CODES = 200  # a QR code has room for about 330
_BREAK_SECONDS = 30 * 60


def _sittings(attempts: list[CheckAttempt]) -> list[list[CheckAttempt]]:
    """A long break parts two of them, for another class may have the same check and numbers."""
    sittings: list[list[CheckAttempt]] = []
    for attempt in sorted(attempts, key=lambda each: each.answered_at):
        if not sittings or attempt.answered_at - sittings[-1][-1].answered_at > _BREAK_SECONDS:
            sittings.append([])
        sittings[-1].append(attempt)
    return sittings


@dataclass(frozen=True)
class GatheredView:
    numbers: str
    qr_code: QrCode | None
    codes: tuple[str, ...]  # only when they are asked for
    unfinished: str  # the numbers of those who have no code yet
    sittings: tuple[Button, ...]  # none if the only one has just ended


class Gathered(Dialog[AnsweringState]):
    template = "answering/gathered"
    is_secret = True

    def __init__(self, screen: AnsweringState, check: Check) -> None:
        super().__init__(screen)
        self._check, self._is_text = check, False
        self._place = -1  # of the sitting on show

    def view(self) -> GatheredView:
        sittings = _sittings(self.screen.attempts_at(self._check))
        shown = sittings[self._place % len(sittings)] if sittings else []
        is_plain = len(sittings) == 1 and time.time() - shown[-1].answered_at < _BREAK_SECONDS
        ends = [(attempt.number, result_of(self._check, attempt)) for attempt in shown]
        results = sorted({end for _, end in ends if end}, key=lambda r: (r.number or 0, r.code))
        codes = tuple(result.code for result in results)
        is_text = self._is_text or not 0 < len(codes) <= _MOST_CODES
        choices = (
            Button("sitting", say_when(each[-1], self.screen.t), str(n), is_pressed=each is shown)
            for n, each in enumerate(sittings)
        )
        return GatheredView(
            numbers=", ".join(str(result.number or "?") for result in results),
            qr_code=None if is_text else QrCode.of(" ".join(codes)),
            codes=codes if is_text else (),
            unfinished=", ".join(map(str, sorted(n for n, end in ends if n and not end))),
            sittings=() if is_plain else tuple(choices),
        )

    @action
    def sitting(self, press: Press) -> None:
        self._place = press.index(len(_sittings(self.screen.attempts_at(self._check))))

    @action
    def as_text(self, _: Press) -> None:
        self._is_text = not self._is_text

    @action
    def clear(self, _: Press) -> None:
        screen, t = self.screen, self.screen.t
        text = t("Do this only when the teacher has all the codes.")
        if len(_sittings(screen.attempts_at(self._check))) > 1:
            text += " " + t("The answers from the other lessons go too.")
        replies = {t("No, keep them"): lambda: screen.open(self), t("Yes, erase them"): self._clear}
        screen.open(Question(screen, t("Erase the answers to this check?"), text, replies))

    def _clear(self) -> None:
        screen, gone = self.screen, self.screen.attempts_at(self._check)
        screen.attempts = [each for each in screen.attempts if each not in gone]
        screen.seat(None)
        undo = screen.t("Undo"), lambda: screen.attempts.extend(gone)
        screen.tell(screen.t("Deleted."), offer=undo)
