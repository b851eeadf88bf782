import ast
import ctypes
import filecmp
import os
import plistlib
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po, write_po

import polgames_edu
from polgames_edu import CrosswordBoard, DominoTable, crossword
from polgames_edu.i18n import screen_languages, system, translating, translator
from polgames_edu.printouts.catalogue import PRINTOUTS
from polgames_edu.printouts.order import Order
from tools import messages

from .pages import Page
from .test_crossword_board import finish
from .test_domino_table import move_on

CATALOGUES = sorted(translating.CATALOGUES.glob("*.po"))
every_catalogue = pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)


def forms(text):
    return [text] if isinstance(text, str) else text


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("messages") / "messages.pot"
    messages.extract(path)
    return path


@every_catalogue
def test_a_catalogue_is_complete_and_compiled(catalogue, template, tmp_path):
    copy = Path(shutil.copy(catalogue, tmp_path))
    messages.update(copy, template)
    assert [message.id for message in messages.untranslated(copy)] == []
    for suffix in (".po", ".mo"):
        fresh, kept = (path.with_suffix(suffix) for path in (copy, catalogue))
        assert filecmp.cmp(fresh, kept, shallow=False), "Run: python -m tools.messages"
    for message in messages.messages(catalogue):
        english = set(re.findall(r"\{\w+\}", forms(message.id)[-1]))
        assert set(re.findall(r"\{\w+\}", forms(message.string)[-1])) == english, message.id


def test_pybabel_finds_every_message_in_the_code(template):
    """It overlooks a call inside an f-string, and some nested ones."""
    written = set()
    for source in Path(polgames_edu.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            func = getattr(node, "func", None)
            count = {"t": 1, "N_": 1, "plural": 2}.get(
                getattr(func, "attr", getattr(func, "id", ""))
            )
            if count and isinstance(node.args[0], ast.Constant):
                written.add(tuple(arg.value for arg in node.args[:count]))
    assert len(written) > 100
    assert written - {tuple(forms(m.id)) for m in messages.messages(template)} == set()


@pytest.fixture
def made_up(template, tmp_path, monkeypatch):
    """The language "eo", which is English with every sentence in angle brackets."""
    catalogue = tmp_path / "eo.po"
    messages.update(catalogue, template)
    with catalogue.open("rb") as file:
        entries = read_po(file)
    for entry in filter(lambda entry: entry.id, entries):
        marked = tuple(f"«{form}»" for form in forms(entry.id))
        entry.string = marked if entry.pluralizable else marked[0]
    with catalogue.open("wb") as file:
        write_po(file, entries)
    messages.compile_catalogue(catalogue)
    shutil.copy(translating.CATALOGUES / "pl.mo", tmp_path)
    monkeypatch.setattr(translating, "CATALOGUES", tmp_path)
    screen_languages.cache_clear()
    yield "eo"
    screen_languages.cache_clear()


def untranslated_words(page):
    text = page.text()
    while "«" in text:
        text = re.sub("«[^«»]*»", " ", text)
    return set(re.findall("[A-Z]?[a-z]{2,}", text))


def test_a_new_screen_language_needs_one_catalogue_and_no_code(made_up):
    table = Page(DominoTable(made_up, seed=2, deals=2))
    while move_on(table) != "again":
        assert untranslated_words(table) == set()
    assert "«Play again»" in table.text()

    board = finish(Page(CrosswordBoard(made_up, seed=1)))
    assert (board.widget.game.words.language, untranslated_words(board)) == ("en", set())
    assert [each.get("data-arg") for each in board.press("menu").controls("language")] == [
        "eo",
        "pl",
        "en",
    ]
    polish = CrosswordBoard(made_up, words=crossword.lexicon("pl"), seed=1).play("Ż")
    assert "Ż" in Page(polish).text()
    for language in (made_up, "pl"):
        for printout in PRINTOUTS.values():
            assert f'lang="{language}"' in printout.document(Order(), translator(language))
    with pytest.raises(ValueError, match="language “eo”"):
        crossword.lexicon(made_up)


def test_polish_counts():
    counts = [
        translator("pl").plural("{n} point", "{n} points", n) for n in (1, 2, 12, 21, 22, -23)
    ]
    assert counts == ["1 punkt", "2 punkty", "12 punktów", "21 punktów", "22 punkty", "−23 punkty"]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.ISO-8859-2"}, "pl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "Polish_Poland.1250"}, "pl"),
        ({"LANG": "pl_PL", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "pl:en"}, "pl"),
        ({"LANG": "en_GB", "POLGAMES_LANGUAGE": "pl"}, "pl"),
    ],
)
def test_the_default_language_follows_the_system(monkeypatch, variables, language):
    for name in ("POLGAMES_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert translator().language == language


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_give_their_display_language(platform, monkeypatch, tmp_path):
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["pl-GB", "en-GB"]}))
    polish_windows = SimpleNamespace(
        kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x415)
    )
    monkeypatch.setattr(ctypes, "windll", polish_windows, raising=False)
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path), "LANG": "en_GB.UTF-8"})
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
    assert translator().language == "pl"
