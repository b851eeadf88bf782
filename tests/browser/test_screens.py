"""Every screen, in both languages and themes, on a laptop, a projector and a tablet."""

import pytest
from playwright.sync_api import expect

from polgames_edu import CrosswordBoard, DominoTable, crossword

from . import bare, hosts, tour
from .checks import axe_problems, layout_problems
from .players import Player

WINDOWS = {"laptop": hosts.LAPTOP, "projector": (1024, 768), "tablet": (768, 1024)}
STOPS = list(tour.STOPS)
SMALLEST_TEXT = """root => Math.min(...[...root.querySelectorAll("h2, h3, p, .cell, .player b")]
    .map(element => parseFloat(getComputedStyle(element).fontSize)))"""


# A whole tour of JupyterLab takes ten minutes, so the three windows share the stops of one.
@pytest.mark.parametrize(
    ("language", "window", "theme", "axe", "stops"),
    [
        pytest.param("en", "laptop", "dark", True, STOPS[::3], id="laptop"),
        # axe cannot judge contrast in full screen.
        pytest.param("pl", "projector", "light", False, STOPS[1::3], id="projector"),
        pytest.param("pl", "tablet", "light", True, STOPS[2::3], id="tablet"),
    ],
)
def test_every_screen(lab, language, window, theme, axe, stops):
    size = WINDOWS[window]
    page = lab.open([f"{tour.SETUP}\nL = {language!r}", "pass"], size, theme)
    problems = []
    for name, root in tour.screens(page, stops, full_screen=window == "projector"):
        found = layout_problems(root, size[1], smallest=24 if window == "tablet" else 43.5) + (
            axe_problems(root) if axe else []
        )
        if window == "projector" and (smallest := root.evaluate(SMALLEST_TEXT)) < 24:
            found.append(f"main text of {smallest} px")
        if window == "laptop" and (width := root.bounding_box()["width"]) < 0.85 * size[0]:
            found.append(f"{width} px wide")
        problems += [f"{name}: {problem}" for problem in found[:3]]
    assert not problems, "\n".join(problems)


# Polish is the longer language. The lowest window and the narrowest get every stop.
@pytest.mark.parametrize(
    ("language", "size", "stops"),
    [
        pytest.param("pl", hosts.LAPTOP, STOPS, id="laptop"),
        pytest.param("pl", hosts.PHONE, STOPS, id="phone"),
        pytest.param("pl", hosts.WINDOWS[1], STOPS[1::3], id="wide projector"),
        pytest.param("pl", hosts.WINDOWS[2], STOPS[2::3], id="projector"),
        pytest.param("pl", hosts.WINDOWS[3], STOPS[::3], id="tablet"),
        pytest.param("en", hosts.PHONE, STOPS[::3], id="phone in English"),
    ],
)
def test_every_screen_is_whole_on_a_code_free_page(browser, size, language, stops):
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        problems = [
            f"{name}: {problem}"
            for name, root in tour.bare_screens(page, language, stops)
            for problem in layout_problems(root, size[1], size == hosts.PHONE, smallest=24)[:3]
        ]
    assert not problems, "\n".join(problems)


ON_ITS_SIDE = hosts.PHONE[::-1]
ZOOMED = (683, 325)  # 1366 × 650 at 200%
EM = "root => parseFloat(getComputedStyle(root).fontSize) * devicePixelRatio"


@pytest.mark.parametrize("size", [ON_ITS_SIDE, ZOOMED], ids=str)
def test_a_low_window_scrolls_and_its_text_stays_legible(browser, size):
    stops = ["ace", "game end", "sieve", "results"]
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        for name, root in tour.bare_screens(page, "pl", stops):
            assert layout_problems(root, may_scroll=True, smallest=24) == [], name
            for dialog in root.locator(".dialog").all():
                expect(dialog).to_be_in_viewport(ratio=0.99)


