"""Dragging, sounds and reading aloud."""

import pytest
from playwright.sync_api import expect

from polgames_edu import DominoTable, PrimeLab, stop23

from . import bare
from .players import Player

LISTEN = """() => {
    window.heard = [];
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.push("note");
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = [{lang: "en-GB", localService: false}, {lang: "en-US", localService: true}];
    speechSynthesis.getVoices = () => voices;
    // As iOS does, it keeps silent until something has been said inside a tap.
    let isAllowed = false;
    speechSynthesis.speak = ({text, lang}) => {
        isAllowed ||= window.event?.type === "click";
        if (isAllowed) heard.push(`${lang} ${text}`);
    };
    AudioContext.prototype.resume = () => heard.push(`woken by ${window.event?.type}`);
}"""


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page


def test_a_tile_is_turned_and_dragged_to_the_table_and_nowhere_else(page):
    table = DominoTable("en", game=stop23.sample_match().at(0))
    player = Player(bare.show(page, table))
    player.control("pick").drag_to(player.root.locator(".dock"))
    for _ in range(2):
        player.press("pick")
    assert table.game.moves == ()
    player.control("pick").drag_to(player.root.locator(".table"))
    expect(player.root.locator(".side")).to_contain_text("plays 3|2")


# Holds Python's answers back until each is let through.
SLOW_KERNEL = """() => {
    const prompt = window.answer;
    window.waiting = [];
    window.answer = message => new Promise(done => waiting.push(() => prompt(message).then(done)));
}"""
ON_SHOW = """root => [
    root.querySelector(".held[aria-pressed=true]").dataset.way,
    [...root.querySelectorAll(".table .slot path")].map(pips => pips.getAttribute("d")),
    [...root.querySelectorAll("[data-sum]")].map(ring => [ring.textContent, [...ring.classList]]),
    [...root.querySelectorAll("[data-landing]")].map(walk => walk.style.getPropertyValue("--to")),
    root.querySelector("[data-do=play]").ariaDisabled,
]"""


def test_picking_and_turning_show_before_python_answers_and_as_it_will(page):
    table = DominoTable("en", players=2, open_play=True, game=stop23.sample_match().at(2))
    player = Player(root := bare.show(page, table))
    page.evaluate(SLOW_KERNEL)
    for control in player.control("pick", 0), player.control("pick", 2), player.control("flip"):
        control.click()
    at_once = root.evaluate(ON_SHOW)
    tile = table.game.view().hand[2].flipped
    assert at_once[0] == str(tile)
    assert at_once[3] == [str(total) for total in table.game.view().score(tile).totals]
    for _ in range(3):
        version = root.get_attribute("data-version")
        page.evaluate("waiting.shift()()")
        player.wait_past(version)
        assert root.evaluate(ON_SHOW) == at_once


def after_a_round(page):
    table = DominoTable("en", game=stop23.Match(seed=1, starter=0), seed=1)
    player = Player(bare.show(page, table))
    for do in ("pick", "play", "next"):
        player.press(do)
    if player.step(["next", "pick"]) == "next":  # the computer's move has met a new rule
        player.press("next")
    return player


def test_a_pick_takes_the_place_of_the_computers_cards_before_python_answers(page):
    player = after_a_round(page)
    root = player.root
    expect(root.locator(".row-card")).to_have_count(2)
    expect(root.locator(".trial")).to_be_hidden()
    page.evaluate(SLOW_KERNEL)
    player.control("pick").click()
    at_once = root.locator(".side").inner_text(), root.locator(".trial").bounding_box()
    version = root.get_attribute("data-version")
    page.evaluate("waiting.shift()()")
    player.wait_past(version)
    expect(root.locator(".row-card")).to_have_count(0)
    assert (root.locator(".side").inner_text(), root.locator(".trial").bounding_box()) == at_once


def test_after_a_round_by_mouse_an_arrow_key_finds_the_tiles(page):
    player = after_a_round(page)
    page.keyboard.press("ArrowRight")
    expect(player.control("pick")).to_be_focused()


def test_motion_comes_to_an_end(page):
    page.set_viewport_size({"width": 1366, "height": 650})
    page.evaluate("window.began = []")
    player = Player(bare.show(page, DominoTable.sample("en").show(5, step=7)))
    page.evaluate("addEventListener('animationstart', e => began.push(e.animationName))")
    player.press("next")
    player.press("skip")
    page.wait_for_function("began.includes('pg-hop')")
    page.wait_for_function("document.getAnimations().length === 0")


def test_the_rectangle_follows_the_handle(page):
    root = bare.show(page, PrimeLab("en", number=14, tool="stretch"))
    box = root.locator("[type=range]").bounding_box()
    page.mouse.move(box["x"] + 5, middle := box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], middle, steps=20)
    expect(root.locator(".lab-count")).to_have_text("14 = 12 × 1 + 2")


def test_sounds_and_the_devices_own_voice_are_off_until_they_are_turned_on(page):
    player = Player(bare.show(page, DominoTable("en", game=stop23.sample_match().at(0))))
    page.evaluate(LISTEN)
    for do in ("pick", "play", "undo", "menu", "helps"):
        player.press(do)
    assert page.evaluate("heard") == []
    for step in [("switch", "speech"), ("switch", "sounds"), ("close",), ("pick",), ("play",)]:
        player.press(*step)
    heard = page.evaluate("heard")
    assert heard.index("woken by click") < heard.index("note")
    assert any(said.startswith("en-US") and "3 is prime" in said for said in heard)
