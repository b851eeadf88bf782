"""A register with its sittings and its games."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from polgames_edu.core.errors import N_, InputError
from polgames_edu.learning.checks import Result

from .games import Games
from .pupil import Pupil
from .sitting import NOBODY, Entry, Sitting


class TakenNumberError(InputError):
    template = N_("Number {n} belongs to another pupil.")


@dataclass(frozen=True)
class Line:
    """A line of the class's table."""

    number: int
    name: str
    result: Result | None  # None while she is missing, or has two codes
    is_missing: bool = False


@dataclass(frozen=True)
class SchoolClass:
    name: str = ""  # empty for the results of a teacher who has chosen no class
    pupils: tuple[Pupil, ...] = ()
    sittings: tuple[Sitting, ...] = ()  # the latest last
    seed: int = 0  # added to the seed of each lesson's check, so that classes get different ones
    games: dict[str, Games] = field(default_factory=dict)  # by lesson

    def pupil(self, number: int) -> Pupil | None:
        return next((pupil for pupil in self.pupils if pupil.number == number), None)

    def with_pupil(self, pupil: Pupil, was: int = NOBODY) -> Self:
        """Add a pupil, or change the one whose number it `was`. Her results go with her."""
        if pupil.number != was and self.pupil(pupil.number):
            raise TakenNumberError(n=pupil.number)
        others = (each for each in self.pupils if each.number != was)
        sittings, games = self.sittings, self.games
        if before := self.pupil(was):
            pupil = replace(pupil, key=before.identity)
        if was not in (NOBODY, pupil.number):
            games = self._renumbered_games({pupil.number: NOBODY, was: pupil.number})
            sittings = tuple(
                each.given_to(each.of_number(was), pupil.number).reassigning(was, pupil.number)
                for each in sittings
            )
        return replace(self, pupils=tuple(sorted([*others, pupil])), sittings=sittings, games=games)

    def without_pupil(self, number: int) -> Self:
        """Her codes are dismissed, or pasting them again would give them to her successor."""
        pupils = tuple(pupil for pupil in self.pupils if pupil.number != number)
        sittings = tuple(s.reassigning(number).without(s.of_number(number)) for s in self.sittings)
        games = self._renumbered_games({number: NOBODY})
        return replace(self, pupils=pupils, sittings=sittings, games=games)

    def _renumbered_games(self, numbers: dict[int, int]) -> dict[str, Games]:
        return {lesson: games.renumbered(numbers) for lesson, games in self.games.items()}

    def players(self, games: Games) -> list[int]:
        return [pupil.number for pupil in self.pupils] or list(range(1, games.headcount + 1))

    def games_in(self, lesson: str) -> Games:
        """Seated for the register as it is now. Every window makes the same first draw."""
        games = self.games.get(lesson, Games())
        return games.seated(self.players(games), f"{self.seed} {lesson}")

    def with_games(self, lesson: str, games: Games) -> Self:
        return replace(self, games=self.games | {lesson: games})

    def sitting(self, check: str, day: str = "") -> Sitting:
        """The one of that day, or with no day the latest. One that is not here yet is empty."""
        found = [s for s in self.sittings if s.check_code == check and day in (s.day, "")]
        return found[-1] if found else Sitting(check, day or date.today().isoformat())

    def without_sitting(self, gone: Sitting) -> Self:
        left = (s for s in self.sittings if (s.check_code, s.day) != (gone.check_code, gone.day))
        return replace(self, sittings=tuple(left))

    def with_sitting(self, sitting: Sitting) -> Self:
        sittings = [*self.without_sitting(sitting).sittings, sitting]
        return replace(self, sittings=tuple(sorted(sittings, key=lambda each: each.day)))

    def changing_sitting(self, check: str, day: str, change: Callable[[Sitting], Sitting]) -> Self:
        """A check may be printed days ahead, so its first result gives it its date."""
        before = self.sitting(check, day)
        after = change(before)
        today = self.sitting(check, date.today().isoformat())
        if not (before.entries or before.dismissed or today.entries):
            after = replace(after, day=today.day)
        return self.without_sitting(before).with_sitting(after)

    def doubts(self, sitting: Sitting) -> list[Entry]:
        """Results that the teacher has to settle: two for one number, or one of no known pupil."""

        def is_doubtful(entry: Entry) -> bool:
            if entry.number == NOBODY:
                return not entry.name
            is_stranger = bool(self.pupils) and not self.pupil(entry.number)
            return is_stranger or len(sitting.of_number(entry.number)) > 1

        return sorted(filter(is_doubtful, sitting.results()), key=lambda entry: entry.number)

    def lines(self, sitting: Sitting) -> list[Line]:
        """Everyone in the register, and then whoever else has a result."""
        doubts, results = self.doubts(sitting), sitting.results()
        lines = {
            p.number: Line(p.number, p.name, None, is_missing=not sitting.of_number(p.number))
            for p in self.pupils
        }
        unnumbered = []
        for entry, result in results.items():
            if entry.number == NOBODY:
                unnumbered.append(Line(NOBODY, entry.name, result))
            elif entry not in doubts:
                pupil = self.pupil(entry.number)
                lines[entry.number] = Line(
                    entry.number, pupil.name if pupil else entry.name, result
                )
        return [*(lines[number] for number in sorted(lines)), *unnumbered]

    def results(self, sitting: Sitting) -> list[Result]:
        return [line.result for line in self.lines(sitting) if line.result]

    def history(self, number: int) -> list[tuple[Sitting, Result | None]]:
        """One pupil's result at each check that the class has sat."""
        return [
            (sitting, next((n.result for n in self.lines(sitting) if n.number == number), None))
            for sitting in self.sittings
            if sitting.entries
        ]
