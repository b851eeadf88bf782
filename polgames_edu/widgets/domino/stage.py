"""The domino table's stage: which scene follows which."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ... import saving
from ...chance import new_seed
from ...locale import number, signed
from ...stop23.bots import bot
from ...stop23.match import FULL_MATCH, Match, Turn
from ...stop23.quiz import Recap
from ...stop23.scoring import MoveScore
from ..actions import Press, action
from ..game_stage import GameStage
from .challenges import Challenge
from .choosing import Choosing, Thinking
from .endings import DealEnd, DominoCurtain, MatchEnd, RecapSheet, ScoreSheet
from .explaining import SUMMARY, Explaining
from .felt import DominoScene
from .predicting import Predicting


class DominoStage(GameStage[Match]):
    kind = saving.STOP23
    help_template = "domino/help.jinja"
    menu_template = "domino/menu.jinja"
    options_template = "domino/options.jinja"
    keeps_score: ClassVar[bool] = True
    scene: DominoScene

    def __init__(self, language: str | None, seed: int | None, *, autosave: bool) -> None:
        super().__init__(language, seed, autosave=autosave)
        self.first_tries = Recap()
        self.brief = False  # after a skip, explanations open on their last step
        self.line: tuple[Turn, ...] | None = None  # a given line, which has no hands

    @property
    def title(self) -> str:
        return "23-Stop"

    @property
    def has_game(self) -> bool:
        return not self.replaying or self.line is None

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.line if self.replaying and self.line is not None else self.game.turns

    @property
    def told(self) -> Sequence[Turn]:
        """The moves seen so far. Looking back at one does not forget the later ones."""
        return self.scene.origin.told

    def points(self, turns: Iterable[Turn], side: Sequence[int], deal: int | None = None) -> int:
        return sum(t.score.points for t in turns if t.seat in side and deal in (None, t.deal))

    def scores_on_show(self) -> tuple[int, ...]:
        return tuple(self.points(self.turns, [seat]) for seat in range(self.game.players))

    def make_game(self, players: int, fields: Mapping[str, str]) -> Match:
        deals = Press(fields={"number": fields.get("deals", str(FULL_MATCH))}).number()
        return Match(players, deals, new_seed(self.rng), pairs="pairs" in fields)

    def same_again(self) -> dict[str, str]:
        return {"deals": str(self.game.deals)} | ({"pairs": ""} if self.game.pairs else {})

    def make_bot(self, level: str) -> Callable[[Any], object]:
        return bot(level, self.bot_seed)

    def scene_now(self) -> DominoScene:
        if self.game.is_over:
            return MatchEnd(self)
        if self.computer_to_move:
            return Thinking(self)
        return DominoCurtain(self) if self.needs_curtain else Choosing(self)

    def replay(self, line: Sequence[MoveScore] | None = None) -> None:
        """Step through a given line, or else through the game's own moves."""
        players = self.game.players
        self.replaying = True
        self.line = (
            None if line is None else tuple(Turn(0, i % players, s) for i, s in enumerate(line))
        )
        self.show_move(0)

    def show_move(self, index: int) -> None:
        if not self.turns:
            self.go(DealEnd(self, index))
            return
        by_person = self.replaying or self.turns[index].seat in self.seating.people
        if self.seating.predict and by_person:
            self.go(Predicting(self, index))
        else:
            self.go(Explaining(self, index, SUMMARY if self.brief and not self.replaying else 0))

    def after_move(self, mover: int) -> None:
        self.show_move(len(self.turns) - 1)

    def after_explaining(self, index: int) -> None:
        ends_deal, is_last = self.turns[index].score.ends_deal, index + 1 == len(self.turns)
        if self.replaying and not (ends_deal or is_last):
            self.show_move(index + 1)
        elif self.replaying or (ends_deal and not self.game.is_over):
            self.go(DealEnd(self, index))
        else:
            self.resume()

    @action
    def explain(self, press: Press) -> None:
        """Explain an earlier move again, then come back."""
        index, scene = press.index(len(self.told)), self.scene
        if self.replaying and isinstance(scene, Explaining) and not scene.back_to:
            self.go(Explaining(self, index))
        else:
            self.go(Explaining(self, index, back_to=scene.origin))

    @action
    def go_to_move(self, press: Press) -> None:
        if self.replaying:
            self.show_move(press.index(len(self.turns)))

    @action
    def score_sheet(self, _: Press) -> None:
        self.open(ScoreSheet(self))

    @action
    def recap(self, _: Press) -> None:
        self.open(RecapSheet(self))

    def describe(self) -> str:
        t, turns, scene = self.t, self.turns, self.scene
        scores = (f"{self.side_name(s)} {number(self.points(turns, s))}" for s in self.game.sides)
        lines = [", ".join(scores)]
        deal = turns[-1].deal if turns else 0
        if self.has_game:
            lines.append(t("Deal {n} of {count}", n=deal + 1, count=self.game.deals))
        lines += [
            f"{move.tile}  {move.top.total}, {move.bottom.total}  {signed(move.points)}"
            for move in (turn.score for turn in turns if turn.deal == deal)
        ]
        if isinstance(scene, Explaining):
            lines.append(str(scene.step))
        elif isinstance(scene, Challenge):
            lines.append(" ".join(f"{tile}" for tile in scene.view.hand))
        return "\n".join(lines)
