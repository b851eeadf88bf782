"""The cards and the tracks: every score is a picture, and no question is given away."""

import re
from functools import cache
from itertools import product
from xml.etree import ElementTree

import pytest

from polgames_edu import DominoTable, Referee, stop23
from polgames_edu.drawing.templates import environment, render_parts
from polgames_edu.i18n import signed, translator
from polgames_edu.screens.domino.cards import result_cards
from polgames_edu.screens.domino.table import table_view
from polgames_edu.stop23.match import turns_of
from polgames_edu.stop23.scoring import MoveScore, RowScore, Rule, RuleSet, score_row
from polgames_edu.stop23.tiles import Tile, read_line

from .pages import Page

PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23]


def having(tree, name):
    return [element for element in tree.iter() if name in element.get("class", "").split()]


def text(tree):
    return " ".join(" ".join(tree.itertext()).split())


def dots(tree):
    """Counted as nbval counts them."""
    return sum(e.get("d", "").count("h0") for e in tree.iter()) + len(rings(tree))


def rings(tree):
    return tree.findall(".//{*}circle")


def drawn(row, rules=RuleSet.FULL, language="en"):
    """The card of this row, as the upper row of a move."""
    score = MoveScore((Tile(row.pips, 2),), row, score_row(0, 2), rules=rules)
    macros = environment(language).get_template("screens/domino/cards.jinja").module
    html = macros.cards(result_cards(score, translator(language)))
    return having(ElementTree.fromstring(html), "row-card")[0]


@cache
def every_row(rules):
    return [score_row(before, pips, rules) for before, pips in product(range(23), range(7))]


def cards_of(rule, rules):
    return [(row, drawn(row, rules)) for row in every_row(rules) if row.rule is rule]


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("rules", RuleSet)
def test_every_total_has_a_picture_and_the_screen_reader_hears_why(rules, language):
    assert {row.total for row in every_row(rules)} == set(range(29))
    for row in every_row(rules):
        card = drawn(row, rules, language)
        assert having(card, "figure-panel")[0].find(".//{*}svg") is not None
        head, reason = map(text, card.iterfind(".//*[@data-say]"))
        assert head.endswith(f"{row.total} {signed(row.points)}")
        assert row.rule is Rule.BLANK or str(row.total) in reason


@pytest.mark.parametrize("rules", RuleSet)
def test_a_prime_shows_its_dots_and_no_try_makes_a_second_rectangle(rules):
    for row, card in cards_of(Rule.PRIME, rules):
        for attempt in having(card, "dots"):
            assert dots(attempt) == row.total
            # The one try for 2 is its long row.
            is_long_row = row.total == 2
            assert (attempt.find("{*}rect") is not None) == is_long_row
            assert bool(rings(attempt)) != is_long_row
        assert bool(having(card, "stop-sign")) == (row.total == 23)
        assert "gain" in card.get("class")


@pytest.mark.parametrize("rules", RuleSet)
def test_any_other_sum_shows_its_rectangle(rules):
    for row, card in cards_of(Rule.COMPOSITE, rules):
        (picture,) = having(card, "dots")
        assert (dots(picture), rings(picture)) == (row.total, [])
        if row.total > 1:
            frame = picture.find("{*}rect")
            assert int(frame.get("width")) * int(frame.get("height")) == row.total
        assert not having(card, "ace")
        assert ("even" if rules is RuleSet.PRIMES else "loss") in card.get("class")


def test_an_ace_shows_its_ten_beside_the_other_pips():
    aces = cards_of(Rule.ACE, RuleSet.FULL)
    assert len(aces) == 14
    for row, card in aces:
        (picture,) = having(card, "dots")
        assert (dots(picture), len(having(picture, "ace"))) == (row.total, 1)
        costs = [cost.text for cost in having(card, "bill")[0].iter("b")]
        assert costs == (["−10", f"−{row.before}"] if row.before else ["−10"])


@pytest.mark.parametrize("rules", RuleSet)
def test_a_blank_shows_the_soap_with_a_bubble_for_each_pip(rules):
    for row, card in cards_of(Rule.BLANK, rules):
        assert dots(having(card, "soap")[0]) == row.before


@pytest.mark.parametrize("rules", RuleSet)
def test_a_sum_over_23_shows_the_stop_sign_and_the_pips_past_it(rules):
    for row, card in cards_of(Rule.OVER, rules):
        assert (text(having(card, "stop-sign")[0]), dots(card)) == ("23", row.total - 23)


