"""What both games' stages share: seats, the curtain, the computer's turn, undo and saving."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, cast

from .. import levels, saving, store
from ..chance import new_seed
from ..crossword.game import CALLS, Game
from ..errors import N_, InputError
from ..history import TableGame
from ..seating import Seating, take_seats
from ..stop23.match import Match
from .actions import Press, action
from .game_sheets import GameMenu, NewGame, SavedGames
from .stage import Scene, Sheet, Stage

G = TypeVar("G", bound=Match | Game)


class OtherGameError(InputError):
    template = N_("That is not a game of {title}. Open it on its own board.")


class GameStage(Stage, Generic[G]):
    kind: ClassVar[str]
    menu_template: ClassVar[str]  # this game's own entries in the menu
    options_template: ClassVar[str]  # and its own fields in the new-game form
    game: G

    def __init__(self, language: str | None, seed: int | None, *, autosave: bool) -> None:
        super().__init__(language)
        self.rng = Random(seed)
        self.bot_seed = new_seed(self.rng)
        self.saves = autosave
        self.not_saved = False
        self.guided = True  # the first game teaches itself
        self.replaying = False  # stepping through given moves, not playing
        self.viewer: int | None = None  # the seat whose secrets may be on show

    @abstractmethod
    def make_game(self, players: int, fields: Mapping[str, str]) -> G:
        """A new game, as the new-game form asks for it."""

    @abstractmethod
    def make_bot(self, level: str) -> Callable[[Any], object]: ...

    @abstractmethod
    def scene_now(self) -> Scene[Any]:
        """The scene for the game as it stands, with the curtain if it is needed."""

    @abstractmethod
    def after_move(self, mover: int) -> None:
        """Show the move that was just played."""

    @property
    def has_game(self) -> bool:
        """False while a given line or grid is on show, as neither is a game."""
        return True

    def same_again(self) -> dict[str, str]:
        """The new-game form's fields that give a game like this one."""
        return {}

    def scores_on_show(self) -> tuple[int, ...]:
        return self.game.scores

    def check_game(self, game: object) -> G:
        if not isinstance(game, Match | Game) or saving.kind_of(game) != self.kind:
            raise OtherGameError(title=self.title)
        return cast("G", game)

    def start(self, game: G, seating: Seating, continues: Path | None = None) -> None:
        self._autosave = store.Autosave(self.kind, continues)
        self.game, self.seating = game, seating
        self.replaying = False
        self._seen = self._fingerprint()
        self.viewer = seating.people[0] if len(seating.people) == 1 else None
        self.resume()

    def seating_of(self, saved: saving.SavedGame) -> Seating:
        return saved.seating or Seating(take_seats(None, None, saved.game.players))

    def progress_of(self, game: Match | Game) -> str:
        if isinstance(game, Match):
            return self.t("Deal {n} of {count}", n=game.deal + 1, count=game.deals)
        return self.t("Letter {n} of {count}", n=len(game.calls), count=CALLS)

    def take_up(self, saved: saving.SavedGame, path: Path | None = None) -> None:
        self.start(self.check_game(saved.game), self.seating_of(saved), path)
        if path is None:
            self.changed()

    def welcome(self) -> None:
        """Offer the unfinished games, or else ask who is playing."""
        self.open(SavedGames(self) if store.unfinished(self.kind) else NewGame(self))

    def resume(self) -> None:
        self.go(self.scene_now())

    def name(self, seat: int) -> str:
        return self.names(self.seating)[seat]

    def names(self, seating: Seating) -> list[str]:
        t, people, names = self.t, len(seating.people), []
        for n, seat in enumerate(seating.seats, 1):
            if seat.is_person:
                names.append(seat.name or (t("Player {n}", n=n) if people > 1 else t("Player")))
            elif len(seating.seats) - people > 1:
                names.append(seat.name or t("Computer {n}", n=n))
            else:
                names.append(seat.name or t("Computer"))
        return names

    def side_name(self, side: tuple[int, ...]) -> str:
        return " + ".join(map(self.name, side))

    @property
    def computer_to_move(self) -> bool:
        return not self.game.is_over and not self.seating.seats[self.game.to_move].is_person

    @property
    def needs_curtain(self) -> bool:
        return not self.seating.open_play and self.viewer != self.game.to_move

    def play(self, move: object) -> None:
        mover = self.game.to_move
        self.game.play(move)
        self.changed()
        self.after_move(mover)

    def play_for_computer(self) -> None:
        opponent = self.seating.seats[self.game.to_move].opponent
        game: TableGame[Any, Any, Any] = self.game
        try:
            levels.ask(opponent if callable(opponent) else self.make_bot(str(opponent)), game)
        except InputError as error:
            # A pupil's broken strategy must not strand the game.
            self.tell(self.t.error(error), bad=True)
            levels.ask(self.make_bot(levels.LEVELS[0]), game)
        self.changed()

    @property
    def undo_point(self) -> int | None:
        """How many moves stay after an undo: it goes back to a person's last move."""
        if self.replaying:
            return None
        for count in reversed(range(len(self.game.moves))):
            if self.game.at(count).to_move in self.seating.people:
                return count
        return None

    @action
    def undo(self, _: Press) -> None:
        if (point := self.undo_point) is not None:
            while len(self.game.moves) > point:
                self.game.undo()
            self.changed()
            self.resume()

    @action
    def new_game(self, _: Press) -> None:
        self.open(NewGame(self))

    def make_menu(self) -> Sheet[Any]:
        return GameMenu(self)

    def catch_up(self) -> None:
        if self._seen != self._fingerprint():
            self.replaying = False
            self.changed()
            self.resume()

    def _fingerprint(self) -> object:
        return self.game.moves, getattr(self.game, "words", None)

    def changed(self) -> None:
        """Save the game. If the disk refuses, say so and play on."""
        self._seen = self._fingerprint()
        if not self.saves or self.replaying or not (self.game.moves or self._autosave.path):
            return
        try:
            self._autosave.write(self.encoded(), finished=self.game.is_over)
            self.not_saved = False
        except OSError:
            if not self.not_saved:
                message = self.t("The game is not being saved: the disk is full or locked.")
                self.tell(f"{message} {self.t('You can download it from the menu.')}", bad=True)
            self.not_saved = True

    def encoded(self) -> str:
        return saving.encode(self.game, self.seating)
