"""The scenes in which nothing is secret: the end, a replay and a given grid."""

from typing import TYPE_CHECKING

from ...crossword.game import Game
from ...crossword.grid import Grid
from ...crossword.letters import alphabetical
from ...crossword.review import near_misses
from ...crossword.scoring import score_grid
from ...crossword.wordlist import Standing
from ..actions import Press, action, light_action
from ..game_scenes import Ending
from ..stage import Sheet
from .playing import CrosswordScene, Paper

if TYPE_CHECKING:
    from .stage import CrosswordStage


class SideBySide(CrosswordScene):
    """Two grids at a time."""

    first = 0

    @property
    def seats(self) -> list[int]:
        return [self.first, (self.first + 1) % self.game.players]

    def score(self, seat: int) -> int:
        return self.game.scores[seat]

    @light_action
    def other_grids(self, _: Press) -> None:
        self.first = 0 if self.first + 2 >= self.game.players else self.first + 2


class GameEnd(SideBySide, Ending["CrosswordStage"]):
    template = "crossword/game_end"

    @action
    def review(self, _: Press) -> None:
        self.stage.open(ReviewSheet(self.stage))


class Replaying(SideBySide):
    """The game after some of its calls, each written into every grid."""

    template = "crossword/replaying"

    def __init__(self, stage: "CrosswordStage", calls: int) -> None:
        super().__init__(stage)
        self.calls = calls

    @property
    def game(self) -> Game:
        whole = self.stage.game
        return whole.at(self.calls * (whole.players + 1))

    @light_action
    def go_to_call(self, press: Press) -> None:
        self.calls = press.index(len(self.stage.game.calls) + 1)

    @light_action
    def next(self, _: Press) -> None:
        self.calls = min(self.calls + 1, len(self.stage.game.calls))

    @light_action
    def back(self, _: Press) -> None:
        self.calls = max(self.calls - 1, 0)


class GivenGrid(CrosswordScene):
    template = "crossword/given_grid"

    def __init__(self, stage: "CrosswordStage", grid: Grid) -> None:
        super().__init__(stage)
        self.grid = grid

    @property
    def seats(self) -> list[int]:
        return [0]

    @property
    def papers(self) -> list[Paper]:
        return [Paper(0, "", score_grid(self.grid, self.stage.words))]


class ReviewSheet(Sheet["CrosswordStage"]):
    """The words learned, and familiar words that one person missed by a letter."""

    template = "crossword/review"

    def __init__(self, stage: "CrosswordStage", seat: int | None = None) -> None:
        super().__init__(stage)
        self.seat = stage.seating.people[0] if seat is None else seat
        words, results = stage.words, stage.game.results
        own = {word.text for word in results[self.seat].words} - words.sensitive
        seen = {word.text for result in results for word in result.words} - words.sensitive
        rare = {text for text in seen if words.standing(text) is Standing.RARE}
        self.known = sorted(own - rare, key=alphabetical)
        self.learned = sorted(rare | (seen - own), key=alphabetical)
        self.grid = results[self.seat].grid
        self.misses = near_misses(results[self.seat], words)[:5]

    @action
    def player(self, press: Press) -> None:
        self.stage.open(ReviewSheet(self.stage, press.among(self.stage.seating.people)))
