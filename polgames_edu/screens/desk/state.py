"""The check on the desk, and the chosen class's sitting of it."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from polgames_edu.learning.checks import Check, Result
from polgames_edu.learning.classes.school_class import Line
from polgames_edu.learning.classes.sitting import Sitting
from polgames_edu.screens.base.scene import Dialog, Scene
from polgames_edu.screens.base.screen import Screen
from polgames_edu.screens.base.views import Bar, Button
from polgames_edu.screens.classes.chosen import ChosenClass

Change = Callable[[Sitting], Sitting]


@dataclass(frozen=True)
class Attendance:
    results: int
    pupils: int  # 0 with no register
    missing: str
    doubts: int


class DeskState(Screen):
    is_for_teachers = True

    def __init__(self, language: str | None) -> None:
        super().__init__(language)
        self.chosen = ChosenClass(self)
        self.check: Check | None = None
        self.day = ""  # of the sitting; empty for the check's latest
        self.shows_names = False  # never kept: the screen may next open on a projector
        self.drafts: dict[str, str] = {}  # lines that have not been read in, by check

    @abstractmethod
    def show(self, check: Check | None, tab: str = "", day: str = "") -> None: ...

    def show_tab(self, tab: str) -> None:
        self.show(self.check, tab, self.day)

    @property
    def sitting(self) -> Sitting:
        assert self.check is not None
        return self.chosen.now.sitting(self.check.code, self.day)

    def change_sitting(self, change: Change, *, deletes: bool = False) -> None:
        code, day = self.sitting.check_code, self.day
        store = self.chosen.change_with_undo if deletes else self.chosen.change
        store(lambda now: now.changing_sitting(code, day, change))

    def take_results(self, results: tuple[Result, ...]) -> None:
        """Codes that she has rejected or moved before stay out, unless she asks for them."""
        self.change_sitting(lambda sitting: sitting.with_results(results))
        if left := self.sitting.passed_over(results):
            text = self.t(
                "I left out the codes that you had deleted, replaced or moved: {n}.", n=len(left)
            )
            take = partial(self.change_sitting, lambda sitting: sitting.with_all(left))
            self.tell(text, offer=(self.t("Take them too"), take))

    def keep_on_list(self) -> None:
        """So that she finds the check again when its results come in."""
        self.change_sitting(lambda sitting: sitting)

    def lines(self) -> list[Line]:
        return self.chosen.now.lines(self.sitting)

    def shown_name(self, line: Line) -> str:
        if self.shows_names and line.name:
            return line.name
        return self.t("No. {n}", n=line.number or "?")

    def attendance(self) -> Attendance:
        now, lines = self.chosen.now, self.lines()
        missing = ", ".join(str(line.number) for line in lines if line.is_missing)
        results = [line for line in lines if line.result and (line.number or not now.pupils)]
        return Attendance(len(results), len(now.pupils), missing, len(now.doubts(self.sitting)))

    def names_button(self) -> Button:
        return Button("switch_names", self.t("Show names"), is_pressed=self.shows_names)


class CheckScene(Scene[DeskState]):
    """One of a check's tabs."""

    tab: str
    layout = "stacked desk"

    def __init__(self, screen: DeskState, check: Check) -> None:
        super().__init__(screen)
        self.check = check

    def bar(self) -> Bar:
        t = self.screen.t
        names = {
            "hand": t("Hand out"),
            "codes": t("Take in"),
            "table": t("Table"),
            "groups": t("Groups"),
        }
        here = "codes" if self.tab == "paper" else self.tab
        tabs = tuple(
            Button("tab", name, tab, is_pressed=tab == here) for tab, name in names.items()
        )
        return Bar(self.check.code, tabs=tabs, buttons=(self.screen.chosen.button(),))


class ResultsDialog(Dialog[DeskState]):
    """Only a tab that is behind the PIN opens one."""

    is_secret = True
