"""A stage holds one scene, perhaps a sheet over it, and passes each action to its owner.

Only the scene or sheet on show can take an action, so one that makes no sense now has
nowhere to land.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any, ClassVar, Generic, TypeVar

from ..drawing import render
from ..errors import InputError
from ..locale import translator
from .actions import MalformedPressError, Press, action

S = TypeVar("S", bound="Stage")

PARTS = ("bar", "board", "side", "dock", "sheet", "notice")
_serials = count(1)


class Scene(Generic[S]):
    """What a stage shows for a while: a template, its state and its actions."""

    template: ClassVar[str]
    pause: ClassVar[int] = 0  # milliseconds until the page sends "computer"
    takes_letters: ClassVar[bool] = False  # typed letters arrive as "letter"

    def __init__(self, stage: S) -> None:
        self.stage = stage
        self.serial = next(_serials)  # the page moves focus when this changes


class Sheet(Scene[S]):
    """A dialog over the scene."""


class Help(Sheet["Stage"]):
    template = "sheets/help"


class Menu(Sheet[S]):
    template = "sheets/menu"

    @action
    def printouts(self, _: Press) -> None:
        from .printing import Printing

        self.stage.open(Printing(self.stage))


class Stage(ABC):
    help_template: ClassVar[str] = ""
    scene: Scene[Any]

    def __init__(self, language: str | None) -> None:
        self.t = translator(language)
        self.sheet: Sheet[Any] | None = None
        self.notice = ""
        self.notice_is_bad = False
        self.position = 0  # an action names the position that it was meant for
        self.outbox: list[dict[str, str]] = []

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def layout(self) -> str:
        """CSS classes of the root: "stacked" parts, or the side "beside" the board."""
        return "stacked"

    @abstractmethod
    def describe(self) -> str:
        """The position and scores as plain text, the same on every run. nbval compares it."""

    def catch_up(self) -> None:  # noqa: B027
        """Notice changes that were made from Python, behind the stage's back."""

    def speak(self, language: str) -> None:
        self.t = translator(language)

    def go(self, scene: Scene[Any]) -> None:
        self.scene = scene
        self.open(None)

    def open(self, sheet: Sheet[Any] | None) -> None:
        self.sheet = sheet
        self.position += 1

    def tell(self, notice: str, *, bad: bool = False) -> None:
        self.notice, self.notice_is_bad = notice, bad

    def download(self, name: str, text: str) -> None:
        self.outbox.append({"name": name, "text": text})

    def print(self, html: str) -> None:
        self.outbox.append({"print": html})

    def make_menu(self) -> Sheet[Any]:
        return Menu(self)

    @action
    def menu(self, _: Press) -> None:
        self.open(self.make_menu())

    @action
    def help(self, _: Press) -> None:
        if self.help_template:
            self.open(Help(self))

    @action
    def close(self, _: Press) -> None:
        self.open(None)

    @action
    def language(self, press: Press) -> None:
        self.speak(press.arg)

    def handle(self, message: object, buffers: Sequence[bytes] = ()) -> None:
        """Take one message from the page. Errors are shown, as a callback's would be lost."""
        self.catch_up()
        if not isinstance(message, Mapping) or message.get("at") != self.position:
            return
        method = self._find_action(message.get("do"))
        if method is None:
            return
        if message["do"] != "computer":
            self.notice = ""
        try:
            method(Press.read(message, buffers))
            self.position += vars(method)["moves_on"]
        except MalformedPressError:
            pass
        except InputError as error:
            self.tell(self.t.error(error), bad=True)
        except Exception as error:
            self.apologise(error)

    def apologise(self, error: Exception) -> None:
        logging.getLogger(__name__).error("A widget failed.", exc_info=error)
        self.tell(self.t("Sorry, something went wrong: {error}", error=repr(error)), bad=True)

    def _find_action(self, name: object) -> Callable[[Press], None] | None:
        for owner in (self.sheet or self.scene, self):
            if hasattr(getattr(type(owner), str(name), None), "moves_on"):
                method: Callable[[Press], None] = getattr(owner, str(name))
                return method
        return None

    def draw(self) -> dict[str, str]:
        language, state = self.t.language, {"stage": self, "scene": self.scene, "sheet": self.sheet}
        parts = render(self.scene.template, language, **state).split("<!--part-->")
        parts.append(render(self.sheet.template, language, **state) if self.sheet else "")
        parts.append(self.draw_notice())
        return {name: html.strip() for name, html in zip(PARTS, parts, strict=True)}

    def draw_notice(self) -> str:
        return render("notice", self.t.language, stage=self) if self.notice else ""

    def frame(self) -> dict[str, object]:
        """What the browser script needs to know besides the parts."""
        return {
            "at": self.position,
            "scene": self.scene.serial,
            "sheet": self.sheet.serial if self.sheet else 0,
            "layout": self.layout,
            "language": self.t.language,
            "title": self.title,
            "pause": 0 if self.sheet else self.scene.pause,
            "silent": self.t(
                "No answer yet. If this lasts, run the cell again or reload the page."
            ),
            "letters": (self.sheet or self.scene).takes_letters,
        }
