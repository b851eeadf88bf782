"""Every game, star and word is its owner's, whoever sits at the screen."""

import pytest

from polgames_edu import CrosswordBoard, DominoTable
from polgames_edu.screens.base.screen import Screen
from polgames_edu.screens.lobby.cards import CARDS
from polgames_edu.storage import backup
from polgames_edu.storage.store import Store
from polgames_edu.widgets.lobby import Lobby

from .pages import Page
from .rounds import finish_round
from .stored import game_files, games_of, known
from .test_profiles import finish
from .test_saving import arrive, play_once, started

BOARDS = pytest.mark.parametrize("board", [DominoTable, CrosswordBoard])
TWO = {"name0": "Ola", "who1": "person", "name1": "Jan", "open": "on", "size": "4", "deals": "1"}


def choose(page, name):
    page.press("menu").press("change_player")
    (badge,) = (each for each in page.controls("choose_player") if name in "".join(each.itertext()))
    return page.press("choose_player", badge.get("data-arg"))


def earn_a_star(page):
    return finish_round(page.press("menu").press("path").press("stage"))


@BOARDS
@pytest.mark.parametrize("way", ["play", "path"])
def test_a_sibling_never_gets_the_game_on_the_screen(board, way):
    arrive(board, "Jan", "path")
    page = started(board, "Ola")
    kind, olas = page.widget.game.kind, page.widget.game
    before = games_of("Ola", kind)
    choose(page, "Jan").press("begin", way)
    if way == "path":
        page.press("leave_path")
    assert (page.widget.game is olas, "Ola" in page.text()) == (False, False)
    play_once(page).press("menu").press("own_profile").press("delete_profile")
    assert games_of("Ola", kind) == before


def test_a_stage_that_one_child_began_earns_the_other_no_stars():
    arrive(DominoTable, "Jan", "path")
    page = arrive(DominoTable, "Ola", "path").press("stage", "23-stop/beginner")
    choose(page, "Jan").press("begin", "play")
    assert [saved.stage for saved in games_of("Jan") + games_of("Ola")] == ["", "23-stop/beginner"]


def test_backing_out_of_someone_else_leaves_the_game_with_its_owner():
    page = started(DominoTable, "Ola").press("menu").press("change_player").press("new_player")
    play_once(page.press("close"))
    assert ([len(saved.game.moves) for saved in games_of("Ola")], games_of("")) == ([2], [])


@pytest.mark.parametrize("typed", ["Jan", ""])
def test_a_new_game_carries_the_name_of_the_child_at_the_screen(typed):
    arrive(DominoTable, "Jan", "path")
    page = choose(started(DominoTable, "Ola"), "Jan").press("begin", "path")
    page.press("menu").press("new_game")
    assert page.tree().find(".//*[@name='name0']").get("value") == "Jan"
    assert "Jan" in page.press("start", fields={"name0": typed, "who1": "easy"}).text("bar")
    assert (len(games_of("Jan")), len(games_of("Ola"))) == (1, 1)


def test_another_childs_game_file_is_not_taken_over():
    data = started(DominoTable, "Ola").press("menu").press("download_game").sent[-1]["text"]
    page = arrive(DominoTable, "Jan", "path").press("menu").press("upload", "a", data=data.encode())
    assert ("belongs to Ola" in page.text("notice"), games_of("Jan")) == (True, [])


def test_only_her_own_board_changes_a_childs_language():
    page = Page(Lobby("en")).press("choose", "23-stop").press("begin", fields={"name": "Ola"})
    page.press("home").press("language", "pl").press("choose", "23-stop")
    Page(DominoTable("en", autosave=True)).press("language", "pl").press("new_player")
    assert known()["Ola"].language == "en"
    page.press("menu").press("language", "pl")
    assert known()["Ola"].language == "pl"


def test_her_path_and_words_follow_her_language_and_not_the_game_behind():
    page = arrive(CrosswordBoard, "Ola", "more")
    page.press("start", fields={"name0": "Ola", "who1": "easy", "words": "pl"})
    page.press("menu").press("path").press("stage", "crossword/small")
    assert page.widget.game.words.language == "en"


def test_escape_on_the_greeting_says_who_plays_and_keeps_the_stars():
    page = Page(DominoTable("en", autosave=True)).press("close")
    assert "guest" in page.text("notice")
    earn_a_star(page)
    assert list(known()[""].stars.values()) == [3]
    arrive(DominoTable, "Ola")
    earn_a_star(Page(DominoTable("en", autosave=True)).press("close"))
    assert list(known()["Ola"].stars.values()) == [3]


def test_a_game_between_people_belongs_to_each_of_them():
    page = arrive(CrosswordBoard, "", "more").press("start", fields=TWO | {"words": "en"})
    page.widget.play("C", (0, 0), (1, 0), "A", (1, 1), (0, 1), "T", (0, 2), (1, 2))
    reloaded = Page(CrosswordBoard("en", autosave=True))
    assert "Hello, Ola!" in reloaded.text()
    assert reloaded.press("begin", "play").widget.game.calls == "CAT"
    jans = arrive(CrosswordBoard, "Jan")
    while not jans.widget.game.is_over:
        play_once(jans)
    assert ["CAT" in known()[name].words["en"] for name in ("Ola", "Jan")] == [True, True]
    jans.press("menu").press("own_profile").press("delete_profile")
    assert [saved.is_finished for saved in games_of("Ola", "crossword")] == [True]


