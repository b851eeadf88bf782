"""Checks: a pupil answering, and the teacher's desk."""

import csv
import json
import shutil
from base64 import b64decode
from io import BytesIO

import pytest
from openpyxl import load_workbook

from polgames_edu import CheckDesk, CheckSheet, checks
from polgames_edu.learning.questions.task import Mistake
from polgames_edu.screens.desk.address import read_address
from polgames_edu.storage import backup, classes
from polgames_edu.storage.store import Store
from polgames_edu.widgets.lobby import Lobby

from .pages import Page
from .test_printouts import having, text
from .test_saving import SAVES

CHECK = checks.make("primes", seed=3)
FIRST_CHECK = checks.from_code("200-3DM")  # the one in the oldest fixtures
PIN = {"pin": "2468"}
REGISTER = "1 Żak Anna\n2 Łoś Ewa\n3 Lis Kuba\n4 Maj Kuba\n5 =1+1"


def all_right(number=None, check=CHECK):
    return check.result_code([question.answer for question in check.questions], number)


def odd_is_prime(number):
    def choice(question):
        lures = [
            each for each in question.options if question.mistake(each) is Mistake.ODD_AS_PRIME
        ]
        return lures[0] if lures else question.answer

    return CHECK.result_code(map(choice, CHECK.questions), number)


ALL_RIGHT = all_right(1)


def unlock(page):
    return page.press("unlock", fields=PIN) if page.offers("unlock") else page


def add_class(page, name="5a", register=REGISTER, **more):
    page.press("menu").press("classes")
    if page.offers("new_class"):
        unlock(page.press("new_class"))
    page.press("read", fields={"register": register})
    page.press("make_class", fields={"name": name, **more})
    return page.press("use_pin", fields=PIN) if page.offers("use_pin") else page


def desk(language="en", check=CHECK):
    return Page(CheckDesk(language, code=check.code))


def paste(page, *lines):
    return unlock(page.press("tab", "codes")).press(
        "take_codes", fields={"lines": "\n".join(lines)}
    )


def marked_class(language="en"):
    codes = odd_is_prime(1), all_right(2), all_right(3), all_right(5)
    return paste(add_class(desk(language)), *codes)


def stored():
    """The chosen class's latest sitting, as each number's code."""
    store = Store()
    sittings = classes.find(store, classes.chosen(store)).sittings
    return sorted((entry.number, entry.code) for s in sittings[-1:] for entry in s.entries)


def table(page):
    rows = unlock(page.press("tab", "table")).tree().iterfind(".//tbody/tr")
    return [(text(row[1]), text(row[-1])) for row in rows]


def pick(page, secret):
    for picture in secret:
        page.press("pick", picture)
    return page.press("use_secret")


def arrive(page, number, secret=(0, 1, 2)):
    return pick(page.press("use_number", fields={"number": str(number)}), secret)


def as_teacher(page, action):
    return page.press(action).press("unlock", fields={"pin": CHECK.password})


def sit(page, number, questions=CHECK.questions):
    arrive(page, number)
    for question in questions:
        page.press("answer", question.answer).press("next")
    return page


def tablet():
    return Page(CheckSheet("en", code=CHECK.code).keep("a"))


def test_her_first_try_counts_even_after_a_reload():
    page, fifth = sit(tablet(), 7, CHECK.questions[:4]), CHECK.questions[4]
    page.press("answer", next(each for each in fifth.options if fifth.mistake(each)))
    page = arrive(tablet(), 7, (2, 0, 1))
    for question in CHECK.questions[5:]:
        page.press("answer", question.answer).press("next")
    result = CHECK.read(text(having(page.tree(), "check-code")[0]))
    assert (result.number, result.right) == (7, [n != 4 for n in range(12)])


def test_every_wrong_answer_gets_a_reply():
    page = sit(Page(CheckSheet("en", code=CHECK.code)), 7, ())
    for question in CHECK.questions:
        for wrong in filter(question.mistake, question.options):
            assert "Try again" in page.press("answer", wrong).text()
        page.press("reveal").press("next")


