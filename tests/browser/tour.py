"""A walk past every screen. Each stop is code that makes a widget, and presses from there.

A step is "action", "action:argument", ".selector" to press, or "selector=text" to type.
"""

from polgames_edu import checks

from . import bare, hosts
from .players import Player

SETUP = '''
import os, tempfile
from dataclasses import replace
from polgames_edu import *
HOME = os.environ["POLGAMES_HOME"]
LONG = ["Aleksandra", "Bartłomiej", "Małgorzata", "Przemysław"]
SIXTEEN = "0|0 0|1 2|0 0|3 4|0 0|5 6|0 1|1 1|2 3|1 1|4 5|1 2|2 2|3 1|6 2|4"

def played(game, moves=999):
    while not game.is_over and len(game.moves) < moves:
        game.play(game.view().legal_moves[0])
    return game

def newcomer(board):
    os.environ["POLGAMES_HOME"] = tempfile.mkdtemp(dir=os.path.dirname(HOME))
    return board(L, autosave=True, seed=1)

def press(board, do, **more):
    board._receive(board, {"do": do, "at": board._frame["at"], **more}, [])

def won(table):
    press(table, "begin", fields={"name": "Ola"})
    return table.play(*"2|3 1|1 4|3 2|2 2|4 3|3 2|1 1|3".split())

def collector(board):
    words = board.game.words
    longest = frozenset(sorted(sorted(words.familiar), key=len)[-49:])
    longest |= {"ANGLIK"} & words.familiar  # it has the longest note on its kind
    board._screen.child.change(lambda profile: profile.with_words(words.language, longest))
    return board

def teaching(board):
    """On a device of its own, because a class and a PIN would stay for the other stops."""
    os.environ["POLGAMES_HOME"] = tempfile.mkdtemp(dir=os.path.dirname(HOME))
    made = board()
    os.environ["POLGAMES_HOME"] = HOME
    return made

def enrolled(check):
    desk = teaching(lambda: CheckDesk(L, code=check.code))
    names = (f"{n}\\t{LONG[n % 4]}\\tWiśniewska\\t5" for n in range(1, 27))
    press(desk, "classes")
    press(desk, "read", fields={"register": "\\n".join(["Klasa 5a", *names])})
    return desk

def tournament_of(size):
    lesson = teaching(lambda: Lesson(L, name="23-stop"))
    names = (f"{n} {LONG[n % 4]} Wiśniewska" for n in range(1, size + 1))
    for do in ("menu", "classes"):
        press(lesson, do)
    press(lesson, "read", fields={"register": "\\n".join(names)})
    press(lesson, "make_class", fields={"name": "5a"})
    for do in ("close", "menu", "all_steps"):
        press(lesson, do)
    press(lesson, "go_to", arg="6")
    return lesson

def marked(check):
    desk, codes = enrolled(check), []
    for n in [*range(1, 24), 2]:
        held = [*check.looks_for, None, None][n % (len(check.looks_for) + 2)]
        pick = lambda q: next((o for o in q.options if q.mistake(o) == held), q.answer)
        answers = [pick(q) for q in check.questions]
        answers[len(codes) % 12] = None
        codes.append(check.result_code(answers, n))
    press(desk, "make_class", fields={"name": "5a"})
    press(desk, "close")
    press(desk, "tab", arg="codes")
    press(desk, "take_codes", fields={"lines": " ".join(codes)})
    press(desk, "close")
    return desk

def answered(check):
    sheet = CheckSheet(L, code=check.code)
    press(sheet, "use_number", fields={"number": "7"})
    for picture in "012":
        press(sheet, "pick", arg=picture)
    press(sheet, "use_secret")
    for question in check.questions:
        press(sheet, "answer", arg=question.answer)
        press(sheet, "next")
    press(sheet, "next_pupil")
    return sheet

def answered_twice(check):
    sheet = answered(check)
    first, = sheet._screen.attempts
    sheet._screen.attempts.append(replace(first, key="b", secret=[]))
    first.answered_at -= 2 * 24 * 3600
    return sheet

def wordy(moves):
    """A game whose first grid has words in nearly every line."""
    return crossword.sample_game("en").at(moves)
'''

_SETTLE = "document.querySelector('.pg').getAnimations({subtree: true}).forEach(a => a.finish())"

