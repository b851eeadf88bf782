"""Jupyter widgets that teach with two Polish table games: 23-Stop and Krzyżówka."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import crossword, stop23
from .saving import load, save

if TYPE_CHECKING:
    from .arena import ladder
    from .widgets.classroom.caller import Caller
    from .widgets.classroom.checker import Checker
    from .widgets.crossword.board import CrosswordBoard
    from .widgets.domino.referee import Referee
    from .widgets.domino.table import DominoTable
    from .widgets.primelab import PrimeLab
    from .widgets.printing import Printouts

__all__ = [
    "Caller",
    "Checker",
    "CrosswordBoard",
    "DominoTable",
    "PrimeLab",
    "Printouts",
    "Referee",
    "crossword",
    "ladder",
    "load",
    "save",
    "stop23",
]

# Imported on first use, so that the rules alone do not load ipywidgets.
_HOMES = {
    "Caller": ".widgets.classroom.caller",
    "Checker": ".widgets.classroom.checker",
    "CrosswordBoard": ".widgets.crossword.board",
    "DominoTable": ".widgets.domino.table",
    "PrimeLab": ".widgets.primelab",
    "Printouts": ".widgets.printing",
    "Referee": ".widgets.domino.referee",
    "ladder": ".arena",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
