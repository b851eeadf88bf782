"""Nothing is lost: a board made again by the same code goes on where the last one stopped."""

import itertools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from polgames_edu import (
    Caller,
    CheckDesk,
    Checker,
    CheckSheet,
    CrosswordBoard,
    DominoTable,
    Lesson,
    OwnGrid,
    PrimeLab,
    Referee,
    crossword,
    load,
    save,
    stop23,
)
from polgames_edu.crossword.words.importing.sheets import MOST_PIECES
from polgames_edu.storage import files, saving
from polgames_edu.storage.store import Store
from polgames_edu.widgets.lobby import Lobby

from .pages import Page
from .stored import full_disk, game_files, games_of, keep_ruling
from .test_checks import FIRST_CHECK, sit
from .test_classroom import CALLS, A, type_grid
from .test_domino_table import answer, move_on
from .test_saving import SAVES, play_once, saved_games, started

KOTY = ["KOTY..", *["......"] * 5]


def shown(page):
    return page.text("bar", "board", "side", "dock")


def rule_on_a_grid(page):
    page.press("check_grids")
    type_grid(page, "Ola", A).press("line", 0).press("strike", "ADONIS").press("close")


WORK = {
    "caller": (lambda: Caller("pl", players=2), lambda p: p.press("letter", "Ż").press("draw")),
    "caller's grids": (lambda: Caller("pl", calls=CALLS), rule_on_a_grid),
    "draft": (
        lambda: Checker("pl"),
        lambda p: p.send("draft", fields={"name": "Ola", "grid": "KOT...\nLA"}),
    ),
    "referee": (lambda: Referee("en"), lambda p: p.press("top", 2).press("bottom", 3)),
    "language": (lambda: Referee("en"), lambda p: p.press("menu").press("language", "pl")),
    "rectangles": (lambda: PrimeLab("en"), lambda p: p.press("drag", 2).press("choose_rows")),
    "tree": (lambda: PrimeLab("en", tool="tree", number=60), lambda p: p.press("split", 2)),
    "sieve": (lambda: PrimeLab("en"), lambda p: p.press("tool", "sieve").press("next")),
    "question": (
        lambda: DominoTable.sample("en", predict=True).show(6),
        lambda p: answer(p, "7").press("next"),
    ),
    "line": (lambda: DominoTable("en", line="2|3 4|4"), lambda p: p.press("next").press("next")),
    "teams": (
        lambda: DominoTable("en", players=2, open_play=True, predict=True, seed=18),
        lambda p: p.press("pick", 2).press("play").press("reveal"),
    ),
    "own": (lambda: OwnGrid("en", size=4), lambda p: p.press("letter", "K").press("place", 5)),
    "lesson": (
        lambda: Lesson("en", name="nouns"),
        lambda p: p.press("step_on").press("step_on").press("step_on").press("sort", "PARIS"),
    ),
    "desk": (lambda: CheckDesk("en", code=FIRST_CHECK.code), lambda p: p.press("tab", "codes")),
    "answers": (
        lambda: CheckSheet("en", code=FIRST_CHECK.code),
        lambda p: sit(p, 7, FIRST_CHECK.questions).press("next_pupil"),
    ),
    "replay": (lambda: CrosswordBoard.sample("pl"), lambda p: p.press("next").press("next")),
    "grid": (lambda: CrosswordBoard("pl", grid=KOTY), lambda p: p.press("line", 0).press("count")),
}


# Pupils' answers are erased only with the teacher's password, which test_checks.py covers.
WIPEABLE = {name: each for name, each in WORK.items() if name != "answers"}


@pytest.mark.parametrize(("make", "work"), WIPEABLE.values(), ids=WIPEABLE)
def test_kept_work_comes_back_and_can_be_wiped_and_the_wipe_undone(make, work):
    first = Page(make().keep("lesson"))
    start = shown(first)
    work(first)
    assert shown(first) != start
    assert shown(Page(make())) == shown(Page(make().keep("another"))) == start
    second = Page(make().keep("lesson"))
    assert shown(second) == shown(first)
    assert shown(second.press("accept")) == start
    assert Page(make().keep("lesson")).text("notice") == ""
    assert shown(second.press("accept")) == shown(first)


UNNUMBERED = SAVES / "v1-board-answers.json"  # no presses lead there now


def test_answers_kept_with_no_register_number_go_on_to_their_code():
    Store().put_new("boards/answers-old.json", UNNUMBERED.read_bytes())
    page = Page(CheckSheet("en").keep("old"))
    rest = [question.answer for question in FIRST_CHECK.questions[1:]]
    for given in rest:
        page.press("answer", given).press("next")
    assert FIRST_CHECK.result_code(["1", *rest]) in page.text()


