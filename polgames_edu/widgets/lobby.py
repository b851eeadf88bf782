"""The menu of the code-free pages. What has been opened stays alive behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import traitlets
from ipywidgets import VBox

from ..errors import N_
from .actions import Press, action
from .screen import Screen
from .stage import Scene, Stage


@dataclass(frozen=True)
class Card:
    widget: str  # its name in the package, which imports it only when it is asked for
    title: str
    purpose: str
    is_game: bool = False

    def open(self, language: str) -> Screen[Any]:
        make: Callable[..., Screen[Any]] = getattr(import_module("..", __package__), self.widget)
        return make(language=language, autosave=True) if self.is_game else make(language=language)


CARDS = (
    Card("DominoTable", N_("23-Stop"), N_("Play dominoes and hunt for prime numbers."), True),
    Card("CrosswordBoard", N_("Krzyżówka"), N_("Call letters and make words from them."), True),
    Card("PrimeLab", N_("Prime lab"), N_("See why a number is prime.")),
    Card("Referee", N_("Referee"), N_("Score a line of real dominoes.")),
    Card("Caller", N_("Caller"), N_("Show the letters to a class.")),
    Card("Checker", N_("Checker"), N_("Score a grid from paper.")),
)


class Cards(Scene["LobbyStage"]):
    template = "lobby"
    cards = CARDS

    @action
    def choose(self, press: Press) -> None:
        self.stage.visit(press.among(CARDS))


class WayBack(Scene["LobbyStage"]):
    template = "lobby_back"

    @action
    def back(self, _: Press) -> None:
        self.stage.visit(None)


class LobbyStage(Stage):
    layout = "lobby"

    def __init__(self, language: str | None, show: Callable[[Card | None], None]) -> None:
        super().__init__(language)
        self._show = show
        self.last: Card | None = None  # focus returns to its card
        self.go(Cards(self))

    @property
    def title(self) -> str:
        return self.t("23-Stop and Krzyżówka")

    def describe(self) -> str:
        return ", ".join(self.t(card.title) for card in CARDS)

    def visit(self, card: Card | None) -> None:
        self._show(card)
        self.last = card or self.last
        self.layout = "lobby away" if card else "lobby"
        self.go(WayBack(self) if card else Cards(self))


class Lobby(VBox):  # type: ignore[misc]
    """The games, PrimeLab and the class tools behind one menu."""

    def __init__(self, language: str | None = None) -> None:
        self._opened: dict[Card, Screen[Any]] = {}
        self._menu = Screen(LobbyStage(language, self._show))
        super().__init__([self._menu])
        self.add_class("pg-lobby")

    def _show(self, card: Card | None) -> None:
        if card and card not in self._opened:
            self._opened[card] = card.open(self._menu.language)
            traitlets.link((self._menu, "language"), (self._opened[card], "language"))
        self.children = [self._menu, self._opened[card]] if card else [self._menu]
