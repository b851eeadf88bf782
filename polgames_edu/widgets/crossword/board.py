"""CrosswordBoard, the widget for Krzyżówka."""

from collections.abc import Iterable
from typing import Self

from ...crossword.game import Game
from ...crossword.grid import read_grid
from ...crossword.sample import sample_game
from ...crossword.scoring import check_lexicon
from ...crossword.wordlist import Lexicon
from ...errors import N_, InputError, check_range
from ...locale import translator
from ...seating import Opponent, Seating, take_seats
from ..game_screen import GameScreen, NoGameError
from .showing import GivenGrid, Replaying
from .stage import CrosswordStage


class GameHasItsOwnError(InputError):
    template = N_("A game has its own grids and words, so give the game alone.")


class CrosswordBoard(GameScreen[CrosswordStage]):
    """A board of Krzyżówka that lights up the words it finds.

    players: the people's names, or the number of seats.
    opponent: "beginner", "easy", "medium", "expert", or a function from a view to a move.
    words: the words that count. By default, the language's list with the kept rulings.
    open_play: show every grid, for teaching. Otherwise a curtain keeps them private.
    game: a game to go on with. grid: six rows to show and score, with "." for an empty cell.
    autosave: save after every move, and offer unfinished games at the start.
    """

    def __init__(
        self,
        language: str | None = None,
        *,
        players: int | str | Iterable[str] | None = None,
        opponent: Opponent | None = None,
        words: Lexicon | None = None,
        open_play: bool = False,
        seed: int | None = None,
        game: Game | None = None,
        grid: str | Iterable[str] | None = None,
        autosave: bool = False,
    ) -> None:
        stage = CrosswordStage(language, seed, autosave=autosave)
        if game is not None and (grid is not None or words is not None):
            raise GameHasItsOwnError
        seats = take_seats(
            players, opponent, None if game is None else stage.check_game(game).players
        )
        words = stage.kept_words(stage.t.language) if words is None else check_lexicon(words)
        stage.start(game or Game(len(seats), words, seed), Seating(seats, bool(open_play)))
        if grid is not None:
            stage.replaying = True
            stage.go(GivenGrid(stage, read_grid(grid, words.language)))
        elif autosave and game is None:
            stage.welcome()
        super().__init__(stage)

    @classmethod
    def sample(cls, language: str | None = None, *, words: Lexicon | None = None) -> Self:
        """The language's sample game, to step through."""
        game = sample_game(translator(language).language, words)
        return cls(language, players=["A", "B"], game=game).show(1)

    @property
    def game(self) -> Game | None:
        """The game on show. A given grid has no calls, and so no game."""
        return self._stage.game if self._stage.has_game else None

    def show(self, letter: int) -> Self:
        """Show every grid as it stood after that many letters."""
        stage = self._stage
        stage.catch_up()
        if not stage.has_game:
            raise NoGameError
        stage.go(Replaying(stage, check_range("letter", letter, 0, len(stage.game.calls))))
        stage.replaying = True
        self._refresh()
        return self
