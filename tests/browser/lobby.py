"""Walks through the menu that Voilà and the site share."""

from playwright.sync_api import Page, expect

from .hosts import PATIENCE
from .players import Hands, Player

DOMINOES, CROSSWORD = 0, 1


def enter(page: Page, card: int, hands: Hands = "mouse") -> Player:
    """Go back to the menu if need be, and open a card."""
    page.locator(".pg.lobby").wait_for(timeout=PATIENCE * 1000)
    page.locator("#pg-opening").wait_for(state="detached", timeout=PATIENCE * 1000)
    menu = Player(page.locator(".pg.lobby"), hands)
    if page.locator(".pg.away").count():
        menu.press("back")
        expect(page.locator(".pg")).to_have_count(1)
    menu.press("choose", card)
    return Player(page.locator(".pg[data-version]:not(.lobby)"), hands)


def start_one_deal(player: Player, name: str) -> None:
    player.root.locator("[name=name0]").fill(name)
    player.root.locator("[name=deals]").select_option("1")
    player.press("start")


def board(player: Player) -> list[str]:
    """What is on the table, in the hand and on the score board."""
    return [player.root.locator(f"> .{part}").inner_html() for part in ("bar", "board", "side")]
