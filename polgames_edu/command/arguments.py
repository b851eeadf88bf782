"""The command line and its help."""

import argparse
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from ..locale import Translator


def chosen_language(words: Sequence[str]) -> str | None:
    """Read --language ahead of the rest, because the help is written in it."""
    early = argparse.ArgumentParser(add_help=False)
    early.add_argument("--language", nargs="?")
    language: str | None = early.parse_known_args(words)[0].language
    return language


def _runner(module: str) -> Callable[[argparse.Namespace, Translator], int]:
    return lambda args, t: int(import_module(f"{__package__}.{module}").run(args, t))


def parser(t: Translator) -> argparse.ArgumentParser:
    lab = argparse.ArgumentParser(prog="polgames")
    lab.add_argument("--language")
    lab.add_argument("--folder", type=Path)
    lab.add_argument("--port", type=int)
    lab.add_argument("--no-browser", action="store_true")
    lab.set_defaults(run=_runner("lab"))
    return lab
