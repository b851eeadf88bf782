"""One tablet, with mistyped numbers, a second class, a second day and a backup."""

import time
from contextlib import contextmanager

import pytest

from polgames_edu import DominoTable
from polgames_edu.screens.base.keeping import Keeper
from polgames_edu.storage import backup
from polgames_edu.storage.store import Store

from .test_checks import CHECK, PIN, all_right, arrive, as_teacher, pick, sit, tablet
from .test_saving import arrive as say_who

HOUR, DAY = 3600, 24 * 3600


@contextmanager
def ago(seconds):
    then = time.time() - seconds
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", lambda: then)
        yield


def as_namesake(secret):
    """Another pupil types 7, and says that she has not been here."""
    return pick(tablet().press("use_number", fields={"number": "7"}).press("not_me"), secret)


def give_up(page, questions=CHECK.questions):
    for _ in questions:
        page.press("reveal").press("next")
    return page


def gathered():
    return as_teacher(tablet(), "gather")


def codes(page):
    if page.tree().find(".//*[@class='gathered-codes']") is None:
        page.press("as_text")
    return [code.text for code in page.tree().find(".//*[@class='gathered-codes']")]


def test_the_teacher_chooses_between_two_attempts_under_one_number():
    hers = repr(sit(tablet(), 7, CHECK.questions[:10]).widget)
    his = repr(give_up(as_namesake((3, 4, 5))).widget)
    assert "Not finished: 7" in gathered().text()
    for choice, attempt in enumerate([his, hers]):
        page = as_teacher(tablet().press("use_number", fields={"number": "7"}), "ask_teacher")
        assert repr(page.press("open_attempt", choice).widget) == attempt


def test_one_number_with_one_secret_opens_neither_attempt():
    sit(tablet(), 7)
    give_up(as_namesake((0, 1, 2)))
    page = arrive(tablet(), 7)
    assert page.offers("ask_teacher")
    assert all_right(7) not in page.html()


def test_her_right_pictures_for_a_locked_attempt_do_not_lock_his():
    sit(tablet(), 7, CHECK.questions[:10])
    for _ in range(3):
        arrive(tablet(), 7, (3, 4, 5))
    his = repr(give_up(as_namesake((3, 4, 5)), CHECK.questions[:2]).widget)
    for _ in range(3):
        assert arrive(tablet(), 7).offers("ask_teacher")
    assert repr(arrive(tablet(), 7, (3, 4, 5)).widget) == his


def test_the_next_class_hands_in_only_its_own_codes():
    with ago(HOUR):
        sit(tablet(), 1)
    with ago(HOUR - 600):
        sit(tablet(), 2)
    sit(tablet(), 3)
    page = gathered()
    assert codes(page) == [all_right(3)]
    assert codes(page.press("sitting", 0)) == [all_right(1), all_right(2)]


def test_on_another_day_she_finds_her_code_and_may_answer_again():
    with ago(2 * DAY):
        sit(tablet(), 7)
    assert gathered().offers("sitting")
    page = arrive(tablet(), 7)
    assert all_right(7) in page.text()
    older = backup.unpack(backup.pack(Store()), "a.zip")
    page.press("answer_again")
    newer = backup.unpack(backup.pack(Store()), "a.zip")
    Store().take_out(backup.everything(Store()))
    for copies in (older, newer):
        backup.restore(Store(), copies)
    page = give_up(arrive(tablet(), 7))
    assert not page.offers("answer_again")
    page = gathered()
    assert codes(page) == [CHECK.result_code([None] * 12, 7)]
    assert codes(page.press("sitting", 0)) == [all_right(7)]


def test_a_restored_backup_adds_attempts_and_shortens_none():
    sit(tablet(), 6)
    sit(tablet(), 7, CHECK.questions[:3])
    older = backup.unpack(backup.pack(Store()), "a.zip")
    page = arrive(tablet(), 7)
    for question in CHECK.questions[3:]:
        page.press("answer", question.answer).press("next")
    newer = backup.unpack(backup.pack(Store()), "a.zip")
    Store().take_out(backup.everything(Store()))
    sit(tablet(), 8)
    for copies in (older, newer, older):
        backup.restore(Store(), copies)
    assert codes(gathered()) == [all_right(6), all_right(7), all_right(8)]
    assert not tablet().press("menu").offers("other_version")


def test_two_tabs_that_save_at_one_moment_keep_both_pupils(monkeypatch):
    first, second = arrive(tablet(), 1), arrive(tablet(), 2)
    with monkeypatch.context() as racing:
        racing.setattr(Keeper, "catch_up", lambda _: False)
        first.press("reveal")
        second.press("reveal")
    give_up(second.press("next"), CHECK.questions[1:])
    assert "Codes of numbers: 2 Not finished: 1" in gathered().text()


@pytest.mark.parametrize(
    ("numbers", "age", "is_guarded"),
    [((1, 2), 0, True), ((1,), 0, False), ((1, 2), 8 * DAY, False)],
)
def test_erasing_everything_needs_the_password_while_a_class_waits(numbers, age, is_guarded):
    with ago(age):
        for number in numbers:
            sit(tablet(), number)
    page = say_who(DominoTable, "Ola").press("menu").press("backup").press("erase")
    assert page.offers("reply") != is_guarded
    if is_guarded:
        assert not page.press("unlock", fields=PIN).offers("reply")
        page.press("unlock", fields={"pin": CHECK.password})
    page.press("reply", 1)
    assert not tablet().offers("gather")
