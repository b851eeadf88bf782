"""What the pages for playing show."""

from random import Random

from ..crossword.grid import EMPTY_GRID
from ..crossword.scoring import GridScore, score_grid
from ..crossword.wordlist import lexicon
from ..stop23.dealing import HAND_SIZE
from ..stop23.match import FULL_MATCH
from ..stop23.tiles import FULL_SET, Tile
from .deals import Deal
from .word_grids import WordGrid, make_grid

# Six tiles that meet all five ways of scoring a row.
_WORKED_LINE = "2|3 4|4 5|0 6|3 2|1 5|3"


def worked_deal(_rng: Random, _language: str) -> Deal:
    return Deal.of(_WORKED_LINE)


def worked_grid(rng: Random, language: str) -> WordGrid:
    return make_grid(rng, language, lengths=(6, 5, 4))


def full_set(_rng: Random, _language: str) -> tuple[Tile, ...]:
    return FULL_SET


def empty_grid(_rng: Random, language: str) -> GridScore:
    return score_grid(EMPTY_GRID, lexicon(language))


def match_size(_rng: Random, _language: str) -> dict[str, int]:
    return {"deals": FULL_MATCH, "hand_size": HAND_SIZE}
