"""What each kind of file holds, and its name in the user's folder."""

import re
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Protocol, TypeVar
from uuid import uuid4

from polgames_edu.core.game import GameRecord
from polgames_edu.core.seats import Seating
from polgames_edu.crossword.words.lexicon import Lexicon
from polgames_edu.learning.classes.pin import Pin
from polgames_edu.learning.classes.school_class import SchoolClass
from polgames_edu.learning.lessons.lesson import Change
from polgames_edu.learning.profile import Profile

GUEST = "guest"  # the key of whoever gives no name
CHILD_KEY = f"[0-9a-f]{{12}}|{GUEST}"
NO_CLASS = "none"  # the key of what a teacher collects with no class chosen


def new_key() -> str:
    return uuid4().hex[:12]


class Record(Protocol):
    FORMAT: ClassVar[str]


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Slot(Generic[R]):
    """One file of the store: the record in it, and its path inside the folder."""

    kind: type[R]
    name: str


@dataclass(frozen=True)
class SavedGame:
    """It belongs to the children who own its seats."""

    FORMAT: ClassVar[str] = "game"

    game: GameRecord
    seating: Seating | None = None  # only a game from a board has one
    guided: bool = True
    stage: str = ""  # the stage of the path that this game is
    is_finished: bool = False

    def __post_init__(self) -> None:
        seating = self.seating
        if seating and not (len(seating.seats) == self.game.players and seating.people):
            raise ValueError(seating)

    @staticmethod
    def slot(link: str) -> "Slot[SavedGame]":
        """A link is the game's kind, a slash, and a name."""
        return Slot(SavedGame, f"games/{link}.json")


@dataclass(frozen=True)
class ChildRecord:
    FORMAT: ClassVar[str] = "profile"

    key: str
    profile: Profile
    # The links of her games, the latest last, and whether each is finished.
    shelf: dict[str, bool] = field(default_factory=dict)
    changed_at: float = 0.0
    games: tuple[SavedGame, ...] = ()  # only in a download, which has no shelf

    def __post_init__(self) -> None:
        links = (re.fullmatch(r"[\w-]+/[^/\\\0]+", link) for link in self.shelf)
        if not (re.fullmatch(CHILD_KEY, self.key) and all(links)):
            raise ValueError(self.key)  # each becomes a path

    @staticmethod
    def slot(key: str) -> "Slot[ChildRecord]":
        return Slot(ChildRecord, f"profiles/{key}.json")


@dataclass(frozen=True)
class KeptRulings:
    FORMAT: ClassVar[str] = "rulings"

    rulings: dict[str, bool] = field(default_factory=dict)

    @staticmethod
    def slot(language: str) -> "Slot[KeptRulings]":
        return Slot(KeptRulings, f"rulings-{language}.json")


@dataclass(frozen=True)
class ClassWords:
    FORMAT: ClassVar[str] = "words"

    words: Lexicon

    @staticmethod
    def slot(language: str) -> "Slot[ClassWords]":
        return Slot(ClassWords, f"words-{language}.json")


@dataclass(frozen=True)
class OwnLesson:
    """Only the teacher's changes, so that an upgrade keeps both hers and ours."""

    FORMAT: ClassVar[str] = "lesson"

    lesson: str
    language: str
    steps: dict[str, Change] = field(default_factory=dict)

    @staticmethod
    def slot(lesson: str, language: str) -> "Slot[OwnLesson]":
        return Slot(OwnLesson, f"lessons/{lesson}-{language}.json")


@dataclass(frozen=True)
class ClassRecord:
    FORMAT: ClassVar[str] = "class"

    school_class: SchoolClass

    @staticmethod
    def slot(key: str) -> "Slot[ClassRecord]":
        return Slot(ClassRecord, f"classes/{key}.json")


@dataclass(frozen=True)
class Teacher:
    FORMAT: ClassVar[str] = "teacher"

    chosen_class: str = NO_CLASS
    pin: Pin | None = None
    backed_up_results: str = ""  # their digest, at the last backup

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w .()-]{1,100}", self.chosen_class):
            raise ValueError(self.chosen_class)  # it becomes a path


TEACHER = Slot(Teacher, "teacher.json")


@dataclass(frozen=True)
class PupilCode:
    name: str
    code: str


@dataclass(frozen=True)
class CheckResults:
    """Only read, to be moved into a class."""

    FORMAT: ClassVar[str] = "results"

    check: str
    pupils: tuple[PupilCode, ...] = ()


@dataclass(frozen=True)
class SiteAddress:
    FORMAT: ClassVar[str] = "site"

    address: str = ""


SITE = Slot(SiteAddress, "site.json")