STOPS = {
    "choosing": (
        "DominoTable(L, game=stop23.Match(seed=1, starter=0))",
        "pick hint hint hint compare close help close play go_to_step next skip undo "
        "menu helps switch:sounds close pick menu new_game",
    ),
    "saved": (
        "DominoTable(L, game=stop23.Match(starter=0, seed=1), autosave=True)",
        "pick play menu saved_games",
    ),
    "first visit": (
        "newcomer(DominoTable)",
        "input=Aleksandra begin pick play menu own_profile close menu change_player "
        ".btn[value=path] collection practise answer",
    ),
    "backup": (
        "won(newcomer(DominoTable))",
        "menu grown_ups backup erase close menu change_player new_player input=Ola begin",
    ),
    "first win": ("won(newcomer(DominoTable))", "skip next stage next answer reveal"),
    "stages": (
        "DominoTable(L, seed=1)",
        "menu path stage:23-stop/sums next answer:0 path stage:23-stop/rectangles next answer:1 "
        "path chapter:1 stage:23-stop/odd next reveal next path chapter:2 stage:23-stop/losses "
        "next input=9 answer path chapter:3 stage:23-stop/gifts next pick play path chapter:4 "
        "stage:23-stop/hundred",
    ),
    "stretch": ("PrimeLab(L, number=97, tool='stretch')", "tool:tree"),
    "four open": (
        "DominoTable(L, players=LONG, open_play=True, game=played(stop23.Match(4, seed=1), 3))",
        "pick hint",
    ),
    "curtain": ("DominoTable(L, players=LONG, pairs=True, seed=1)", "ready"),
    "ace": (
        "DominoTable(L, players=2, game=stop23.sample_match().at(4)).play('1|6')",
        "next next next next skip next",
    ),
    "long line": ("DominoTable(L, line=SIXTEEN).show(16)", "next next skip next"),
    "eight tiles": ("DominoTable(L, line='0|1 1|1 2|0 2|2 3|3 4|4 5|5 6|6').show(8, 6)", "next"),
    "stop": ("DominoTable.sample(L).show(7, step=4)", "next next"),
    "predict": (
        "DominoTable(L, line='5|2 3|6 1|1', predict=True).show(3)",
        "input=2 answer reveal next answer:1 next reveal next reveal next "
        "input=-18 answer input=36 answer input=-36 answer recap",
    ),
    "match end": (
        "DominoTable(L, players=LONG, game=played(stop23.Match(4, seed=1)))",
        "score_sheet close review pick play show_me",
    ),
    "referee": ("Referee(L, line='2|3')", "top:3 bottom:2 help"),
    "referee's totals": ("Referee(L, line=stop23.sample_match().moves)", "players:4 clear"),
    "calling": (
        "CrosswordBoard(L, game=crossword.Game(words=crossword.lexicon(L), starter=0))",
        "hint letter:K hint hint help close menu new_game",
    ),
    "full grid": (
        "CrosswordBoard(L, players=LONG[:2], game=wordy(102))",
        "ready pencil letter:A leave hint hint hint letter:A .cell[data-focus] next",
    ),
    "open grids": (
        "CrosswordBoard(L, players=LONG, open_play=True, game=played(crossword.Game(4), 50))",
        "hint hint hint letter:A hint hint hint",
    ),
    "game end": ("CrosswordBoard(L, game=wordy(108))", "review meaning:ATLAS misses close line:14"),
    "replay": ("CrosswordBoard.sample(L).show(35)", "next"),
    "rulings": (
        "CrosswordBoard(L, words=crossword.lexicon('pl'), grid=['KOTY..'] + ['......'] * 5)",
        "line:0 count close menu rulings close menu class_list textarea=kot;koty read strike use",
    ),
    "finding": (
        "CrosswordBoard(L, game=wordy(102), find_words=True)",
        "claim mark:1 mark:5 mark:1 mark:4 price:10 price:20 next",
    ),
    "word path": (
        "CrosswordBoard(L, seed=1, size=4)",
        "menu path stage:crossword/nouns next answer next path chapter:1 stage:crossword/letters "
        "path chapter:2 stage:crossword/cells path chapter:3 stage:crossword/puzzles/cell/3 reveal",
    ),
    "collection": ("collector(CrosswordBoard(L, seed=1))", "menu path collection meaning turn"),
    "own grid": ("OwnGrid(L)", "size:5 letter:K place:0"),
    "rectangles": ("PrimeLab(L, number=96)", "answer:1 choose_rows other_number"),
    "sieve": ("PrimeLab(L, tool='sieve', step=8)", "mark:49 mark:53 next help"),
    "tree": ("PrimeLab(L, number=64, tool='tree', step=3)", "split"),
    "caller": (
        "Caller(L, players=LONG, calls=wordy(105).calls, seed=1)",
        "draw check_grids textarea=kot check",
    ),
    "small caller": ("Caller(L, size=5)", "letter:K"),
    "checker": (
        "Checker(L, calls='A' * 36, grids={f'Ola {n}': wordy(108).grids[0] for n in range(25)})",
        "open_grid edit_calls",
    ),
    "printouts": ("Printouts(L)", "choose:1 choose:11"),
    "a lesson's printouts": ("Lesson(L, name='primes')", "menu print_lesson count_pupils"),
    "lessons": ("Lesson(L)", ""),
    "tournament": (
        "tournament_of(27)",
        "mark_away switch_away close switch_winner switch_names show_ranking new_round switch_tool",
    ),
    "checks": (
        "CheckDesk(L)",
        "make_check edit_address input=school.example/gry use_address tab:table tab:codes "
        "textarea=AB12C-DE34FG take_codes tab:paper",
    ),
    "a new class": (
        "teaching(lambda: CheckDesk(L))",
        "classes textarea=1-26 read input.class-name=5a make_class input[inputmode]=2468 use_pin "
        "make_check tab:table input=2468 unlock classes edit_class end_year",
    ),
    "results": (
        "marked(checks.make('nouns', 1, L))",
        "tab:table settle keep_code switch_names open_question close open_pupil close tab:groups "
        "menu password",
    ),
    "a check": (
        "CheckSheet(L)",
        f"input={checks.make('factors', 1).code} use_code input=7 use_number "
        "pick:0 pick:5 pick:10 use_secret answer",
    ),
    "its result": (
        "answered(checks.make('losses', 1))",
        "input=7 use_number pick:0 pick:1 pick:2 use_secret next_pupil "
        f"gather input.hidden-digits={checks.make('losses', 1).password} unlock",
    ),
    "tablet's second day": (
        "answered_twice(checks.make('losses', 1))",
        "input=7 use_number pick:0 pick:1 pick:2 use_secret next_pupil input=7 use_number "
        f"ask_teacher input.hidden-digits={checks.make('losses', 1).password} unlock close "
        f"next_pupil gather input.hidden-digits={checks.make('losses', 1).password} unlock",
    ),
}