def test_a_shared_tablet_keeps_its_pupils_apart_and_gathers_their_codes():
    page = sit(tablet(), 7)
    assert all_right(7) in page.text()
    assert all_right(7) not in tablet().html() + page.reload().html()
    sit(page, 8, CHECK.questions[:3]).press("menu").press("next_pupil")
    assert all_right(9) in sit(page, 9).text()
    page.press("next_pupil").press("use_number", fields={"number": "7"})
    assert "Question 1 of" in pick(page.press("not_me"), (3, 4, 5)).text()
    assert having(as_teacher(page.reload(), "gather").tree(), "qr-code")
    assert f"{all_right(7)} {all_right(9)}" in page.press("as_text").text()
    assert "Not finished: 8" in page.text()
    assert not page.press("clear").press("reply", 1).offers("gather")
    assert page.press("accept").offers("gather")


@pytest.mark.parametrize("answered", [3, 12])
def test_only_her_secret_or_the_teacher_leads_back_to_an_attempt(answered):
    hers = repr(sit(tablet(), 7, CHECK.questions[:answered]).widget)
    for guess in range(3, 6):
        page = arrive(tablet(), 7, (0, 1, guess))
        assert (all_right(7) in page.html(), page.offers("answer")) == (False, False)
    page = tablet().press("use_number", fields={"number": "7"})
    for picture in range(3):
        page.send("pick", str(picture))
    page.send("use_secret").press("ask_teacher").press("unlock", fields=PIN)
    assert repr(page.widget) != hers
    assert repr(as_teacher(page.press("close"), "ask_teacher").widget) == hers
    assert repr(arrive(tablet(), 7).widget) == hers


def test_two_pupils_who_gave_one_number_each_return_to_their_own_attempt():
    sit(tablet(), 7)
    page = pick(tablet().press("use_number", fields={"number": "7"}).press("not_me"), (3, 4, 5))
    page.press("answer", CHECK.questions[0].answer)
    assert all_right(7) in arrive(tablet(), 7).text()
    assert "Question 2 of" in arrive(tablet(), 7, (3, 4, 5)).text()


def test_a_pupil_can_neither_gather_nor_erase_the_others_codes():
    sit(tablet(), 7)
    page = tablet().send("accept").press("menu").send("wipe").press("close").press("gather")
    page.press("unlock", fields={"pin": checks.make("primes", seed=4).password}).send("as_text")
    assert (having(page.tree(), "gathered"), all_right(7) in page.html()) == ([], False)
    assert all_right(7) in arrive(tablet(), 7).text()


def test_the_desk_shows_the_tablets_password_only_behind_the_pin():
    page = add_class(desk()).reload().press("menu").press("password")
    assert CHECK.password not in page.text()
    assert CHECK.password in unlock(page).text()
    assert CHECK.password not in page.reload().text()


@pytest.mark.parametrize("typed", ["", "0", "100", "Ola", "²"])
def test_a_pupil_needs_a_register_number(typed):
    page = tablet().press("use_number", fields={"number": typed})
    assert ("1 to 99" in page.text("notice"), page.offers("answer")) == (True, False)


def test_codes_are_taken_from_any_text_and_no_name_is_read():
    page = paste(
        add_class(desk()),
        "Time,E-mail,Code",
        f"12.03.2026 08:15,ewa@school.example,{odd_is_prime(1)}",
        f"Kuba {all_right(3)}, Kuba {all_right(4).lower()}",
    )
    assert stored() == [(1, odd_is_prime(1)), (3, all_right(3)), (4, all_right(4))]
    assert "They think odd means prime: 1 pupil Żak Anna" in page.text()
    assert "Ready for more: 2 pupils Lis Kuba, Maj Kuba" in page.text()
    assert "Missing: 2, 5" in page.text()


def test_a_miscopied_code_is_named_and_its_line_stays_while_the_rest_are_read():
    slip = all_right(2)[:-1]
    page = paste(Page(CheckDesk("en", code=CHECK.code).keep("a")), ALL_RIGHT, f"Jan {slip}")
    assert (slip in text(having(page.tree(), "tip")[0]), stored()) == (True, [(1, ALL_RIGHT)])
    later = Page(CheckDesk("en", code=CHECK.code).keep("a"))
    assert "Jan" not in later.html()
    assert "Jan" in later.press("switch_names").text()


