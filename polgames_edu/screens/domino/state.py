"""What the table's scenes know of the match, and what they all have in common."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from polgames_edu.core.seats import Seating
from polgames_edu.drawing.templates import without_tiles
from polgames_edu.learning.questions.moves import Asks, Question, Recap
from polgames_edu.screens.base.scene import Feature, Scene
from polgames_edu.screens.base.screen import Screen
from polgames_edu.screens.base.views import Bar, SideScore
from polgames_edu.screens.game.names import seat_faces, seat_names, side_name
from polgames_edu.stop23.match import Turn, points_of
from polgames_edu.stop23.scoring import RuleSet
from polgames_edu.stop23.tiles import Tile

from .table import TableView, table_view

S = TypeVar("S", bound=Screen)


@dataclass(frozen=True)
class Line:
    """The tiles that were laid, and for whom they count."""

    turns: tuple[Turn, ...]
    sides: tuple[tuple[int, ...], ...]
    rules: RuleSet
    seating: Seating
    deal: int = 0
    deals: int | None = None  # None for tiles that belong to no match


@dataclass(frozen=True)
class OpenHand:
    name: str
    tiles: tuple[Tile, ...]


class Teller(Feature[S], ABC):
    """The part of a screen that asks about moves and explains them: a match's, or a line's."""

    def __init__(self, screen: S) -> None:
        super().__init__(screen)
        self.first_tries = Recap()
        self.asks = tuple(Asks)  # while predicting
        self.is_led = False  # by a lesson, which shows a move's result without its steps

    @property
    @abstractmethod
    def line(self) -> Line: ...

    @abstractmethod
    def show_move(self, index: int) -> None:
        """Ask about a move, or explain it."""

    @abstractmethod
    def after_explaining(self, index: int) -> None: ...

    @abstractmethod
    def after_deal(self, index: int) -> None: ...

    def tell_move(self) -> None:
        """Show the move that a press has just played."""
        self.show_move(len(self.line.turns) - 1)

    def note_first_try(self, question: Question, given: str | None) -> bool:
        """`given` is None where they asked to be shown. False if it was tried before."""
        return self.first_tries.note(question, given is not None and not question.mistake(given))

    def cheer(self) -> None:
        """Called for a right answer."""

    @property
    def is_playing(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool | None:
        """None where there is no Undo button at all."""
        return None

    @property
    def marked(self) -> Collection[int] | None:
        """The primes to mark on the tracks. None marks them all."""
        return None

    @property
    def next_computer(self) -> str:
        """The name of the computer that is to move, if one is."""
        return ""

    def open_hands(self, besides: int | None = None) -> tuple[OpenHand, ...]:
        return ()

    @property
    def names(self) -> list[str]:
        return seat_names(self.line.seating, self.screen.t)

    @property
    def scored_turns(self) -> Sequence[Turn]:
        """The moves whose points have been shown. A look back does not forget the later ones."""
        scene = self.screen.main_scene
        return scene.scored_turns if isinstance(scene, DominoScene) else self.line.turns


class DominoScene(Scene[S]):
    def __init__(self, teller: Teller[S]) -> None:
        super().__init__(teller.screen)
        self.teller = teller

    @property
    def turns(self) -> Sequence[Turn]:
        """The moves that lie on the table, and those of earlier deals."""
        return self.teller.line.turns

    @property
    def scored_turns(self) -> Sequence[Turn]:
        return self.turns

    @property
    def deal(self) -> int:
        return self.teller.line.deal

    @property
    def mover(self) -> int | None:
        """The seat to mark in the bar."""
        return None

    def table(self) -> TableView:
        return table_view(self.turns, self.deal, marked=self.teller.marked)

    def bar(self) -> Bar:
        teller, line, t = self.teller, self.teller.line, self.screen.t
        names, scored = teller.names, teller.scored_turns
        faces = seat_faces(line.seating, t, self.screen.store)
        sides = tuple(
            SideScore(
                side_name(side, names),
                points_of(scored, side),
                self.mover in side,
                tuple(faces[seat] for seat in side),
            )
            for side in line.sides
        )
        if teller.is_playing:
            progress = t("Deal {n} of {count}", n=self.deal + 1, count=line.deals)
        else:
            progress = t("Move {n} of {count}", n=len(self.turns), count=len(line.turns))
        return Bar(players=sides, progress=progress)


class MoveScene(DominoScene[Screen]):
    """A scene about one move that has been played."""

    def __init__(self, teller: Teller[Any], index: int) -> None:
        super().__init__(teller)
        self.index = index
        self.turn = teller.line.turns[index]

    @property
    def turns(self) -> Sequence[Turn]:
        return self.teller.line.turns[: self.index + 1]

    @property
    def deal(self) -> int:
        return self.turn.deal

    @property
    def mover(self) -> int:
        return self.turn.seat

    @property
    def who_played(self) -> str:
        name = without_tiles(self.teller.names[self.turn.seat])
        if self.teller.is_led:  # small print cannot show a tile, and the table marks it
            return self.screen.t("Move by {name}", name=name)
        return self.screen.t("{name} plays {tile}", name=name, tile=self.turn.score.tile)

    def neighbour(self, step: int) -> int | None:
        """The move before or after this one, if there is one."""
        return self.index + step if 0 <= self.index + step < len(self.teller.line.turns) else None
