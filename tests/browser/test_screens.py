"""Every screen, in both languages and themes, on a laptop, a projector and a tablet."""

import pytest
from playwright.sync_api import expect

from . import hosts, tour
from .checks import axe_problems, layout_problems
from .players import Player

PROJECTOR, TABLET = {"width": 1024, "height": 768}, {"width": 768, "height": 1024}
LAPTOP = dict(zip(("width", "height"), hosts.LAPTOP, strict=True))
SET_FULL = "(root, full) => root.parentElement.classList.toggle('pg-full', full)"
SMALLEST_TEXT = """root => Math.min(...[...root.querySelectorAll("h2, h3, p, .cell, .player b")]
    .map(element => parseFloat(getComputedStyle(element).fontSize)))"""


def problems_at_every_size(root):
    page = root.page
    assert root.bounding_box()["width"] == 840
    problems = [f"laptop: {problem}" for problem in layout_problems(root, 560)]
    page.set_viewport_size(TABLET)
    problems += [f"tablet: {problem}" for problem in layout_problems(root, 900)]
    page.set_viewport_size(PROJECTOR)
    root.evaluate(SET_FULL, True)
    problems += [f"projector: {problem}" for problem in layout_problems(root, 768)]
    if (smallest := root.evaluate(SMALLEST_TEXT)) < 24:
        problems.append(f"projector: main text of {smallest} px")
    root.evaluate(SET_FULL, False)
    page.set_viewport_size(LAPTOP)
    page.wait_for_function("root => root.offsetWidth === 840", arg=root.element_handle())
    return problems


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_screen(lab, language, theme):
    cells = [code for code, _ in tour.STOPS.values()]
    page = lab.open([f"{tour.SETUP}\nL = {language!r}", *cells], theme=theme)
    problems = []
    for root, (stop, (_, steps)) in zip(page.locator(".pg").all(), tour.STOPS.items(), strict=True):
        for step in tour.walk(Player(root), steps):
            found = axe_problems(root) + (problems_at_every_size(root) if theme == "light" else [])
            problems += [f"{stop}, after {step}: {problem}" for problem in found]
    assert not problems, "\n".join(problems)


def test_the_checks_can_fail(lab):
    root = lab.open("from polgames_edu import *; DominoTable.sample()").locator(".pg")
    root.page.add_style_tag(content=".pg h3 { color: #eee !important; width: 900px }")
    assert any("color-contrast" in problem for problem in axe_problems(root))
    assert any("outside the frame" in problem for problem in layout_problems(root))


def test_the_full_screen_button_fills_the_projector(lab):
    page = lab.open("from polgames_edu import *; DominoTable.sample('en')", size=(1024, 768))
    player = Player(page.locator(".pg"))
    player.root.get_by_role("button", name="Full screen").click()
    page.wait_for_function("document.fullscreenElement")
    player.press("next")
    assert player.root.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
    page.keyboard.press("Escape")
    expect(page.locator(".pg-full")).to_have_count(0)
