"""The part of a game's screen that greets children, and moves and deletes their profiles."""

from dataclasses import replace
from functools import partial
from typing import Any

from polgames_edu.screens.base.actions import MalformedPressError, Press, action, adding_action
from polgames_edu.screens.base.scene import Feature
from polgames_edu.screens.base.screen import Menu
from polgames_edu.screens.base.views import Button
from polgames_edu.screens.game.menu import open_game_file
from polgames_edu.screens.game.new_game import NewGame
from polgames_edu.screens.game.owners import ask_if_same
from polgames_edu.screens.game.saved_games import SavedGames
from polgames_edu.screens.game.screen import GameScreen
from polgames_edu.storage import backup, child_files, children, codec, shelves
from polgames_edu.storage.records import GUEST, ChildRecord

from .own_profile import OwnProfile
from .welcome import Welcome


class Profiles(Feature[GameScreen[Any]]):
    def greet(self) -> None:
        screen = self.screen
        key = children.last_to_play(screen.store).key
        if key != GUEST:
            screen.open(Welcome(screen, key))
        elif not all(shelves.links(screen.store, GUEST, screen.kind).values()):
            screen.open(SavedGames(screen))
        else:
            screen.open(Welcome(screen))

    def _leave(self, greeted: str | None = None) -> None:
        self.screen.seat_child(GUEST)
        self.screen.open(Welcome(self.screen, greeted))

    def catch_up(self) -> bool:
        screen, child = self.screen, self.screen.child
        has_changed = child.catch_up()
        if child.is_gone:
            self._leave()
            screen.tell(
                screen.t("{name}’s profile and games are deleted.", name=child.profile.name)
            )
        elif has_changed:
            screen.play.seating = screen.renamed(screen.seating)
        if isinstance(screen.dialog, Welcome) and screen.dialog.is_outdated:
            self.greet()
            return True
        return has_changed

    def menu_entries(self) -> list[Button]:
        t = self.screen.t
        return [
            Button("own_profile", t("My profile"), icon="person", for_grown_ups=True),
            Button("change_player", t("Who is playing?"), icon="people"),
        ]

    @adding_action
    def language(self, press: Press) -> None:
        """Only on her own board is a language a child's choice."""
        screen = self.screen
        screen.set_language(press.arg)
        if not screen.child.is_guest:
            language = screen.t.language
            screen.child.change(lambda profile: replace(profile, language=language))

    @adding_action
    def close(self, _: Press) -> None:
        """What was opened from the greeting closes back to it, for no game lies behind."""
        screen, child = self.screen, self.screen.child
        is_empty = not (screen.play.is_begun or screen.is_on_detour)
        if is_empty and isinstance(screen.dialog, SavedGames | OwnProfile):
            screen.open(Welcome(screen, None if child.is_guest else child.key))
        else:
            screen.open(None)

    @action
    def new_game(self, _: Press) -> None:
        screen = self.screen
        is_anyone = screen.child.is_guest and isinstance(screen.dialog, SavedGames)
        screen.open(Welcome(screen) if is_anyone else NewGame(screen))

    @action
    def own_profile(self, _: Press) -> None:
        self.screen.open(OwnProfile(self.screen))

    @action
    def change_player(self, _: Press) -> None:
        child = self.screen.child
        self.screen.open(Welcome(self.screen, None if child.is_guest else child.key))

    @action
    def delete_profile(self, _: Press) -> None:
        screen, t = self.screen, self.screen.t
        child = children.find(screen.store, screen.child.key)
        if not (child and isinstance(screen.dialog, OwnProfile)):
            raise MalformedPressError
        files = child_files.take_out(screen.store, child)
        self._leave()

        def undo() -> None:
            backup.undo_deleting(screen.store, files)
            self._leave(child.key)

        name = child.profile.name or t("Guest")
        screen.tell(
            t("{name}’s profile and games are deleted.", name=name), offer=(t("Undo"), undo)
        )

    @adding_action
    def upload(self, press: Press) -> None:
        screen = self.screen
        if not isinstance(screen.dialog, Menu | OwnProfile | Welcome):
            raise MalformedPressError
        if not (codec.holds(ChildRecord, press.data) or isinstance(screen.dialog, Welcome)):
            open_game_file(screen, press)
            return
        theirs = child_files.decode(press.data, press.arg)
        namesake = children.named(screen.store, theirs.profile.name)
        merge = partial(self._merge, theirs)
        if namesake and not children.find(screen.store, theirs.key):
            same, other = partial(merge, namesake.key), partial(merge, theirs.key)
            ask_if_same(screen, theirs.profile.name, same, other)
        else:
            merge(theirs.key)

    def _merge(self, theirs: ChildRecord, key: str) -> None:
        child_files.merge_in(self.screen.store, theirs, key)
        self._leave(key)
