"""DominoTable, the widget for 23-Stop."""

from collections.abc import Iterable, Sequence
from typing import Self

from ...errors import N_, InputError, check_range
from ...seating import Opponent, Seating, take_seats
from ...stop23.explanation import explain
from ...stop23.match import FULL_MATCH, Match
from ...stop23.sample import sample_match
from ...stop23.scoring import score_line
from ..game_screen import GameScreen
from .explaining import Explaining
from .stage import DominoStage


class LineAndGameError(InputError):
    template = N_("Give a line or a game, but not both.")


class DominoTable(GameScreen[DominoStage]):
    """A table of 23-Stop that explains every move.

    players: the people's names, or the number of seats.
    opponent: "beginner", "easy", "medium", "expert", or a function from a view to a move.
    open_play: show every hand, for teaching. Otherwise a curtain keeps them private.
    predict: players give the sums, the primes and the points before they see them.
    game: a match to go on with. line: tiles such as "2|3 4|4", to step through.
    autosave: save after every move, and offer unfinished games at the start.
    """

    def __init__(
        self,
        language: str | None = None,
        *,
        players: int | str | Iterable[str] | None = None,
        opponent: Opponent | None = None,
        deals: int = FULL_MATCH,
        pairs: bool = False,
        open_play: bool = False,
        predict: bool = False,
        seed: int | None = None,
        game: Match | None = None,
        line: str | Iterable[str | Sequence[int]] | None = None,
        autosave: bool = False,
    ) -> None:
        stage = DominoStage(language, seed, autosave=autosave)
        if line is not None and game is not None:
            raise LineAndGameError
        if line is not None and players is None:
            players = 2
        count = stage.check_game(game).players if game is not None else 4 if pairs else None
        seats = take_seats(players, opponent, count)
        match = game or Match(len(seats), deals, seed, pairs=pairs)
        stage.start(match, Seating(seats, bool(open_play), bool(predict)))
        if line is not None:
            stage.replay(score_line(line))
        elif autosave and game is None:
            stage.welcome()
        super().__init__(stage)

    @classmethod
    def sample(cls, language: str | None = None, *, predict: bool = False) -> Self:
        """The sample deal, to step through."""
        table = cls(language, players=["A", "B"], predict=predict, game=sample_match())
        return table.show(1)

    @property
    def game(self) -> Match | None:
        """The match on show. A given line has no hands, and so no match."""
        return self._stage.game if self._stage.has_game else None

    def show(self, move: int, step: int | None = None) -> Self:
        """Go to a move that was played, and to a step of its explanation. Both count from 1."""
        stage = self._stage
        stage.catch_up()
        index = check_range("move", move, 1, len(stage.turns)) - 1
        if step is not None:
            check_range("step", step, 1, len(explain(stage.turns[index].score)))
        if stage.replaying or stage.game.is_over:
            stage.line = stage.line if stage.replaying else None
            stage.replaying = True
            stage.show_move(index)
            if step is not None:
                stage.go(Explaining(stage, index, step - 1))
        else:
            stage.go(Explaining(stage, index, (step or 1) - 1, back_to=stage.scene_now()))
        self._refresh()
        return self
