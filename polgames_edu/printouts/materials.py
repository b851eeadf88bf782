"""What the rules cards and the cut-out page show."""

from random import Random

from ..crossword.scoring import GridScore
from ..stop23.tiles import FULL_SET, Tile
from .deals import Deal
from .word_grids import make_grid

# Six tiles that meet all five ways of scoring a row.
_WORKED_LINE = "2|3 4|4 5|0 6|3 2|1 5|3"


def worked_deal(_rng: Random, _language: str) -> Deal:
    return Deal.of(_WORKED_LINE)


def worked_grid(rng: Random, language: str) -> GridScore:
    return make_grid(rng, language).score


def full_set(_rng: Random, _language: str) -> tuple[Tile, ...]:
    return FULL_SET
