"""Settings for the tests and for the notebooks that nbval runs."""

from tempfile import TemporaryDirectory

import pytest


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("POLGAMES_HOME", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    # nbval's cells take no fixtures, and its kernels must not see a user's saves either.
    with TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        patch.setenv("POLGAMES_HOME", home)
        patch.setenv("POLGAMES_LANGUAGE", "en")
        return (yield)


def pytest_collectstart(collector):
    # A board's scores are compared as text. Its picture changes with every touch of the style.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
