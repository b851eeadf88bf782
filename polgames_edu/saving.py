"""Saved games. A file holds the real tiles, moves and rulings, and is replayed on loading."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from . import files
from .crossword.game import Game
from .crossword.wordlist import Lexicon
from .errors import N_, InputError
from .files import EditedFileError, Record, field
from .levels import LEVELS
from .seating import Seat, Seating
from .stop23.match import Match

STOP23, CROSSWORD = "23-stop", "crossword"


class NotAGameError(InputError):
    template = N_("I can save a game, but not “{game}”.")


class ImpossibleSaveError(InputError):
    template = N_("“{name}” was changed after it was saved, and now breaks a rule. {cause}")


@dataclass(frozen=True)
class SavedGame:
    game: Match | Game
    seating: Seating | None  # only games saved from a widget have one


def kind_of(game: object) -> str:
    if not isinstance(game, Match | Game):
        raise NotAGameError(game=game)
    return STOP23 if isinstance(game, Match) else CROSSWORD


def encode(game: Match | Game, seating: Seating | None = None) -> str:
    record: Record = {"game": kind_of(game), "players": game.players, "starter": game.starter}
    if isinstance(game, Match):
        record["pairs"] = game.pairs
        record["hands"] = [[" ".join(map(str, hand)) for hand in deal] for deal in game.dealt]
        record["moves"] = [str(tile) for tile in game.moves]
    else:
        record["language"] = game.words.language
        record["builtin_words"] = game.words.builtin
        record["own_words"] = sorted(game.words.own)
        record["rulings"] = dict(game.words.rulings)
        record["moves"] = list(game.moves)
    if seating:
        record["table"] = {
            "seats": [{"name": seat.name, "level": _level(seat)} for seat in seating.seats],
            "open": seating.open_play,
            "predict": seating.predict,
        }
    return files.encode("game", record)


def _level(seat: Seat) -> str:
    # A strategy is code and cannot be saved, so the first level takes its seat.
    return LEVELS[0] if callable(seat.opponent) else seat.opponent or ""


def decode(data: bytes, name: str) -> SavedGame:
    record = files.decode("game", data, name)
    try:
        game = _set_up(record, name)
        for move in field(record, "moves", list, name):
            game.play(move)
        seating = _seating(record["table"], game.players, name) if "table" in record else None
    except EditedFileError:
        raise
    except InputError as cause:
        raise ImpossibleSaveError(name=name, cause=cause) from cause
    files.check_unedited(record, name)
    return SavedGame(game, seating)


def _set_up(record: Record, name: str) -> Match | Game:
    kind = field(record, "game", str, name)
    players, starter = field(record, "players", int, name), field(record, "starter", int, name)
    if kind == STOP23:
        hands = field(record, "hands", list, name)
        return Match(
            players, pairs=field(record, "pairs", bool, name), starter=starter, hands=hands
        )
    if kind != CROSSWORD:
        raise EditedFileError(name=name, part="game")
    words = Lexicon(
        field(record, "own_words", list, name),
        field(record, "language", str, name),
        builtin=field(record, "builtin_words", bool, name),
    )
    return Game(players, words.with_rulings(field(record, "rulings", dict, name)), starter=starter)


def _seating(table: object, players: int, name: str) -> Seating:
    seats = tuple(
        Seat(field(seat, "name", str, name), field(seat, "level", str, name) or None)
        for seat in field(table, "seats", list, name)
    )
    if len(seats) != players or not any(seat.is_person for seat in seats):
        raise EditedFileError(name=name, part="seats")
    return Seating(seats, field(table, "open", bool, name), field(table, "predict", bool, name))


def save(game: Match | Game, path: str | PathLike[str]) -> None:
    """Write a game to a JSON file. If writing fails, an earlier file stays whole."""
    files.write_atomically(Path(path), encode(game))


def load(path: str | PathLike[str]) -> Match | Game:
    """Read a saved game. A file that cannot be used raises a ValueError that says why."""
    return decode(files.read(Path(path)), Path(path).name).game
