"""Retakes the docs' screenshots in real JupyterLab: `python -m tools.screenshots`."""

from pathlib import Path

from tests.browser import hosts

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SHOTS = {
    "domino": "DominoTable.sample('en').show(6, step=5)",
    "crossword": "CrosswordBoard('en', players=['Ola'], game=crossword.sample_game('en').at(90))",
    "krzyzowka": "CrosswordBoard.sample('pl').show(36)",
}


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with hosts.chromium() as browser, hosts.jupyterlab(browser) as lab:
        for name, code in SHOTS.items():
            page = lab.open(f"from polgames_edu import *\n{code}")
            page.locator(".pg").screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
