"""The children on this device. Each has one file, with her profile and the shelf of her games."""

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath

from polgames_edu.core.seats import LONGEST_NAME
from polgames_edu.learning.profile import COLOURS, Profile

from .records import GUEST, ChildRecord, new_key
from .store import Store


def find(store: Store, key: str) -> ChildRecord | None:
    """The guest is always there."""
    found = store.find(ChildRecord.slot(key))
    return found or (ChildRecord(GUEST, Profile()) if key == GUEST else None)


def change(store: Store, key: str, changed: Callable[[ChildRecord], ChildRecord]) -> None:
    """A child who was deleted stays deleted."""
    now, blank = time.time(), ChildRecord(GUEST, Profile()) if key == GUEST else None

    def stamped(child: ChildRecord | None) -> ChildRecord | None:
        child = child or blank
        return child and replace(changed(child), changed_at=now)

    store.change(ChildRecord.slot(key), stamped)


def change_profile(store: Store, key: str, changed: Callable[[Profile], Profile]) -> None:
    change(store, key, lambda child: replace(child, profile=changed(child.profile)))


def latest(store: Store, most: int | None = None) -> list[ChildRecord]:
    """The last to play comes first. Only `most` files are read."""
    names = store.names("profiles/*.json")[:most]
    found = ((find(store, key), key) for key in (PurePosixPath(name).stem for name in names))
    # A copy under another file name is nobody's file.
    known = [child for child, key in found if child and child.key == key]
    return sorted(known, key=lambda child: -child.changed_at)


def last_to_play(store: Store) -> ChildRecord:
    """The likeliest to be back. With nobody else, it is the guest."""
    return next(iter(latest(store, 3)), ChildRecord(GUEST, Profile()))


def named(store: Store, name: str) -> ChildRecord | None:
    same = (each for each in latest(store) if each.profile.name.casefold() == name.casefold())
    return next(same, None) if name else None


def free_name(name: str, taken: set[str]) -> str:
    """The name, with a number after it if it is among those in small letters."""
    numbered = (name if n == 1 else f"{name[: LONGEST_NAME - 4]} {n}" for n in count(1))
    return next(each for each in numbered if not each or each.casefold() not in taken)


def add(store: Store, name: str, language: str) -> str:
    """Make a profile, and return its key."""
    colour = len(store.names("profiles/*.json")) % COLOURS
    child = ChildRecord(new_key(), Profile(name, colour, language), changed_at=time.time())
    store.change(ChildRecord.slot(child.key), lambda _: child)
    return child.key


def merged(ours: ChildRecord | None, theirs: ChildRecord) -> ChildRecord:
    """Two copies of one child. Nothing that either has earned is lost, and the newer decides."""
    if ours is None:
        return theirs
    newer, older = (theirs, ours) if theirs.changed_at > ours.changed_at else (ours, theirs)
    shelf = {link: is_over for link, is_over in older.shelf.items() if link not in newer.shelf}
    return replace(newer, profile=newer.profile.merged(older.profile), shelf=shelf | newer.shelf)
