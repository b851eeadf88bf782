"""What a player can work out about the other hands, from their own view alone."""

from dataclasses import dataclass

from .dealing import HAND_SIZE
from .match import MatchView
from .tiles import FULL_SET, Tile


@dataclass(frozen=True, slots=True)
class Unseen:
    """The other hands hold `owed` of the `stock` tiles; any of `tiles` may be the rest."""

    tiles: tuple[Tile, ...]
    stock: tuple[Tile, ...] = ()
    owed: int = 0


def unseen(view: MatchView) -> Unseen:
    """Follow the stock through the match: a tile seen since the last shuffle cannot be held."""
    seen = [set(hand) for hand in view.dealt]
    for turn in view.turns:
        seen[turn.deal].add(turn.score.tile.piece)
    drawn = view.players * HAND_SIZE
    left = len(FULL_SET)
    gone: set[Tile] = set()
    for tiles in seen[:-1]:
        if left < drawn:
            left, gone = len(FULL_SET), set()
        left -= drawn
        gone |= tiles
    now = seen[-1]
    stock = tuple(tile for tile in FULL_SET if tile not in gone and tile not in now)
    # When the stock runs out, all its last tiles are dealt before any from the new shuffle.
    owed = left - len(now - gone)
    if left >= drawn or owed >= sum(view.hand_sizes) - len(view.hand):
        return Unseen(stock)
    return Unseen(tuple(tile for tile in FULL_SET if tile not in now), stock, max(owed, 0))
