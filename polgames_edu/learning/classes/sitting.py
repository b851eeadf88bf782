"""One check, given to one class on one day, and the codes that came back."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Self

from polgames_edu.core.errors import InputError
from polgames_edu.learning.checks import Check, Result, from_code

NOBODY = 0  # the number of a result whose pupil is not known
_WARM_UP_QUESTIONS = 3

_check = lru_cache(64)(from_code)  # a check works its questions out once


@lru_cache(2048)
def _result(check: str, code: str) -> Result:
    return _check(check).read(code)


@dataclass(frozen=True)
class Entry:
    code: str
    number: int = NOBODY
    name: str = ""  # only a result that was stored before there were registers has one
    version: str = ""  # of the sheet, if it was typed in from paper


@dataclass(frozen=True)
class Sitting:
    check_code: str
    day: str  # as 2026-03-12
    entries: tuple[Entry, ...] = ()
    # Codes that the teacher has replaced or deleted. Pasting them again does not bring them back.
    dismissed: frozenset[str] = frozenset()
    # Numbers that have changed hands since it began. A code with one does not say whose it is.
    reassigned: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if (self.check.code, self.date.isoformat()) != (self.check_code, self.day):
            raise ValueError(self)

    @property
    def check(self) -> Check:
        return _check(self.check_code)

    @property
    def date(self) -> date:
        return date.fromisoformat(self.day)

    def results(self) -> dict[Entry, Result]:
        found = {}
        for entry in self.entries:
            with suppress(InputError):  # only in a file that was edited by hand
                found[entry] = _result(self.check_code, entry.code)
        return found

    def of_number(self, number: int) -> list[Entry]:
        return [entry for entry in self.entries if entry.number == number]

    def with_entries(self, entries: Iterable[Entry]) -> Self:
        """Those that are here already, or were dismissed, are passed over."""
        known = {(entry.code, entry.name) for entry in self.entries}
        new = (
            entry
            for entry in dict.fromkeys(entries)
            if (entry.code, entry.name) not in known and entry.code not in self.dismissed
        )
        return replace(self, entries=(*self.entries, *new))

    def with_results(self, results: Iterable[Result]) -> Self:
        return self.with_entries(map(self._entry_of, results))

    def _entry_of(self, result: Result) -> Entry:
        number = result.number or NOBODY
        return Entry(result.code, NOBODY if number in self.reassigned else number)

    def passed_over(self, results: Iterable[Result]) -> list[Result]:
        """Those that were dismissed, or given to another pupil while their own has no result."""
        given = {entry.code for entry in self.entries if entry.number != NOBODY}
        return [
            each
            for each in results
            if each.code in self.dismissed
            or (each.code in given and each.number and not self.of_number(each.number))
        ]

    def with_all(self, results: Iterable[Result]) -> Self:
        entries = tuple(dict.fromkeys([*self.entries, *map(self._entry_of, results)]))
        return replace(self, entries=entries).reviving(entry.code for entry in entries)

    def reviving(self, codes: Iterable[str]) -> Self:
        return replace(self, dismissed=self.dismissed.difference(codes))

    def reassigning(self, *numbers: int) -> Self:
        return replace(self, reassigned=self.reassigned.union(numbers)) if self.entries else self

    def merged(self, other: "Sitting") -> Self:
        """A code with a number is one result, wherever each copy has put it."""
        here = {entry.code for entry, result in self.results().items() if result.number}
        merged = self.with_entries(entry for entry in other.entries if entry.code not in here)
        dismissed, reassigned = self.dismissed | other.dismissed, self.reassigned | other.reassigned
        merged = replace(merged, dismissed=dismissed, reassigned=reassigned)
        return merged.reviving(entry.code for entry in merged.entries)

    def without(self, entries: Iterable[Entry]) -> Self:
        gone = set(entries)
        left = tuple(entry for entry in self.entries if entry not in gone)
        # Several pupils may share a code that carries no number.
        dismissed = {entry.code for entry in gone} - {entry.code for entry in left}
        return replace(self, entries=left, dismissed=self.dismissed | dismissed)

    def with_only(self, entry: Entry) -> Self:
        """This is its number's one result."""
        rest = self.without(self.of_number(entry.number))
        return replace(rest, entries=(*rest.entries, entry)).reviving([entry.code])

    def given_to(self, entries: Iterable[Entry], *numbers: int) -> Self:
        moved = [entry for entry in entries if entry in self.entries]
        given = (replace(entry, number=number) for entry in moved for number in numbers)
        others = (entry for entry in self.entries if entry not in moved)
        return replace(self, entries=tuple(dict.fromkeys([*others, *given])))


def right_counts(results: Iterable[Result]) -> list[int]:
    """How many got each question right."""
    return [sum(column) for column in zip(*(result.right for result in results), strict=True)]


def worst_questions(results: list[Result]) -> list[int]:
    """The indexes of the three that were missed most. One that nobody missed is not among them."""
    counts = right_counts(results)
    missed = [index for index, count in enumerate(counts) if count < len(results)]
    return sorted(missed, key=counts.__getitem__)[:_WARM_UP_QUESTIONS]
