"""The unit as a teacher leads it: in JupyterLab, on a projector, and with a check on the site."""

import pytest
from playwright.sync_api import expect

from polgames_edu import Lesson, checks
from polgames_edu.i18n import translator
from polgames_edu.learning.lessons.lesson import NAMES, load

from . import bare, hosts
from .checks import axe_problems, layout_problems
from .players import Player

IN_MID_CALLS = ".caller-latest:not(:first-child, :last-child)"  # all such screens look alike
SETTLE = "root => root.getAnimations({subtree: true}).forEach(a => a.finish())"
# The question, the picture, the answer and the foot, and where Back and Next stand.
MEASURE = """root => {
    const boxes = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility())
        .map(e => e.getBoundingClientRect()).filter(box => box.width && box.height);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const picture = boxes(":is(.board, .side) :not(svg *, .unseen)");
    const words = boxes(".banner h3, .lesson-answer");
    const texts = root.querySelectorAll(".banner h3, .lesson-answer, .side li");
    return {
        covers: words.some(a => picture.some(b => meet(a, b))),
        under_foot: [...picture, ...words].some(a => meet(a, boxes(".foot")[0])),
        smallest: Math.min(...[...texts].map(e => parseFloat(getComputedStyle(e).fontSize))),
        corner: boxes(".ways button").map(box => [box.x, box.y].map(Math.round)).join(),
    };
}"""


def click_through(root):
    teacher = Player(root)
    while True:
        root.evaluate(SETTLE)
        if not root.locator(IN_MID_CALLS).count():
            yield " ".join(root.locator(".foot .status").inner_text().split())
        if root.locator("[data-do=step_on][aria-disabled]").count():
            return
        teacher.type("PageDown")


# Polish is the longer language, so it gets every size.
@pytest.mark.parametrize(
    ("language", "size"),
    [
        *(("pl", size) for size in [(1024, 768), (1366, 650), (1920, 1080), hosts.PHONE]),
        ("en", (1024, 768)),
    ],
    ids=str,
)
def test_every_class_screen_is_whole_and_large(browser, language, size):
    problems, corners, is_phone = set(), set(), size == hosts.PHONE
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        for name in NAMES:
            root = bare.show(page, Lesson(language, name=name))
            if size == (1920, 1080):
                root.locator("[data-fullscreen]").click()
                expect(page.locator(".pg-full")).to_be_visible()
            for place in click_through(root):
                # On a phone, a board and its question may take a short scroll under the foot.
                found = layout_problems(root, None if is_phone else size[1], smallest=24)
                measured = root.evaluate(MEASURE)
                if measured["covers"] or (measured["under_foot"] and not is_phone):
                    found.append("one part lies over another")
                if not is_phone and measured["smallest"] < size[1] // 33:
                    found.append(f"text of {measured['smallest']} px")
                corners.add(measured["corner"])
                problems |= {f"{place}: {problem}" for problem in found}
            count = len(load(name, translator(language)).steps)
            assert place.endswith(f"{count}/{count}")
    assert not problems, "\n".join(sorted(problems))
    assert len(corners) == 1


def test_arrows_space_and_enter_lead_a_lesson_as_a_clicker_does(browser):
    def screens(key):
        root = bare.show(page, Lesson("en", name="primes"))
        teacher, texts = Player(root), []
        for _ in range(6):
            teacher.type(key)
            texts.append(root.inner_text())
        return teacher, texts

    with browser.new_page() as page:
        way = screens("PageDown")[1]
        for key in ("Space", "Enter", "ArrowRight"):
            teacher, texts = screens(key)
            assert texts == way
        for key, text in zip(("ArrowLeft", "PageUp"), way[-2::-1], strict=False):
            teacher.type(key)
            assert teacher.root.inner_text() == text


def test_a_tile_in_a_question_is_read_out(browser):
    with browser.new_page() as page:
        teacher = Player(root := bare.show(page, Lesson("en", name="losses")))
        while not (tile := root.locator(".banner .inline-tile")).count():
            teacher.type("PageDown")
        expect(root.get_by_role("status")).to_contain_text(tile.get_attribute("aria-label"))


def test_a_notebook_opens_with_the_class_screens_and_keeps_its_place(lab):
    page = lab.open_notebook("pl/lekcja-rzeczowniki.ipynb")
    expect(page.locator(".jp-MarkdownCell details table").first).to_be_hidden()
    teacher = Player(root := page.locator(".pg"))
    for _ in range(3):
        teacher.press("step_on")
    teacher.press("sort", "WISŁA")
    assert axe_problems(root) == []
    root.get_by_role("button", name="Pełny ekran").click()
    expect(page.locator(".pg-full .banner h3")).to_contain_text("Rzeczownik pospolity")
    page.reload()
    expect(page.locator(".sorter-piles b")).to_have_text("WISŁA", timeout=hosts.PATIENCE * 1000)


def test_a_check_goes_from_the_teacher_to_a_phone_and_back(browser, site_folder, watch):
    long = {"timeout": hosts.PATIENCE * 1000}
    with hosts.site(browser, site_folder) as school:
        page = watch(school).new_page()
        page.goto(f"{school.address}pl.html#lessons/primes")
        expect(page.locator(".slide h3")).to_contain_text("Liczby pierwsze", **long)
        teacher = Player(page.locator(".pg"))
        for step in (["menu"], ["all_steps"], ["go_to", 7], ["edit_address"]):
            teacher.press(*step)
        page.locator("[name=address]").fill(page.url)
        teacher.press("use_address")
        expect(page.locator(".qr-code")).to_be_visible()

        phone = school.new_page(size=hosts.PHONE, touch=True)
        phone.goto(page.locator(".link").inner_text())
        expect(phone.locator("#opening-check")).to_be_visible()
        phone.locator("[name=number]").fill("7", **long)
        pupil = Player(phone.locator(".pg"), "touch")
        pupil.begin_check()
        for question in checks.from_code(page.locator(".check-code").inner_text()).questions:
            pupil.press("answer", question.answer)
            pupil.press("next")

        teacher.press("tab", "codes")
        page.locator("textarea").fill(phone.locator(".check-code").inner_text())
        teacher.press("take_codes")
        expect(page.locator(".desk-group h3")).to_have_text("Gotowi na więcej: 1 osoba")
        page.reload()
        expect(page.locator(".desk-group h3")).to_have_text("Gotowi na więcej: 1 osoba", **long)
