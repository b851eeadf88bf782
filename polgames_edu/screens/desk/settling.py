"""Whose result is it? Two codes for one number, or a code of no known pupil."""

from dataclasses import dataclass

from polgames_edu.learning.classes.pupil import read_number
from polgames_edu.learning.classes.sitting import Entry
from polgames_edu.screens.base.actions import Press, action

from .state import DeskState, ResultsDialog


@dataclass(frozen=True)
class Candidate:
    code: str
    right: int
    asked: int


@dataclass(frozen=True)
class SettlingView:
    question: str
    candidates: tuple[Candidate, ...]
    key: int


class Settling(ResultsDialog):
    template = "desk/settling"

    def __init__(self, screen: DeskState, entries: list[Entry]) -> None:
        super().__init__(screen)
        self._entries, self._results = entries, screen.sitting.results()

    @classmethod
    def next_doubt(cls, screen: DeskState) -> None:
        doubts = screen.chosen.now.doubts(screen.sitting)
        rivals = [each for each in doubts if each.number and each.number == doubts[0].number]
        screen.open(cls(screen, rivals or doubts[:1]) if doubts else None)

    def _question(self) -> str:
        t, now, first = self.screen.t, self.screen.chosen.now, self._entries[0]
        if len(self._entries) > 1:
            return t("Number {n} has more than one code. Which one counts?", n=first.number)
        if first.name and self.screen.shows_names:
            return t("This result is signed “{name}”. Whose is it?", name=first.name)
        if not first.number and (number := self._results[first].number):
            return t(
                "Number {n} has changed hands since this check. Whose result is this?", n=number
            )
        if not first.number:
            return t("This code carries no number. Type the number of each pupil who gave it.")
        if now.pupils and not now.pupil(first.number):
            return t("Number {n} is not in the register. Whose result is this?", n=first.number)
        return t("This result stands under number {n}. Whose is it?", n=first.number)

    def view(self) -> SettlingView:
        marks = ((entry.code, self._results[entry].right) for entry in self._entries)
        candidates = tuple(Candidate(code, sum(right), len(right)) for code, right in marks)
        return SettlingView(self._question(), candidates, self.serial)

    @action
    def keep_code(self, press: Press) -> None:
        entry = press.among(self._entries)
        self.screen.change_sitting(lambda sitting: sitting.with_only(entry))
        self.next_doubt(self.screen)

    @action
    def give_code(self, press: Press) -> None:
        entry, typed = press.among(self._entries), press.fields.get("numbers", "")
        numbers = [read_number(piece) for piece in typed.replace(",", " ").split() or [""]]
        self.screen.change_sitting(lambda sitting: sitting.given_to([entry], *numbers))
        self.next_doubt(self.screen)

    @action
    def delete_code(self, press: Press) -> None:
        entry = press.among(self._entries)
        self.screen.change_sitting(lambda sitting: sitting.without([entry]), deletes=True)
        self.next_doubt(self.screen)
