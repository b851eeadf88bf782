"""Scenes that both games have."""

from typing import TYPE_CHECKING, Any, TypeVar

from .actions import Press, action
from .stage import Scene

if TYPE_CHECKING:
    from .game_stage import GameStage

S = TypeVar("S", bound="GameStage[Any]")


class Curtain(Scene[S]):
    """Hides every secret while the screen changes hands."""

    def __init__(self, stage: S) -> None:
        super().__init__(stage)
        stage.viewer = None

    @action
    def ready(self, _: Press) -> None:
        self.stage.viewer = self.stage.game.to_move
        self.stage.resume()


class Ending(Scene[S]):
    """The end of a game, with the next one a single press away."""

    @action
    def again(self, _: Press) -> None:
        stage = self.stage
        stage.guided = False
        stage.start(stage.make_game(stage.game.players, stage.same_again()), stage.seating)
