"""The base of every widget: it carries actions to a stage, and the changed parts to the page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic

import traitlets
from anywidget import AnyWidget

from ..drawing import stylesheet
from ..drawing.picture import picture
from ..languages import check_language
from .stage import PARTS, S


class Screen(AnyWidget, Generic[S]):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = stylesheet()

    # One trait for each part, because ipywidgets sends only the traits that changed.
    _bar = traitlets.Unicode().tag(sync=True)
    _board = traitlets.Unicode().tag(sync=True)
    _side = traitlets.Unicode().tag(sync=True)
    _dock = traitlets.Unicode().tag(sync=True)
    _sheet = traitlets.Unicode().tag(sync=True)
    _notice = traitlets.Unicode().tag(sync=True)
    _frame = traitlets.Dict().tag(sync=True)

    language = traitlets.Unicode(help='"pl" or "en". Setting it translates the widget.')

    def __init__(self, stage: S) -> None:
        self._stage = stage
        self._version = 0
        super().__init__(**self._traits_now())
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        if not hasattr(self, "_stage"):
            return type(self).__name__
        self._stage.catch_up()
        return f"{type(self).__name__}: {self._stage.describe()}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self._refresh()
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        parts = {name: getattr(self, f"_{name}") for name in PARTS}
        still = picture(parts, self._stage.layout, self._stage.title, self.language)
        return {**data, "text/plain": repr(self), "text/html": still}, metadata

    def close(self) -> None:
        # ipywidgets keeps every open widget alive, and the layout is one.
        if getattr(self, "comm", None) is not None:
            self.layout.close()
        if hasattr(self, "_stage"):
            super().close()

    @traitlets.validate("language")
    def _check_language(self, proposal: Any) -> str:
        return check_language(proposal["value"])

    @traitlets.observe("language")
    def _translate(self, change: Any) -> None:
        if change["new"] != self._stage.t.language:
            self._stage.speak(change["new"])
            self._refresh()

    def _receive(self, _widget: object, message: object, buffers: Sequence[bytes]) -> None:
        self._stage.handle(message, buffers)
        try:
            self._refresh()
        except Exception as error:
            self._stage.apologise(error)
            with self.hold_sync():
                self._notice, self._frame = self._stage.draw_notice(), self._next_frame()
        while self._stage.outbox and isinstance(message, dict):
            # Only the view that asked may download or print.
            self.send({**self._stage.outbox.pop(0), "view": message.get("view")})

    def _traits_now(self) -> dict[str, object]:
        parts = {f"_{name}": html for name, html in self._stage.draw().items()}
        return {**parts, "_frame": self._next_frame(), "language": self._stage.t.language}

    def _next_frame(self) -> dict[str, object]:
        self._version += 1
        return {**self._stage.frame(), "version": self._version}

    def _refresh(self) -> None:
        self._stage.catch_up()
        with self.hold_sync():
            for name, value in self._traits_now().items():
                self.set_trait(name, value)
