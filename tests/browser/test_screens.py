"""Every screen, in both languages and themes, on a laptop, a projector and a tablet."""

import pytest
from playwright.sync_api import expect

from . import hosts, tour
from .checks import axe_problems, layout_problems
from .players import Player

# Each window's size, and the most height that a widget may take in it.
WINDOWS = {
    "laptop": (hosts.LAPTOP, 560),
    "projector": ((1024, 768), 768),
    "tablet": ((768, 1024), 900),
}
SMALLEST_TEXT = """root => Math.min(...[...root.querySelectorAll("h2, h3, p, .cell, .player b")]
    .map(element => parseFloat(getComputedStyle(element).fontSize)))"""


@pytest.mark.parametrize(
    ("language", "window", "theme", "axe"),
    [
        ("pl", "laptop", "light", True),
        ("en", "laptop", "dark", True),
        ("pl", "projector", "light", False),  # axe cannot judge contrast in full screen
        ("en", "tablet", "light", True),
        ("pl", "tablet", "dark", True),
    ],
)
def test_every_screen(lab, language, window, theme, axe):
    size, height = WINDOWS[window]
    page = lab.open([f"{tour.SETUP}\nL = {language!r}", "pass"], size, theme)
    problems = []
    for name, root in tour.screens(page, full_screen=window == "projector"):
        found = layout_problems(root, height) + (axe_problems(root) if axe else [])
        if window == "projector" and (smallest := root.evaluate(SMALLEST_TEXT)) < 24:
            found.append(f"main text of {smallest} px")
        if window == "laptop" and (width := root.bounding_box()["width"]) != 840:
            found.append(f"{width} px wide")
        problems += [f"{name}: {problem}" for problem in found[:3]]
    assert not problems, "\n".join(problems)


def test_the_checks_can_fail(lab):
    root = lab.open("from polgames_edu import *; DominoTable.sample()").locator(".pg")
    root.page.add_style_tag(content=".pg h3 { color: #eee !important; width: 900px }")
    assert any("color-contrast" in problem for problem in axe_problems(root))
    assert any("outside the frame" in problem for problem in layout_problems(root))


@pytest.mark.parametrize("allowed", ["true", "false"])
def test_full_screen_fills_the_window_even_where_the_browser_has_none(lab, allowed):
    page = lab.open("from polgames_edu import *; DominoTable.sample('en')", size=(1024, 768))
    page.evaluate(f"Object.defineProperty(document, 'fullscreenEnabled', {{value: {allowed}}}), 0")
    player = Player(page.locator(".pg"))
    player.root.get_by_role("button", name="Full screen").click()
    expect(page.locator(".pg-host:is(:fullscreen, :popover-open)")).to_have_count(1)
    player.press("next")
    assert player.root.bounding_box() == {"x": 0, "y": 0, "width": 1024, "height": 768}
    page.keyboard.press("Escape")
    expect(player.root).to_have_css("width", "840px")


@pytest.mark.parametrize("window", ["laptop", "tablet"])
def test_the_new_game_form_fills_its_width_with_two_columns(lab, window):
    page = lab.open("from polgames_edu import *; DominoTable('pl')", WINDOWS[window][0])
    player = Player(page.locator(".pg"))
    player.press("menu")
    player.press("new_game")
    form = player.root.locator("form.new-game")
    whole = form.bounding_box()
    left, right = (column.bounding_box() for column in form.locator("> div").all())
    assert left["y"] == right["y"]
    assert right["x"] + right["width"] == pytest.approx(whole["x"] + whole["width"], abs=1)
