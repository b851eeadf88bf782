"""A board that has fallen behind catches up. Where two changes conflict, both are kept."""

import os

import pytest

from polgames_edu import (
    Caller,
    Checker,
    CheckSheet,
    CrosswordBoard,
    DominoTable,
    Lesson,
    OwnGrid,
    Referee,
)
from polgames_edu.storage import files
from polgames_edu.widgets.lobby import Lobby

from .pages import Page
from .stored import full_disk, game_files, games_of, known, make_newer
from .test_checks import CHECK, sit
from .test_classroom import type_grid
from .test_keeping import KOTY, WORK, shown
from .test_saving import arrive, play_once, started


def two(make):
    return Page(make()), Page(make())


def test_letters_called_in_two_windows_add_up():
    first, second = two(lambda: Caller("en").keep("a"))
    for letter in "KOT":
        first.press("letter", letter)
    assert second.press("letter", "Z").widget.calls == Caller("en").keep("a").calls == "KOTZ"
    assert first.press("undo").widget.calls == "KOTZ"  # she had not seen the Z
    assert "another window" in first.text("notice")
    assert first.press("undo").widget.calls == "KOT"


def test_a_called_letter_leaves_the_grids_of_another_window():
    calling, checking = two(lambda: Lobby("pl"))
    calling.press("choose", "caller")
    type_grid(checking.send("address", "checker"), "Ola", KOTY)
    calling.press("letter", "K")
    type_grid(checking.press("add"), "Jan", KOTY)
    text = repr(Caller("pl").keep("menu"))
    assert ["1/36 K" in text, "Ola" in text, "Jan" in text] == [True] * 3


@pytest.mark.parametrize(("make", "work"), WORK.values(), ids=WORK)
def test_an_older_window_takes_nothing_from_any_kept_board(make, work):
    first, second = two(lambda: make().keep("a"))
    work(first)
    kept = shown(Page(make().keep("a")))
    second.press("menu").send("close")
    assert shown(Page(make().keep("a"))) == kept == shown(first)


def reword(page, steps, text):
    for _ in range(steps):
        page.press("step_on")
    page.press("menu").press("change_this")
    return lambda: page.press("change", fields={"text": text})


def test_two_lesson_windows_keep_each_others_edits():
    first, second = two(lambda: Lesson("en", name="primes").keep("a"))
    edits = reword(first, 1, "First wording"), reword(second, 3, "Second wording")
    for edit in edits:
        edit()
    assert repr(Lesson("en", name="primes")).count(" wording") == 2


def test_two_edits_of_one_step_are_both_at_hand():
    first, second = two(lambda: Lesson("en", name="primes"))
    for edit in reword(first, 1, "First wording"), reword(second, 1, "Second wording"):
        edit()
    assert "Second wording" in second.text("bar", "side")
    assert "First wording" in second.press("accept").text("bar", "side")
    assert "Second wording" in second.press("accept").text("bar", "side")


def test_an_answer_in_an_older_window_leaves_a_finished_check():
    first, older = two(lambda: CheckSheet("en", code=CHECK.code).keep("a"))
    sit(first, 7, CHECK.questions[:1])
    sit(older, 7, ())
    for question in CHECK.questions[1:]:
        first.press("answer", question.answer).press("next")
    older.press("answer")
    assert repr(older.widget) == repr(first.widget)


def test_a_game_catches_up_and_does_not_take_a_press_meant_for_an_older_position():
    first = arrive(DominoTable, "Ola")
    second = arrive(DominoTable, "Ola").press("pick", 3)
    first.press("pick", 0).press("play")
    assert second.press("play").widget.game.moves == first.widget.game.moves
    assert len(game_files()) == 1


def test_a_round_catches_up():
    first = arrive(DominoTable, "Ola", "path").press("stage").press("next")
    second = arrive(DominoTable, "Ola").press("next")
    first.press("reveal").press("next").press("reveal").press("next")
    assert "Question 3 of" in second.press("reveal").text("bar")
    assert known()["Ola"].mistakes == {"revealed": 2}


@pytest.mark.parametrize("from_python", [False, True])
def test_an_open_board_does_not_revive_a_deleted_profile(from_python):
    page = started(DominoTable, "Ola")
    arrive(DominoTable, "Ola").press("menu").press("own_profile").press("delete_profile")
    if from_python:
        play_once(page)
    page.press("menu")
    assert (known(), game_files(), page.offers("begin")) == ({}, [], True)


def test_an_open_board_leaves_a_newer_versions_files():
    page = started(DominoTable, "Ola")
    caller = Page(Caller("en").keep("a")).press("letter", "K")
    newer = {path: make_newer(path) for path in files.home().rglob("*.json")}
    play_once(page).press("menu").press("helps").press("switch", "sounds")
    assert "Not saved" in page.text("bar")
    assert "newer version" in caller.press("letter", "O").text("notice")
    assert {path: path.read_bytes() for path in files.home().rglob("*.*") if path in newer} == newer
    assert list(files.home().rglob("*.damaged")) == []


def test_changes_that_meet_after_a_full_disk_are_both_kept(monkeypatch):
    first, second = two(lambda: Referee("en").keep("a"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        first.press("top", 2).press("bottom", 3)
    second.press("top", 4).press("bottom", 4)
    assert "kept both" in first.send("returned").text("notice")
    assert (repr(first.widget), repr(first.press("accept").widget)) == (
        "Referee: 2|3 +5",
        "Referee: 4|4 −8",
    )


def test_moves_that_meet_after_a_full_disk_make_two_games(monkeypatch):
    first, second = arrive(DominoTable, "Ola"), arrive(DominoTable, "Ola")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        first.press("pick", 0).press("play")
    second.press("pick", 1).press("play")
    assert "Both games" in first.press("menu").text("notice")
    assert sorted(saved.game.moves for saved in games_of("Ola")) == [("1|2",), ("2|3",)]


def counts_everywhere(word):
    """On boards that were in use before, and are opened again or were left open."""
    reopened = [board("en").keep("a") for board in (Caller, Checker, OwnGrid)]
    return [word in each._screen.words.now for each in reopened] + [
        word in arrive(CrosswordBoard, "Ola").widget.game.words
    ]


@pytest.fixture
def used_boards():
    Page(Caller("en").keep("a")).press("letter", "K")
    Page(OwnGrid("en").keep("a")).press("letter", "K").press("place", 0)
    started(CrosswordBoard, "Ola")
    return type_grid(Page(Checker("en").keep("a")), "Ola", ["ZORK..", *KOTY[1:]])


def test_a_class_list_outlives_its_game_and_holds_on_every_board(used_boards):
    page = Page(CrosswordBoard("en", size=4)).press("menu").press("class_list")
    page.press("read", fields={"words": "zork"}).press("use")
    while not page.widget.game.is_over:
        play_once(page)
    assert counts_everywhere("zork") == [True] * 4
    assert used_boards.send("returned").widget.results["Ola"].total == 20
    used_boards.press("menu").press("class_list").press("remove")
    assert counts_everywhere("zork") == [False] * 4
    assert "zork" in page.send("returned").widget.game.words  # a finished game keeps its score


def test_a_kept_ruling_holds_on_every_board_until_it_is_taken_back(used_boards):
    used_boards.press("menu").press("check_word").press("ask", fields={"word": "zork"})
    used_boards.press("count").press("keep")
    assert counts_everywhere("zork") == [True] * 4
    Page(OwnGrid("en")).press("menu").press("rulings").press("take_back")
    assert counts_everywhere("zork") == [False] * 4
    assert used_boards.send("returned").widget.results["Ola"].total == 0
