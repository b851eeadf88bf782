"""The scenes of a crossword in play: calling, placing, waiting and handing over."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ...crossword import coach
from ...crossword.explanation import cell_name, line_name
from ...crossword.game import Game, Move
from ...crossword.grid import CELLS, EMPTY, Cell, write
from ...crossword.scoring import GridScore, score_grid
from ..actions import Press, action, light_action
from ..game_scenes import Curtain
from ..stage import Scene

if TYPE_CHECKING:
    from .stage import CrosswordStage

HINT_STEPS = 3


@dataclass(frozen=True)
class Paper:
    """One grid on show."""

    seat: int
    name: str
    result: GridScore
    latest: Cell | None = None


class CrosswordScene(Scene["CrosswordStage"]):
    @property
    def game(self) -> Game:
        return self.stage.game

    @property
    def active_seat(self) -> int | None:
        """Whose grid takes a letter or shows a hint."""
        return None

    @property
    def letter_number(self) -> int:
        return len(self.game.calls)

    @property
    def seats(self) -> list[int]:
        """Whose grids are on show."""
        stage, game = self.stage, self.game
        if stage.seating.open_play:
            # The mover, and whoever comes before: their last letter stays in sight.
            return sorted({game.to_move, (game.to_move - 1) % game.players})
        return [] if stage.viewer is None else [stage.viewer]

    @property
    def papers(self) -> list[Paper]:
        game = self.game
        return [
            Paper(
                seat,
                self.stage.name(seat),
                score_grid(game.grids[seat], game.words),
                game.last_cell(seat),
            )
            for seat in self.seats
        ]

    def score(self, seat: int) -> int | None:
        """A seat's points, unless they are a secret."""
        game = self.game
        if seat in self.seats or self.stage.seating.open_play or game.is_over:
            return score_grid(game.grids[seat], game.words).total
        return None


class Turn(CrosswordScene):
    """A person calls a letter or places one."""

    template = "crossword/turn"
    takes_letters = True

    def __init__(self, stage: "CrosswordStage") -> None:
        super().__init__(stage)
        self.hint_level = 0
        self.is_early = stage.guided and len(self.game.calls) < 5

    @property
    def called(self) -> str | None:
        return self.game.view().letter

    @property
    def active_seat(self) -> int:
        return self.game.to_move

    @property
    def letter_number(self) -> int:
        return len(self.game.calls) + (self.called is None)

    @property
    def tip(self) -> str:
        """A rule of scoring, when a first game's latest letter is the first to call on it."""
        game, t = self.game, self.stage.t
        if not self.stage.guided or (cell := game.last_cell(game.to_move)) is None:
            return ""
        grid = game.grids[game.to_move]
        before, now = score_grid(write(grid, cell, EMPTY), game.words), score_grid(grid, game.words)
        if now.words and not before.words:
            return t("Your first word! A longer one earns more, up to 30 points.")
        if any(line.beaten for line in now.lines) and not any(line.beaten for line in before.lines):
            return t("A line scores once, for its longest word.")
        return ""

    @property
    def marked(self) -> tuple[Cell, ...]:
        return self.advice.word.cells if self.hint_level > 1 and self.advice.word else ()

    @property
    def target(self) -> Move | None:
        return self.advice.move if self.hint_level == HINT_STEPS else None

    @property
    def caller(self) -> int:
        return self.game.view().caller(len(self.game.calls) - 1)

    @cached_property
    def advice(self) -> coach.Hint:
        return coach.hint(self.game.view())

    @property
    def hint_text(self) -> str:
        """A nudge, then the line, then the move with its reason."""
        t, hint, letter = self.stage.t, self.advice, self.called
        cell = "" if isinstance(hint.move, str) else cell_name(hint.move, t)
        if hint.word is None or hint.line is None:
            if not cell:
                return t("I see no word to build now. You could call {letter}.", letter=hint.move)
            if self.hint_level < HINT_STEPS:
                return t("This letter fits no word that I see. Where is it least in the way?")
            return t("It is least in the way here: {cell}.", cell=cell)
        if self.hint_level == 1:
            if hint.completes:
                return t("One letter is enough to finish a word. Can you see where?")
            return t("Think of a noun. Which line has room for it?")
        if self.hint_level == 2:
            return t.plural(
                "{line}: there is room for a word of {n} letter.",
                "{line}: there is room for a word of {n} letters.",
                len(hint.word.text),
                line=line_name(hint.line, t),
            )
        word = hint.word.text
        if letter:
            return t("Write it in {cell}, for the word {word}.", cell=cell, word=word)
        return t("Call {letter}, for the word {word}.", letter=hint.move, word=word)

    @light_action
    def hint(self, _: Press) -> None:
        self.hint_level = min(self.hint_level + 1, HINT_STEPS)

    @action
    def letter(self, press: Press) -> None:
        self.stage.play(press.arg)

    @action
    def place(self, press: Press) -> None:
        self.stage.play(press.among(CELLS))


class Waiting(CrosswordScene):
    template = "crossword/waiting"
    pause = 500

    @action
    def computer(self, _: Press) -> None:
        # Its placements are secret, so there is nothing to show between them.
        stage = self.stage
        stage.play_for_computer()
        while stage.computer_to_move and not stage.seating.open_play:
            stage.play_for_computer()
        stage.resume()


class HandOver(CrosswordScene):
    """Lets a player see what their letter did before the curtain falls."""

    template = "crossword/hand_over"

    @action
    def next(self, _: Press) -> None:
        self.stage.resume()


class CrosswordCurtain(CrosswordScene, Curtain["CrosswordStage"]):
    template = "crossword/curtain"