def test_two_codes_for_one_number_wait_for_her_and_stay_settled():
    codes = ALL_RIGHT, odd_is_prime(1)
    page = paste(add_class(desk()), *codes)
    assert "Ready for more" not in page.text()
    paste(page.press("keep_code", 1), *codes)
    assert (stored(), page.offers("settle")) == ([(1, odd_is_prime(1))], False)
    assert page.press("accept").offers("settle")


def test_a_code_with_a_wrong_number_or_none_is_given_to_its_pupils():
    page = paste(add_class(desk()), all_right(), all_right(31))
    page.press("give_code", 0, fields={"numbers": "1, 2"})
    page.press("give_code", 0, fields={"numbers": "4"})
    assert [total for _, total in table(page)] == ["12", "12", "", "12", ""]


def test_a_row_of_letters_is_a_sheet_and_typing_it_again_corrects_it():
    page = unlock(add_class(desk()).press("tab", "codes")).press("tab", "paper")
    at, key = page.frame["at"], CHECK.letters_of(CHECK.read(ALL_RIGHT), "B")

    def type_row(number, letters):
        """A typist does not wait for the page."""
        page.send("take_paper", fields={"number": str(number), "letters": letters}, at=at)

    type_row(1, "b" + "-" * 12)
    type_row(2, "")
    type_row(3, "A" + "Z" * 12)
    type_row(4, key)
    type_row(1, f"b{key.lower()}")
    assert stored() == [(1, ALL_RIGHT)]
    refused = page.tree().iterfind(".//input[@name='letters']")
    assert [row.get("aria-invalid") == "true" for row in refused] == [0, 0, 1, 1, 0]
    assert f'value="B{key}"' in page.html()


def test_a_scanned_tablet_adds_its_codes_and_another_qr_code_is_refused():
    page = desk().press("tab", "codes")
    assert page.sent == []
    assert "decodeQR" in page.press("scan").sent[0]["decoder"]
    assert CHECK.code in page.send("scanned", "https://school.example").text("notice")
    page.send("scanned", f"{ALL_RIGHT} {all_right(2)}").send("scanned", ALL_RIGHT)
    assert stored() == [(1, ALL_RIGHT), (2, all_right(2))]
    assert page.send("no_camera").offers("take_codes")


def test_the_table_sorts_and_counts_each_question():
    page = marked_class()
    odd = CHECK.read(odd_is_prime(1)).right
    assert table(page)[0] == ("Żak Anna", str(sum(odd)))
    assert [text(cell) for cell in page.tree().find(".//tfoot/tr")][2:-1] == [
        "4" if is_right else "3" for is_right in odd
    ]
    page.press("sort_by", "name")
    names = [text(button) for button in page.controls("open_pupil")]
    assert names == ["=1+1", "Lis Kuba", "Łoś Ewa", "Maj Kuba", "Żak Anna"]
    page.press("sort_by", "total").press("sort_by", "total")
    assert text(page.controls("open_pupil")[-2]) == "Żak Anna"
    assert "1 pupil" in page.press("open_question", odd.index(False)).text("overlay")


def test_each_group_prints_its_own_sheet():
    page = marked_class()
    for button in page.controls("print_worksheet"):
        page.press("print_worksheet", button.get("data-arg"))
    assert len({message["print"] for message in page.sent}) == 2


def test_a_parents_page_has_her_checks_and_no_other_child():
    page, other = marked_class(), checks.make("losses", 1)
    page.press("menu").press("all_checks").press("open_check", fields={"code": other.code})
    paste(page, all_right(1, other)).press("tab", "table").press("open_pupil", 0)
    printed = page.press("print_page").sent[-1]["print"]
    assert all(each in printed for each in ("Żak Anna", "An odd number is not", "12 of 12"))
    assert not any(other in printed for other in ("Ewa", "Kuba", "=1+1"))


