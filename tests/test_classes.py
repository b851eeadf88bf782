"""Classes: reading a register, the PIN, each class's own work, its file and the end of its year."""

import shutil
import time
from base64 import b64decode
from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import Workbook

from polgames_edu import CheckDesk, Lesson, checks
from polgames_edu.i18n import translator
from polgames_edu.learning.classes.pupil import polish_order
from polgames_edu.learning.classes.register import read_register
from polgames_edu.storage import backup, classes
from polgames_edu.storage.store import Store
from polgames_edu.widgets.lobby import Lobby

from .pages import Page
from .stored import every_file
from .test_checks import (
    ALL_RIGHT,
    CHECK,
    PIN,
    add_class,
    all_right,
    desk,
    marked_class,
    odd_is_prime,
    paste,
    stored,
    table,
    unlock,
)
from .test_printouts import having, text
from .test_saving import SAVES

BOTH = [(1, "Nowak Anna"), (2, "Żak-Łoś Jan")]


def read(content):
    pupils, left_out = read_register(content, "5a.xlsx", "pl").read()
    return [(pupil.number, pupil.name) for pupil in pupils], left_out


def choose(page, name):
    page.press("menu").press("classes")
    (button,) = (each for each in page.controls("choose_class") if text(each) == name)
    return page.press("choose_class", button.get("data-arg"))


def register(page):
    return unlock(page.press("menu").press("classes").press("edit_class"))


@pytest.mark.parametrize(
    ("typed", "pupils"),
    [
        ("Nowak Anna\nŻak-Łoś Jan", BOTH),
        ("Klasa 5a\n\n1. Nowak Anna\n2) Żak-Łoś Jan\nRazem: 2", BOTH),
        ("Lista uczniów\nNowak, Anna\nŻak-Łoś, Jan", BOTH),
        ("Nr Nazwisko i imię\n1 Nowak Anna\n2 Żak – Łoś Jan", BOTH),
        ("1\tNowak\tAnna\tK\t5\n2\tŻak-Łoś\tJan\tM\t5", BOTH),
        ("1;Nowak Anna;Nowak Ewa\n2;Żak-Łoś Jan;Żak Adam", BOTH),
        ("Nowak Anna\ta@b.pl\t5\nŻak-Łoś Jan\tj@b.pl\t4", BOTH),
        ("Nowak Anna\t5\nŻak-Łoś Jan\t4", BOTH),
        ("E-mail,Surname,First name,Parent\na@b.pl,Nowak,Anna,Ewa\nj@b.pl,Żak-Łoś,Jan,Ola", BOTH),
        ("Lp.;Uczeń;Nr w dzienniku\n1;Ola;4\n2;Jan;9", [(4, "Ola"), (9, "Jan")]),
        ("Klasa 5a\nWychowawca: Anna Kot\nNowak Anna\nŻak-Łoś Jan", BOTH),
        ("Imię;Nr w dz.\nOla;4\nJan;9", [(4, "Ola"), (9, "Jan")]),
        ("1\tOla\t3\tEwa\n2\tJan\t\t", [(1, "Ola"), (2, "Jan"), (3, "Ewa")]),
        ("1. Ola\t3. Ewa\n2. Jan\t4. Iga", [(1, "Ola"), (2, "Jan"), (3, "Ewa"), (4, "Iga")]),
        ("1\tOla\t3\n2\tJan\t4", [(1, "Ola"), (2, "Jan")]),
        ("Ola, Jan, Ewa", [(1, "Ola"), (2, "Jan"), (3, "Ewa")]),
        ("1-3", [(1, ""), (2, ""), (3, "")]),
        ("1, 2, 7", [(1, ""), (2, ""), (7, "")]),
        ("1\n3", [(1, ""), (3, "")]),
    ],
)
def test_a_register_is_read_as_it_comes(typed, pupils):
    assert read(typed)[0] == pupils


def test_a_workbook_is_read_and_what_is_left_out_is_named():
    book, packed = Workbook(), BytesIO()
    rows = [["Klasa 5a"], ["Nr", "Nazwisko", "Imię", "Ocena"], [1, "Nowak", "Anna", 5]]
    for row in [*rows, [2, "Żak-Łoś", "Jan", 4], [2, "Lis", "Ola", 3]]:
        book.active.append(row)
    book.save(packed)
    assert read(packed.getvalue()) == (BOTH, ("Klasa 5a", "Nr Nazwisko Imię Ocena", "2 Lis Ola 3"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "no pupils"), ("???", "no pupils"), (b"%PDF", "5a.xlsx"), ("Ola\n" * 400, "too long")],
)
def test_what_is_no_register_is_refused(content, cause):
    with pytest.raises(ValueError, match=cause):
        read(content)


