"""Worksheet 3: find and score words, say what counts, and finish a word."""

from dataclasses import dataclass
from random import Random

from ..chance import pick, shuffled
from ..crossword.letters import ALPHABETS
from ..crossword.scoring import POINTS
from ..crossword.verdict import Verdict, judge
from ..crossword.wordlist import Lexicon, lexicon
from . import examples
from .politeness import is_polite
from .word_grids import WordGrid, familiar_words, make_grid

_QUESTIONS = 7
# Of the words in the grid. Their totals differ, so a neighbour's total is little help.
_LENGTHS = (
    (6, 6, 5, 5, 4, 4, 4),
    (6, 5, 5, 5, 4, 4, 4),
    (6, 6, 5, 4, 4, 4, 4),
    (6, 5, 5, 4, 4, 4, 4),
)


@dataclass(frozen=True)
class Gap:
    """A word with one letter left out. No other letter makes a word there."""

    word: str
    place: int

    @property
    def points(self) -> int:
        return POINTS[len(self.word)]


@dataclass(frozen=True)
class NounsSheet:
    grid: WordGrid
    verdicts: list[Verdict]
    gaps: list[Gap]


def make(rng: Random, language: str) -> NounsSheet:
    words, grid = lexicon(language), make_grid(rng, language, pick(rng, _LENGTHS))
    shown = {grid.plural.word, *(word.text for word in grid.score.words)}
    kinds = [*examples.non_words(language).values(), examples.names(language)]
    kinds += [examples.nouns(language)] * (_QUESTIONS - len(kinds))
    verdicts = []
    for kind in shuffled(rng, kinds):
        verdicts.append(judge(pick(rng, [text for text in kind if text not in shown]), words))
        shown.add(verdicts[-1].word)
    return NounsSheet(grid, verdicts, [_gap(rng, words, length, shown) for length in (4, 5, 6)])


def _gap(rng: Random, words: Lexicon, length: int, shown: set[str]) -> Gap:
    while True:
        word = pick(rng, familiar_words(words.language, length))
        place = pick(rng, range(1, length))
        # A pupil may try any letter, so none may spell something rude.
        tries = [word[:place] + letter + word[place + 1 :] for letter in ALPHABETS[words.language]]
        only_answer = words.playable.intersection(tries) == {word}
        if only_answer and word not in shown and all(map(is_polite, tries)):
            return Gap(word, place)
