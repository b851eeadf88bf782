"""Krzyżówka, the 6×6 called-letter crossword."""

from .game import Game
from .sample import sample_game
from .scoring import score_grid
from .wordlist import Lexicon, lexicon

__all__ = ["Game", "Lexicon", "lexicon", "sample_game", "score_grid"]
