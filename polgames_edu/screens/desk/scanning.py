"""Taking in a shared tablet's codes with the camera. The page sends only a QR code's text."""

from dataclasses import dataclass
from importlib.resources import files

from polgames_edu.core.errors import N_, InputError
from polgames_edu.learning.checks import Check, find_codes
from polgames_edu.screens.base.actions import Press, adding_action, light_action
from polgames_edu.screens.base.dialogs import Fixed

from .state import Attendance, ResultsDialog

_DECODER = files(__package__) / "decoder"
DECODER_LICENCE = _DECODER / "LICENSE-qr.txt"
_LONGEST_TEXT = 7089  # that a QR code can hold


class OtherQrCodeError(InputError):
    template = N_("This QR code holds no result of check {check}.")


class NoCameraError(InputError):
    template = N_("I cannot use the camera. Allow it in the browser, or type the codes.")


def decoder() -> str:
    return (_DECODER / "decode-qr.js").read_text(encoding="utf-8")


class Password(Fixed):
    is_secret = True

    def __init__(self, screen: object, check: Check) -> None:
        super().__init__(screen, "desk/password", check.password)


@dataclass(frozen=True)
class ScanningView:
    password: str
    numbers: str  # on the last tablet
    attendance: Attendance


class Scanning(ResultsDialog):
    template = "desk/scanning"
    _numbers = ""

    def view(self) -> ScanningView:
        password = self.screen.sitting.check.password
        return ScanningView(password, self._numbers, self.screen.attendance())

    @adding_action
    @light_action
    def scanned(self, press: Press) -> None:
        check, self._numbers = self.screen.sitting.check, ""
        if not (results := find_codes(press.arg[:_LONGEST_TEXT], check).results):
            raise OtherQrCodeError(check=check.code)
        self.screen.take_results(results)
        self._numbers = ", ".join(str(result.number or "?") for result in results)

    @adding_action
    def no_camera(self, _: Press) -> None:
        self.screen.open(None)
        raise NoCameraError