def test_names_sort_as_polish_does():
    names = ["Éluard", "Lis", "Lis Ola", "Lisek", "Lwow", "łada", "Maj", "Zych", "Źrebak", "Żak"]
    assert sorted(set(names), key=polish_order) == names


def test_she_can_choose_other_columns_before_the_class_is_saved():
    page = desk().press("classes").press("read", fields={"register": "1;Lis;Ola\n2;Maj;Jan"})
    assert "1. Ola 2. Jan" in page.press("column", 1).text("overlay")
    assert every_file() == {}


def test_pupils_are_added_renamed_and_removed_and_their_results_go_with_them():
    page = register(marked_class()).press("save_pupil", fields={"number": "2", "name": "Nowa"})
    assert "another pupil" in page.text("notice")
    page.press("save_pupil", fields={"number": "6", "name": "Nowa"})
    page.press("pick_pupil", 2).press("save_pupil", fields={"number": "9", "name": "Ewa"})
    page.press("pick_pupil", 3).press("remove_pupil")
    assert [number for number, _ in stored()] == [1, 5, 9]
    page.press("accept").press("close")
    assert table(page)[1:] == [
        ("Lis Kuba", "12"),
        ("Maj Kuba", ""),
        ("=1+1", "12"),
        ("Nowa", ""),
        ("Ewa", "12"),
    ]


def test_the_pin_stands_before_names_results_keys_and_the_backup():
    page = marked_class()
    for shown in (page.reload(), desk()):
        for tab in ("codes", "table", "groups"):
            shown.press("tab", tab).send("switch_names").send("export").send("settle")
            assert shown.offers("unlock")
        assert "not the PIN" in shown.press("unlock", fields={"pin": "1111"}).text("notice")
        assert "Anna" not in shown.html()
    for guarded in (
        desk().press("print_check").press("print_sheet", "key"),
        desk().press("classes").press("edit_class"),
        desk().press("classes").press("change_pin"),
        desk().press("menu").press("delete_check"),
        Page(Lesson("en")).press("menu").press("backup"),
    ):
        assert (guarded.offers("unlock"), guarded.sent) == (True, [])
    assert "Anna" in unlock(page).text()
    assert page.press("tab", "hand").press("tab", "table").offers("unlock")
    assert "Anna" not in register(page).reload().html()
    assert not any(PIN["pin"].encode() + b'"' in data for data in every_file().values())


def test_coming_back_from_the_menu_asks_for_the_pin_again():
    marked_class()
    page = unlock(Page(Lobby("en")).send("address", "checks").press("open_check"))
    assert "Anna" in page.text()
    assert "Anna" not in page.press("home").send("address", "checks").html()


def test_a_forgotten_pin_is_replaced_after_a_wait_and_nothing_is_lost(monkeypatch):
    page = marked_class().reload().press("forgot_pin").press("start_waiting")
    assert not page.press("forgot_pin").offers("use_pin")
    later = time.time() + 15 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    page = desk().press("tab", "table").press("forgot_pin")
    assert "4 to 8 digits" in page.press("use_pin", fields={"pin": "12"}).text("notice")
    assert "Żak Anna" in page.press("use_pin", fields={"pin": "1357"}).text()


def test_the_right_pin_calls_off_a_pupils_request_for_a_new_one():
    page = marked_class().reload().press("forgot_pin").press("start_waiting").press("close")
    assert "asked to change it" in unlock(page).text("notice")
    assert page.reload().press("forgot_pin").offers("start_waiting")


def go_to_check(page):
    while not page.offers("tab"):
        page.press("step_on")
    return text(having(page.tree(), "check-code")[0])


