"""The scenes between two people's moves: the computer's turn, and the curtain."""

from dataclasses import dataclass, replace

from polgames_edu.screens.base.actions import Press, action
from polgames_edu.screens.game.scenes import Curtain
from polgames_edu.screens.game.screen import GameScreen
from polgames_edu.stop23.match import Match

from .state import DominoScene, OpenHand
from .table import ALL_SHOWN, TableView, table_view


@dataclass(frozen=True)
class WaitingView:
    table: TableView
    name: str
    open_hands: tuple[OpenHand, ...] = ()


class Thinking(DominoScene[GameScreen[Match]]):
    template = "domino/thinking"
    pause = 600

    @property
    def mover(self) -> int:
        return self.screen.game.to_move

    def table(self) -> TableView:
        """The move that the computer is answering stays on show."""
        has_move = any(turn.deal == self.deal for turn in self.turns)
        shown = ALL_SHOWN if has_move else None
        table = table_view(self.turns, self.deal, shown=shown, marked=self.teller.marked)
        return replace(table, lands=has_move)

    def view(self) -> WaitingView:
        return WaitingView(self.table(), self.screen.names[self.mover], self.teller.open_hands())

    @action
    def computer(self, _: Press) -> None:
        self.screen.move_for_computer()
        self.teller.tell_move()


class DominoCurtain(DominoScene[GameScreen[Match]], Curtain[Match]):
    template = "domino/curtain"

    def view(self) -> WaitingView:
        return WaitingView(self.table(), self.next_name)
