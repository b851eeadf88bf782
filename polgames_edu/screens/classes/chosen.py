"""The class that is chosen on this device, as a teacher's screen sees it."""

from collections.abc import Callable

from polgames_edu.learning.classes.merging import undone
from polgames_edu.learning.classes.school_class import SchoolClass
from polgames_edu.screens.base.scene import Dialog
from polgames_edu.screens.base.screen import Screen
from polgames_edu.screens.base.views import Button
from polgames_edu.screens.pin.lock import ChoosingPin, Lock
from polgames_edu.storage import classes, results
from polgames_edu.storage.records import NO_CLASS


class ChosenClass:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.lock = Lock(screen)
        self.key, self.now = NO_CLASS, SchoolClass()
        results.move_in(screen.store)
        self.read()

    def read(self) -> bool:
        """True if the choice, or the class itself, has changed."""
        before = self.key, self.now
        self.key = classes.chosen(self.screen.store)
        self.now = classes.find(self.screen.store, self.key)
        return (self.key, self.now) != before

    def change(self, change: Callable[[SchoolClass], SchoolClass]) -> None:
        classes.change(self.screen.store, self.key, change)
        self.read()

    def change_with_undo(self, change: Callable[[SchoolClass], SchoolClass]) -> None:
        """For a change that deletes something."""
        screen, key, before = self.screen, self.key, self.now

        def undo() -> None:
            classes.change(screen.store, key, lambda now: undone(now, before, after))
            self.read()

        self.change(change)
        after = self.now
        screen.tell(screen.t("Deleted."), offer=(screen.t("Undo"), undo))

    def choose(self, key: str) -> None:
        classes.choose(self.screen.store, key)
        self.screen.catch_up()
        self.screen.open(None)

    def welcome(self) -> None:
        """Show the class that has just been added. The first one comes with a PIN."""
        screen = self.screen
        screen.catch_up()
        screen.open(None if self.lock.pin else ChoosingPin(self.lock, self.lock.shut))

    @property
    def owner(self) -> str:
        return "" if self.key == NO_CLASS else self.key

    def button(self) -> Button:
        t, name = self.screen.t, self.now.name
        return Button("classes", f"{name} ▾" if name else t("Classes"))


class ClassDialog(Dialog[Screen]):
    """It shows names, so it is opened through the lock."""

    is_secret = True

    def __init__(self, chosen: ChosenClass) -> None:
        super().__init__(chosen.screen)
        self.chosen = chosen
