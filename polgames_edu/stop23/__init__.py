"""23-Stop, Andrzej Lewicki's domino game of prime numbers."""

from .bots import bot
from .explanation import explain
from .match import Match
from .sample import sample_match
from .scoring import score_line
from .tiles import Tile

__all__ = ["Match", "Tile", "bot", "explain", "sample_match", "score_line"]
