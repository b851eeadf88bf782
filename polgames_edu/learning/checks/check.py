"""A check, and a pupil's first tries at it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256
from random import Random

from polgames_edu.core.chance import new_seed, shuffled
from polgames_edu.core.errors import N_, InputError, UnknownChoiceError
from polgames_edu.core.game import is_whole
from polgames_edu.core.pictures import picture_of
from polgames_edu.crossword.words.languages import read_word_language
from polgames_edu.learning.questions.task import NO, YES, Mistake, Skill, Task

from . import sheets
from .codes import Code
from .diagnosis import diagnose
from .first_papers import FIRST_PAPERS
from .paper import Paper, balanced
from .papers import PAPERS
from .tries import FIRST_FORMAT, MOST_NUMBER, NUMBERED, Format

TOPICS = {
    "primes": N_("Primes and rectangles"),
    "divisibility": N_("Rules of divisibility"),
    "factors": N_("Divisors and prime factors"),
    "losses": N_("Gains and losses"),
    "23-stop": N_("The full 23-Stop"),
    "nouns": N_("Nouns"),
    "crossword": N_("The full Krzyżówka"),
}
_SEEDS = 32**3
_CHECK = Code(6, 2, 1021)
_ALL_PAPERS = FIRST_PAPERS | PAPERS


class CheckCodeError(InputError):
    template = N_("“{code}” is not the code of a check. Look at each of its 6 characters again.")


class NewerCheckError(InputError):
    template = N_("The check {code} comes from a newer version of this program.")


class ResultCodeError(InputError):
    template = N_("“{code}” is no result of check {check}. It is miscopied, or from another check.")


class AnswerCountError(InputError):
    template = N_("I need a list of {count} answers, with None for a skipped question.")


class SeedError(InputError):
    template = N_("A seed is a whole number, not “{seed}”.")


class RegisterNumberError(InputError):
    template = N_("A register number is a whole number from 1 to {most}, not “{number}”.")


@dataclass(frozen=True)
class Result:
    code: str
    number: int | None  # in the class register
    answers: tuple[str | None, ...]  # the option of each first try
    mistakes: tuple[Mistake | None, ...]
    group: str  # "ready", "unclear", or one of the check's `looks_for`

    @property
    def right(self) -> list[bool]:
        return [mistake is None for mistake in self.mistakes]


@dataclass(frozen=True)
class Check:
    _number: int

    _repr_html_ = picture_of

    def __repr__(self) -> str:
        return f"Check({self.code}: {self.topic})"

    @property
    def paper(self) -> Paper:
        return _ALL_PAPERS[self._number // _SEEDS]

    @property
    def _is_first_edition(self) -> bool:
        return self._number // _SEEDS in FIRST_PAPERS

    @property
    def topic(self) -> str:
        return self.paper.topic

    @property
    def code(self) -> str:
        return _CHECK.write(self._number)

    @property
    def password(self) -> str:
        """The teacher's, on pupils' tablets. It follows from the code, so they need no set-up."""
        return f"{int(sha256(self.code.encode()).hexdigest(), 16) % 100_000:05}"

    @property
    def looks_for(self) -> tuple[Mistake, ...]:
        """The misconceptions that it can tell apart."""
        return self.paper.looks_for

    @cached_property
    def questions(self) -> tuple[Task, ...]:
        rng = Random(self._number)
        tasks = shuffled(rng, self.paper.make(rng))
        return tuple(tasks if self._is_first_edition else balanced(rng, tasks))

    @property
    def skills(self) -> dict[Skill, list[int]]:
        """Each skill with the indexes of its questions."""
        indexes = {
            skill: [n for n, question in enumerate(self.questions) if question.skill is skill]
            for skill in Skill
        }
        return {skill: found for skill, found in indexes.items() if found}

    def result_code(self, answers: Iterable[object], number: int | None = None) -> str:
        """From the first answer to each question, and the pupil's register number.

        None stands for a skipped question.
        """
        given = list(answers) if isinstance(answers, Iterable) else []
        if isinstance(answers, str) or len(given) != len(self.questions):
            raise AnswerCountError(count=len(self.questions))
        if number is not None and not (is_whole(number) and 1 <= number <= MOST_NUMBER):
            raise RegisterNumberError(number=number, most=MOST_NUMBER)
        form = FIRST_FORMAT if self._is_first_edition and number is None else NUMBERED
        digits = [_digit(form, *pair) for pair in zip(self.questions, given, strict=True)]
        return form.write(digits, number or 0, self._number)

    def read(self, code: str) -> Result:
        for form in (NUMBERED, FIRST_FORMAT) if self._is_first_edition else (NUMBERED,):
            if tries := form.read(code, len(self.questions), self._number):
                return self._result(form, *tries)
        raise ResultCodeError(code=code, check=self.code)

    def _result(self, form: Format, digits: list[int], number: int) -> Result:
        answers, mistakes = zip(*map(partial(_try, form), self.questions, digits), strict=True)
        group = diagnose(self.questions, mistakes, self.looks_for)
        code = form.write(digits, number, self._number)
        return Result(code, number or None, answers, mistakes, group)

    def sheet(self, version: str) -> tuple[sheets.Item, ...]:
        """The questions as version "A" or "B" has them on paper."""
        return sheets.lay_out(self.questions, version)

    def answers_from(self, letters: str, version: str = "A") -> list[str | None]:
        """The answers behind the letters that a pupil ringed, ready for `result_code`."""
        return sheets.read_letters(self.sheet(version), letters)

    def letters_of(self, result: Result, version: str = "A") -> str:
        return "".join(item.letter(result.answers[item.index]) for item in self.sheet(version))


def _digit(form: Format, question: Task, answer: object) -> int:
    if answer is None:
        return form.skipped
    if isinstance(answer, bool):
        answer = YES if answer else NO
    given = str(answer).strip().replace("−", "-")
    return question.options.index(given) if given in question.options else form.other


def _try(form: Format, question: Task, digit: int) -> tuple[str | None, Mistake | None]:
    if digit < len(question.options):
        return question.options[digit], question.mistake(question.options[digit])
    return None, Mistake.REVEALED if digit == form.skipped else Mistake.OTHER_ANSWER


def make(topic: str, seed: int | None = None, language: str = "pl") -> Check:
    """The check of the lesson with this name. `language` is that of its words, if it has any."""
    language, seed = read_word_language(language), new_seed(Random()) if seed is None else seed
    if not is_whole(seed):
        raise SeedError(seed=seed)
    for number, paper in PAPERS.items():
        if paper.topic == topic and paper.language in ("", language):
            return Check(number * _SEEDS + seed % _SEEDS)
    raise UnknownChoiceError(choice=topic, choices=", ".join(TOPICS))


def from_code(code: str) -> Check:
    if (number := _CHECK.read(code)) is None or number // _SEEDS < min(_ALL_PAPERS):
        raise CheckCodeError(code=code)
    if number // _SEEDS not in _ALL_PAPERS:
        raise NewerCheckError(code=code)
    return Check(number)
