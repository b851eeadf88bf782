"""The games of the child at the screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from polgames_edu.core.errors import InputError
from polgames_edu.drawing.faces import Face
from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.base.paging import Paged
from polgames_edu.screens.base.scene import Dialog
from polgames_edu.screens.base.views import Button
from polgames_edu.storage import backup, shelves
from polgames_edu.storage.records import SavedGame

from .names import seat_faces, seat_names
from .screen import GameScreen


@dataclass(frozen=True)
class GameRow:
    names: str  # empty for a file that cannot be opened
    details: str
    is_over: bool = False
    faces: tuple[Face, ...] = ()


@dataclass(frozen=True)
class SavedGamesView:
    title: str
    entries: tuple[GameRow, ...]
    pages: tuple[Button, ...]


class SavedGames(Paged, Dialog[GameScreen[Any]]):
    template = "game/saved_games"
    per_page = 4

    _shown: Sequence[str] = ()  # a press means the list as it was drawn

    def view(self) -> SavedGamesView:
        screen = self.screen
        links = shelves.links(screen.store, screen.child.key, screen.kind)
        latest = next(iter(links), "")
        # A game that has just ended stays on top, so that its result can be seen again.
        in_order = sorted(links, key=lambda link: links[link] and link != latest)
        self._shown, pages = self.page_of(in_order, screen.t)
        return SavedGamesView(
            screen.title, tuple(self._row(link, links[link]) for link in self._shown), pages
        )

    def _row(self, link: str, is_finished: bool) -> GameRow:
        screen, t = self.screen, self.screen.t
        try:
            saved = screen.store.require(SavedGame.slot(link))
            game = screen.check_game(saved.game.replay())
        except InputError as error:
            return GameRow("", t.error(error))
        when = screen.store.written_at(SavedGame.slot(link).name)
        details = f"{screen.about.say_progress(game, t)} · {when:%d.%m.%Y, %H:%M}"
        seating = screen.seating_of(saved)
        faces = tuple(seat_faces(seating, t, screen.store))
        return GameRow(", ".join(seat_names(seating, t)), details, is_finished, faces)

    @action
    def go_on(self, press: Press) -> None:
        link = press.among(self._shown)
        self.screen.continue_saved(self.screen.store.require(SavedGame.slot(link)), link)
        self.screen.leave_round()

    @action
    def delete(self, press: Press) -> None:
        screen, link, t = self.screen, press.among(self._shown), self.screen.t
        store, key = screen.store, screen.child.key
        shelved = {link: shelves.links(store, key, screen.kind).get(link, False)}
        files = shelves.take_off(store, key, [link])
        if screen.play.file and screen.play.file.link == link:
            screen.clear_table()
            screen.open(self)

        def undo() -> None:
            backup.undo_deleting(store, files)
            shelves.shelve(store, key, shelved)

        screen.tell(t("Deleted."), offer=(t("Undo"), undo))
