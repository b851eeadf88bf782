"""Caller: the class plays Krzyżówka on paper, and the screen shows the letters."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from random import Random

import traitlets

from ...crossword.coach import draw_letter
from ...crossword.grid import CELLS, Grid
from ...crossword.letters import ALPHABETS, read_letter
from ...crossword.wordlist import Lexicon
from ...errors import check_range
from ...history import is_whole
from ..actions import Press, action
from ..screen import Screen
from ..stage import Scene, Sheet
from .checking import CheckerStage
from .reading import MOST_PUPILS, read_calls, read_names

_DRAWS = 30


def draw_politely(calls: str, words: Lexicon, rng: Random) -> str:
    """A sensible letter that ends no rude word: the calls stand in a row on the projector."""
    unwanted = tuple(words.blocked | words.sensitive)
    draws = (draw_letter(calls, words, rng) for _ in range(_DRAWS))
    letters = chain(draws, ALPHABETS[words.language])
    return next(letter for letter in letters if not (calls + letter).endswith(unwanted))


@dataclass(frozen=True)
class PutAside:
    """A game that was on show when someone pressed "Start again"."""

    calls: str
    grids: dict[str, Grid]
    words: Lexicon


class Calling(Scene["CallerStage"]):
    template = "classroom/calling"
    takes_letters = True

    @property
    def is_over(self) -> bool:
        return len(self.stage.calls) == len(CELLS)

    @action
    def letter(self, press: Press) -> None:
        if not self.is_over:
            self.stage.calls += read_letter(press.arg, self.stage.words.language)

    @action
    def draw(self, _: Press) -> None:
        stage = self.stage
        if not self.is_over:
            stage.calls += draw_politely(stage.calls, stage.words, stage.rng)

    @action
    def undo(self, _: Press) -> None:
        stage = self.stage
        if stage.calls:
            stage.calls = stage.calls[:-1]
        elif stage.put_aside:
            game = stage.put_aside.pop()
            stage.calls, stage.grids, stage.removed = game.calls, game.grids, stage.grids
            if game.words.language != stage.words.language:
                stage.use_words(game.words)
                stage.removed = {}

    @action
    def start_again(self, _: Press) -> None:
        stage = self.stage
        if stage.calls:
            stage.put_aside.append(PutAside(stage.calls, stage.grids, stage.words))
            stage.calls, stage.grids, stage.removed = "", {}, {}
            stage.offer_alphabet(stage.t.language)

    @action
    def edit_players(self, _: Press) -> None:
        self.stage.open(PlayersSheet(self.stage))


class PlayersSheet(Sheet["CallerStage"]):
    template = "classroom/players"

    @action
    def use_players(self, press: Press) -> None:
        self.stage.players = read_names(press.fields.get("players", ""))
        self.stage.open(None)


class CallerStage(CheckerStage):
    """It can check grids too, so that a class gets from the last letter to the scores."""

    has_caller = True

    def __init__(self, language: str | None, seed: int | None) -> None:
        super().__init__(language)
        self.players: list[str] = []
        self.rng = Random(seed)
        self.put_aside: list[PutAside] = []
        self.go(Calling(self))

    @property
    def is_calling(self) -> bool:
        return isinstance(self.scene, Calling)

    @property
    def title(self) -> str:
        return self.t("Caller") if self.is_calling else super().title

    @property
    def layout(self) -> str:
        return "stacked caller" if self.is_calling else super().layout

    def caller(self, call: int) -> str:
        """Who makes this call, counted from 0. Nobody, if there are no names or no such call."""
        if not self.players or call >= len(CELLS):
            return ""
        return self.players[call % len(self.players)]

    @action
    def check_grids(self, _: Press) -> None:
        self.show_grids()

    @action
    def show_letters(self, _: Press) -> None:
        self.go(Calling(self))

    def describe(self) -> str:
        name = self.caller(len(self.calls))
        turn = [self.t("Next call: {name}", name=name)] if name else []
        return "\n".join([super().describe(), *turn])


class Caller(Screen[CallerStage]):
    """Shows the letters to a class that plays on paper, and then checks the grids.

    players: the names of the pupils or teams who call in turn, or the number of teams.
    seed: makes the drawn letters the same every time.
    calls: the letters called so far.
    """

    calls = traitlets.Unicode(read_only=True, help="The letters called so far, in order.")

    def __init__(
        self,
        language: str | None = None,
        *,
        players: int | str | Iterable[str] | None = None,
        seed: int | None = None,
        calls: str = "",
    ) -> None:
        stage = CallerStage(language, seed)
        if is_whole(players):
            teams = check_range("players", players, 1, MOST_PUPILS)
            players = [stage.t("Team {n}", n=n + 1) for n in range(teams)]
        stage.players = read_names(() if players is None else players)
        stage.calls = read_calls(calls, stage.words.language)
        super().__init__(stage)
        self.set_trait("calls", stage.calls)

    def _refresh(self) -> None:
        super()._refresh()
        self.set_trait("calls", self._stage.calls)
