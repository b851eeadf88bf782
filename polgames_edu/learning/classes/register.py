"""A register as it comes from an e-diary or a spreadsheet. The teacher sees what was read."""

import re
from dataclasses import dataclass, replace
from typing import Self

from polgames_edu.core.errors import N_, InputError
from polgames_edu.crossword.words.importing.errors import WordFileError
from polgames_edu.crossword.words.importing.sheets import Sheet, read_sheets
from polgames_edu.crossword.words.importing.text import Row
from polgames_edu.learning.checks import MOST_NUMBER

from .pupil import Pupil

_MOST_ROWS, _MOST_COLUMNS = 3 * MOST_NUMBER, 12
_NUMBER = re.compile(r"([0-9]{1,2})(?:\.0|[.)])?")
_NUMBERED_NAME = re.compile(r"([0-9]{1,2})(?:[.)]\s*|\s+)(?:[-–—]\s*)?([^\d\s].*)", re.S)
_RANGE = re.compile(r"([0-9]{1,2})\s*[-–—]\s*([0-9]{1,2})")
_NAME = re.compile(r"[^\d@]*[^\W\d][^\d@]*")
_NUMBER_HEADING = re.compile(r"(nr|numer|no|number)\.?( ([wz] )?dz\w*\.?| ucznia)?|#", re.I)
_NAME_WORD = (
    "imię|imie|imiona|nazwisko|uczeń|uczen|ucznia|uczniowie|dane|i"
    "|names?|surname|forename|first|last|full|given|family|pupils?|students?|and"
)
_NAME_HEADING = re.compile(rf"(?:(?:{_NAME_WORD}|l\.?p|nr|no)\b\W*)+", re.I)
_COUNTER_HEADING = re.compile(r"l\.? ?p\.?", re.I)
_TITLE_WORD = r"klas[ay]|lista|dziennik|szkoła|wychowaw\w+|class|list|register|school|teacher|tutor"
_TITLE = re.compile(rf"\d|:$|\b({_TITLE_WORD})\b", re.I)

Cells = tuple[str, ...]


class NoPupilsError(InputError):
    template = N_("I found no pupils here. Put each on a line of their own, or type 1-25.")


class RegisterFileError(InputError):
    template = N_("I cannot read “{name}”. Save it as .xlsx, or copy the names and paste them.")


class LongRegisterError(InputError):
    template = N_("That is too long for one class. A register has up to {most} pupils.")


@dataclass(frozen=True)
class Register:
    """One way to read a sheet. The teacher may choose other columns for the names."""

    headings: tuple[Cells, ...]  # the title and the header
    rows: tuple[Cells, ...]
    number_column: int | None  # with none, pupils are numbered in order
    name_columns: frozenset[int]

    @property
    def other_columns(self) -> dict[int, str]:
        """Each that could hold names, with its first value."""
        found = {n: _values(self.rows, n) for n in _columns(self.rows) if n != self.number_column}
        return {n: values[0] for n, values in found.items() if values}

    def with_column_switched(self, column: int) -> Self:
        return replace(self, name_columns=self.name_columns ^ {column})

    def read(self) -> tuple[tuple[Pupil, ...], tuple[str, ...]]:
        """The pupils, and the lines that are left out."""
        pupils: dict[int, Pupil] = {}
        left_out = list(self.headings)
        for row in self.rows:
            pupil = self._pupil(row, len(pupils) + 1)
            if pupil and pupil.number not in pupils:
                pupils[pupil.number] = pupil
            else:
                left_out.append(row)
        return tuple(sorted(pupils.values())), tuple(" ".join(row).strip() for row in left_out)

    def _pupil(self, row: Cells, place: int) -> Pupil | None:
        name = " ".join(_cell(row, column) for column in sorted(self.name_columns))
        try:
            if self.number_column is None:
                return Pupil(place, name) if name.strip() or not self.name_columns else None
            number = _NUMBER.fullmatch(_cell(row, self.number_column))
            return Pupil(int(number[1]), name) if number else None
        except InputError:
            return None


def read_register(content: bytes | str, name: str, language: str) -> Register:
    """From a file's bytes or from typed text. Of several sheets, the first with pupils counts."""
    if isinstance(content, str) and (span := _RANGE.fullmatch(content.strip())):
        content = "\n".join(map(str, range(int(span[1]), int(span[2]) + 1)))
    try:
        sheets = read_sheets(content, name, language)
    except WordFileError:  # its message speaks of words
        if isinstance(content, str):
            raise LongRegisterError(most=MOST_NUMBER) from None
        raise RegisterFileError(name=name) from None
    for register in map(_lay_out, sheets):
        if (register.name_columns or register.number_column is not None) and register.read()[0]:
            return register
    raise NoPupilsError