@pytest.mark.parametrize("left_it_first", [False, True])
def test_a_deleted_childs_name_leaves_her_partners_game_and_undo_brings_it_back(left_it_first):
    page = shared_game()
    jans = arrive(CrosswordBoard, "Jan")
    if left_it_first:
        jans.press("menu").press("saved_games").press("delete").press("close")
        jans.press("begin", "play")
    jans.press("menu").press("own_profile").press("delete_profile")
    play_once(page.send("returned"))
    (file,) = game_files("crossword")
    assert "Jan" not in file.read_text(encoding="utf-8") + page.text()
    assert page.widget.game.calls.startswith("C")
    jans.press("accept")
    assert "Jan" in arrive(CrosswordBoard, "Ola").text("bar")


def shared_game():
    page = arrive(CrosswordBoard, "", "more").press("start", fields=TWO | {"words": "en"})
    page.widget.play("C", (0, 0), (1, 0))
    return page


def test_a_game_played_on_at_home_leaves_her_partners_as_it_was(monkeypatch, tmp_path):
    def her_file():
        return arrive(CrosswordBoard, "Ola", "profile").press("download").sent[-1]["text"].encode()

    def upload(data):
        page = Page(CrosswordBoard("en", autosave=True))
        page = page if page.offers("upload") else page.press("new_player")
        return page.press("upload", "ola.json", data=data)

    shared_game()
    jans, data = games_of("Jan", "crossword"), her_file()
    with monkeypatch.context() as at_home:
        at_home.setenv("POLGAMES_HOME", str(tmp_path / "at home"))
        upload(data).press("begin", "play").widget.play("A", (1, 1), (0, 1))
        data = her_file()
    upload(data)
    assert games_of("Jan", "crossword") == jans
    assert [len(saved.game.moves) for saved in games_of("Ola", "crossword")] == [6, 3]


def test_undo_brings_a_shared_game_back_though_her_partner_has_deleted_it_too():
    shared_game()
    before = games_of("Ola", "crossword")
    olas = arrive(CrosswordBoard, "Ola", "saved").press("delete")
    arrive(CrosswordBoard, "Jan", "saved").press("delete")
    olas.press("accept")
    assert (games_of("Ola", "crossword"), games_of("Jan", "crossword")) == (before, [])


def test_her_undo_does_not_replay_a_move_that_her_partner_took_back():
    shared_game()
    olas = arrive(CrosswordBoard, "Ola", "saved").press("delete")
    arrive(CrosswordBoard, "Jan").press("undo")
    jans = games_of("Jan", "crossword")
    olas.press("accept")
    assert games_of("Jan", "crossword") == games_of("Ola", "crossword") == jans


def test_a_shared_game_that_went_another_way_in_a_backup_comes_back_to_both():
    page = shared_game()
    page.widget.play("A")
    older = backup.unpack(backup.pack(Store()), "a.zip")
    page.press("undo").widget.play("O")
    backup.restore(Store(), older)
    assert len(games_of("Jan", "crossword")) == 2
    assert games_of("Jan", "crossword") == games_of("Ola", "crossword")


def test_saved_games_close_back_to_the_greeting_that_opened_them():
    play_once(arrive(DominoTable, "Ola"))
    page = Page(DominoTable("en", autosave=True)).press("begin", "saved").press("close")
    assert page.press("begin", "play").widget.game.moves


def test_a_guests_finished_game_can_be_seen_and_deleted():
    page = Page(DominoTable("en", players=["Ola", "Jan"], autosave=True))
    finish(page.press("start", fields=TWO))
    page = arrive(DominoTable, "", "saved")
    assert "Ola, Jan" in page.text("overlay")
    page.press("delete")
    assert game_files() == []


def test_a_known_name_is_asked_about():
    started(DominoTable, "Ola")
    page = Page(DominoTable("en", autosave=True)).press("new_player")
    page.press("begin", "play", fields={"name": "ola"})
    assert page.widget.game.moves == ()
    page.press("reply", 0).press("begin", "play", fields={"name": "Ola K"})
    assert (sorted(known()), page.widget.game.moves) == (["Ola", "Ola K"], ())
    page.press("menu").press("new_game").press("start", fields=TWO)
    assert len(games_of("Ola")) == 1
    page.press("reply", 1)
    assert len(games_of("Ola")) == 2


@BOARDS
def test_a_round_survives_a_reload(board):
    page = arrive(board, "Ola", "path").press("stage").press("next")
    for _ in range(3):
        page.press("reveal").press("next")
    reloaded = Page(board("en", autosave=True, seed=2)).press("begin", "play")
    assert reloaded.text("bar", "board", "side") == page.text("bar", "board", "side")
    assert "Question 1 of" in arrive(board, "Jan", "path").press("stage").press("next").text("bar")


def test_no_screen_has_more_than_three_of_our_classes_in_its_chain():
    def descendants(kind):
        return [kind, *(each for child in kind.__subclasses__() for each in descendants(child))]

    page = Page(Lobby("en"))
    for card in CARDS:
        page.send("address", card.name)
    chains = [[c for c in k.__mro__ if "polgames" in c.__module__] for k in descendants(Screen)]
    assert len(chains) > 10
    assert max(map(len, chains)) == 3
