"""Walks through the menu that Voilà and the site share."""

from playwright.sync_api import Page

from .hosts import PATIENCE
from .players import Hands, Player

DOMINOES, CROSSWORD = "23-stop", "crossword"


def enter(page: Page, card: str, hands: Hands = "mouse") -> Player:
    """Go back to the menu if need be, and open a card."""
    page.locator(".pg[data-version]").wait_for(timeout=PATIENCE * 1000)
    for notice in ("#pg-opening", "#loading"):
        page.locator(notice).wait_for(state="hidden", timeout=PATIENCE * 1000)
    player = Player(page.locator(".pg"), hands)
    # After a reload the menu shows for a moment, and then the card that the address names.
    page.wait_for_function("!location.hash || !document.querySelector('.lobby-front')")
    if page.url.endswith(f"#{card}"):
        return player
    while page.locator("[data-do=close]").count():
        player.press("close")
    if page.locator("[data-do=home]").count():
        player.press("home")
        page.locator(".lobby-front, .lobby-tools").wait_for()
    if card == "checker":  # it is reached from the class game, or by its address
        version = player.root.get_attribute("data-version")
        page.evaluate("location.hash = 'checker'")
        player.wait_past(version)
        return player
    if not page.locator(f"[data-do=choose][data-arg='{card}']").count():
        player.press("choose", "teacher")
    player.press("choose", card)
    return player


def start_one_deal(player: Player, name: str) -> None:
    if player.root.locator("[data-do=new_player]").count():
        player.press("new_player")
    player.root.locator("[name=name]").fill(name)
    player.use(player.root.locator("[value=more]"))
    player.root.locator("[name=deals]").select_option("1")
    player.press("start")


def board(player: Player) -> list[str]:
    """What is on the table, in the hand and on the score board."""
    return [player.root.locator(f"> .{part}").inner_html() for part in ("bar", "board", "side")]