def _lay_out(sheet: Sheet) -> Register:
    if len(sheet.rows) > _MOST_ROWS:
        raise LongRegisterError(most=MOST_NUMBER)
    rows = [_number_apart(cells) for cells in _lines(sheet.rows)]
    start = next((n + 1 for n, row in enumerate(rows) if _is_header(row)), 0)
    header = rows[start - 1] if start else ()
    while start < len(rows) and _is_title(rows[start]):
        start += 1
    body = _unfolded(rows[start:])
    if len(header) < len(_columns(body)):  # its cells would not stand over their columns
        header = ()
    numbers = _number_column(header, body)
    return Register(tuple(rows[:start]), body, numbers, _name_columns(header, body, numbers))


def _unfolded(rows: list[Cells]) -> tuple[Cells, ...]:
    """A printed register may go on in a second block, to the right of the first."""
    last = max((int(n[1]) for row in rows if (n := _NUMBER.fullmatch(row[0]))), default=0)
    for column in range(2, len(rows[0]) if last else 0):
        right = [_number_apart(row[column:]) for row in rows if any(row[column:])]
        number = _NUMBER.fullmatch(right[0][0]) if right else None
        if number and int(number[1]) == last + 1 and _is_mostly(_NAME, tuple(right), 1):
            return (*(row[:column] for row in rows), *right)
    return tuple(rows)


def _lines(rows: list[Row]) -> list[Cells]:
    # The word lists' reader takes a dash for the start of a meaning. Here it is inside a name.
    lines = [re.split("[\t;|]", "-".join(row.cells)) if row.is_gloss else row.cells for row in rows]
    if len(lines) != 1:
        return list(map(tuple, lines))
    pieces = " ".join(lines[0]).split()
    if all(map(_NUMBER.fullmatch, pieces)):
        return [(piece,) for piece in pieces]
    is_a_list = len(lines[0]) > 2 and not _NUMBER.fullmatch(lines[0][0])
    return [(cell,) for cell in lines[0] if cell] if is_a_list else [tuple(lines[0])]


def _number_apart(row: Cells) -> Cells:
    found = _NUMBERED_NAME.fullmatch(row[0])
    return (*found.groups(), *row[1:]) if found else row


def _is_header(row: Cells) -> bool:
    headings = _NAME_HEADING, _NUMBER_HEADING
    has_heading = any(heading.fullmatch(cell) for cell in row for heading in headings)
    return has_heading and not any(map(_NUMBER.fullmatch, row))


def _is_title(row: Cells) -> bool:
    first = next(cell for cell in row if cell)
    return bool(_TITLE.search(first)) and not any(map(_NUMBER.fullmatch, row))


def _cell(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""


def _columns(rows: tuple[Cells, ...]) -> range:
    return range(min(max(map(len, rows), default=0), _MOST_COLUMNS))


def _values(rows: tuple[Cells, ...], column: int) -> list[str]:
    return [cell for row in rows if (cell := _cell(row, column))]


def _is_mostly(pattern: re.Pattern[str], rows: tuple[Cells, ...], column: int) -> bool:
    return 2 * len(list(filter(pattern.fullmatch, _values(rows, column)))) >= len(rows)


def _number_column(header: Cells, rows: tuple[Cells, ...]) -> int | None:
    numeric = [n for n in _columns(rows) if _is_mostly(_NUMBER, rows, n)]
    for heading in (_NUMBER_HEADING, _COUNTER_HEADING):
        if headed := [n for n in numeric if heading.fullmatch(_cell(header, n))]:
            return headed[0]
    # With no heading, numbers that stand after the names are more likely to be marks.
    first = next((n for n in _columns(rows) if _values(rows, n)), None)
    return first if first in numeric else None


def _name_columns(header: Cells, rows: tuple[Cells, ...], numbers: int | None) -> frozenset[int]:
    others = [n for n in _columns(rows) if n != numbers and not _is_mostly(_NUMBER, rows, n)]
    if headed := [n for n in others if _NAME_HEADING.fullmatch(_cell(header, n))]:
        return frozenset(headed)
    named = [n for n in others if _is_mostly(_NAME, rows, n)][:2]
    one_word = re.compile(r"\S{2,}")
    is_split = all(_is_mostly(one_word, rows, n) for n in named)
    return frozenset(named if is_split else named[:1])
