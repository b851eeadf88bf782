"""Hints for Krzyżówka: facts only, and only toward familiar words."""

from collections import Counter
from dataclasses import dataclass
from math import prod
from random import Random

from ..chance import pick
from ..levels import check_turn, luck
from .game import GameView, Move
from .grid import EMPTY, Grid, Line, write
from .letters import ALPHABETS
from .scoring import POINTS, SPANS, Word, score_line
from .search import LINES_THROUGH, Placing, first_decent, ranked
from .vocabulary import Vocabulary, familiar_words
from .wordlist import Lexicon

_VOWELS = frozenset("AĄEĘIOÓUY")


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and the familiar word it completes or works toward, if there is one."""

    move: Move
    line: Line | None
    word: Word | None
    completes: bool


def hint(view: GameView) -> Hint:
    """A letter to call or, when there is one to write, its cell."""
    check_turn(view.legal_moves)
    vocabulary = familiar_words(view.words)
    best = first_decent(ranked(view, vocabulary, 1, luck(*view.grid)), view)
    move = best.cell if view.letter else best.letter
    if (word := _aim(view.grid, best, vocabulary)) is None:
        return Hint(move, None, None, completes=False)
    return Hint(
        move,
        word.line,
        word,
        EMPTY not in word.text
        and all(view.grid[r][c] != EMPTY or (r, c) == best.cell for r, c in word.cells),
    )


def _aim(grid: Grid, placing: Placing, vocabulary: Vocabulary) -> Word | None:
    after = write(grid, placing.cell, placing.letter)
    aims = []
    for line in LINES_THROUGH[placing.cell]:
        held, text = score_line(line, grid, vocabulary.lexicon).points, line.read(after)
        for span in SPANS:
            if placing.cell in line.cells[span] and POINTS[span.stop - span.start] > held:
                words, gaps = vocabulary.fits(text[span])
                for n, word in enumerate(words):
                    chance = prod(vocabulary.frequencies[letters[n]] for _, letters in gaps)
                    aims.append(
                        ((-len(gaps), len(word), chance), Word(word, line.cells[span], line))
                    )
    return max(aims, key=lambda aim: aim[0])[1] if aims else None


def draw_letter(calls: str, words: Lexicon, rng: Random) -> str:
    """A letter for a class playing on paper."""
    return pick(rng, "".join(sorted(words.familiar)) or ALPHABETS[words.language])
