"""Checker: type in the pupils' grids, and see their words, points and slips."""

from collections.abc import Iterable, Mapping

import traitlets

from ...crossword.scoring import GridScore, check_lexicon, score_grid
from ...crossword.wordlist import Lexicon
from ...errors import N_, InputError
from ..screen import Screen
from .caller import Caller
from .checking import CheckerStage
from .reading import read_calls


class NotGridsError(InputError):
    template = N_("I need each grid under a pupil’s name, not “{grids}”.")


class PupilsGridError(InputError):
    template = N_("I cannot read the grid “{name}”. {cause}")


class Checker(Screen[CheckerStage]):
    """Scores grids from paper, compares them, and holds their letters against those called.

    calls: the letters called, or a Caller to follow.
    grids: each pupil's name and six rows, with "." for an empty cell.
    words: the words that count. By default, the language's list with the kept rulings.
    """

    _caller: Caller | None = None

    def __init__(
        self,
        language: str | None = None,
        *,
        calls: str | Caller | None = None,
        grids: Mapping[str, str | Iterable[str]] | None = None,
        words: Lexicon | None = None,
    ) -> None:
        stage = CheckerStage(language, None if words is None else check_lexicon(words))
        if isinstance(calls, Caller):
            stage.offer_alphabet(calls._stage.words.language)
            stage.calls = calls.calls
        elif calls is not None:
            stage.calls = read_calls(calls, stage.words.language)
        if not isinstance(grids, Mapping | None):
            raise NotGridsError(grids=grids)
        for name, grid in (grids or {}).items():
            try:
                stage.put(name, grid)
            except InputError as cause:
                raise PupilsGridError(name=name, cause=cause) from cause
        stage.show_grids()
        super().__init__(stage)
        if isinstance(calls, Caller):
            self._caller = calls
            calls.observe(self._follow, "calls")

    @property
    def results(self) -> dict[str, GridScore]:
        """Each grid's words and total by its name, in the order they were entered."""
        stage = self._stage
        return {name: score_grid(grid, stage.words) for name, grid in stage.grids.items()}

    def close(self) -> None:
        if self._caller is not None:
            self._caller.unobserve(self._follow, "calls")
            self._caller = None
        super().close()

    def _follow(self, change: traitlets.Bunch) -> None:
        self._stage.offer_alphabet(change.owner._stage.words.language)
        self._stage.calls = change.new
        self._refresh()
