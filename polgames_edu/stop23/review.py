"""Finds the moves of a match that are most worth trying again."""

from dataclasses import dataclass

from .coach import Option, advise
from .match import Match, MatchView
from .scoring import MoveScore
from .tiles import Tile

_MOMENTS = 3
# Expected points: a move this close to the hint is about as good, and this far is a slip.
_AS_GOOD = 3
_SLIP = 5
# All of a full match. A longer one has only its likeliest slips searched.
_MOST_SEARCHED = 28


@dataclass(frozen=True, slots=True)
class Moment:
    """The position before `match.turns[index]`. `good` holds `best`, and never `played`."""

    index: int
    view: MatchView
    played: MoveScore
    best: MoveScore
    good: frozenset[Tile]


def review(match: Match, seat: int) -> tuple[Moment, ...]:
    """Up to three of a seat's moves, the costliest first, judged on what it knew then."""
    match.view(seat)  # refuses a seat that is not in the game
    positions = [
        (index, match.at(index).view(), turn.score)
        for index, turn in enumerate(match.turns)
        if turn.seat == seat
    ]
    positions.sort(key=lambda position: -_points_missed(*position[1:]))
    slips = [slip for position in positions[:_MOST_SEARCHED] if (slip := _slip(*position))]
    slips.sort(key=lambda slip: (-slip[0], slip[1].index))
    return tuple(moment for _, moment in slips[:_MOMENTS])


def _points_missed(view: MatchView, played: MoveScore) -> int:
    return max(view.score(move).points for move in view.legal_moves) - played.points


def _slip(index: int, view: MatchView, played: MoveScore) -> tuple[float, Moment] | None:
    advice = advise(view)
    best = advice.best

    def cost(option: Option) -> float:
        # A move that looks no worse than the hint is never marked down: no child could see why.
        if option.score.points >= best.score.points and option.risk <= best.risk:
            return 0
        return advice.leads[best.score.tile] - advice.leads[option.score.tile]

    costs = {option.score.tile: cost(option) for option in advice.options}
    if costs[played.tile] < _SLIP:
        return None
    good = frozenset(tile for tile, lost in costs.items() if lost <= _AS_GOOD)
    return costs[played.tile], Moment(index, view, played, best.score, good)
