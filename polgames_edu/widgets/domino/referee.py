"""Referee: pupils play with real dominoes, and tap in the line on their table."""

from collections.abc import Iterable, Sequence

from ...locale import signed
from ...seating import Seating, take_seats
from ...stop23.match import Match, Turn
from ...stop23.scoring import score_line
from ...stop23.tiles import MOST_PIPS, Tile
from ..actions import Press, action, light_action
from ..screen import Screen
from ..stage import Menu, Sheet
from .explaining import Explaining
from .felt import DominoScene
from .stage import DominoStage


class Entering(DominoScene):
    template = "domino/entering"
    halves = range(MOST_PIPS + 1)

    def __init__(self, stage: DominoStage) -> None:
        super().__init__(stage)
        self.chosen: list[int | None] = [None, None]

    @light_action
    def top(self, press: Press) -> None:
        self._choose(0, press.among(self.halves))

    @light_action
    def bottom(self, press: Press) -> None:
        self._choose(1, press.among(self.halves))

    def _choose(self, row: int, pips: int) -> None:
        self.chosen[row] = pips
        top, bottom = self.chosen
        if top is not None and bottom is not None:
            self.chosen = [None, None]
            self._lay([*self._tiles, Tile(top, bottom)])

    @property
    def _tiles(self) -> list[Tile]:
        return [turn.score.tile for turn in self.stage.turns]

    def _lay(self, tiles: Sequence[Tile]) -> None:
        self.stage.line = tuple(Turn(0, 0, score) for score in score_line(tiles))

    @action
    def take_back(self, _: Press) -> None:
        if self.chosen == [None, None]:
            self._lay(self._tiles[:-1])
        self.chosen = [None, None]

    @action
    def clear(self, _: Press) -> None:
        self.chosen = [None, None]
        self._lay([])


class RefereeStage(DominoStage):
    keeps_score = False

    @property
    def title(self) -> str:
        return self.t("Referee")

    def show_move(self, index: int) -> None:
        self.go(Entering(self))

    def make_menu(self) -> Sheet["RefereeStage"]:
        return Menu(self)

    def new_game(self, _: Press) -> None:
        """Not an action here: the game is on the pupils' table."""

    def describe(self) -> str:
        moves = [f"{turn.score.tile} {signed(turn.score.points)}" for turn in self.turns]
        step = [str(self.scene.step)] if isinstance(self.scene, Explaining) else []
        return "\n".join([", ".join(moves) or "—", *step])


class Referee(Screen[RefereeStage]):
    """Explains any line of real dominoes. `line` is the one to start with."""

    def __init__(
        self, language: str | None = None, *, line: str | Iterable[str | Sequence[int]] = ""
    ) -> None:
        stage = RefereeStage(language, None, autosave=False)
        stage.start(Match(), Seating(take_seats(2, None)))
        stage.replay(score_line(line))
        super().__init__(stage)
