"""A new class, from a register that is shown as it was read, or from a colleague's file."""

from dataclasses import dataclass

from polgames_edu.core.errors import N_, InputError
from polgames_edu.crossword.words.importing.sheets import MOST_BYTES
from polgames_edu.crossword.words.languages import words_for
from polgames_edu.learning.classes.pupil import Pupil
from polgames_edu.learning.classes.register import NoPupilsError, Register, read_register
from polgames_edu.learning.classes.school_class import SchoolClass
from polgames_edu.screens.base.actions import MalformedPressError, Press, action, adding_action
from polgames_edu.screens.base.views import Button, TickBox, Upload
from polgames_edu.storage import class_file, classes
from polgames_edu.storage.records import NO_CLASS

from .chosen import ChosenClass, ClassDialog

LONGEST_CLASS_NAME = 12
_MOST_LINES_QUOTED = 4


class ClassNameError(InputError):
    template = N_("Give the class a short name, such as 5a.")


class TakenClassNameError(InputError):
    template = N_("You have a class called “{name}” already.")


def read_class_name(typed: str, chosen: ChosenClass, own: str = "") -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= LONGEST_CLASS_NAME:
        raise ClassNameError
    taken = {each.name.casefold() for each in classes.every_class(chosen.screen.store).values()}
    if name.casefold() in taken - {own.casefold()}:
        raise TakenClassNameError(name=name)
    return name


@dataclass(frozen=True)
class NewClassView:
    typed: str
    uploads: tuple[Upload, ...]


class NewClass(ClassDialog):
    template = "classes/new_class"

    def __init__(self, chosen: ChosenClass, typed: str = "") -> None:
        super().__init__(chosen)
        self._typed = typed

    def view(self) -> NewClassView:
        t = self.screen.t
        sheet = Upload("open_sheet", t("Open a spreadsheet"), ".xlsx,.csv,.tsv,.txt", MOST_BYTES)
        colleagues = Upload("open_class", t("Open a class file"), ".zip", MOST_BYTES)
        return NewClassView(self._typed, (sheet, colleagues))

    def _preview(self, content: bytes | str, name: str) -> None:
        register = read_register(content, name, words_for(self.screen.t.language))
        self.screen.open(Previewing(self.chosen, register, back=self))

    @adding_action
    def read(self, press: Press) -> None:
        self._typed = press.fields.get("register", "")
        self._preview(self._typed, "")

    @adding_action
    def open_sheet(self, press: Press) -> None:
        self._preview(press.data, press.arg)

    @adding_action
    def open_class(self, press: Press) -> None:
        screen = self.screen
        numbers = ", ".join(map(str, class_file.take_in(screen.store, press.data, press.arg)))
        self.chosen.welcome()
        if numbers:
            text = N_("The file differs at these numbers: {numbers}. I have kept your version.")
            screen.tell(screen.t(text, numbers=numbers))


@dataclass(frozen=True)
class PreviewView:
    pupils: tuple[Pupil, ...]
    left_out: tuple[str, ...]
    more_left_out: int
    columns: tuple[Button, ...]
    takes_over: TickBox | None
    longest_name: int = LONGEST_CLASS_NAME


class Previewing(ClassDialog):
    template = "classes/previewing"

    def __init__(self, chosen: ChosenClass, register: Register, back: NewClass) -> None:
        super().__init__(chosen)
        self._register, self._back = register, back

    @property
    def _is_first(self) -> bool:
        return set(classes.every_class(self.screen.store)) <= {NO_CLASS}

    @property
    def _has_loose_results(self) -> bool:
        return any(each.entries for each in classes.find(self.screen.store, NO_CLASS).sittings)

    def view(self) -> PreviewView:
        register, t = self._register, self.screen.t
        pupils, left_out = register.read()
        columns = tuple(
            Button("column", first[:20], str(n), is_pressed=n in register.name_columns)
            for n, first in register.other_columns.items()
        )
        label = t("The results that I collected with no class are this class’s")
        return PreviewView(
            pupils,
            tuple(line[:40] for line in left_out[:_MOST_LINES_QUOTED]),
            len(left_out[_MOST_LINES_QUOTED:]),
            columns if len(columns) > 1 or not register.name_columns else (),
            TickBox("takes_over", label, self._is_first) if self._has_loose_results else None,
        )

    @action
    def column(self, press: Press) -> None:
        if (column := press.index(100)) not in self._register.other_columns:
            raise MalformedPressError
        self._register = self._register.with_column_switched(column)

    @action
    def back_to_typing(self, _: Press) -> None:
        self.screen.open(self._back)

    @adding_action
    def make_class(self, press: Press) -> None:
        if not (pupils := self._register.read()[0]):
            raise NoPupilsError
        new = SchoolClass(read_class_name(press.fields.get("name", ""), self.chosen), pupils)
        takes_over = "takes_over" in press.fields if self._has_loose_results else self._is_first
        classes.add(self.screen.store, new, takes_over=takes_over)
        self.chosen.welcome()
