"""The teacher's classes, which of them is chosen, and her PIN."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath
from random import Random

from polgames_edu.core.chance import new_seed
from polgames_edu.learning.classes.merging import merged
from polgames_edu.learning.classes.pupil import polish_order
from polgames_edu.learning.classes.school_class import SchoolClass

from .records import NO_CLASS, TEACHER, ClassRecord, Teacher, new_key
from .store import Store

_BOARDS_OF_A_CLASS = ("lesson", "desk")


def teacher(store: Store) -> Teacher:
    return store.find(TEACHER) or Teacher()


def change_teacher(store: Store, change: Callable[[Teacher], Teacher]) -> None:
    store.change(TEACHER, lambda now: change(now or Teacher()))


def find(store: Store, key: str) -> SchoolClass:
    record = store.find(ClassRecord.slot(key))
    return record.school_class if record else SchoolClass()


def change(store: Store, key: str, change: Callable[[SchoolClass], SchoolClass]) -> None:
    """A class left with nothing in it has no file."""

    def changed(now: ClassRecord | None) -> ClassRecord | None:
        after = change(now.school_class if now else SchoolClass())
        return None if after == SchoolClass() else ClassRecord(after)

    store.change(ClassRecord.slot(key), changed)


def every_class(store: Store) -> dict[str, SchoolClass]:
    """By key, in the order of their names."""
    keys = (PurePosixPath(name).stem for name in store.names("classes/*.json"))
    found = [(key, each) for key in keys if (each := find(store, key)) != SchoolClass()]
    return dict(sorted(found, key=lambda pair: (polish_order(pair[1].name), pair[0])))


def chosen(store: Store) -> str:
    key = teacher(store).chosen_class
    return key if store.find(ClassRecord.slot(key)) else NO_CLASS


def choose(store: Store, key: str) -> None:
    change_teacher(store, lambda now: replace(now, chosen_class=key))


def add(store: Store, new: SchoolClass, *, takes_over: bool) -> None:
    """Store a class and choose it. It may take over all that was done with no class."""
    key = new_key()
    if takes_over:
        so_far = find(store, NO_CLASS)
        change(store, key, lambda _: merged(new, replace(so_far, games={})))
        if not store.is_waiting(ClassRecord.slot(key)):
            # Those pupils counted off, so a tournament's numbers are not the register's.
            left = SchoolClass(games={k: g for k, g in so_far.games.items() if g.results})
            change(store, NO_CLASS, lambda now: left if now == so_far else now)
            for name in files_of(store, NO_CLASS)[1:]:
                store.move(name, f"{name.removesuffix('.json')}.{key}.json")
    else:
        seed = new_seed(Random())
        change(store, key, lambda _: replace(new, seed=seed))
    choose(store, key)


def files_of(store: Store, key: str) -> list[str]:
    """The class's own file, and then its boards."""
    boards = [name for kind in _BOARDS_OF_A_CLASS for name in store.names(f"boards/{kind}-*.json")]
    endings = [".json"] if key == NO_CLASS else [f".{key}", ".json"]
    own = (name for name in boards if PurePosixPath(name).suffixes == endings)
    return [ClassRecord.slot(key).name, *own]
