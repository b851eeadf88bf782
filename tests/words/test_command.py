"""python -m tools.words, with a small builder in place of the dictionaries."""

import sys
from types import SimpleNamespace

import pytest

from tools.words import __main__ as command
from tools.words.files import debian_file, read_words, word_file


@pytest.fixture
def builder(tmp_path, monkeypatch):
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "words.txt").write_bytes(b"LEW\n")
    builder = SimpleNamespace(build=lambda: {"words.txt": b"KOT\n"})
    monkeypatch.setattr(command, "DATA", tmp_path)
    monkeypatch.setitem(sys.modules, command.BUILDERS["pl"], builder)
    return builder


def test_check_reports_a_stale_file_and_leaves_it(builder, tmp_path, capsys):
    assert command.main(["pl", "--check"]) == 1
    assert "words.txt" in capsys.readouterr().out
    assert (tmp_path / "pl" / "words.txt").read_bytes() == b"LEW\n"


def test_a_rebuild_satisfies_check(builder, tmp_path):
    assert command.main(["pl"]) == 0
    assert (tmp_path / "pl" / "words.txt").read_bytes() == b"KOT\n"
    assert command.main(["pl", "--check"]) == 0


def test_a_missing_source_names_its_package(builder, tmp_path, capsys):
    builder.build = lambda: debian_file(tmp_path / "polish", "wpolish")
    assert command.main(["pl"]) == 1
    assert "apt install wpolish" in capsys.readouterr().err


def test_lists_are_read_in_any_case_and_written_in_one(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("# animals\nz\u0307aba Kot  # lew\n\nKOT\n", encoding="utf-8")
    assert word_file(read_words(path), "Two words.").decode() == "# Two words.\nKOT\nŻABA\n"
