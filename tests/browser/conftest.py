"""One browser and one JupyterLab for all the browser tests."""

import os

import pytest

from . import hosts


def _missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


# Not "session": Playwright keeps an event loop running, which the tests after these must not meet.
@pytest.fixture(scope="package")
def browser():
    if hosts.find_chromium() is None:
        _missing("No Chromium on PATH. Install it, or set POLGAMES_CHROMIUM to its path.")
    with hosts.chromium() as browser:
        yield browser


@pytest.fixture
def watch():
    """Give it a host. The test fails on any page error or outside request there."""
    watched = []

    def add(host):
        host.problems.clear()
        watched.append(host)
        return host

    yield add
    for host in watched:
        host.close_pages()
    assert [problem for host in watched for problem in host.problems] == []


@pytest.fixture(scope="package")
def lab_server(browser):
    with hosts.jupyterlab(browser) as lab:
        yield lab


@pytest.fixture
def lab(lab_server, watch):
    return watch(lab_server)