def test_the_workbook_has_numbers_as_numbers_and_names_as_text():
    (sent,) = marked_class().press("tab", "table").press("export", "xlsx").sent
    *_, absent, last = load_workbook(BytesIO(b64decode(sent["base64"]))).active.rows
    assert [cell.value for cell in last] == [
        5,
        "=1+1",
        *[1] * 12,
        12,
        "Ready for more",
        all_right(5),
    ]
    assert (last[1].data_type, absent[-3].value) == ("s", None)


@pytest.mark.parametrize(("language", "delimiter"), [("pl", ";"), ("en", ",")])
def test_the_csv_follows_the_language(language, delimiter):
    (sent,) = marked_class(language).press("tab", "table").press("export", "csv").sent
    *_, last = csv.reader(sent["text"].splitlines(), delimiter=delimiter)
    assert (sent["text"][0], last[:3], len(last)) == ("\ufeff", ["5", "'=1+1", "1"], 17)


def test_results_are_there_tomorrow_and_can_be_deleted():
    paste(desk(), ALL_RIGHT, all_right(2))
    page = Page(CheckDesk("en")).press("open_check")
    page.press("open_pupil", 0).press("correct").press("delete_code")
    assert stored() == [(2, all_right(2))]
    page.press("menu").press("delete_check")
    assert stored() == []
    page.press("accept")
    assert stored() == [(2, all_right(2))]


def test_stored_results_move_in_whole_and_only_once(private_home):
    old, name = (SAVES / "v1-results.json").read_bytes(), f"results/{FIRST_CHECK.code}.json"
    Store().put_new(name, old)
    shutil.copy(SAVES / "v1-site.json", private_home / "site.json")
    page = desk(check=FIRST_CHECK)
    link = "".join(page.tree().find(".//p[@class='link']").itertext())
    assert link == f"https://school.example/gry/en.html#check/{FIRST_CHECK.code}"
    assert "Kasia" not in page.press("tab", "table").html()
    pupils = json.loads(old)["pupils"]
    expected = [(p["name"], str(sum(FIRST_CHECK.read(p["code"]).right))) for p in pupils]
    assert table(page.press("switch_names")) == expected
    add_class(page, takes_over="on")
    backup.restore(Store(), {name: old})
    assert not (private_home / name).exists()
    assert [each.name for each in classes.every_class(Store()).values()] == ["5a"]
    assert table(page)[5:] == expected
    page.press("open_pupil", 5).press("give_code", 0, fields={"numbers": "2"})
    assert table(page)[1] == ("Łoś Ewa", expected[0][1])


def test_damaged_results_are_named_and_left(private_home):
    Store().put_new(f"results/{FIRST_CHECK.code}.json", b"{")
    assert f"{FIRST_CHECK.code}.json" in desk().text("notice")
    assert [path.read_text() for path in (private_home / "results").iterdir()] == ["{"]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("school.example/gry", "https://school.example/gry/"),
        ("https://school.example/gry/pl.html#caller", "https://school.example/gry/"),
        (" 192.168.1.5:8000 ", "http://192.168.1.5:8000/"),
        ("szkola.local:8000", "http://szkola.local:8000/"),
        ("https://a.example/gry+5b/", "https://a.example/gry+5b/"),
    ],
)
def test_the_sites_address_is_understood(typed, address):
    assert read_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["javascript:alert(1)", "file:///gry", "my school", "http://[", "gry"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="not a site’s address"):
        read_address(typed)


@pytest.mark.parametrize("typed", ["http://127.0.0.1:8000", "localhost:8000/pl.html"])
def test_an_address_that_only_her_own_computer_knows_is_refused(typed):
    with pytest.raises(ValueError, match="her own device"):
        read_address(typed)


def test_a_link_opens_its_check_in_the_menu():
    page = Page(Lobby("en")).send("address", f"check/{CHECK.code}")
    assert (page.frame["address"], page.offers("use_number")) == (f"check/{CHECK.code}", True)
    assert not page.offers("home")
    assert "not the code of a check" in page.send("address", "check/ABC").text("notice")
