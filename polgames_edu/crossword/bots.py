"""The four computer players of Krzyżówka."""

from collections.abc import Callable

from ..levels import check_level, check_turn, luck, settle_seed
from .game import GameView, Move
from .search import first_decent, ranked
from .vocabulary import every_word, familiar_words

# Below expert, only this many familiar words come to a bot's mind in one game.
_WORDS_IN_MIND = {"beginner": 40, "easy": 200, "medium": 1200}
_EXPERT_ROUNDS = 2


def bot(level: str = "easy", seed: int | None = None) -> Callable[[GameView], Move]:
    """A computer player: beginner, easy, medium or expert.

    Its move depends only on the seed and the view it is shown.
    """
    level, seed = check_level(level), settle_seed(seed)

    def choose(view: GameView) -> Move:
        check_turn(view.legal_moves)
        if level == "expert":
            vocabulary, rounds = every_word(view.words), _EXPERT_ROUNDS
        else:
            vocabulary, rounds = familiar_words(view.words, _WORDS_IN_MIND[level], seed), 0
        best = first_decent(ranked(view, vocabulary, rounds, luck(seed, *view.grid)), view)
        return best.cell if view.letter else best.letter

    return choose
