"""A result stays with its pupil through new numbers, Undo, backups and a colleague's file."""

from base64 import b64decode
from dataclasses import replace
from datetime import date, timedelta

import pytest

from polgames_edu.learning.checks import find_codes
from polgames_edu.learning.classes.games import Games, Table
from polgames_edu.learning.classes.merging import differences, merged
from polgames_edu.learning.classes.pupil import Pupil
from polgames_edu.learning.classes.school_class import SchoolClass
from polgames_edu.learning.classes.sitting import Entry, Sitting
from polgames_edu.storage import backup, classes
from polgames_edu.storage.store import Store

from .test_checks import (
    CHECK,
    add_class,
    all_right,
    desk,
    odd_is_prime,
    paste,
    stored,
    table,
    unlock,
)
from .test_classes import register

THREE = "1 Ula\n2 Kuba\n3 Ewa"
PUPILS = Pupil(1, "Ula"), Pupil(2, "Kuba"), Pupil(3, "Ewa")


def sat(*numbers, pupils=PUPILS, days_ago=0):
    day = (date.today() - timedelta(days_ago)).isoformat()
    entries = tuple(Entry(all_right(n), n) for n in numbers)
    return SchoolClass("5a", pupils, (Sitting(CHECK.code, day, entries),))


def with_results(school_class):
    (sitting,) = school_class.sittings
    return [(line.number, line.name) for line in school_class.lines(sitting) if line.result]


def renumber(page, was, number, name):
    return page.press("pick_pupil", was).press(
        "save_pupil", fields={"number": number, "name": name}
    )


@pytest.mark.parametrize("number", ["2", "4"])
def test_an_older_backup_never_gives_a_result_to_another_pupil(number):
    page = paste(add_class(desk(), "5a", "1 Ula\n2 Kuba\n3 Ewa"), all_right(1), all_right(2))
    older = backup.unpack(backup.pack(Store()), "a.zip")
    renumber(register(page).press("pick_pupil", 2).press("remove_pupil"), 3, number, "Ewa M.")
    renumber(page, 1, "9", "Ula")
    for _ in range(2):
        backup.restore(Store(), older)
        assert sorted(table(desk())) == [("Ewa M.", ""), ("Kuba", "12"), ("Ula", "12")]


def test_a_removed_pupils_code_does_not_go_to_whoever_gets_his_number():
    page = register(paste(add_class(desk()), all_right(2))).press("pick_pupil", 2)
    page.press("remove_pupil").press("save_pupil", fields={"number": "2", "name": "Nowa"})
    paste(page.press("close"), all_right(1), all_right(2))
    assert stored() == [(1, all_right(1))]


def test_a_colleagues_class_of_the_same_name_can_be_told_from_hers(monkeypatch, tmp_path):
    with monkeypatch.context() as colleagues:
        colleagues.setenv("POLGAMES_HOME", str(tmp_path / "colleague"))
        data = b64decode(register(add_class(desk())).press("download_class").sent[-1]["base64"])
    page = unlock(add_class(desk()).press("classes").press("new_class"))
    page.press("open_class", "5a.zip", data=data)
    assert [each.name for each in classes.every_class(Store()).values()] == ["5a", "5a 2"]


def test_a_code_that_was_moved_can_still_be_taken_for_its_own_number():
    page = paste(add_class(desk(), "5a", THREE), all_right(1))
    table(page)
    page.press("open_pupil", 0).press("correct").press("give_code", 0, fields={"numbers": "3"})
    paste(page, all_right(1))
    assert stored() == [(3, all_right(1))]
    page.press("accept")
    assert stored() == [(1, all_right(1)), (3, all_right(1))]


def test_a_late_code_whose_number_has_changed_hands_is_asked_about():
    page = register(paste(add_class(desk(), "5a", THREE), all_right(1)))
    for was, number, name in (2, "9", "Kuba"), (3, "2", "Ewa"), (9, "3", "Kuba"):
        renumber(page, was, number, name)
    page = paste(desk(), odd_is_prime(2))
    assert stored() == [(0, odd_is_prime(2)), (1, all_right(1))]
    page.press("give_code", 0, fields={"numbers": "3"})
    assert table(desk()) == [("Ula", "12"), ("Ewa", ""), ("Kuba", "8")]


def test_a_parents_page_never_has_one_pupils_name_over_anothers_results():
    page = paste(add_class(desk(), "5a", THREE), odd_is_prime(2), all_right(3))
    table(page)
    page.press("open_pupil", 1)
    renumber(register(desk()).press("pick_pupil", 2).press("remove_pupil"), 3, "2", "Ewa")
    printed = str(page.send("returned").press("print_page").sent[-1])
    assert ("Ewa" in printed, "Kuba" in printed) == (True, False)


@pytest.mark.parametrize("deleted", ["result", "pupil"])
def test_undo_works_after_another_window_has_added_a_result(deleted):
    page = paste(add_class(desk(), "5a", THREE), all_right(1))
    if deleted == "pupil":
        register(page).press("pick_pupil", 1).press("remove_pupil")
    else:
        table(page)
        page.press("open_pupil", 0).press("correct").press("delete_code", 0)
    paste(desk(), all_right(2))
    page.press("accept")
    assert table(desk()) == [("Ula", "12"), ("Kuba", "12"), ("Ewa", "")]


def test_with_numbers_alone_a_removed_pupils_result_waits_to_be_settled():
    theirs = sat(2, pupils=(Pupil(1), Pupil(2), Pupil(3)))
    ours = replace(theirs, sittings=()).without_pupil(2).with_pupil(Pupil(2), was=3)
    both = merged(ours, theirs)
    assert both.doubts(both.sittings[0]) == [Entry(all_right(2))]


def test_a_file_that_goes_there_and_back_counts_each_result_once():
    theirs = sat(1, 2)
    ours = merged(theirs.without_pupil(2).with_pupil(Pupil(2, "Ewa"), was=3), theirs)
    assert with_results(ours) == [(1, "Ula"), (0, "Kuba")]
    assert with_results(merged(theirs, ours)) == [(1, "Ula"), (2, "Kuba")]
    assert differences(ours, theirs) == [2, 3]


def test_one_sitting_that_two_teachers_entered_on_two_days_stays_one():
    assert len(with_results(merged(sat(1, 2, days_ago=1), sat(2, 3)))) == 3
    assert len(merged(sat(1, 2, days_ago=14), sat(2, 3)).sittings) == 2


def test_a_tournament_gets_a_colleagues_results_and_a_returning_pupils_wins():
    def played(*winners):
        tables = Table((1, 2), frozenset(winners[0])), Table((3, 4), frozenset(winners[1]))
        return SchoolClass("5a", (*PUPILS, Pupil(4)), games={"23-stop": Games((tables,))})

    assert merged(played({0}, ()), played((), {1})) == played({0}, {1})
    assert merged(played({0}, {1}).without_pupil(1), played({0}, ())) == played({0}, {1})


@pytest.mark.parametrize("dash", "\u2010\u2011\u2012\u2013")
def test_a_code_is_read_with_any_dash(dash):
    (result,) = find_codes(all_right(2).replace("-", dash), CHECK).results
    assert result.code == all_right(2)