@pytest.mark.parametrize(
    "path", sorted({*SAVES.glob("v?-board-*.json")} - {UNNUMBERED}), ids=lambda path: path.stem
)
def test_every_version_of_a_kept_board_opens_whole(path, private_home):
    name = path.stem.partition("-board-")[2]
    make, work = next(each for key, each in WORK.items() if key.split()[-1] == name)
    (private_home / "boards").mkdir(parents=True)
    shutil.copy(path, private_home / f"boards/{make()._screen.kind}-old.json")
    expected = Page(make())
    work(expected)
    assert shown(Page(make().keep("old"))) == shown(expected)


def test_a_damaged_board_is_set_aside_and_a_bad_name_is_refused(private_home):
    Page(Referee("en").keep("a")).press("top", 2).press("bottom", 3)
    [path] = (private_home / "boards").iterdir()
    path.write_text("{")
    page = Page(Referee("en").keep("a"))
    assert "cut short" in page.text("notice")
    assert "I have set it aside." in page.press("top", 1).press("bottom", 1).text("notice")
    assert [each.read_text() for each in path.parent.glob("*.damaged")] == ["{"]
    assert repr(Referee("en").keep("a")) == repr(page.widget)
    with pytest.raises(ValueError, match="cannot name a board"):
        Referee().keep("../up")


def test_a_tool_says_when_it_is_not_being_saved(monkeypatch):
    page = Page(Caller("en").keep("a"))
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "not being saved" in page.press("letter", "K").text("notice")
    assert (page.widget.calls, "Not saved" in page.text("bar")) == ("K", True)


def test_the_menu_keeps_its_language_unless_it_is_opened_in_another():
    Page(Lobby("en")).press("choose", "referee").press("menu").press("language", "pl")
    assert Lobby("en").language == "pl"
    Page(Lobby("pl")).press("language", "en").press("language", "pl")
    assert Lobby("en").language == "en"


def test_the_menus_checker_knows_the_callers_letters_and_rulings():
    page = Page(Lobby("pl")).press("choose", "caller").press("letter", "K").press("menu")
    page.press("check_word").press("ask", fields={"word": "koty"}).press("count").press("close")
    page = Page(Lobby("pl")).send("address", "checker")
    text = type_grid(page, "Ola", KOTY).text()
    assert "daje 20 punktów" in text
    assert "jedno O za dużo" in text


def test_the_referee_totals_a_finished_deal_and_takes_back_a_new_line():
    page = Page(Referee("en", line=stop23.sample_match().moves))
    assert "Player 1 50 Player 2 0" in page.text("side")
    assert "Player 1 32 Player 2 10 Player 3 8" in page.press("players", 3).text("side")
    line = repr(page.widget)
    assert repr(page.press("clear").widget) == "Referee: —"
    assert repr(page.press("take_back").widget) == line


def test_the_referee_asks_for_more_tiles_if_more_people_played():
    page = Page(Referee("en", line="0|0 0|1 2|0 0|3 4|0 0|5 6|0 1|1"))
    assert "The deal is over." in page.text()
    assert "Tap in tile 9" in page.press("players", 3).text()


def continued(widget):
    return saved_games(widget).press("go_on")


@pytest.mark.parametrize("widget", [DominoTable, CrosswordBoard])
def test_names_are_kept_before_any_move_and_unplayed_games_do_not_pile_up(widget):
    page = Page(widget("en", autosave=True))
    assert game_files(page.widget.game.kind) == []
    page.press("begin", "more").press("start", fields={"name0": "Ola", "who1": "medium"}).press(
        "menu"
    ).press("new_game")
    page.press("start", fields={"name0": "Ola", "who1": "easy"})
    assert len(game_files(page.widget.game.kind)) == 1
    assert "Ola" in continued(widget).text("bar")


def test_an_open_question_and_the_recap_are_in_the_save():
    game = stop23.sample_match().at(5)
    table = DominoTable("en", players=2, predict=True, game=game, autosave=True)
    first = answer(Page(table.play("6|2")), "7").press("next").press("answer", 0)
    first.press("next")
    second = continued(DominoTable)
    assert shown(second) == shown(first)
    assert "Numbers to practise: 7." in second.press("recap").text()


def test_a_result_can_be_seen_again():
    page = Page(DominoTable("en", autosave=True))
    page.press("begin", "more").press(
        "start", fields={"name0": "Ola", "who1": "easy", "deals": "1"}
    )
    while move_on(page) != "again":
        pass
    assert "See the result" in saved_games(DominoTable).text()
    assert shown(continued(DominoTable)) == shown(page)


def test_saved_games_can_be_deleted_and_brought_back():
    started(DominoTable, "Ola")
    before = games_of("Ola")
    page = saved_games(DominoTable).press("delete")
    assert (game_files(), games_of("Ola")) == ([], [])
    page.press("accept")
    assert games_of("Ola") == before


