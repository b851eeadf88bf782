"""The view of the green table: one deal's tiles, and a track from 0 to 23 for each row."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from polgames_edu import primes
from polgames_edu.stop23.match import Turn
from polgames_edu.stop23.scoring import STOP, MoveScore, RowScore
from polgames_edu.stop23.tiles import Tile


class Shown(IntEnum):
    """How much of a row's latest score is on show."""

    NOTHING = 0
    SUM = 1
    PRIME = 2
    POINTS = 3


ALL_SHOWN = Shown.POINTS, Shown.POINTS


@dataclass(frozen=True)
class LaidTile:
    tile: Tile
    looks: tuple[str, str]  # of each half: "lit" while it is added, "dim" once it is wiped
    points: int | None
    move: int | None  # its place in the match, if a press explains it again


@dataclass(frozen=True)
class Track:
    total: int | None  # None until it is told
    pawn: int | None  # it waits at the old sum until then, unless that is a secret too
    came_from: int | None = None  # if the pawn's way here is on show
    is_lit: bool = False


@dataclass(frozen=True)
class Slot:
    """The place for the next tile."""

    tile: Tile | None = None  # the one that is picked
    landings: tuple[int, int] | None = None  # the sums that it would make


@dataclass(frozen=True)
class TableView:
    tiles: tuple[LaidTile, ...]
    tracks: tuple[Track, ...]
    marked: tuple[int, ...]  # the primes that stand out on the tracks
    slot: Slot | None
    has_points: bool = True
    lands: bool = False  # the last tile has just been laid
    stop: int = STOP

    @property
    def looks(self) -> str:
        count = len(self.tiles) + 1 if self.slot else len(self.tiles)
        looks = {
            "crowded": count > 8,
            "packed": count > 13,
            "lands": self.lands,
            "no-points": not self.has_points,
            "telling-move": any(track.came_from is not None for track in self.tracks),
        }
        return " ".join(look for look, applies in looks.items() if applies)


def table_view(
    turns: Sequence[Turn],
    deal: int,
    *,
    shown: tuple[Shown, Shown] | None = None,
    lit_row: int | None = None,
    is_scored: bool = True,
    slot: Slot | None = None,
    marked: Collection[int] | None = None,
    explains: bool = True,
) -> TableView:
    """`shown` and `is_scored` are about the last move. With no `shown`, the pawns stand still.

    marked: the primes to mark on the tracks. None marks them all.
    """
    moves = [(index, turn.score) for index, turn in enumerate(turns) if turn.deal == deal]
    scores = [score for _, score in moves]
    top, bottom = (
        _looks(scores, row, is_secret=bool(shown and not shown[row]), is_lit=row == lit_row)
        for row in (0, 1)
    )
    tiles = []
    for (index, score), looks in zip(moves, zip(top, bottom, strict=True), strict=True):
        known = is_scored or index + 1 < len(turns)
        move = index if known and explains else None
        tiles.append(LaidTile(score.tile, looks, score.points if known else None, move))
    if shown is None:
        tracks = [Track(total, total) for total in (scores[-1].totals if scores else (0, 0))]
    else:
        tracks = [_track(scores[-1].rows[row], shown[row], row == lit_row) for row in (0, 1)]
    marks = tuple(prime for prime in track_primes() if marked is None or prime in marked)
    return TableView(tuple(tiles), tuple(tracks), marks, slot)


@cache
def track_primes() -> tuple[int, ...]:
    return tuple(filter(primes.is_prime, range(STOP + 1)))


def _looks(scores: Sequence[MoveScore], row: int, *, is_secret: bool, is_lit: bool) -> list[str]:
    # Until the sum is told, dimming for a new blank would give it away.
    known = scores[:-1] if is_secret else scores
    counted = known[-1].counted(row) if known else range(0)
    lit = counted if is_lit and not is_secret else range(0)
    return [
        "dim" if place < counted.start - 1 else "lit" if place in lit else ""
        for place in range(len(scores))
    ]


def _track(row: RowScore, shown: Shown, is_lit: bool) -> Track:
    if shown is Shown.NOTHING:
        return Track(None, row.before, is_lit=is_lit)
    return Track(row.total, row.total, row.before, is_lit)
