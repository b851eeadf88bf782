"""The stage and scenes on which grids are typed in, scored and compared."""

from collections.abc import Sequence
from itertools import count
from math import ceil
from typing import Any

from ...crossword.grid import LINES, Grid
from ...crossword.wordlist import Lexicon
from ...errors import N_, InputError
from ..actions import Press, action, light_action
from ..crossword.judging import WordSheet, WordStage
from ..stage import Menu, Scene, Sheet
from .marking import Marked, mark, ranked
from .reading import check_class_size, read_calls, read_name, read_typed_grid

_LONGEST_COLUMN = 9


class NameTakenError(InputError):
    template = N_("There is already a grid called “{name}”. Add an initial or a number.")


class Typing(Scene["CheckerStage"]):
    """A new grid, or one to correct. The page keeps what was typed until the scene ends."""

    template = "classroom/typing"

    def __init__(self, stage: "CheckerStage", name: str = "") -> None:
        super().__init__(stage)
        self.name = name

    @action
    def check(self, press: Press) -> None:
        stage, fields = self.stage, press.fields
        name = stage.put(fields.get("name", ""), fields.get("grid", ""), instead_of=self.name)
        stage.go(Viewing(stage, name))


class Viewing(Scene["CheckerStage"]):
    template = "classroom/viewing"

    def __init__(self, stage: "CheckerStage", name: str) -> None:
        super().__init__(stage)
        self.name = name

    @property
    def marked(self) -> Marked:
        stage = self.stage
        return mark(self.name, stage.grids[self.name], stage.calls, stage.words)

    @action
    def line(self, press: Press) -> None:
        self.stage.open(WordSheet(self.stage, (self.stage.grids[self.name], press.among(LINES))))

    @action
    def correct(self, _: Press) -> None:
        self.stage.go(Typing(self.stage, self.name))

    @action
    def remove(self, _: Press) -> None:
        self.stage.take_away([self.name])


class Comparing(Scene["CheckerStage"]):
    template = "classroom/comparing"
    per_page = 3 * _LONGEST_COLUMN
    page = 0

    @property
    def pages(self) -> Sequence[int]:
        return range(0, len(self.stage.grids), self.per_page)

    @property
    def rows(self) -> list[tuple[int, Marked]]:
        return self.stage.ranking[self.page * self.per_page :][: self.per_page]

    @property
    def per_column(self) -> int:
        """As few columns as will do, of even length."""
        entries = len(self.rows)
        return ceil(entries / ceil(entries / _LONGEST_COLUMN))

    @light_action
    def turn_page(self, press: Press) -> None:
        self.page = press.index(len(self.pages))

    @action
    def view(self, press: Press) -> None:
        self.stage.go(Viewing(self.stage, press.among(self.rows)[1].name))

    @action
    def remove_all(self, _: Press) -> None:
        self.stage.take_away(list(self.stage.grids))

    @action
    def bring_back(self, _: Press) -> None:
        self.stage.restore()


class CallsSheet(Sheet["CheckerStage"]):
    template = "classroom/calls"

    @action
    def use_calls(self, press: Press) -> None:
        self.stage.calls = read_calls(press.fields.get("calls", ""), self.stage.words.language)
        self.stage.open(None)


class ClassMenu(Menu["CheckerStage"]):
    template = "classroom/menu"


class CheckerStage(WordStage):
    help_template = "classroom/help.jinja"
    has_caller = False

    def __init__(self, language: str | None, words: Lexicon | None = None) -> None:
        super().__init__(language)
        self._words_were_given = words is not None
        self._words = self.kept_words(self.t.language) if words is None else words
        self.calls = ""
        self.grids: dict[str, Grid] = {}
        self.removed: dict[str, Grid] = {}  # by the last removal, which may have been a slip
        self.go(Typing(self))

    @property
    def title(self) -> str:
        return self.t("Checker")

    @property
    def layout(self) -> str:
        return "beside checker" if isinstance(self.scene, Viewing) else "stacked checker"

    @property
    def words(self) -> Lexicon:
        return self._words

    def use_words(self, words: Lexicon) -> None:
        self._words = words

    def speak(self, language: str) -> None:
        super().speak(language)
        if not self.calls:
            self.offer_alphabet(language)

    def offer_alphabet(self, language: str) -> None:
        """Play in this language, unless grids or a teacher's own words would be lost."""
        words = self.words
        if language == words.language or self.grids or self._words_were_given:
            return
        if words == self.kept_words(words.language):
            self._words, self.removed = self.kept_words(language), {}

    def make_menu(self) -> Sheet[Any]:
        return ClassMenu(self)

    @property
    def ranking(self) -> list[tuple[int, Marked]]:
        return ranked(self.grids, self.calls, self.words)

    def put(self, name: object, grid: object, instead_of: str = "") -> str:
        """Add a grid, or correct one. Returns the name that it now has."""
        rows = read_typed_grid(grid, self.words.language)
        name = read_name(name) or instead_of or self.spare_name
        if name in self.grids and name != instead_of:
            raise NameTakenError(name=name)
        entries = [(name, rows) if each[0] == instead_of else each for each in self.grids.items()]
        grids = dict([*entries, (name, rows)])
        check_class_size(len(grids))
        self.grids = grids
        return name

    @property
    def spare_name(self) -> str:
        names = (self.t("Grid {n}", n=n) for n in count(len(self.grids) + 1))
        return next(name for name in names if name not in self.grids)

    def take_away(self, names: list[str]) -> None:
        if names:
            self.removed = {name: self.grids.pop(name) for name in names}
            self.go(Comparing(self))

    def restore(self) -> None:
        check_class_size(len(self.grids) + len(self.removed))
        for name, grid in self.removed.items():
            self.put("" if name in self.grids else name, grid)
        self.removed = {}

    def show_grids(self) -> None:
        if len(self.grids) == 1:
            self.go(Viewing(self, *self.grids))
        else:
            self.go(Comparing(self) if self.grids else Typing(self))

    @action
    def add(self, _: Press) -> None:
        self.go(Typing(self))

    @action
    def compare(self, _: Press) -> None:
        self.go(Comparing(self))

    @action
    def edit_calls(self, _: Press) -> None:
        self.open(CallsSheet(self))

    def describe(self) -> str:
        lines = [f"{len(self.calls)}/36 {self.calls}".strip()]
        for place, marked in self.ranking:
            found = ", ".join(f"{word.text} {word.points}" for word in marked.result.words)
            lines.append(f"{place}. {marked.name} {marked.result.total}: {found or '—'}")
            if marked.differs:
                lines.append(marked.say_letters(self.t))
        return "\n".join(lines)
