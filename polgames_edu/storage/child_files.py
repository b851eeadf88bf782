"""A child with all her games, as one file to carry to another device."""

from dataclasses import replace

from polgames_edu.core.seats import Seat, Seating, take_seats

from . import children, codec, shelves
from .records import ChildRecord, SavedGame, Slot
from .store import Store


def encode(store: Store, child: ChildRecord) -> str:
    games = (store.find(SavedGame.slot(link)) for link in child.shelf)
    return codec.encode(replace(child, shelf={}, games=tuple(filter(None, games))))


def decode(data: bytes, name: str) -> ChildRecord:
    child = codec.decode(ChildRecord, data, name, lambda c: [g.game.replay() for g in c.games])
    # Formats 1 and 2 did not say whether a game was finished.
    games = (replace(g, is_finished=g.game.replay().is_over) for g in child.games)
    return child if child.changed_at else replace(child, games=tuple(games))


def handed_to(saved: SavedGame, key: str, was: str = "") -> SavedGame:
    """A copy of a game for one child, in the seat that was `was`'s, or else the first person's."""
    seating = saved.seating or Seating(take_seats(None, None, saved.game.players))
    owned = (n for n in seating.people if seating.seats[n].owner == (was or key))
    hers = next(owned, seating.people[0])
    seats = (
        Seat(s.name, s.opponent, key if n == hers else "") for n, s in enumerate(seating.seats)
    )
    return replace(saved, seating=replace(seating, seats=tuple(seats)))


def merge_in(store: Store, theirs: ChildRecord, key: str) -> None:
    """Add what the file holds to the child with this key, who is made if she is new here."""
    ours = children.find(store, key)
    taken = {each.profile.name.casefold() for each in children.latest(store) if each.key != key}
    name = theirs.profile.name
    if name.casefold() in taken:
        name = ours.profile.name if ours else children.free_name(name, taken)
    copy = ChildRecord(key, replace(theirs.profile, name=name), changed_at=theirs.changed_at)
    store.change(ChildRecord.slot(key), lambda here: children.merged(here, copy))
    games = (handed_to(saved, key, theirs.key) for saved in theirs.games)
    is_older = ours is not None and theirs.changed_at <= ours.changed_at
    shelves.add_copies(store, key, games, are_older=is_older)


def take_out(store: Store, child: ChildRecord) -> dict[str, bytes]:
    """Delete a child, and the games that are hers alone. Returns what would bring her back."""
    name = ChildRecord.slot(child.key).name
    whole = store.copies([name])
    games = shelves.take_off(store, child.key, child.shelf)
    store.take_out([name])
    _unname(store, child.key)
    return whole | games


def _unname(store: Store, key: str) -> None:
    """Her seat in another's game keeps only her key, which finds the name again if she returns."""

    def unnamed(saved: SavedGame | None) -> SavedGame | None:
        if not (saved and saved.seating):
            return saved
        seats = (replace(s, name="") if s.owner == key else s for s in saved.seating.seats)
        return replace(saved, seating=replace(saved.seating, seats=tuple(seats)))

    reader = Store()  # a game that cannot be read is left as it is, and reported to its owner
    for name, data in store.copies(store.names("games/*/*.json")).items():
        if key.encode() in data and reader.find(Slot(SavedGame, name)):
            store.change(Slot(SavedGame, name), unnamed)
