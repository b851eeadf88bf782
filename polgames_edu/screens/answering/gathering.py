"""A shared tablet's codes as one QR code, for the teacher's camera."""

from dataclasses import dataclass

from polgames_edu.drawing.qr_code import QrCode
from polgames_edu.learning.checks import Check
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.dialogs import Question
from polgames_edu.screens.base.scene import Dialog

from .state import AnsweringState

_MOST_CODES = 200  # a QR code has room for about 330


@dataclass(frozen=True)
class GatheredView:
    numbers: str
    qr_code: QrCode | None
    codes: tuple[str, ...]  # only when they are asked for
    unfinished: str  # the numbers of those who have no code yet


class Gathered(Dialog[AnsweringState]):
    template = "answering/gathered"
    is_secret = True

    def __init__(self, screen: AnsweringState, check: Check) -> None:
        super().__init__(screen)
        self._check, self._is_text = check, False

    def view(self) -> GatheredView:
        results = self.screen.results(self._check)
        numbers = ", ".join(str(result.number or "?") for result in results)
        codes = tuple(result.code for result in results)
        begun = {attempt.number for attempt in self.screen.attempts_at(self._check)}
        waiting = begun - {result.number for result in results}
        unfinished = ", ".join(map(str, sorted(filter(None, waiting))))
        if self._is_text or not 0 < len(codes) <= _MOST_CODES:
            return GatheredView(numbers, None, codes, unfinished)
        return GatheredView(numbers, QrCode.of(" ".join(codes)), (), unfinished)

    @action
    def as_text(self, _: Press) -> None:
        self._is_text = not self._is_text

    @action
    def clear(self, _: Press) -> None:
        screen, t = self.screen, self.screen.t
        text = t("Do this only when the teacher has all the codes.")
        replies = {t("No, keep them"): lambda: screen.open(self), t("Yes, erase them"): self._clear}
        screen.open(Question(screen, t("Erase the answers to this check?"), text, replies))

    def _clear(self) -> None:
        screen, gone = self.screen, self.screen.attempts_at(self._check)
        screen.attempts = [each for each in screen.attempts if each not in gone]
        screen.seat(None)
        undo = screen.t("Undo"), lambda: screen.attempts.extend(gone)
        screen.tell(screen.t("Deleted."), offer=undo)