def screens(page, stops=STOPS, full_screen=False):
    """Yield each screen's name and root. The page's last cell is run again for each stop."""
    for stop in stops:
        code, steps = STOPS[stop]
        cell = "jupyterapp.shell.currentWidget.content.widgets.at(-1).model.sharedModel"
        page.evaluate(f"code => {cell}.setSource(code)", code)
        hosts.run_all(page)
        root = page.locator(".pg")
        if full_screen:
            root.locator("[data-fullscreen]").evaluate("e => e.click()")  # under a dialog too
            page.wait_for_function("document.fullscreenElement")
        for step in _walk(Player(root), steps):
            yield f"{stop}, after {step}", root
        page.evaluate("document.fullscreenElement && document.exitFullscreen()")


def bare_screens(page, language, stops=STOPS):
    """The same walk with no Jupyter: each board fills the page, as it does in the menu."""
    names = {"L": language}
    exec(SETUP, names)
    for stop in stops:
        code, steps = STOPS[stop]
        root = bare.show(page, eval(code, names))
        for step in _walk(Player(root), steps):
            yield f"{stop}, after {step}", root


def _walk(player, steps):
    """Take the steps, and yield the name of each that changes the screen."""
    player.page.evaluate(_SETTLE)
    yield "start"
    for step in steps.split():
        selector, typing, text = step.partition("=")
        if typing and not step.startswith("."):
            player.root.locator(selector).first.fill(text)
            continue
        if step.startswith("."):
            player.use(player.root.locator(step))
        else:
            player.press(*step.split(":"))
        player.page.evaluate(_SETTLE)
        yield step