def test_a_card_believes_the_record():
    card = drawn(RowScore(before=5, pips=1, total=6, rule=Rule.ACE, points=-99))
    assert text(having(card, "points")[0]) == "−99"


def test_the_steps_build_up_the_cards_of_the_result():
    table = DominoTable("en", line="3|5 2|4 1|4")
    built = []
    for step in range(1, 8):
        side = Page(table.show(3, step)).tree("side")
        built.append([len(having(side, part)) for part in ("reason", "points", "number-line")])
    assert built == [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 0], [2, 1, 0], [2, 2, 0], [2, 2, 1]]
    refereed = Page(Referee("en", line="3|5 2|4 1|4")).tree("side")
    assert list(map(text, having(side, "row-card"))) == list(
        map(text, having(refereed, "row-card"))
    )


def marks(tree):
    places = having(tree, "places")[0]
    return [n for n, place in enumerate(places) if "prime" in place.get("class", "")]


def walks(tree, *, landing=False):
    """Where each pawn, or each landing, starts and ends."""
    shown = [walk for walk in having(tree, "walk") if walk.get("hidden") is None]
    styles = [walk.get("style") for walk in shown if ("landing" in walk.get("class")) == landing]
    return [tuple(map(int, re.findall(r"\d+", style))) for style in styles]


@pytest.mark.parametrize(("marked", "shown"), [(None, PRIMES), ({7, 9, 23}, [7, 23]), ((), [])])
def test_the_track_marks_the_primes_that_it_is_given(marked, shown):
    table = table_view(turns_of(read_line("2|3"), 2), 0, marked=marked)
    [html] = render_parts("screens/domino/table", "en", {"table": table}, ["board"])
    assert marks(ElementTree.fromstring(f"<div>{html}</div>")) == shown


def sample_deal(**options):
    game = stop23.sample_match().at(2)
    return Page(DominoTable("en", game=game, players=2, open_play=True, **options))


def test_a_picked_tile_shows_where_it_would_land_either_way_up():
    page = sample_deal()
    assert walks(page.tree(), landing=True) == []
    page.press("pick", page.widget.game.view().hand.index((4, 5)))
    assert walks(page.tree(), landing=True) == [(6, 10), (7, 12)]
    assert walks(page.press("flip").tree(), landing=True) == [(6, 11), (7, 11)]
    assert walks(page.press("play").press("skip").tree()) == [(6, 11), (7, 11)]


def test_no_mark_landing_or_pawn_answers_a_question():
    page = sample_deal(predict=True)
    page.press("pick", page.widget.game.view().hand.index((4, 5)))
    assert (marks(page.tree()), walks(page.tree(), landing=True)) == ([], [])
    assert {held.get("data-landings") for held in page.controls("pick")} == {"[]"}
    assert walks(page.press("play").tree()) == [(6, 6), (7, 7)]
    page.press("reveal").press("next")
    assert (marks(page.tree()), walks(page.tree())) == ([], [(6, 10), (7, 7)])
    assert not having(page.tree(), "dots")


def reply_on_show():
    game = stop23.Match(seed=1, starter=1)
    game.play(game.view().legal_moves[0])
    return Page(DominoTable("en", game=game))


def test_the_computers_cards_lie_beside_the_hand_until_a_tile_is_picked():
    page = reply_on_show()
    assert len(having(page.tree("side"), "row-card")) == 2
    assert not having(page.press("pick").tree("side"), "row-card")


@pytest.mark.parametrize("options", [{}, {"players": 2}, {"predict": True}])
def test_the_main_action_ends_the_dock_and_undo_begins_it(options):
    page = Page(DominoTable("en", seed=2, deals=2, **options))
    while not page.wait_for_computer().offers("again"):
        dock = page.tree("dock").findall(".//button")
        assert all(button is dock[0] for button in dock if button.get("data-do") == "undo")
        assert all(button is dock[-1] for button in dock if "main" in button.get("class"))
        way_on = dock[-1].get("data-do")
        (page.press("pick") if way_on == "play" else page).press(way_on)
    assert page.tree("dock").findall(".//button")[-1].get("class") == "btn main"


def test_a_name_that_looks_like_a_tile_stays_text():
    table = DominoTable("en", players=["2|3", "4|5"], game=stop23.sample_match().at(2)).show(2, 1)
    assert table._page.parts["side"].count('class="inline-tile"') == 1
