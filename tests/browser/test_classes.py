"""Collecting a check in a real page: by camera, from paper, and with an unsteady finger."""

from io import BytesIO

import pytest
from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import expect

from polgames_edu import CheckSheet

from ..pages import Page
from ..test_checks import ALL_RIGHT, CHECK, all_right, desk, sit, stored
from . import bare, hosts
from .players import Player

LONG = {"timeout": hosts.PATIENCE * 1000}


@pytest.fixture
def camera(browser, tmp_path):
    """A browser whose camera looks at a shared tablet, a little askew and out of focus."""
    tablet = Page(CheckSheet("en", code=CHECK.code))
    for number in (3, 11):
        sit(tablet, number).press("next_pupil")
    with browser.new_page(viewport={"width": 1024, "height": 768}) as page:
        teacher = Player(bare.show(page, tablet.widget))
        teacher.press("gather")
        page.keyboard.type(CHECK.password)
        teacher.press("unlock")
        shot = page.screenshot()
    seen = Image.open(BytesIO(shot)).convert("L").rotate(7, Image.Resampling.BICUBIC)
    seen = ImageOps.pad(seen, (640, 480)).filter(ImageFilter.GaussianBlur(1))
    film, no_colour = tmp_path / "tablet.y4m", b"\x80" * (640 * 480 // 2)
    film.write_bytes(b"YUV4MPEG2 W640 H480 F5:1 C420\nFRAME\n" + seen.tobytes() + no_colour)
    fake = [
        "--no-proxy-server",
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
    ]
    with browser.browser_type.launch(executable_path=hosts.find_chromium(), args=fake) as seeing:
        yield seeing


def read_the_tablet(page):
    teacher = Player(page.locator(".pg"))
    teacher.press("tab", "codes")
    teacher.press("scan")
    expect(page.locator(".dialog .right")).to_contain_text("3, 11")
    track = page.locator("video").evaluate_handle("video => video.srcObject.getTracks()[0]")
    teacher.press("close")
    page.wait_for_function("track => track.readyState === 'ended'", arg=track)
    expect(page.locator(".attendance")).to_contain_text("2")


def test_the_camera_reads_a_tablet_in_a_notebook(camera, lab_server, watch):
    lab = watch(hosts.Lab(camera, lab_server.server))
    read_the_tablet(lab.open(f"from polgames_edu import *\nCheckDesk('en', code='{CHECK.code}')"))


def test_the_camera_reads_a_tablet_on_the_site(camera, site_folder, watch):
    # A browser gives its camera only to a page from this machine, or one served by HTTPS.
    with hosts.site(camera, site_folder, "127.0.0.1") as school:
        page = watch(school).new_page()
        page.goto(f"{school.address}en.html#checks")
        page.locator("[name=code]").fill(CHECK.code, **LONG)
        Player(page.locator(".pg")).type("Enter")
        read_the_tablet(page)
        Player(page.locator(".pg")).press("tab", "table")
        with page.expect_download(**LONG) as download:
            page.locator("[data-arg=xlsx]").click()
        assert download.value.path().read_bytes().startswith(b"PK")


def test_a_class_on_paper_is_typed_in_without_a_mouse_or_a_pause(browser):
    board = desk().press("tab", "codes").widget
    a, b = (version + CHECK.letters_of(CHECK.read(ALL_RIGHT), version) for version in "AB")
    with browser.new_page() as page:
        Player(bare.show(page, board)).press("tab", "paper")
        page.keyboard.type(f"{a}\nb{'-' * 12}{b.lower()}")
        for _ in range(2):
            page.keyboard.press("ArrowUp")
        page.keyboard.type(b)
        expect(page.locator(".paper-score", has_text="12/12")).to_have_count(3)
    assert stored() == [(number, all_right(number)) for number in (1, 3, 4)]


@pytest.mark.parametrize("size", [hosts.PHONE, (1366, 650)], ids=str)
def test_a_slow_second_press_of_next_lands_on_nothing(browser, size):
    board = CheckSheet("pl", code=CHECK.code)
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        pupil = Player(bare.show(page, board))
        page.locator("input").fill("7")
        pupil.begin_check()
        for question in CHECK.questions:
            pupil.press("answer", question.answer)
            box = pupil.control("next").bounding_box()
            pupil.press("next")
            page.keyboard.press("Enter")
            page.keyboard.press("PageDown")
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.locator(".check-code")).to_have_text(all_right(7))
