"""Ranks the moves of a crossword position by the words that could still be made.

Think of every way to fill the grid, weighted by how common its letters are and, steeply, by
its score. A good move is a letter that many such grids have in that cell. Belief propagation
estimates this: each line tells its empty cells which letters it wishes for, given what the
crossing lines wish for there.

Only +, ×, ÷, `sqrt` and `fsum` touch the floats, in a fixed order: unlike `sum`, `**` and
`exp`, they give the same result in every Python and on every machine.
"""

from math import fsum, prod, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from ..chance import shuffled
from .game import GameView
from .grid import CELLS, EMPTY, LINES, Cell, Grid, Line, empty_cells, write
from .scoring import POINTS, SPANS, score_line
from .vocabulary import Vocabulary
from .wordlist import Lexicon

P = dict(hi=6.0, lo=1.5, knee=20, stray=0.2, call=1)

ByLetter = list[float]

LINES_THROUGH = {cell: tuple(line for line in LINES if cell in line.cells) for cell in CELLS}


class Placing(NamedTuple):
    letter: str
    cell: Cell


def ranked(view: GameView, vocabulary: Vocabulary, rounds: int, rng: Random) -> list[Placing]:
    """The placings open to the player, best first. On a call, those of every letter."""
    demand = _demand(view.grid, vocabulary, rounds)
    merits = {}
    for cell in shuffled(rng, demand):
        for letter, wanted, common in zip(
            vocabulary.alphabet, demand[cell], vocabulary.frequencies, strict=True
        ):
            if view.letter in (None, letter):
                merits[Placing(letter, cell)] = wanted * (1, sqrt(common), common)[P["call"]]
    return sorted(merits, key=merits.__getitem__, reverse=True)


def offence(grid: Grid, placing: Placing, words: Lexicon) -> int:
    """2 if the placing spells a blocked string, 1 if it scores a sensitive word, else 0."""
    after, worst = write(grid, placing.cell, placing.letter), 0
    for line in LINES_THROUGH[placing.cell]:
        text, at = line.read(after), line.cells.index(placing.cell)
        if any(text[span] in words.blocked for span in SPANS if span.start <= at < span.stop):
            return 2
        word = score_line(line, after, words).word
        if word and placing.cell in word.cells and word.text in words.sensitive:
            worst = 1
    return worst


def first_decent(placings: list[Placing], view: GameView) -> Placing:
    """The first placing that gives no offence, or failing that the least."""
    decent = (placing for placing in placings if not offence(view.grid, placing, view.words))
    return next(decent, None) or min(placings, key=lambda p: offence(view.grid, p, view.words))


def _weights(empty: int) -> dict[int, float]:
    """The weight of each score. With fewer cells left there is less room to be ambitious."""
    step = P["lo"] + (P["hi"] - P["lo"]) * min(empty / P["knee"], 1)
    return {points: prod([step] * (points // 5)) for points in (0, *POINTS.values())}


def _demand(grid: Grid, vocabulary: Vocabulary, rounds: int) -> dict[Cell, ByLetter]:
    """For each empty cell, how many times likelier than by chance each letter is to end there."""
    cells, common = empty_cells(grid), vocabulary.frequencies
    weights = _weights(len(cells))
    texts = {line: text for line in LINES if EMPTY in (text := line.read(grid))}
    held = {line: score_line(line, grid, vocabulary.lexicon).points for line in texts}
    wishes: dict[Cell, dict[Line, ByLetter]] = {cell: {} for cell in cells}
    alone = {}
    for line, text in texts.items():
        if text not in alone:
            chances = {at: common for at, letter in enumerate(text) if letter == EMPTY}
            alone[text] = _wishes(text, held[line], chances, weights, vocabulary)
        for at, wish in alone[text].items():
            wishes[line.cells[at]][line] = wish
    stray = P["stray"]
    for _ in range(rounds):
        for line, text in texts.items():
            if not text.strip(EMPTY):
                continue
            chances = {}
            for at in alone[text]:
                crossing = [
                    wish for other, wish in wishes[line.cells[at]].items() if other is not line
                ]
                odds = _combined(crossing, common)
                chances[at] = [c * (stray + (1 - stray) * o) for c, o in zip(common, odds)]
            for at, wish in _wishes(text, held[line], chances, weights, vocabulary).items():
                wishes[line.cells[at]][line] = wish
    return {cell: _combined(list(wishes[cell].values()), common) for cell in cells}


def _combined(wishes: list[ByLetter], common: ByLetter) -> ByLetter:
    odds = wishes[0]
    for wish in wishes[1:]:
        odds = list(map(mul, odds, wish))
    average = fsum(map(mul, odds, common))
    return [each / average for each in odds]


def _wishes(
    text: str,
    held: int,
    chances: dict[int, ByLetter],
    weights: dict[int, float],
    vocabulary: Vocabulary,
) -> dict[int, ByLetter]:
    """For each gap of a line, the line's weight with each letter there."""
    anyway = dict.fromkeys(chances, weights[held])
    needed = {at: [0.0] * len(vocabulary.alphabet) for at in chances}
    for span in SPANS:
        points = POINTS[span.stop - span.start]
        if points <= held:
            break
        words, gaps = vocabulary.fits(text[span])
        if not gaps:
            continue
        shares = [weights[points] - weights[held]] * len(words)
        for at, letters in gaps:
            shares = list(map(mul, shares, map(chances[span.start + at].__getitem__, letters)))
        for at, letters in gaps:
            by_letter = needed[span.start + at]
            for letter, share in zip(letters, shares, strict=True):
                by_letter[letter] += share
        total = fsum(shares)
        for at in chances:
            if not span.start <= at < span.stop:
                anyway[at] += total
    return {
        at: [
            anyway[at] + need / chance for need, chance in zip(needed[at], chances[at], strict=True)
        ]
        for at in chances
    }
