"""Everything on the device as one ZIP file, and putting files back without losing newer work."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from io import BytesIO
from typing import Any, ClassVar
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile
from zlib import error as ZlibError

from polgames_edu.core.errors import N_, InputError
from polgames_edu.games import GAMES
from polgames_edu.learning.classes.merging import merged
from polgames_edu.learning.classes.school_class import SchoolClass

from . import children, classes, codec, files, results, shelves
from .boards import KeptBoard
from .errors import CutShortError, OtherKindError
from .records import (
    CheckResults,
    ChildRecord,
    ClassRecord,
    ClassWords,
    KeptRulings,
    OwnLesson,
    SavedGame,
    SiteAddress,
    Slot,
    Teacher,
)
from .store import Store

MOST_BYTES = 100_000_000
_MOST_UNPACKED = 5 * MOST_BYTES
_LABEL = "backup.json"
# The folder may hold a user's other files, so only these are ours. Each ends .json or .damaged.
_OURS: dict[str, type[Any]] = {
    "profiles/*": ChildRecord,
    "games/*/*": SavedGame,
    **{f"{kind}/{part}*": SavedGame for kind in GAMES for part in ("", "finished/")},
    "boards/*": KeptBoard,
    "lessons/*": OwnLesson,
    "classes/*": ClassRecord,
    "teacher": Teacher,
    "teacher-*": Teacher,
    "results/*": CheckResults,
    "rulings-*": KeptRulings,
    "words-*": ClassWords,
    "site": SiteAddress,
    "site-*": SiteAddress,
}


class HugeBackupError(InputError):
    template = N_("“{name}” is too big to be a backup. I can open up to 100 MB.")


@dataclass(frozen=True)
class Label:
    FORMAT: ClassVar[str] = "backup"

    files: tuple[str, ...]


def _kind_of(name: str) -> type[Any] | None:
    for pattern, kind in _OURS.items():
        if re.fullmatch(pattern.replace("*", r"[\w .()-]*") + r"\.(json|damaged)", name):
            return None if ".." in name.split("/") else kind
    return None


def everything(store: Store) -> list[str]:
    """The oldest first, so that a restore keeps their order."""
    patterns = (f"{each}.{ending}" for each in _OURS for ending in ("json", "damaged"))
    return [name for each in patterns for name in reversed(store.names(each)) if _kind_of(name)]


def has_work(store: Store) -> bool:
    """Whether anyone has played or taught here. A chosen language is no work."""
    return any(not name.startswith("boards/lobby") for name in everything(store))


def results_in_no_backup(store: Store) -> str:
    """A digest of all the checks' results. It is empty if the last backup holds them."""
    found = sorted(
        (key, sitting.day, entry.code, entry.number)
        for key, each in classes.every_class(store).items()
        for sitting in each.sittings
        for entry in sitting.entries
    )
    digest = sha256(repr(found).encode()).hexdigest()[:16]
    return digest if found and digest != classes.teacher(store).backed_up_results else ""


def note_results(store: Store) -> None:
    if digest := results_in_no_backup(store):
        classes.change_teacher(store, lambda now: replace(now, backed_up_results=digest))


def pack(store: Store, names: list[str] | None = None) -> bytes:
    copies, packed = store.copies(names or everything(store)), BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in {_LABEL: codec.encode(Label(tuple(copies))).encode(), **copies}.items():
            archive.writestr(name, data)
    return packed.getvalue()


def unpack(data: bytes, name: str) -> dict[str, bytes]:
    if len(data) > MOST_BYTES:
        raise HugeBackupError(name=name)
    try:
        with ZipFile(BytesIO(data)) as archive:
            if _LABEL not in archive.namelist():
                raise OtherKindError(name=name)
            sizes = [each.file_size for each in archive.infolist()]
            if sum(sizes) > _MOST_UNPACKED or max(sizes) > files.MOST_BYTES:
                raise HugeBackupError(name=name)
            label = codec.decode(Label, archive.read(_LABEL), name)
            return {
                each: archive.read(each) for each in dict.fromkeys(label.files) if _kind_of(each)
            }
    except InputError:
        raise
    except (BadZipFile, ZlibError, KeyError, ValueError, RuntimeError, EOFError, OSError):
        raise (CutShortError if data.startswith(b"PK") else OtherKindError)(name=name) from None


