"""One pupil across the class's checks."""

from dataclasses import dataclass

from polgames_edu.learning.classes.school_class import Line
from polgames_edu.printouts.parent_page import CheckReport, parent_page, reports
from polgames_edu.screens.base.actions import Press, action

from .settling import Settling
from .state import DeskState, ResultsDialog


@dataclass(frozen=True)
class PupilView:
    name: str
    checks: tuple[CheckReport, ...]
    has_result_here: bool


class PupilPage(ResultsDialog):
    template = "desk/pupil_page"

    def __init__(self, screen: DeskState, line: Line) -> None:
        super().__init__(screen)
        self._opened = line

    @property
    def _line(self) -> Line:
        """Whoever has the number now, for another window may change the register."""
        number = self._opened.number
        lines = (each for each in self.screen.lines() if each.number == number)
        return next(lines, Line(number, "", None)) if number else self._opened

    def view(self) -> PupilView:
        screen, line = self.screen, self._line
        checks = reports(screen.chosen.now, line.number, screen.t)
        has_result = bool(screen.sitting.of_number(line.number))
        return PupilView(screen.shown_name(line), checks[::-1], has_result)

    @action
    def print_page(self, _: Press) -> None:
        screen, line = self.screen, self._line
        screen.outbox.print(parent_page(screen.chosen.now, line.number, line.name, screen.t))

    @action
    def correct(self, _: Press) -> None:
        sitting = self.screen.sitting
        if hers := [entry for entry in sitting.results() if entry.number == self._line.number]:
            self.screen.open(Settling(self.screen, hers))
