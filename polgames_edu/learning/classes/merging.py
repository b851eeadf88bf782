"""Two copies of one class, as after a backup, a colleague's file or an Undo."""

from dataclasses import replace
from datetime import timedelta

from .pupil import Pupil
from .school_class import SchoolClass
from .sitting import NOBODY, Entry, Sitting

_COLLECTING = timedelta(days=3)  # how long the results of one sitting may take to come in


def merged(ours: SchoolClass, theirs: SchoolClass) -> SchoolClass:
    """Ours, with what only theirs has. A result stays with its pupil, whatever her number is now.

    Where a pupil's number has gone to someone else, her results stand under her name alone.
    """
    absent = {pupil.number: pupil for pupil in theirs.pupils if not _find(ours, pupil)}
    numbers = {p.number: here.number for p in theirs.pupils if (here := _find(ours, p))}
    numbers |= {number: NOBODY for number in absent if ours.pupil(number)}
    returning = (pupil for number, pupil in absent.items() if number not in numbers)

    def moved(entry: Entry) -> Entry:
        if numbers.get(entry.number) == NOBODY:
            return replace(entry, number=NOBODY, name=absent[entry.number].name)
        return replace(entry, number=numbers.get(entry.number, entry.number))

    games = {lesson: each.renumbered(numbers) for lesson, each in theirs.games.items()}
    games |= {lesson: each.merged(games.get(lesson, each)) for lesson, each in ours.games.items()}
    both = replace(ours, pupils=tuple(sorted([*ours.pupils, *returning])), games=games)
    for sitting in theirs.sittings:
        here_too = _same_sitting(both, sitting, theirs)
        here_too = here_too.reviving(e.code for e in sitting.entries if e.number in absent)
        entries = tuple(map(moved, sitting.entries))
        both = both.with_sitting(here_too.merged(replace(sitting, entries=entries)))
    return both


def _find(ours: SchoolClass, theirs: Pupil) -> Pupil | None:
    """Our line for their pupil. Each copy may have added the same newcomer."""
    same = (each for each in ours.pupils if each.identity == theirs.identity)
    return next(same, theirs if theirs.name and theirs in ours.pupils else None)


def _same_sitting(ours: SchoolClass, sitting: Sitting, theirs: SchoolClass) -> Sitting:
    """Each copy dates a sitting by its own first result, so a shared code tells it too."""
    same_day = ours.sitting(sitting.check_code, sitting.day)
    unknown_to_them = (
        each
        for each in ours.sittings
        if each.check_code == sitting.check_code
        and not theirs.sitting(each.check_code, each.day).entries
        and _codes(each) & _codes(sitting)
        and abs(each.date - sitting.date) <= _COLLECTING
    )
    return same_day if same_day in ours.sittings else next(unknown_to_them, same_day)


def _codes(*sittings: Sitting) -> set[str]:
    return {entry.code for sitting in sittings for entry in sitting.entries}


def undone(now: SchoolClass, before: SchoolClass, after: SchoolClass) -> SchoolClass:
    """With what one change deleted, and with all that was done since."""
    if now == after:
        return before
    deleted = _codes(*before.sittings) - _codes(*after.sittings)
    return merged(replace(now, sittings=tuple(s.reviving(deleted) for s in now.sittings)), before)


def differences(ours: SchoolClass, theirs: SchoolClass) -> list[int]:
    """The numbers at which they have a pupil or a result that we do not."""

    def results(copy: SchoolClass) -> set[tuple[int, str]]:
        return {(entry.number, entry.code) for each in copy.sittings for entry in each.entries}

    numbers = {pupil.number for pupil in theirs.pupils if pupil not in ours.pupils}
    return sorted(numbers | {number for number, _ in results(theirs) - results(ours) if number})