def _merged_words(ours: ClassWords, theirs: ClassWords) -> ClassWords:
    words = ours.words.own | theirs.words.own
    return ClassWords(ours.words.with_class_list(words, replace=not ours.words.builtin))


def _merged_board(ours: KeptBoard, theirs: KeptBoard) -> KeptBoard:
    new = (work for work in theirs.beside(ours.work) if work not in ours.others)
    return replace(ours, others=(*ours.others, *new))


# From what is here and what comes back. Where both have a value, the one that is here stays.
_MERGES: dict[type[Any], Callable[[Any, Any], Any]] = {
    ChildRecord: children.merged,
    KeptBoard: _merged_board,
    OwnLesson: lambda ours, theirs: replace(ours, steps=theirs.steps | ours.steps),
    KeptRulings: lambda ours, theirs: KeptRulings(theirs.rulings | ours.rulings),
    ClassWords: _merged_words,
    ClassRecord: lambda ours, theirs: ClassRecord(merged(ours.school_class, theirs.school_class)),
    CheckResults: lambda ours, theirs: replace(ours, pupils=(*ours.pupils, *theirs.pupils)),
    Teacher: lambda ours, theirs: replace(ours, pin=ours.pin or theirs.pin),
    SiteAddress: lambda ours, theirs: ours if ours.address else theirs,
}


def _merge(store: Store, slot: Slot[Any], theirs: Any) -> None:
    ours = store.find(slot)
    if not isinstance(theirs, SavedGame):
        store.change(slot, lambda now: _MERGES[slot.kind](now, theirs) if now else theirs)
    elif ours and theirs.game.leads_to(ours.game):
        return
    elif ours is None or ours.game.leads_to(theirs.game):
        store.change(slot, lambda now: theirs if now == ours else now)
    else:
        first, *others = shelves.owners(store, theirs)
        (link,) = shelves.add_copies(store, first, [theirs], are_older=True)
        for key in others:
            if link not in shelves.links(store, key, theirs.game.kind):
                shelves.shelve(store, key, {link: theirs.is_finished}, are_older=True)


def _rename_namesakes(store: Store, known: Mapping[str, SchoolClass]) -> None:
    """A class that has just come gets a number after its name, if that name is in use."""
    taken = {each.name.casefold() for each in known.values()}
    for key, each in classes.every_class(store).items():
        if key not in known and (free := children.free_name(each.name, taken)) != each.name:
            taken.add(free.casefold())
            classes.change(store, key, partial(replace, name=free))


def restore(store: Store, copies: Mapping[str, bytes]) -> None:
    """Put files back. Each is merged with the one of its name, if there is one."""
    known_classes = classes.every_class(store)
    namesakes = {child.profile.name.casefold(): child.key for child in children.latest(store)}
    for name, data in copies.items():
        if (kind := _kind_of(name)) and not store.put_new(name, data):
            try:
                if store.copies([name]) != {name: data}:
                    _merge(store, Slot(kind, name), codec.decode(kind, data, name))
            except InputError:
                store.put_new(f"{name.rpartition('.')[0]}-from-backup.damaged", data)
    for child in children.latest(store):
        if namesakes.setdefault(child.profile.name.casefold(), child.key) != child.key:
            free = children.free_name(child.profile.name, set(namesakes))
            namesakes[free.casefold()] = child.key
            children.change_profile(store, child.key, lambda p, free=free: replace(p, name=free))  # type: ignore[misc]
    _rename_namesakes(store, known_classes)
    shelves.tidy(store)
    results.move_in(store)


def undo_deleting(store: Store, copies: Mapping[str, bytes]) -> None:
    """A shared game that is still here stays as its other owner has left it."""
    here = store.copies(name for name in copies if _kind_of(name) is SavedGame)
    restore(store, {name: data for name, data in copies.items() if name not in here})
