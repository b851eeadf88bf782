"""The rules of divisibility, their pictures and their worksheet, against plain division."""

from itertools import pairwise
from math import prod

import pytest

from polgames_edu import CheckSheet, checks
from polgames_edu.i18n import translator
from polgames_edu.learning.questions.pictures import Bundles, Digits, Hundred
from polgames_edu.primes.divisibility import RULES, rules_met, unmasking, why_divisible
from polgames_edu.printouts.order import Pages

from .pages import Page
from .test_checks import arrive
from .test_pictures import drawn, written
from .test_printouts import having, keys, numbers, printed, text

DIVISORS = (2, 3, 4, 5, 9, 10)


def test_every_rule_agrees_with_division():
    for n in range(3000):
        assert rules_met(n) == [d for d in DIVISORS if n % d == 0]


def test_a_rule_unmasks_no_prime_not_even_its_own_divisor():
    assert [unmasking(n) for n in (2, 3, 5, 97, 49, 4, 87, 95)] == [*[None] * 5, 2, 3, 5]


@pytest.mark.parametrize(("language", "denial"), [("en", " not "), ("pl", " nie ")])
def test_an_explanation_gives_the_true_verdict(language, denial):
    for n in range(1, 300):
        for divisor in RULES:
            assert (denial in why_divisible(n, divisor, translator(language))) == bool(n % divisor)


@pytest.mark.parametrize("divisor", DIVISORS)
def test_the_chart_marks_each_multiple(divisor):
    cells = list(drawn(Hundred(divisor)))
    marked = [cells[n + 1].text for n, cell in enumerate(cells) if cell.get("class") == "marked"]
    assert list(map(int, marked)) == list(range(divisor, 101, divisor))


@pytest.mark.parametrize("divisor", DIVISORS)
@pytest.mark.parametrize("n", [7, 90, 234, 1316, 9099])
def test_bundles_add_up_and_the_plain_ones_always_divide(n, divisor):
    picture = drawn(Bundles(n, divisor, is_worked=False))
    plain, rest = [], len(picture.findall("{*}circle"))
    for frame, label in pairwise(picture):
        if frame.get("height") != "13":  # a digit's own frame is taller
            continue
        if frame.get("class"):
            rest += int(label.text)
        else:
            plain.append(int(label.text))
    assert sum(plain) + rest == n
    assert not any(bundle % divisor for bundle in plain)
    assert rest == RULES[divisor].clue.of(n)


def test_digits_show_the_working_only_when_asked():
    assert written(Digits(1316, 4)) == [*"1316", "1300 + 16"]
    assert written(Digits(234, 9)) == [*"234", "2 + 3 + 4 = 9"]
    assert written(Digits(234)) == written(Digits(234, 9, is_worked=False)) == [*"234"]


def test_a_check_shows_the_reasons_picture_only_after_the_answer():
    check = checks.make("divisibility", 1)
    page = arrive(Page(CheckSheet("en", code=check.code)), 7)
    gained = 0
    for question in check.questions:
        before = having(page.tree(), "question-picture")
        assert bool(before) == bool(question.picture)
        after = having(page.press("answer", question.answer).tree(), "question-picture")
        gained += len(after) - len(before)
        page.press("next")
    assert gained == 4  # the why-questions


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_worksheets_keys_are_right(level):
    for page in keys("divisibility", level=level):
        bundles, table, missing, unmask, claim = having(page, "task")
        (n,) = numbers(bundles.find("h2"))
        verdicts = ["no" if n % divisor else "yes" for divisor in (3, 9)]
        spare = len(bundles.findall(".//circle"))
        assert list(map(text, having(bundles, "answer"))) == [str(spare), *verdicts]
        for first, working, *cells in table.findall(".//tr")[1:]:
            n = int(text(first))
            assert len(str(n)) == level + 1
            assert numbers(working)[-1] == sum(map(int, str(n)))
            assert [bool(text(cell)) for cell in cells] == [n % d == 0 for d in DIVISORS]
        for part in having(missing, "thirds")[0]:
            (divisor,), start = numbers(part[0]), part.find(".//svg").get("aria-label")[:-1]
            fitting = [digit for digit in range(10) if int(f"{start}{digit}") % divisor == 0]
            assert numbers(having(part, "answer")[0]) == fitting != []
        for n, *factors in map(numbers, having(unmask, "pupil")):
            assert prod(factors) == n > max(factors)
        n, divisor, *_ = numbers(claim.find("h2"))
        assert n % divisor
        assert text(having(claim, "answer")[0]).startswith("No.")


def test_only_the_easier_sheet_recalls_the_rules_and_none_shows_an_answer():
    for level in (1, 2, 3):
        (page,) = printed("divisibility", level=level, versions=1, pages=Pages.SHEETS)
        assert bool(having(page, "worked")) == (level == 1)
        assert having(page, "answer") == []
        assert "+" not in text(page)