def test_a_page_that_opens_at_double_zoom_has_text_half_as_large_again(browser):
    sizes = []
    for zoom in (1, 2):
        window = {"width": 1366 // zoom, "height": 650 // zoom}
        with browser.new_page(viewport=window, device_scale_factor=zoom) as page:
            sizes.append(bare.show(page, DominoTable.sample("en")).evaluate(EM))
    assert sizes[1] >= 1.5 * sizes[0]


def test_zooming_in_enlarges_the_text_on_a_large_monitor_too_and_at_the_next_visit(browser):
    with browser.new_page(viewport={"width": 1920, "height": 960}) as page:
        page.route("http://school.test/", lambda route: route.fulfill(content_type="text/html"))
        page.goto("http://school.test/")
        root = bare.show(page, DominoTable.sample("en"))
        before = root.evaluate(EM)
        zoomed = {"width": 960, "height": 480, "deviceScaleFactor": 2, "mobile": False}
        page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoomed)
        page.wait_for_function("innerWidth === 960")
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        page.wait_for_function("document.getAnimations().length === 0")
        assert root.evaluate(EM) >= 1.5 * before
        assert layout_problems(root, smallest=24) == []
        # Each showing loads the script anew.
        assert bare.show(page, DominoTable.sample("en")).evaluate(EM) >= 1.5 * before


@pytest.mark.parametrize("size", [hosts.PHONE, hosts.WINDOWS[2]], ids=str)
def test_a_long_name_leaves_its_points_on_one_line(browser, size):
    names = ["Konstantynopolitanka", "Wawrzyniec Wspaniały"]
    board = CrosswordBoard("pl", players=names, game=crossword.sample_game("en"))
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        root = bare.show(page, board)
        assert layout_problems(root, smallest=24) == []


def test_the_boards_of_a_notebook_share_one_copy_of_the_font(lab):
    page = lab.open(["from polgames_edu import *; PrimeLab('pl')", "Caller('pl')"])
    page.wait_for_function("[...document.fonts].some(face => face.family.includes('Nunito'))")
    loaded = "async text => (await document.fonts.load('1em \"Polgames Nunito\"', text)).length"
    assert [page.evaluate(loaded, text) for text in ("a", "ż", "−")] == [1, 1, 1]
    expect(page.locator(".pg-host")).to_have_count(2)


def test_a_name_is_whole_where_there_is_room_and_apart_from_its_points(browser):
    teams = ["Drużyna Lisów", "Drużyna Borsuków", "Drużyna Żubrów"]
    for width, height in hosts.WINDOWS:
        with browser.new_page(viewport={"width": width, "height": height}) as page:
            root = bare.show(page, DominoTable("pl", players=teams, open_play=True, seed=1))
            names = root.locator(".name")
            assert (
                names.evaluate_all("all => all.map(e => e.scrollWidth > e.clientWidth)")
                == [False] * 5
            )
            assert root.locator(".player").first.inner_text().split() == ["Drużyna", "Lisów:", "0"]
            own, other = (root.locator(f"{hand} .tile").first for hand in (".hand", ".open-hands"))
            assert other.bounding_box()["width"] > 0.6 * own.bounding_box()["width"]


def test_the_checks_can_fail(lab):
    root = lab.open("from polgames_edu import *; DominoTable.sample()").locator(".pg")
    root.page.add_style_tag(content=".pg h3 { color: #eee !important; min-width: 2000px }")
    assert any("color-contrast" in problem for problem in axe_problems(root))
    assert any("outside the frame" in problem for problem in layout_problems(root))
    root.evaluate("""root => root.insertAdjacentHTML(
        "beforeend", '<p style="font-size: 13px; width: 1em">160</p>')""")
    problems = layout_problems(root)
    assert "text of 13.0 px: 160" in problems
    assert "broken over two lines: 160" in problems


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
    expect(page.locator(".pg-full")).to_have_count(0)
    expect(player.root).to_have_css("font-size", "20px")


@pytest.mark.parametrize("window", ["laptop", "tablet"])
def test_the_new_game_form_fills_its_width_with_two_columns(lab, window):
    # If the computer began, its move could cross with the first press.
    code = "from polgames_edu import *; DominoTable('pl', game=stop23.Match(starter=0))"
    page = lab.open(code, WINDOWS[window])
    player = Player(page.locator(".pg"))
    player.press("menu")
    player.press("new_game")
    form = player.root.locator("form.new-game")
    whole = form.bounding_box()
    left, right = (column.bounding_box() for column in form.locator("> div").all())
    assert left["y"] == right["y"]
    assert right["x"] + right["width"] == pytest.approx(whole["x"] + whole["width"], abs=1)
