"""Dialogs that both games have: the menu, a new game and the saved games."""

from datetime import datetime
from typing import TYPE_CHECKING, Any

from .. import files, saving, store
from ..history import PLAYER_COUNTS
from ..levels import LEVELS
from ..seating import LONGEST_NAME, Seat, Seating
from .actions import MalformedPressError, Press, action
from .stage import Menu, Sheet

if TYPE_CHECKING:
    from .game_stage import GameStage

_PERSON, _NOBODY, _STRATEGY = "person", "nobody", "strategy"


class GameMenu(Menu["GameStage[Any]"]):
    template = "sheets/game_menu"
    most_bytes = files.MOST_BYTES

    @action
    def saved_games(self, _: Press) -> None:
        self.stage.open(SavedGames(self.stage))

    @action
    def download(self, _: Press) -> None:
        name = f"{self.stage.kind}-{datetime.now():%Y-%m-%d-%H%M}.json"
        self.stage.download(name, self.stage.encoded())

    @action
    def upload(self, press: Press) -> None:
        self.stage.take_up(saving.decode(press.data, press.arg))


class NewGame(Sheet["GameStage[Any]"]):
    template = "sheets/new_game"
    longest_name = LONGEST_NAME

    @property
    def seats(self) -> list[tuple[str, str]]:
        """Each place at the table as the form first shows it: who plays, and the name."""
        taken = [
            (_STRATEGY if callable(seat.opponent) else seat.opponent or _PERSON, seat.name)
            for seat in self.stage.seating.seats
        ]
        return taken + [(_NOBODY, "")] * (max(PLAYER_COUNTS) - len(taken))

    def choices(self, place: int) -> list[tuple[str, str]]:
        t = self.stage.t
        names = (
            t("Computer: beginner"),
            t("Computer: easy"),
            t("Computer: medium"),
            t("Computer: expert"),
        )
        choices = [*zip(LEVELS, names, strict=True), (_PERSON, t("Another person"))]
        if self.seats[place][0] == _STRATEGY:
            choices.append((_STRATEGY, t("Your own strategy")))
        return choices if place < min(PLAYER_COUNTS) else [(_NOBODY, t("Nobody")), *choices]

    @action
    def start(self, press: Press) -> None:
        stage, fields = self.stage, press.fields
        seats = [Seat(fields.get("name0", ""))]
        for place in range(1, max(PLAYER_COUNTS)):
            who = fields.get(f"who{place}", _NOBODY)
            if who not in dict(self.choices(place)):
                raise MalformedPressError
            if who == _STRATEGY:
                seats.append(stage.seating.seats[place])
            elif who == _PERSON:
                seats.append(Seat(fields.get(f"name{place}", "")))
            elif who != _NOBODY:
                seats.append(Seat(opponent=who))
        game = stage.make_game(len(seats), fields)
        stage.guided = "guided" in fields
        stage.start(game, Seating(tuple(seats), "open" in fields, "predict" in fields))


class SavedGames(Sheet["GameStage[Any]"]):
    template = "sheets/saved_games"
    _PAGE = 4

    def __init__(self, stage: "GameStage[Any]", first: int = 0) -> None:
        super().__init__(stage)
        paths = store.unfinished(stage.kind)
        self._next = first + self._PAGE if first + self._PAGE < len(paths) else 0
        self.has_more = len(paths) > self._PAGE
        self.games = [store.open_unfinished(path) for path in paths[first : first + self._PAGE]]

    @action
    def more(self, _: Press) -> None:
        self.stage.open(SavedGames(self.stage, self._next))

    @action
    def go_on(self, press: Press) -> None:
        # Read it again: its owner may have played on since the list was drawn.
        path = press.among(self.games).path
        self.stage.take_up(saving.decode(files.read(path), path.name), path)
