"""The sheets on which words are explained and ruled on. Any stage with grids can host them."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from ... import store
from ...crossword import wordfile
from ...crossword.explanation import explain_line
from ...crossword.grid import Grid, Line
from ...crossword.letters import alphabetical
from ...crossword.scoring import LineScore, score_line
from ...crossword.verdict import Reason, Verdict, judge, passed_over
from ...crossword.wordlist import Lexicon, Skipped, lexicon
from ...errors import InputError
from ..actions import Press, action
from ..stage import Sheet, Stage


class WordStage(Stage):
    """A stage whose word list a teacher can question and change."""

    @property
    @abstractmethod
    def words(self) -> Lexicon: ...

    @abstractmethod
    def use_words(self, words: Lexicon) -> None:
        """Score everything by these words from now on."""

    def kept_words(self, language: str) -> Lexicon:
        """The built-in list with the kept rulings, or without them if their file is damaged."""
        try:
            return store.kept_words(language)
        except InputError as error:
            self.tell(self.t.error(error), bad=True)
            return lexicon(language)

    def picked_line(self, grid: Grid) -> Line | None:
        """The line of this grid that an open sheet is explaining."""
        place = self.sheet.place if isinstance(self.sheet, WordSheet) else None
        return place[1] if place and place[0] == grid else None

    @action
    def check_word(self, _: Press) -> None:
        self.open(WordSheet(self))

    @action
    def rulings(self, _: Press) -> None:
        self.open(RulingsSheet(self))

    @action
    def class_list(self, _: Press) -> None:
        self.open(ClassListSheet(self))


@dataclass(frozen=True)
class Case:
    """A verdict, and whether its ruling is kept for later games."""

    verdict: Verdict
    kept: bool

    @property
    def is_ruled(self) -> bool:
        return self.verdict.reason in (Reason.COUNTED, Reason.STRUCK)


class Ruling(Sheet[WordStage]):
    """A sheet of verdicts. Its buttons name the word that they rule on."""

    def __init__(self, stage: WordStage) -> None:
        super().__init__(stage)
        self._kept = stage.kept_words(stage.words.language).rulings

    def case(self, verdict: Verdict) -> Case:
        return Case(verdict, self._kept.get(verdict.word) == verdict.counts)

    def _rule(self, word: str, counts: bool | None) -> None:
        self.stage.use_words(self.stage.words.with_ruling(word, counts))

    def _keep(self, word: str, counts: bool | None) -> None:
        stage, language = self.stage, self.stage.words.language
        try:
            store.keep_ruling(language, word, counts)
        except OSError:
            stage.tell(stage.t("I cannot store that: the disk is full or locked."), bad=True)
        self._kept = stage.kept_words(language).rulings

    @action
    def count(self, press: Press) -> None:
        self._rule(press.arg, True)

    @action
    def strike(self, press: Press) -> None:
        self._rule(press.arg, False)

    @action
    def take_back(self, press: Press) -> None:
        self._rule(press.arg, None)
        if press.arg in self._kept:
            self._keep(press.arg, None)

    @action
    def keep(self, press: Press) -> None:
        if press.arg in (rulings := self.stage.words.rulings):
            already = self._kept.get(press.arg) == rulings[press.arg]
            self._keep(press.arg, None if already else rulings[press.arg])


class WordSheet(Ruling):
    """Answers "is this a word?", and explains a line if it was opened from one."""

    template = "crossword/word_sheet"

    def __init__(
        self, stage: WordStage, place: tuple[Grid, Line] | None = None, *, on_left: bool = False
    ) -> None:
        super().__init__(stage)
        self.on_left = on_left  # so that it does not cover the grid it explains
        self.place = place
        self._asked: str | None = None

    @property
    def line(self) -> LineScore | None:
        return self.place and score_line(self.place[1], self.place[0], self.stage.words)

    @property
    def sentences(self) -> list[str]:
        line, stage = self.line, self.stage
        return explain_line(line, stage.words, stage.t) if line else []

    @property
    def cases(self) -> list[Case]:
        words, line = self.stage.words, self.line
        verdicts = [] if self._asked is None else [judge(self._asked, words)]
        if line:
            verdicts += [judge(line.word.text, words)] if line.word else []
            verdicts += passed_over(line, words)
        return [self.case(verdict) for verdict in dict.fromkeys(verdicts)]

    @property
    def field_key(self) -> int:
        """Changes when the field must be emptied: a word that is not shown must not linger."""
        hidden = self._asked is not None and not judge(self._asked, self.stage.words).word
        return self.stage.position if hidden else 0

    @action
    def ask(self, press: Press) -> None:
        self._asked = press.fields.get("word", "")[:100]


class RulingsSheet(Ruling):
    template = "crossword/rulings"

    @property
    def cases(self) -> list[Case]:
        words = self.stage.words
        return [self.case(judge(word, words)) for word in sorted(words.rulings)]


class ClassListSheet(Sheet[WordStage]):
    template = "crossword/class_list"
    most_bytes = wordfile.MOST_BYTES
    skipped: tuple[Skipped, ...] = ()

    @property
    def preview(self) -> list[str]:
        words = self.stage.words
        return sorted(words.own - words.sensitive, key=alphabetical)[:40]

    def _use(self, own: Iterable[str], *, replace: bool) -> None:
        self.stage.use_words(self.stage.words.with_class_list(own, replace=replace))

    @action
    def upload(self, press: Press) -> None:
        words = self.stage.words
        read = wordfile.parse_words(press.data, press.arg, words.language)
        self.skipped = read.skipped
        self._use(read.own, replace=not words.builtin)

    @action
    def mode(self, press: Press) -> None:
        if own := self.stage.words.own:
            self._use(own, replace=bool(press.index(2)))

    @action
    def remove(self, _: Press) -> None:
        self.skipped = ()
        self._use((), replace=False)
