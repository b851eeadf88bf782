"""Saved games. Each is a file of its own, and stands on the shelf of every child who played it.

So opening a child's games reads her shelf, however many games the device holds.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import PurePosixPath

from polgames_edu.games import GAMES

from . import children, files
from .records import GUEST, ChildRecord, SavedGame, Slot, new_key
from .store import Store


def new_link(kind: str) -> str:
    return f"{kind}/{date.today()}-{new_key()}"


def links(store: Store, key: str, kind: str) -> dict[str, bool]:
    """A child's games of one kind, the latest first, and whether each is finished."""
    child = children.find(store, key)
    shelf = reversed(child.shelf.items()) if child else ()
    return {link: is_over for link, is_over in shelf if link.startswith(f"{kind}/")}


def owners(store: Store, saved: SavedGame | None) -> list[str]:
    """A game with no owner on this device is the guest's."""
    keys = saved.seating.owners if saved and saved.seating else []
    return [key for key in keys if children.find(store, key)] or [GUEST]


def shelve(store: Store, key: str, games: Mapping[str, bool], *, are_older: bool = False) -> None:
    def shelved(child: ChildRecord) -> ChildRecord:
        others = {link: is_over for link, is_over in child.shelf.items() if link not in games}
        return replace(child, shelf={**games, **others} if are_older else {**others, **games})

    children.change(store, key, shelved)


def take_off(store: Store, key: str, taken: Iterable[str]) -> dict[str, bytes]:
    """Take games off one shelf, and delete those that stand on no other.

    Returns the files of them all, for another child may delete a shared one before an Undo.
    """
    gone = set(taken)
    copies = store.copies(SavedGame.slot(link).name for link in gone)

    def without(child: ChildRecord) -> ChildRecord:
        return replace(child, shelf={k: v for k, v in child.shelf.items() if k not in gone})

    children.change(store, key, without)
    unshared = []
    for link in gone:
        slot = SavedGame.slot(link)
        sharers = (children.find(store, each) for each in owners(store, store.find(slot)))
        if not any(child and link in child.shelf for child in sharers):
            unshared.append(slot.name)
    store.take_out(unshared)
    return copies


def add_copies(
    store: Store, key: str, games: Iterable[SavedGame], *, are_older: bool = False
) -> list[str]:
    """Give a child games from a file, and return their links.

    One that she has already, at that move or a later one, stays as it is. So does one that she
    shares with another child.
    """
    child = children.find(store, key)
    found = {link: store.find(SavedGame.slot(link)) for link in (child.shelf if child else ())}
    here = {link: saved.game for link, saved in found.items() if saved}
    exact = {(game.set_up, game.moves): link for link, game in here.items()}
    unfinished = {
        link: game
        for link, game in here.items()
        if child and not child.shelf[link] and len(owners(store, found[link])) == 1
    }
    added, all_links = {}, []
    for saved in games:
        game = saved.game
        later = () if saved.is_finished else (k for k, g in here.items() if game.leads_to(g))
        link = exact.get((game.set_up, game.moves)) or next(iter(later), "")
        if not link:
            earlier = (k for k, g in unfinished.items() if g.moves and g.leads_to(game))
            link = next(earlier, "") or new_link(game.kind)
            unfinished.pop(link, None)
            store.change(SavedGame.slot(link), lambda _, saved=saved: saved)  # type: ignore[misc]
            added[link] = saved.is_finished
        all_links.append(link)
    if added:
        shelve(store, key, added, are_older=are_older)
    return all_links


def tidy(store: Store) -> None:
    """Shelve the games of formats 1 and 2, which lie in a folder for each kind of game."""
    files.clear_drafts(store.folder)
    patterns = [f"{kind}/{part}*.json" for kind in GAMES for part in ("finished/", "")]
    names = sorted((name for each in patterns for name in store.names(each)), key=store.written_at)
    games: dict[str, dict[str, str]] = {}  # by child, the last to play last
    reader = Store()  # a damaged game is reported when it is listed, not now
    for name in names:
        path = PurePosixPath(name)
        key = owners(reader, reader.find(Slot(SavedGame, name)))[0]
        games[key] = games.pop(key, {})
        games[key][f"{path.parts[0]}/{path.stem}"] = name
    for key, own in games.items():
        shelve(store, key, {link: "/finished/" in name for link, name in own.items()})
        if not store.is_waiting(ChildRecord.slot(key)):
            with suppress(OSError):
                for link, name in own.items():
                    store.move(name, SavedGame.slot(link).name)


def shelve_strays(store: Store) -> None:
    """Find owners for the games that stand on no shelf, as after a profile was damaged."""
    shelved = {link for child in children.latest(store) for link in child.shelf}
    strays: dict[str, dict[str, bool]] = defaultdict(dict)
    for name in reversed(store.names("games/*/*.json")):
        if (link := name.removeprefix("games/").removesuffix(".json")) not in shelved:
            saved = store.find(SavedGame.slot(link))
            for key in owners(store, saved):
                strays[key][link] = bool(saved and saved.is_finished)
    for key, games in strays.items():
        shelve(store, key, games, are_older=True)
