"""The chosen class's register, its file, and the end of its year."""

import re
from dataclasses import dataclass, replace
from datetime import date

from polgames_edu.core.seats import LONGEST_NAME
from polgames_edu.learning.classes.pupil import Pupil, polish_order, read_number
from polgames_edu.learning.classes.sitting import NOBODY
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.scene import serials
from polgames_edu.storage import backup, class_file, classes
from polgames_edu.storage.records import new_key

from .chosen import ChosenClass, ClassDialog
from .new_class import LONGEST_CLASS_NAME, read_class_name


def download_class(chosen: ChosenClass) -> None:
    name = re.sub(r"\W+", "-", f"polgames {chosen.now.name} {date.today()}")
    data = class_file.pack(chosen.screen.store, chosen.key)
    chosen.screen.outbox.download_zip(f"{name}.zip", data)


@dataclass(frozen=True)
class RegisterView:
    name: str
    pupils: tuple[Pupil, ...]
    is_by_name: bool
    picked: Pupil | None
    free_number: int
    key: int
    longest_name: int = LONGEST_NAME


class EditingClass(ClassDialog):
    template = "classes/editing"
    _picked = NOBODY  # the number of the pupil in the form. With none, the form adds one
    _is_by_name = False
    _form_key = 0

    def view(self) -> RegisterView:
        now = self.chosen.now
        pupils = now.pupils
        if self._is_by_name:
            pupils = tuple(sorted(pupils, key=lambda pupil: polish_order(pupil.name)))
        free = max((pupil.number for pupil in pupils), default=0) + 1
        picked = now.pupil(self._picked)
        return RegisterView(now.name, pupils, self._is_by_name, picked, free, self._form_key)

    def _pick(self, number: int) -> None:
        self._picked, self._form_key = number, next(serials)
        self.serial = next(serials)  # focus goes back to the form

    @action
    def pick_pupil(self, press: Press) -> None:
        number = read_number(press.arg)
        self._pick(NOBODY if number == self._picked else number)

    @action
    def save_pupil(self, press: Press) -> None:
        number, was = read_number(press.fields.get("number", "")), self._picked
        pupil = Pupil(number, press.fields.get("name", ""), key=new_key())
        self.chosen.change(lambda now: now.with_pupil(pupil, was))
        self._pick(NOBODY)

    @action
    def remove_pupil(self, _: Press) -> None:
        if number := self._picked:
            self.chosen.change_with_undo(lambda now: now.without_pupil(number))
            self._pick(NOBODY)

    @action
    def sort_pupils(self, _: Press) -> None:
        self._is_by_name = not self._is_by_name

    @action
    def rename_class(self, _: Press) -> None:
        self.screen.open(Renaming(self.chosen))

    @action
    def download_class(self, _: Press) -> None:
        download_class(self.chosen)

    @action
    def end_year(self, _: Press) -> None:
        self.screen.open(EndingYear(self.chosen))


class Renaming(ClassDialog):
    template = "classes/renaming"

    def view(self) -> tuple[str, int]:
        return self.chosen.now.name, LONGEST_CLASS_NAME

    @action
    def use_name(self, press: Press) -> None:
        name = read_class_name(press.fields.get("name", ""), self.chosen, self.chosen.now.name)
        self.chosen.change(lambda now: replace(now, name=name))
        self.screen.open(EditingClass(self.chosen))


class EndingYear(ClassDialog):
    template = "classes/ending_year"

    def view(self) -> str:
        return self.chosen.now.name

    @action
    def download_class(self, _: Press) -> None:
        download_class(self.chosen)

    @action
    def delete_class(self, _: Press) -> None:
        screen, chosen, key = self.screen, self.chosen, self.chosen.key
        files = screen.store.take_out(classes.files_of(screen.store, key))

        def undo() -> None:
            backup.restore(screen.store, files)
            chosen.choose(key)

        chosen.choose(next(iter(classes.every_class(screen.store)), key))
        screen.tell(screen.t("Deleted."), offer=(screen.t("Undo"), undo))
