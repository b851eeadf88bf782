"""The desk's screen: which tab is on show, and its menu."""

from datetime import date

from polgames_edu.crossword.words.languages import words_for
from polgames_edu.learning import checks
from polgames_edu.screens.backup.advice import BackupReminder
from polgames_edu.screens.backup.backing_up import Backups
from polgames_edu.screens.base.actions import MalformedPressError, Press, action, adding_action
from polgames_edu.screens.base.dialogs import Fixed
from polgames_edu.screens.base.views import Button
from polgames_edu.screens.classes.choosing import Classes
from polgames_edu.screens.printing.choice import Printing
from polgames_edu.storage.boards import DeskWork

from .groups import Groups
from .handing_out import ChoosingCheck, HandingOut
from .locked import Locked
from .paper import TakingPaper
from .scanning import Password
from .settling import Settling
from .state import CheckScene, DeskState
from .table import Table
from .taking_in import TakingCodes

_BEHIND_PIN: dict[str, type[CheckScene]] = {
    scene.tab: scene for scene in (TakingCodes, TakingPaper, Table, Groups)
}


class DeskScreen(DeskState):
    kind = "desk"

    def __init__(self, language: str | None, check: checks.Check | None = None) -> None:
        super().__init__(language)
        self._reminder = BackupReminder(self)
        self.features = [Classes(self.chosen), Printing(self), Backups(self)]
        self.show(check)

    @property
    def title(self) -> str:
        return self.t("Checks")

    @property
    def _tab(self) -> str:
        return self.scene.tab if isinstance(self.scene, CheckScene) else ""

    @property
    def _shows_results(self) -> bool:
        return type(self.scene) in _BEHIND_PIN.values()

    def show(self, check: checks.Check | None, tab: str = "", day: str = "") -> None:
        self.check = check
        sittings = [s for s in self.chosen.now.sittings if check and s.check_code == check.code]
        self.day = day if day in (earlier.day for earlier in sittings[:-1]) else ""
        if check is None:
            self.go(ChoosingCheck(self))
        elif tab not in _BEHIND_PIN:
            self._lock_up()  # this tab stays on the projector while she walks about
            self.go(HandingOut(self, check))
        elif self.chosen.lock.is_shut:
            self.go(Locked(self, check, tab))
        else:
            self.go(_BEHIND_PIN[tab](self, check))
            if tab in (Table.tab, Groups.tab):
                self._reminder.remind()

    def _lock_up(self) -> None:
        self.chosen.lock.shut()
        self.shows_names = False

    def hide_secrets(self) -> None:
        super().hide_secrets()
        self._lock_up()
        if isinstance(self.scene, TakingCodes):
            self.scene.is_typing = False
        if self._shows_results and self.chosen.lock.is_shut:
            self.show_tab(self._tab)

    @property
    def has_secrets_on_show(self) -> bool:
        is_open = self.shows_names or self.chosen.lock.was_opened
        return is_open or self._shows_results or super().has_secrets_on_show

    def help_dialog(self) -> Fixed:
        return Fixed(self, "desk/help")

    def menu_entries(self) -> list[Button]:
        t, entries = self.t, [Button("all_checks", self.t("All checks"), icon="list")]
        if self.chosen.lock.was_opened:
            entries.append(Button("lock", t("Lock with the PIN"), icon="key"))
        if self.check and self.sitting.date < date.today() and self.sitting.entries:
            entries.append(Button("sit_again", t("Give this check again today"), icon="again"))
        if self.check:
            entries.append(Button("password", t("Password for tablets"), icon="key"))
            entries.append(
                Button("delete_check", t("Delete this check and its results"), icon="bin")
            )
        return entries

    @adding_action
    def tab(self, press: Press) -> None:
        if press.arg not in (*_BEHIND_PIN, HandingOut.tab):
            raise MalformedPressError
        self.show_tab(press.arg)

    @action
    def make_check(self, press: Press) -> None:
        self.show(checks.make(press.arg, language=words_for(self.t.language)))
        self.keep_on_list()

    @action
    def all_checks(self, _: Press) -> None:
        self.show(None)

    @action
    def lock(self, _: Press) -> None:
        self.open(None)
        self.hide_secrets()

    @action
    def password(self, _: Press) -> None:
        if check := self.check:
            self.chosen.lock.guard(lambda: self.open(Password(self, check)))

    @action
    def switch_names(self, _: Press) -> None:
        if self._shows_results:
            self.shows_names = not self.shows_names

    @action
    def settle(self, _: Press) -> None:
        if self._shows_results:
            Settling.next_doubt(self)

    @action
    def sit_again(self, _: Press) -> None:
        if check := self.check:
            today = date.today().isoformat()
            self.chosen.change(lambda now: now.with_sitting(now.sitting(check.code, today)))
            self.show(check)

    @action
    def delete_check(self, _: Press) -> None:
        if self.check:
            self.chosen.lock.guard(self._delete_check)

    def _delete_check(self) -> None:
        sitting = self.sitting
        self.drafts.pop(sitting.check_code, "")
        self.show(None)
        self.chosen.change_with_undo(lambda now: now.without_sitting(sitting))

    def describe(self) -> str:
        if not self.check:
            return "; ".join(map(self.t, checks.TOPICS.values()))
        return f"{self.check.code} {self.t(checks.TOPICS[self.check.topic])}"

    def catch_up(self) -> bool:
        key, has_changed = self.chosen.key, super().catch_up()
        if self.chosen.key != key:
            self.show_tab(self._tab)  # what was open on this tab was the other class's
        elif self._shows_results and self.chosen.lock.is_shut:
            self.hide_secrets()  # a PIN has been chosen since
            return True
        return has_changed

    def work_owner(self) -> str:
        return self.chosen.owner

    def work(self) -> DeskWork:
        drafts = {code: text for code, text in self.drafts.items() if text}
        return DeskWork(self.check.code if self.check else "", self._tab, drafts, self.day)

    def follow(self, work: DeskWork) -> None:
        self.drafts = work.drafts

    def restore(self, work: DeskWork) -> None:
        self.follow(work)
        self.show(checks.from_code(work.check) if work.check else None, work.tab, work.day)
