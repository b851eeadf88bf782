"""Keeps a screen's work in a file, so that it outlives a reload or a restart."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from functools import partial

from polgames_edu.core.errors import InputError
from polgames_edu.i18n import screen_languages
from polgames_edu.storage.boards import KeptBoard, Work
from polgames_edu.storage.errors import EditedFileError

from .actions import Press, action
from .scene import Feature
from .screen import Screen
from .views import Button


class Keeper(Feature[Screen]):
    def __init__(self, screen: Screen, name: str) -> None:
        super().__init__(screen)
        self._name = name
        self._slot = KeptBoard.slot(screen.kind, name, screen.work_owner())
        self._stored: KeptBoard | None = None  # the file as this board knows it
        self._start = deepcopy(screen.work())
        self._saved = self._start, screen.t.language  # the screen when it last matched the file
        self._times_taken = 0  # from the file

    def begin(self) -> bool:
        """Go on from the file, and say whether it differs from a fresh start."""
        screen, fresh = self.screen, self._saved
        screen.features = [each for each in screen.features if not isinstance(each, Keeper)]
        screen.features.append(self)
        self._stored = stored = screen.store.find(self._slot)
        if stored:
            # A language chosen on the screen lasts until the screen is asked for in another.
            is_same = stored.first_language == screen.first_language
            if is_same and stored.language in screen_languages():
                screen.set_language(stored.language)
            self._take(screen.restore, stored.work)
        return self._saved != fresh

    def _take(self, show: Callable[[Work], None], work: Work) -> None:
        screen = self.screen
        self._times_taken += 1
        try:
            if type(work) is not type(self._start):
                raise EditedFileError(name=self._slot.name.rpartition("/")[2], part="kind")
            show(deepcopy(work))
        except InputError as error:
            screen.store.reject(self._slot, error)
            screen.restore(deepcopy(self._start))
            self._stored = None
        self._saved = deepcopy(screen.work()), screen.t.language

    def _follow_owner(self) -> bool:
        """Once another class is chosen, show that class's work."""
        screen = self.screen
        if (slot := KeptBoard.slot(screen.kind, self._name, screen.work_owner())) == self._slot:
            return False
        self._slot, self._stored = slot, screen.store.find(slot)
        self._take(screen.restore, self._stored.work if self._stored else self._start)
        return True

    def catch_up(self) -> bool:
        if self._follow_owner():
            return True
        known, stored = self._stored, self.screen.store.find(self._slot)
        if stored == known:
            return False
        self._stored = stored
        self._tell_of_others(known)
        if stored is None:
            self._take(self.screen.restore, self._start)
        elif known is None or stored.work != known.work:
            self._take(self.screen.follow, stored.work)
        return True

    def save(self) -> None:
        screen, known = self.screen, self._stored
        if (screen.work(), screen.t.language) == self._saved:
            return
        mine = KeptBoard(deepcopy(screen.work()), screen.t.language, screen.first_language)

        def saved(there: KeptBoard | None) -> KeptBoard:
            if there is None:
                return mine
            is_as_known = known is not None and there.work == known.work
            return replace(mine, others=there.others if is_as_known else there.beside(mine.work))

        self._stored = screen.store.change(self._slot, saved)
        self._saved = mine.work, mine.language
        if self._stored and self._stored.work != mine.work:  # the two versions were joined
            self._take(screen.follow, self._stored.work)
        self._tell_of_others(known)

    def _tell_of_others(self, known: KeptBoard | None) -> None:
        if self._stored and len(self._stored.others) > len(known.others if known else ()):
            t = self.screen.t
            text = t("Another window changed this board too. I have kept both versions.")
            self.screen.tell(text, offer=(t("Show the other version"), self._swap))

    def _swap(self) -> None:
        def swapped(there: KeptBoard | None) -> KeptBoard | None:
            if not (there and there.others):
                return there
            return replace(there, work=there.others[-1], others=(there.work, *there.others[:-1]))

        self._stored = stored = self.screen.store.change(self._slot, swapped)
        self._take(self.screen.restore, stored.work if stored else self._start)
        self.screen.open(None)

    def menu_entries(self) -> list[Button]:
        t, entries = self.screen.t, []
        if self.screen.afresh:
            entries.append(Button("wipe", t(self.screen.afresh), icon="again", for_grown_ups=True))
        if self._stored and self._stored.others:
            entries.append(
                Button(
                    "other_version", t("Show the other version"), icon="swap", for_grown_ups=True
                )
            )
        return entries

    @action
    def other_version(self, _: Press) -> None:
        self._swap()

    @action
    def wipe(self, _: Press) -> None:
        if self.screen.afresh:
            self.start_afresh()

    def start_afresh(self) -> None:
        screen = self.screen
        undo = self.unless_changed(partial(self._show, deepcopy(screen.work()), screen.t.language))
        self._show(self._start, screen.first_language)
        screen.tell(screen.t("The board is back at its start."), offer=(screen.t("Undo"), undo))

    def unless_changed(self, replace_work: Callable[[], None]) -> Callable[[], None]:
        """For a notice's button, which must not replace what another window has done since."""
        screen, times_taken = self.screen, self._times_taken

        def guarded() -> None:
            if self._times_taken == times_taken:
                replace_work()
            else:
                screen.tell(
                    screen.t("This was changed in another window. Here is how it looks now.")
                )

        return guarded

    def _show(self, work: Work, language: str) -> None:
        self.screen.set_language(language)
        self.screen.restore(deepcopy(work))
        self.screen.open(None)


def keep(screen: Screen, name: str, *, quietly: bool = False) -> None:
    """Keep the work under this name from now on, and go on from what is kept there."""
    keeper = Keeper(screen, name)
    if keeper.begin() and screen.afresh and not quietly:
        t = screen.t
        afresh = t("Start afresh"), keeper.unless_changed(keeper.start_afresh)
        screen.tell(t("This board is as you left it."), offer=afresh)
