"""Plays whole games in a real page, as a child would: by mouse, by touch or by keyboard."""

from typing import Literal

from playwright.sync_api import Locator

Hands = Literal["mouse", "touch", "keyboard"]

_CHANGED = """([root, version]) => root.dataset.version !== version"""
_OFFERED = """root => {
    const layer = root.querySelector(".dialog") ?? root;
    const usable = layer.querySelectorAll('[data-do]:not([aria-disabled], [aria-disabled] *)');
    return [root.dataset.version, [...usable].map(control => control.dataset.do)];
}"""


class Player:
    """Uses the widget whose root is `root`, and waits for each answer."""

    def __init__(self, root: Locator, hands: Hands = "mouse") -> None:
        self.root, self.page, self.hands = root, root.page, hands
        self._element = root.element_handle()

    def control(self, do: str, arg: object = None) -> Locator:
        dialog = self.root.locator(".dialog")
        selector = f'[data-do="{do}"]' + ("" if arg is None else f'[data-arg="{arg}"]')
        self._look_for(selector)
        found = (dialog if dialog.count() else self.root).locator(selector).first
        return found.locator(".main").first if found.evaluate("e => e.matches('form')") else found

    def _look_for(self, selector: str) -> None:
        """Turn to the other page of a child's menu, if the entry is not on this one."""
        menu = self.root.locator(f".menu-page:not(:has({selector}))")
        turn = menu.locator("[data-do=grown_ups], [data-do=menu]")
        if turn.count():
            self.use(turn)

    def press(self, do: str, arg: object = None) -> None:
        self.use(self.control(do, arg))

    def use(self, control: Locator) -> None:
        version = self.root.get_attribute("data-version")
        if self.hands == "keyboard":
            self.reach(control)
            self.page.keyboard.press("Enter")
        elif self.hands == "touch":
            self.page.wait_for_timeout(350)  # a quicker tap on the same spot is a double tap
            control.tap()
        else:
            control.click()
        self.wait_past(version)

    def begin_check(self) -> None:
        """Go from a typed register number to the first question."""
        self.press("use_number")
        for picture in range(3):
            self.press("pick", picture)
        self.press("use_secret")

    def type(self, key: str) -> None:
        version = self.root.get_attribute("data-version")
        self.page.keyboard.press(key)
        self.wait_past(version)

    def reach(self, control: Locator) -> None:
        """Move focus to a control with Tab alone."""
        side = """target => target === document.activeElement ? ""
            : target.compareDocumentPosition(document.activeElement) & 2 ? "Tab" : "Shift+Tab" """
        for _ in range(80):
            if not (key := control.evaluate(side)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {control}")

    def wait_past(self, version: str | None) -> None:
        self.page.wait_for_function(_CHANGED, arg=[self._element, version])

    def step(self, wanted: list[str]) -> str:
        """Wait until one of these actions is offered, and return the first that is."""
        while True:
            version, offered = self.root.evaluate(_OFFERED)
            if found := next((do for do in wanted if do in offered), None):
                return found
            self.wait_past(version)

    def play_dominoes(self, moves: int = 999) -> None:
        """Play the first tile in hand, that many times or until the match ends."""
        while (
            do := self.step(["again", "begin", "start", "ready", "skip", "next", "pick"])
        ) != "again":
            if do == "pick" and (moves := moves - 1) < 0:
                return
            self.press(do)
            if do == "pick":
                self.press("flip")
                self.press("play")

    def play_crossword(self, moves: int = 999) -> None:
        """Call letters and fill the cells, that many times or until the game ends."""
        while (
            do := self.step(["again", "begin", "start", "ready", "next", "letter", "place"])
        ) != "again":
            if do in ("letter", "place") and (moves := moves - 1) < 0:
                return
            if do == "letter" and self.hands == "keyboard":
                self.type("kotlas"[moves % 6])
            elif do == "letter":
                self.press(do, "KOTLAS"[moves % 6])
            elif do == "place":
                self.use(self.root.locator(".cell[data-focus]"))
            else:
                self.press(do)
