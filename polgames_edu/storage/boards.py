"""The work on each kind of board. A screen changes its own record, and `.keep` stores it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from polgames_edu.core.errors import N_, InputError
from polgames_edu.crossword.grid import FULL_SIZE, Cell, Grid
from polgames_edu.crossword.words.lexicon import Lexicon
from polgames_edu.stop23.record import Bookmark
from polgames_edu.stop23.scoring import RuleSet

from .records import SavedGame, Slot


class BoardNameError(InputError):
    template = N_("“{name}” cannot name a board. Use up to 60 letters a–z, digits and hyphens.")


@dataclass
class Work:
    """A board with nothing to keep has just this."""


@dataclass
class WordWork(Work):
    words: Lexicon  # with this board's own rulings, and without the teacher's


@dataclass
class GameWork(Work):
    saved: SavedGame
    is_replay: bool = False
    child: str = ""  # the key of who sat at the board
    link: str = ""  # of the game's own file, if it is saved after every move


@dataclass
class LineWork(Work):
    bookmark: Bookmark


@dataclass
class LabWork(Work):
    number: int
    tool: str
    steps: dict[str, list[int]]  # by tool


@dataclass
class RefereeWork(Work):
    line: str = ""
    cleared: str = ""  # by "New line", which may have been a slip
    players: int = 2
    rules: RuleSet = RuleSet.FULL


@dataclass
class PutAside:
    """A class's game that was on show when someone pressed "Start again"."""

    calls: str
    grids: dict[str, Grid]
    words: Lexicon
    size: int = FULL_SIZE


@dataclass
class ClassGameWork(WordWork):
    calls: str = ""
    size: int = FULL_SIZE  # of the grids, as far as that is known
    players: list[str] = field(default_factory=list)
    grids: dict[str, Grid] = field(default_factory=dict)
    removed: dict[str, Grid] = field(default_factory=dict)  # the last removal may have been a slip
    # Half-typed names and rows, by the grid that they correct.
    drafts: dict[str, tuple[str, str]] = field(default_factory=dict)
    put_aside: list[PutAside] = field(default_factory=list)
    scene: str = "form"  # or "calling", "ranking" or "grid"
    grid: str = ""  # the name of the one on show
    furthest: str = ""  # the calls before a lesson's Back, so that its Next repeats them


@dataclass
class OwnGridWork(WordWork):
    size: int = FULL_SIZE
    moves: list[tuple[str, Cell]] = field(default_factory=list)
    called: str = ""  # and not yet written
    put_aside: tuple[int, list[tuple[str, Cell]]] | None = None


@dataclass
class SorterWork(WordWork):
    waiting: list[str] = field(default_factory=list)
    sorted: list[str] = field(default_factory=list)


@dataclass
class DeskWork(Work):
    check: str = ""
    tab: str = ""
    drafts: dict[str, str] = field(default_factory=dict)  # lines not yet read in, by check
    day: str = ""  # of the sitting; empty for the check's latest


@dataclass
class CheckAttempt:
    """One pupil's first tries at one check, with "" where she asked to be shown."""

    key: str
    check: str
    number: int | None  # None in an attempt from before pupils gave their numbers
    first_tries: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)  # the pictures that lead back to it, sorted
    wrong_guesses: int = 0  # at the secret, since it was last opened
    answered_at: float = 0.0  # the time of its latest answer, if that is known

    @property
    def progress(self) -> tuple[int, bool]:
        """Its last step is to hand its secret on to a new attempt."""
        return len(self.first_tries), not self.secret


@dataclass
class AnswersWork(Work):
    check: str = ""
    attempts: list[CheckAttempt] = field(default_factory=list)

    def joined(self, others: Iterable[Work]) -> "AnswersWork":
        """With the attempts of other versions. Of two copies of one, the longer stays."""
        attempts = {each.key: each for each in self.attempts}
        for other in others:
            for theirs in other.attempts if isinstance(other, AnswersWork) else ():
                ours = attempts.setdefault(theirs.key, theirs)
                attempts[theirs.key] = max(ours, theirs, key=lambda each: each.progress)
        return AnswersWork(self.check, list(attempts.values()))


@dataclass
class LessonWork(Work):
    lesson: str = ""  # empty while one is being chosen
    steps: dict[str, str] = field(default_factory=dict)  # each lesson's; empty at its title
    answered: bool = False
    boards: dict[str, Work] = field(default_factory=dict)


@dataclass(frozen=True)
class KeptBoard:
    FORMAT: ClassVar[str] = "board"

    work: Work
    language: str
    first_language: str  # the one that the board was asked for in
    others: tuple[Work, ...] = ()  # versions that another window made at the same time

    def __post_init__(self) -> None:
        if isinstance(self.work, AnswersWork):  # each attempt is a pupil's own, and has no rival
            object.__setattr__(self, "work", self.work.joined(self.others))
            object.__setattr__(self, "others", ())

    @staticmethod
    def slot(kind: str, name: object, owner: str = "") -> "Slot[KeptBoard]":
        """`owner` is the key of a class, on a board that each class has to itself."""
        if not isinstance(name, str) or not re.fullmatch("[A-Za-z0-9_-]{1,60}", name):
            raise BoardNameError(name=name)
        ending = f".{owner}.json" if owner else ".json"
        return Slot(KeptBoard, f"boards/{kind}-{name.lower()}{ending}")

    def beside(self, work: Work) -> tuple[Work, ...]:
        """Every version here that is not this one."""
        return tuple(each for each in (*self.others, self.work) if each != work)


# Files store these names.
WORKS: dict[str, type[Work]] = {
    "none": Work,
    "words": WordWork,
    "game": GameWork,
    "line": LineWork,
    "lab": LabWork,
    "referee": RefereeWork,
    "class-game": ClassGameWork,
    "own-grid": OwnGridWork,
    "sorter": SorterWork,
    "desk": DeskWork,
    "answers": AnswersWork,
    "lesson": LessonWork,
}
