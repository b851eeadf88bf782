"""`polgames` as a user meets it, and the fixtures' own watchfulness."""

from dataclasses import replace
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from . import hosts

NO_UTF8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def test_a_wheel_opens_the_start_page_in_polish_without_utf8(browser, wheel):
    env = {**NO_UTF8, "PYTHONPATH": str(wheel), "POLGAMES_LANGUAGE": "pl"}
    with hosts.jupyterlab(browser, env) as lab:
        page = lab.new_page()
        page.goto(lab.address)
        hosts.wait_for_notebook(page)
        assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == "pl/start.ipynb"
        expect(page.locator(".jp-Toolbar").get_by_text("Uruchom wszystko")).to_be_visible()
        expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)

        page = lab.open("import polgames_edu as p; print(p.__file__); p.DominoTable()")
        expect(page.locator(".jp-OutputArea")).to_contain_text(str(wheel))
        expect(page.locator(".pg")).to_have_attribute("lang", "pl")
    assert lab.problems == []
    assert lab.server.process.returncode == 0


def test_the_server_is_on_loopback_and_wants_its_token(lab):
    assert lab.address.startswith("http://127.0.0.1:")
    assert lab.server.api("sessions") == []
    with pytest.raises(HTTPError, match="403"):
        replace(lab.server, address=lab.address.partition("?")[0]).api("sessions")


def test_a_page_error_and_a_request_to_another_host_are_both_noticed(browser, tmp_path):
    # The other host is this same server under its second name.
    (tmp_path / "index.html").write_text(
        "<script>new Image().src = `//127.0.0.1:${location.port}/`; broken()</script>"
    )
    with hosts.site(browser, tmp_path) as host:
        host.new_page().goto(host.address, wait_until="networkidle")
        host.close_pages()
    assert "broken is not defined" in " ".join(host.problems)
    assert "outside host: http://127.0.0.1" in " ".join(host.problems)
