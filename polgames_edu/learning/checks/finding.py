"""Finds result codes in any text. Only a code's guards say that it is one, so no name is read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from .check import Check, Result, ResultCodeError

_LENGTHS = range(10, 12)  # of a code without its dash
_NEAR_LENGTHS = range(9, 13)  # with a character lost or doubled
_SHORTEST_HALF = 4
_PIECE = re.compile(r"[^\W_]+")
_GAP = re.compile(r"[ \u00a0]*[-\u2010-\u2015−]?[ \u00a0]*")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]+|https?://\S+")


@dataclass(frozen=True)
class FoundCodes:
    results: tuple[Result, ...]  # each once, in the text's order
    miscopied: tuple[str, ...]  # what looks like a code, but is no result of this check


def find_codes(text: str, check: Check) -> FoundCodes:
    results: dict[str, Result] = {}
    for stretch in _stretches(text, _LENGTHS):
        with suppress(ResultCodeError):
            results[stretch] = check.read(stretch)
    rest = text
    for stretch in results:
        rest = rest.replace(stretch, "\n")
    miscopied = filter(_looks_like_a_code, _stretches(_ADDRESS.sub("\n", rest), _NEAR_LENGTHS))
    return FoundCodes(tuple(dict.fromkeys(results.values())), tuple(dict.fromkeys(miscopied)))


def _stretches(text: str, lengths: range) -> Iterator[str]:
    """Each run of so many letters and digits, however it is broken up by spaces and dashes."""
    pieces = list(_PIECE.finditer(text))
    for n, first in enumerate(pieces):
        length, end = 0, first.start()
        for piece in pieces[n : n + lengths.stop]:
            length += len(piece[0])
            if length >= lengths.stop or not _GAP.fullmatch(text, end, piece.start()):
                break
            end = piece.end()
            if length in lengths:
                yield text[first.start() : end]


def _looks_like_a_code(stretch: str) -> bool:
    halves = _PIECE.findall(stretch)
    if len(halves) > 2 or min(map(len, halves)) < _SHORTEST_HALF:
        return False
    if len(halves) == 1 or stretch.split() == halves:
        return all(map(_is_mixed, halves))
    # Nearly every double surname has one of the four letters that no code has.
    letters = "".join(halves)
    return _is_mixed(letters) or bool(re.fullmatch("[A-HJKMNP-TV-Z]+", letters.upper()))


def _is_mixed(text: str) -> bool:
    """Names have no digits, and dates no letters."""
    return not (text.isalpha() or text.isdigit())
