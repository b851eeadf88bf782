"""A person's move, with the coach at hand."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from polgames_edu.core.errors import N_, InputError
from polgames_edu.screens.base.actions import Press, action, light_action
from polgames_edu.screens.base.scene import Dialog
from polgames_edu.screens.game.screen import GameScreen
from polgames_edu.stop23 import coach
from polgames_edu.stop23.match import Match
from polgames_edu.stop23.scoring import RuleSet
from polgames_edu.stop23.tiles import Tile

from .cards import Cards, result_cards
from .hand import HeldTile, Picking
from .state import DominoScene, OpenHand, Teller
from .table import ALL_SHOWN, TableView, table_view
from .tips import say_hint

HINT_STEPS = 3


class NoTryError(InputError):
    template = N_("First pick the move that you think is best. Then we will compare.")


@dataclass(frozen=True)
class ChoosingView:
    table: TableView
    hand: tuple[HeldTile, ...]
    cards: Cards | None  # of the computer's move, until a tile is picked
    title: str
    has_picked: bool
    tip: str
    hint: str
    has_coach: bool
    has_more_help: bool
    open_hands: tuple[OpenHand, ...]
    can_undo: bool | None


class Choosing(DominoScene[GameScreen[Match]], Picking):
    template = "domino/choosing"

    def __init__(self, teller: Teller[GameScreen[Match]]) -> None:
        super().__init__(teller)
        self.position = self.screen.game.view()
        self._hint_level = 0

    @property
    def mover(self) -> int:
        return self.position.seat

    @property
    def owner(self) -> int | None:
        return self.mover if self.screen.play.has_secrets else None

    @cached_property
    def advice(self) -> coach.Advice:
        is_open = self.screen.seating.open_play
        return coach.advise(self.position, self.screen.game.next_hand if is_open else None)

    @property
    def _follows_computer(self) -> bool:
        return bool(self.position.last) and self.turns[-1].seat not in self.screen.seating.people

    def table(self) -> TableView:
        is_asked = self.screen.seating.predict
        is_news = self._follows_computer
        table = table_view(
            self.turns,
            self.deal,
            shown=ALL_SHOWN if is_news else None,
            slot=self.slot(previews=not is_asked),
            marked=() if is_asked else self.teller.marked,
        )
        return replace(table, lands=is_news)

    def view(self) -> ChoosingView:
        screen, level = self.screen, self._hint_level
        hinted = self.advice.best.score.tile.piece if level > 1 else None
        # In open play the move has had its own scene, and the other hands need the room.
        has_room = not (self.picked or level or screen.seating.open_play)
        return ChoosingView(
            table=self.table(),
            hand=self.hand(hinted, previews=not screen.seating.predict),
            cards=self._news() if self._follows_computer and has_room else None,
            title=self._title(),
            has_picked=self.picked is not None,
            tip=self._tip() if screen.play.guided and not screen.seating.open_play else "",
            hint=say_hint(level, self.advice, screen.t) if level else "",
            has_coach=not screen.seating.predict,
            has_more_help=level < HINT_STEPS,
            open_hands=() if level else self.teller.open_hands(besides=self.mover),
            can_undo=screen.play.can_undo,
        )

    def _news(self) -> Cards:
        turn = self.turns[-1]
        played = self.screen.t(
            "{name} plays {tile}", name=self.screen.names[turn.seat], tile=turn.score.tile
        )
        return result_cards(turn.score, self.screen.t, played)

    def _title(self) -> str:
        t, seating, name = self.screen.t, self.screen.seating, self.screen.names[self.mover]
        # Translators: words in a name that make it a team's, with | between them.
        team_words = t("team|group|class")
        if re.search(rf"\b({team_words})\b", name, re.IGNORECASE):
            return t("Your team’s move, {name}!", name=name)
        is_named = len(seating.people) > 1 or seating.seats[self.mover].name
        return t("Your move, {name}!", name=name) if is_named else t("Your move!")

    def _tip(self) -> str:
        """One idea for each of a first game's early moves."""
        t, own_moves = self.screen.t, sum(turn.seat == self.mover for turn in self.turns)
        if own_moves == 1:
            return t("Which way up is better?")
        if own_moves:
            return ""
        if self.position.rules is RuleSet.PRIMES:
            return t("A row wins points when its sum is prime, like 2, 3, 5 or 7.")
        return t(
            "A row wins points when its sum is prime, like 2, 3, 5 or 7. Other sums lose points."
        )

    def play_tile(self, tile: Tile) -> None:
        with self.screen.changing_game() as match:
            match.play(tile)
        self.teller.tell_move()

    @light_action
    def hint(self, _: Press) -> None:
        if not self.screen.seating.predict:
            self._hint_level = min(self._hint_level + 1, HINT_STEPS)
            if self._hint_level == HINT_STEPS:
                self.picked = self.advice.best.score.tile

    @action
    def compare(self, _: Press) -> None:
        if self.screen.seating.predict:
            return
        if not self.picked:
            raise NoTryError
        self.screen.open(ComparingMoves(self))


@dataclass(frozen=True)
class ComparisonView:
    options: tuple[coach.Option, ...]
    picked: Tile | None


class ComparingMoves(Dialog[GameScreen[Match]]):
    template = "domino/comparing_moves"

    def __init__(self, choosing: Choosing) -> None:
        super().__init__(choosing.screen)
        self._choosing = choosing

    def view(self) -> ComparisonView:
        return ComparisonView(self._choosing.advice.options, self._choosing.picked)

    @action
    def choose(self, press: Press) -> None:
        self._choosing.picked = press.among(self._choosing.advice.options).score.tile
        self.screen.open(None)
