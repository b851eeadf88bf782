"""Times the widgets in real JupyterLab, against a stock button: `python -m benchmarks.speed`.

Every figure is a ratio within one run, so it holds on faster and slower machines.
"""

import argparse
from collections.abc import Iterable
from statistics import median

from playwright.sync_api import Page
from tqdm import tqdm

from tests.browser import hosts
from tests.browser.players import Player

IMPORTS = """
import ipywidgets
from polgames_edu import CrosswordBoard
from polgames_edu import DominoTable
from polgames_edu import crossword
from polgames_edu import stop23
"""
BUTTON = """
button = ipywidgets.Button(description="0")
button.on_click(lambda b: setattr(b, "description", str(int(b.description) + 1)))
button
"""
BOARDS = {
    "DominoTable": "board = DominoTable('pl', seed=1); board",
    "CrosswordBoard": "board = CrosswordBoard('pl', seed=1); board",
}
# Milliseconds between clicks. Quicker clicks queue behind TCP's delayed acknowledgements,
# which slows the stock button too and flatters the ratio.
HUMAN_PACE = 250
MEMORY = """
import gc, re
gc.collect()
print(re.search(r"VmRSS:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""

# Both timings end when the page has changed and been laid out.
_UNTIL_CHANGED = """
const notebook = jupyterapp.shell.currentWidget.content;
const timed = (start, isDone) => new Promise(resolve => {
    const watcher = new MutationObserver(() => {
        if (!isDone()) return;
        watcher.disconnect();
        document.body.offsetHeight;
        resolve(performance.now() - began);
    });
    const all = {subtree: true, childList: true, attributes: true, characterData: true};
    watcher.observe(notebook.node, all);
    const began = performance.now();
    start();
});
const rest = ms => new Promise(resolve => setTimeout(resolve, ms));
"""
_DISPLAY = f"""async index => {{ {_UNTIL_CHANGED}
    notebook.activeCellIndex = index;
    await rest(500);
    const cell = notebook.widgets[index].node;
    return timed(
        () => jupyterapp.commands.execute("notebook:run-cell"),
        () => cell.querySelector(".pg[data-version], .jupyter-button"),
    );
}}"""
# Plays one whole game. The stock button is clicked between moves, to share any noise.
_GAME = f"""async pace => {{ {_UNTIL_CHANGED}
    const root = document.querySelector(".pg"), stock = document.querySelector(".jupyter-button");
    const offered = name => root.querySelector(`[data-do="${{name}}"]:not([aria-disabled])`);
    const click = e => e.dispatchEvent(new MouseEvent("click", {{bubbles: true, detail: 1}}));
    const times = {{board: [], button: [], actions: []}};
    offered("again")?.click();
    while (offered("again")) await rest(20);
    while (!offered("again")) {{
        const letter = "KOTLAS"[times.board.length % 6];
        const control = offered("play") ?? offered("pick") ?? offered("next")
            ?? root.querySelector(`.cell[data-focus], .key[data-arg="${{letter}}"]`);
        control?.focus({{preventScroll: true}});  // as a mouse does on its way down
        await rest(pace);
        if (!control?.isConnected) continue;
        times.actions.push(control.dataset.do);
        const version = root.dataset.version, count = stock.textContent;
        times.board.push(await timed(() => click(control), () => root.dataset.version != version));
        await rest(pace);
        times.button.push(await timed(() => click(stock), () => stock.textContent != count));
    }}
    return times;
}}"""


def report(what: str, ours: Iterable[float], theirs: Iterable[float], unit: str = "ms") -> None:
    a, b = median(ours), median(theirs)
    tqdm.write(f"{what:<54}{a:8.1f} {unit} / {b:6.1f} {unit} = {a / b:.2f}")


def first_display(lab: hosts.Lab, code: str) -> float:
    """The first widget of a new kernel and a new page."""
    page = lab.open([IMPORTS, code], run=False)
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-cell'); }")
    elapsed: float = page.evaluate(_DISPLAY, 1)
    lab.close_pages()
    return elapsed


def megabytes(page: Page) -> float:
    notebook = "jupyterapp.shell.currentWidget"
    ask = f"""async code => {{
        let text = "";
        const future = {notebook}.sessionContext.session.kernel.requestExecute({{code}});
        future.onIOPub = message => {{ text += message.content.text ?? ""; }};
        await future.done;
        return text;
    }}"""
    return int(page.evaluate(ask, MEMORY)) / 1024


def measure_clicks(lab: hosts.Lab, name: str, games: int) -> None:
    page = lab.open([IMPORTS, BUTTON, BOARDS[name]])
    paces = [HUMAN_PACE, *[0] * (games - 2), HUMAN_PACE]
    first, *_, last = (page.evaluate(_GAME, pace) for pace in tqdm(paces, name, leave=False))
    board, button, actions = (first[key] + last[key] for key in ("board", "button", "actions"))
    report(f"{name}: click / stock button's ({len(board)} clicks)", board, button)
    for action in sorted(set(actions)):
        times = [time for time, each in zip(board, actions, strict=True) if each == action]
        report(f"    {action} ({len(times)} clicks)", times, button)
    report(f"{name}: click in game {len(paces)} / in game 1", last["board"], first["board"])
    lab.close_pages()


def measure_memory(lab: hosts.Lab) -> None:
    bare = megabytes(lab.open(["import ipywidgets, sympy; sympy.isprime(7)", BUTTON]))
    # Both games in play against the expert, with the word list and the table of forms loaded.
    page = lab.open(
        [
            IMPORTS,
            "DominoTable('pl', opponent='expert', game=stop23.Match(starter=1))",
            "CrosswordBoard('pl', opponent='expert', game=crossword.Game(starter=1))",
        ]
    )
    table, board = (Player(root) for root in page.locator(".pg").all())
    table.root.locator(".row-card").first.wait_for()
    for do in ("hint", "menu", "check_word"):
        board.press(do)
    board.root.locator(".ask input").fill("koty")
    board.use(board.root.locator(".ask button"))
    board.root.locator(".entry").wait_for()
    report("Kernel with both games / ipywidgets and sympy", [megabytes(page)], [bare], "MB")
    lab.close_pages()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="whole games in each widget")
    parser.add_argument("--displays", type=int, default=5, help="new kernels for first displays")
    args = parser.parse_args()
    with hosts.chromium() as browser, hosts.jupyterlab(browser) as lab:
        cells = {"button": BUTTON, **BOARDS}
        rounds = [
            {name: first_display(lab, code) for name, code in cells.items()}
            for _ in tqdm(range(args.displays), "First display", leave=False)
        ]
        for name in BOARDS:
            ours, stock = ([times[key] for times in rounds] for key in (name, "button"))
            report(f"{name}: first display / stock button's", ours, stock)
        for name in BOARDS:
            measure_clicks(lab, name, args.games)
        measure_memory(lab)


if __name__ == "__main__":
    main()