@pytest.mark.parametrize("moves", [3, 7])
def test_the_same_upload_is_saved_once(moves):
    data = saving.encode(stop23.sample_match().at(moves)).encode()
    for _ in range(3):
        page = Page(DominoTable("en", autosave=True))
        while page.frame["dialog"]:
            page.press("close")
        page.press("menu").press("upload", "g.json", data=data)
    assert len(game_files()) == len(games_of("")) == 1


def test_only_our_old_drafts_are_cleared(private_home):
    private_home.mkdir()
    old, fresh, foreign = (private_home / f"{n}.tmp" for n in ("a" * 32, "b" * 32, "c"))
    for path in (old, fresh, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (0, 0))
    DominoTable(autosave=True)
    assert [path.exists() for path in (old, fresh, foreign)] == [False, True, True]


def test_a_rename_that_is_blocked_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "in use")] * 2

    def held_by_an_antivirus(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held_by_an_antivirus)
    save(stop23.sample_match(), tmp_path / "g.json")
    assert (load(tmp_path / "g.json").scores, refusals) == ((50, 0), [])


def class_list(count):
    words = ("".join(letters) for letters in itertools.product("ĄĆĘŁŃÓŚŹŻ", repeat=6))
    return "\n".join(itertools.islice(words, count)).encode()


@pytest.mark.slow
def test_the_longest_class_list_that_is_accepted_still_opens_in_a_save():
    page = Page(CrosswordBoard("en", words=crossword.lexicon("pl"), autosave=True)).press("close")
    page.press("menu").press("class_list").press(
        "upload", "a.txt", data=class_list(MOST_PIECES + 1)
    )
    assert "holds too much" in page.text("notice")
    play_once(
        page.press("upload", "a.txt", data=class_list(MOST_PIECES)).press("use").press("close")
    )
    assert len(continued(CrosswordBoard).widget.game.words.own) == MOST_PIECES


def test_a_game_that_could_not_be_opened_again_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MOST_BYTES", 500)
    with pytest.raises(ValueError, match="too much to save"):
        save(crossword.sample_game(), tmp_path / "g.json")


def test_a_ruling_kept_later_reaches_the_game_after_an_older_save():
    started(CrosswordBoard, "Ola")
    keep_ruling("en", "CATS", True)
    page = continued(CrosswordBoard).press("menu").press("new_game")
    assert "CATS" in page.press("start", fields={"who1": "easy", "words": "en"}).widget.game.words


def test_two_kernels_keep_rulings_at_once():
    code = """import sys
from polgames_edu.storage.records import KeptRulings
from polgames_edu.storage.store import Store
print(flush=True), input()
for letter in "ABCDEFGHIJKLMNOPRSTU":
    new = {sys.argv[1] + letter: True}
    Store().change(KeptRulings.slot("pl"), lambda k: KeptRulings((k.rulings if k else {}) | new))"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", code, s], **pipes) for s in ("ZZ", "YY")]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    assert [(kernel.communicate()[0], kernel.returncode) for kernel in kernels] == [(b"", 0)] * 2
    assert len(CrosswordBoard("pl").game.words.rulings) == 40


def test_a_damaged_rulings_file_is_set_aside_for_a_new_ruling(private_home):
    private_home.mkdir()
    (private_home / "rulings-pl.json").write_text("{")
    Page(CrosswordBoard("pl", grid=KOTY)).press("line", 0).press("count").press("keep")
    assert [path.read_text() for path in private_home.glob("*.damaged")] == ["{"]
    assert json.loads((private_home / "rulings-pl.json").read_bytes())["rulings"] == {"KOTY": True}


def test_the_end_screen_shows_the_winners_grid():
    game = crossword.Game(3, crossword.Lexicon(["kot"]), starter=0)
    while not game.is_over:
        view = game.view()
        cell = view.legal_moves[0 if view.seat == 2 else -1]
        game.play(cell if view.letter else ("KOT" + "A" * 33)[len(view.calls)])
    assert "Jan: 10" in Page(CrosswordBoard(players=["A", "B", "Jan"], game=game)).text("board")


def test_a_download_has_its_type():
    [file] = Page(DominoTable()).press("menu").press("download_game").sent
    assert file["type"].startswith("application/json")


@pytest.mark.parametrize("has_caught_up", [False, True])
@pytest.mark.parametrize("offer", ["Start afresh", "Undo"])
def test_an_old_notice_never_replaces_another_windows_work(offer, has_caught_up):
    def tab():
        return Page(Caller("en").keep("a"))

    first = tab().press("letter", "K")
    first = first.press("menu").press("wipe") if offer == "Undo" else tab()
    assert offer in first.text("notice")
    theirs = repr(tab().press("letter", "Z").widget)
    if has_caught_up:
        first.send("returned")
    first.press("accept")
    assert repr(tab().widget) == theirs