def test_each_class_has_its_own_place_check_and_results_in_a_lesson():
    page = Page(Lesson("en", name="primes").keep("a"))
    code = go_to_check(page)
    assert code in add_class(page).text()  # her first class takes over
    paste(page, all_right(1, checks.from_code(code)))
    add_class(page, "5b", "1-3")
    assert not page.offers("tab")
    assert go_to_check(page) != code
    assert "no results yet" in unlock(page.press("tab", "groups")).text()
    tomorrow = choose(Page(Lesson("en", name="primes").keep("a")), "5a")
    assert "Ready for more: 1 pupil" in unlock(tomorrow).text()


def test_two_windows_add_to_one_sitting_and_a_press_never_lands_in_another_class():
    first, second = add_class(desk()), desk()
    for page in (first, second):
        unlock(page.press("tab", "codes"))
    first.press("take_codes", fields={"lines": ALL_RIGHT})
    second.press("take_codes", fields={"lines": all_right(2)}).press("tab", "codes")
    assert stored() == [(1, ALL_RIGHT), (2, all_right(2))]
    add_class(first, "5b")
    second.press("take_codes", fields={"lines": all_right(3)})
    assert (stored(), "another window" in second.text("notice")) == ([], True)


def test_a_check_given_again_is_a_new_sitting():
    marked_class()

    def long_ago(now):
        return replace(now, sittings=(replace(now.sittings[0], day="2020-03-12"),))

    classes.change(Store(), classes.chosen(Store()), long_ago)
    page = paste(desk().press("menu").press("sit_again"), ALL_RIGHT)
    assert stored() == [(1, ALL_RIGHT)]
    page.press("menu").press("all_checks").press("open_check", f"{CHECK.code}/2020-03-12")
    assert "Results: 4 of 5" in page.text()


def test_the_three_worst_questions_start_the_next_lesson():
    marked_class()
    right = CHECK.read(odd_is_prime(1)).right
    missed = [q for q, is_right in zip(CHECK.questions, right, strict=True) if not is_right]
    page = Page(Lesson("en", name="factors"))
    for question in missed[:3]:
        assert " ".join(question.ask(translator("en")).split()) in page.press("step_on").text()
        assert not having(page.tree(), "is-right")
        assert having(page.press("step_on").tree(), "is-right")
    assert "Warm-up" not in page.press("step_on").text()
    assert "Warm-up" not in Page(Lesson("en", name="primes")).press("step_on").text()


def test_ending_the_year_deletes_the_pupils_and_the_class_file_brings_them_back(private_home):
    page = add_class(Page(CheckDesk("en", code=CHECK.code).keep("a")))
    paste(page, ALL_RIGHT, f"Żak Anna {ALL_RIGHT[:-1]}")
    Page(Lesson("en", name="primes").keep("a")).press("step_on")
    before = every_file()
    register(page).press("end_year").press("download_class").press("delete_class")
    assert list(every_file()) == ["teacher.json"]
    page.press("accept")
    assert every_file() == before

    shutil.rmtree(private_home)
    colleague, data = desk().press("classes"), b64decode(page.sent[-1]["base64"])
    whole_device = (SAVES / "v3-backup.zip").read_bytes()
    assert "not the kind" in colleague.press("open_class", "a.zip", data=whole_device).text(
        "notice"
    )
    colleague.press("open_class", "5a.zip", data=data).press("use_pin", fields=PIN)
    assert table(colleague)[0] == ("Żak Anna", "12")
    assert "1/" in Page(Lesson("en", name="primes").keep("a")).text()


def test_an_older_backup_adds_to_a_class_and_undoes_no_correction():
    page = marked_class()
    older = backup.unpack(backup.pack(Store()), "a.zip")
    paste(page, ALL_RIGHT, all_right(4)).press("keep_code", 1)
    before = stored()
    backup.restore(Store(), older)
    assert stored() == before


def test_a_lessons_menu_has_its_checks_password():
    page = add_class(Page(Lesson("en", name="primes")))
    check = checks.from_code(go_to_check(page))
    assert check.password in unlock(page.press("menu").press("on_board", "password")).text()


def test_a_stored_class_and_pin_of_format_3_open():
    Store().put_new("classes/5a5a5a5a5a5a.json", (SAVES / "v3-class.json").read_bytes())
    Store().put_new("teacher.json", (SAVES / "v3-teacher.json").read_bytes())
    page = Page(CheckDesk("en")).press("open_check")
    assert table(page.press("unlock", fields=PIN))[:2] == [("Żak Anna", "10"), ("Łoś Ewa", "")]
