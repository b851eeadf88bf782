"""Downloading a backup, restoring one, and erasing everything."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from polgames_edu.screens.answering.password import AskingPassword, check_to_hand_in
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.browser import Browser, browser
from polgames_edu.screens.base.dialogs import Question
from polgames_edu.screens.base.scene import Dialog, Feature
from polgames_edu.screens.base.screen import Screen
from polgames_edu.screens.base.views import Button, Upload
from polgames_edu.screens.pin.lock import Lock
from polgames_edu.storage import backup


def download_backup(screen: Screen) -> None:
    backup.note_results(screen.store)
    screen.outbox.download_zip(f"polgames-{date.today()}.zip", backup.pack(screen.store))


def open_backups(screen: Screen) -> None:
    Lock(screen).guard(partial(screen.open, BackingUp(screen)))


@dataclass(frozen=True)
class BackupView:
    restore: Upload
    browser: Browser


class BackingUp(Dialog[Screen]):
    template = "backup/backing_up"
    is_secret = True

    def view(self) -> BackupView:
        restore = Upload("restore", self.screen.t("Restore a backup"), ".zip", backup.MOST_BYTES)
        return BackupView(restore, browser())

    @action
    def download(self, _: Press) -> None:
        download_backup(self.screen)

    @action
    def restore(self, press: Press) -> None:
        self._put_back(backup.unpack(press.data, press.arg))

    def _put_back(self, copies: dict[str, bytes]) -> None:
        screen = self.screen
        backup.restore(screen.store, copies)
        screen.open(None)
        screen.catch_up()
        screen.tell(screen.t("Everything is back. Newer work is still here too."))

    @action
    def erase(self, _: Press) -> None:
        """A pupils' tablet has no PIN, so there a check's password guards the class's answers."""
        screen = self.screen
        if not Lock(screen).pin and (check := check_to_hand_in(screen.store)):
            screen.open(AskingPassword(screen, check, self._ask_to_erase))
        else:
            self._ask_to_erase()

    def _ask_to_erase(self) -> None:
        screen, t = self.screen, self.screen.t
        text = t("This deletes everyone’s profiles and games, and all lessons, words and results.")
        answers = {t("No, keep it"): lambda: screen.open(self), t("Yes, erase it"): self._erase}
        screen.open(Question(screen, t("Erase everything?"), text, answers))

    def _erase(self) -> None:
        screen, t = self.screen, self.screen.t
        erased = screen.store.take_out(backup.everything(screen.store))
        screen.open(None)
        screen.catch_up()
        screen.tell(t("Everything is erased."), offer=(t("Undo"), partial(self._put_back, erased)))


class Backups(Feature[Screen]):
    def menu_entries(self) -> list[Button]:
        return [Button("backup", self.screen.t("Backup"), icon="backup", for_grown_ups=True)]

    @action
    def backup(self, _: Press) -> None:
        open_backups(self.screen)
