"""One class as a file for a colleague: a backup of just that class, without the PIN."""

import re

from polgames_edu.learning.classes.merging import differences

from . import backup, classes, codec
from .errors import OtherKindError
from .records import ClassRecord
from .store import Store


def pack(store: Store, key: str) -> bytes:
    return backup.pack(store, classes.files_of(store, key))


def take_in(store: Store, data: bytes, name: str) -> list[int]:
    """Choose the class in this file. If it is here already, the two are merged.

    Returns the register numbers at which the file says something else.
    """
    copies = backup.unpack(data, name)
    first, *boards = copies or [""]
    found = re.fullmatch(r"classes/(\w+)\.json", first)
    if not (found and all(board.endswith(f".{found[1]}.json") for board in boards)):
        raise OtherKindError(name=name)
    theirs = codec.decode(ClassRecord, copies[first], name)  # a bad file changes nothing
    backup.restore(store, copies)
    classes.choose(store, found[1])
    return differences(classes.find(store, found[1]), theirs.school_class)
