"""One lesson's games in one class: who is away, who plays whom in each round, and who won."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from polgames_edu.core.chance import shuffled
from polgames_edu.learning.checks import MOST_NUMBER

from .pairing import pair_up
from .sitting import NOBODY

WIN, MOST_ROUNDS = 2, 8


@dataclass(frozen=True)
class Table:
    """A pair or a three. A pupil who has left the class is NOBODY, and her rival keeps the win."""

    players: tuple[int, ...]
    winners: frozenset[int] = frozenset()  # places at the table; several have drawn

    def __post_init__(self) -> None:
        if len(self.players) not in (2, 3) or not self.winners <= set(range(len(self.players))):
            raise ValueError(self)

    def points(self, place: int) -> float:
        """A three has the same best and the same average as a pair: its losers get a half each."""
        if not self.winners:
            return 0
        has_won = place in self.winners
        rivals = [n in self.winners for n in range(len(self.players)) if n != place]
        return WIN * sum(0.5 if won == has_won else has_won for won in rivals) / len(rivals)

    def filled_from(self, tables: Iterable["Table"]) -> "Table":
        """With the winner, and a pupil who had left, from another copy of this table."""
        for other in tables:
            if len(other.players) == len(self.players) and any(self.players):
                pairs = zip(self.players, other.players, strict=True)
                if all(ours in (theirs, NOBODY) for ours, theirs in pairs):
                    return Table(other.players, self.winners or other.winners)
        return self


Round = tuple[Table, ...]


@dataclass(frozen=True)
class Standing:
    place: int  # equals share one
    points: float
    pupils: tuple[int, ...]


@dataclass(frozen=True)
class Games:
    rounds: tuple[Round, ...] = ((),)
    away: frozenset[int] = frozenset()
    headcount: int = 0  # with no register, pupils count off from 1

    def __post_init__(self) -> None:
        if not (1 <= len(self.rounds) <= MOST_ROUNDS and 0 <= self.headcount <= MOST_NUMBER):
            raise ValueError(self)

    @property
    def results(self) -> set[tuple[int, Table]]:
        return {
            (n, each) for n, tables in enumerate(self.rounds) for each in tables if each.winners
        }

    @property
    def is_round_begun(self) -> bool:
        return any(table.winners for table in self.rounds[-1])

    def scores(self) -> dict[int, float]:
        """Of everyone who has finished a game."""
        scores: dict[int, float] = {}
        for table in (table for tables in self.rounds for table in tables if table.winners):
            for place, pupil in enumerate(table.players):
                scores[pupil] = scores.get(pupil, 0) + table.points(place)
        return scores

    def ranking(self, pupils: Iterable[int]) -> list[Standing]:
        scores = self.scores()
        ranked = sorted(scores.keys() & pupils)
        counts = Counter(scores[pupil] for pupil in ranked)
        return [
            Standing(
                1 + sum(count for other, count in counts.items() if other > points),
                points,
                tuple(pupil for pupil in ranked if scores[pupil] == points),
            )
            for points in sorted(counts, reverse=True)
        ]

    def seated(self, pupils: Sequence[int], seed: object) -> Self:
        """With a seat in the last round for whoever is here. Hardly anyone else has to move."""
        here, tables = [pupil for pupil in pupils if pupil not in self.away], []
        for table in self.rounds[-1]:
            if table.winners:
                tables.append(table)
            elif len(left := tuple(pupil for pupil in table.players if pupil in here)) > 1:
                tables.append(Table(left))
        loose = [pupil for pupil in here if not any(pupil in each.players for each in tables)]
        playing = [table for table in tables if not table.winners]
        if len(loose) % 2 and (three := next((t for t in playing if len(t.players) == 3), None)):
            tables[tables.index(three)] = Table(three.players[:2])
            loose.append(three.players[2])
        elif len(loose) == 1 and playing:
            tables[tables.index(playing[-1])] = Table((*playing[-1].players, *loose))
        scores = self.scores()
        order = sorted(shuffled(Random(str(seed)), loose), key=lambda n: -scores.get(n, 0))
        earlier = (table.players for each in self.rounds[:-1] for table in each)
        return self._with_round(-1, (*tables, *map(Table, pair_up(order, earlier))))

    def _with_round(self, index: int, tables: Iterable[Table]) -> Self:
        rounds = list(self.rounds)
        rounds[index] = tuple(tables)
        return replace(self, rounds=tuple(rounds))

    def unseated(self) -> Self:
        """For a new draw. A finished game stays."""
        return self._with_round(-1, (table for table in self.rounds[-1] if table.winners))

    def with_new_round(self) -> Self:
        if not self.is_round_begun or len(self.rounds) == MOST_ROUNDS:
            return self
        return replace(self, rounds=(*self.rounds, ()))

    def with_winner(self, index: int, pupil: int, *, has_won: bool) -> Self:
        def marked(table: Table) -> Table:
            place = {n for n, each in enumerate(table.players) if each == pupil}
            return Table(table.players, table.winners | place if has_won else table.winners - place)

        if index >= len(self.rounds):
            return self
        return self._with_round(index, map(marked, self.rounds[index]))

    def renumbered(self, numbers: Mapping[int, int]) -> Self:
        def moved(pupils: Iterable[int]) -> tuple[int, ...]:
            return tuple(numbers.get(pupil, pupil) for pupil in pupils)

        rounds = (tuple(Table(moved(t.players), t.winners) for t in each) for each in self.rounds)
        return replace(self, rounds=tuple(rounds), away=frozenset(moved(self.away)) - {NOBODY})

    def merged(self, other: Self) -> Self:
        """The same tournament played further takes its place. Otherwise it fills in our tables."""
        if self.results < other.results:
            return other
        theirs = dict(enumerate(other.rounds))
        rounds = (
            tuple(table.filled_from(theirs.get(n, ())) for table in tables)
            for n, tables in enumerate(self.rounds)
        )
        return replace(self, rounds=tuple(rounds))
