"""The part of the public API that both games' widgets share."""

from typing import Any, Self, TypeVar

import traitlets

from ..errors import N_, InputError
from .game_stage import GameStage
from .screen import Screen

S = TypeVar("S", bound=GameStage[Any])


class NoGameError(InputError):
    template = N_("A given line or grid is no game, so it has no moves to play or show.")


class GameScreen(Screen[S]):
    scores = traitlets.Tuple(help="Each seat's points. Observe it to follow the game.")

    def play(self, *moves: object) -> Self:
        """Play moves for whoever is to move, even the computer. If one is illegal, none is."""
        stage = self._stage
        stage.catch_up()
        if not stage.has_game:
            raise NoGameError
        trial = stage.game.at(len(stage.game.moves))
        for move in moves:
            trial.play(move)
        if stage.replaying or stage.sheet:
            stage.start(stage.game, stage.seating)
        for move in moves:
            stage.play(move)
        self._refresh()
        return self

    def _traits_now(self) -> dict[str, object]:
        return {**super()._traits_now(), "scores": self._stage.scores_on_show()}
