"""The lab itself: its number, and the tool on show."""

from typing import Literal

from ...errors import UnknownChoiceError, check_range
from ...locale import number as with_minus
from ..actions import Press, action
from ..screen import Screen
from ..stage import Sheet, Stage
from .rectangles import Rectangles
from .sieve import Sieve
from .tool import LARGEST, Tool
from .tree import Growing

_FIRST_NUMBER = 12


class NumberSheet(Sheet["LabStage"]):
    template = "primelab/number"
    largest = LARGEST

    def __init__(self, stage: "LabStage", refused: int | None = None) -> None:
        super().__init__(stage)
        self.refused = refused

    @property
    def answer(self) -> str:
        if self.refused is None:
            return ""
        t, named = self.stage.t, with_minus(self.refused)
        if self.refused < 0:
            return t("{n} is below zero, and I cannot lay out fewer than 0 dots.", n=named)
        return t("{n} is a fine number, but I have only {most} dots.", n=named, most=LARGEST)

    @action
    def use_number(self, press: Press) -> None:
        self.stage.study(press.number())


class LabStage(Stage):
    help_template = "primelab/help.jinja"
    scene: Tool

    def __init__(self, language: str | None, tool: str) -> None:
        super().__init__(language)
        self.number = _FIRST_NUMBER
        # Each tool keeps its work while another is on show.
        self.tools = {"rectangles": Rectangles(self), "sieve": Sieve(self), "tree": Growing(self)}
        self._show(tool)

    @property
    def title(self) -> str:
        return self.t("Prime lab")

    @property
    def layout(self) -> str:
        return f"{self.scene.layout} lab"

    def _show(self, tool: str) -> None:
        if tool not in list(self.tools):
            raise UnknownChoiceError(choice=tool, choices=", ".join(self.tools))
        self._tool = tool
        self.go(self.tools[tool])

    def study(self, number: int) -> None:
        """Start afresh with this number, or ask for another if it is out of range."""
        if not 0 <= number <= LARGEST:
            self.open(NumberSheet(self, number))
            return
        self.number = number
        self.tools |= {"rectangles": Rectangles(self), "tree": Growing(self)}
        self._show(self._tool)

    @action
    def tool(self, press: Press) -> None:
        self._show(press.arg)

    @action
    def other_number(self, _: Press) -> None:
        self.open(NumberSheet(self))

    def describe(self) -> str:
        answer = self.sheet.answer if isinstance(self.sheet, NumberSheet) else ""
        return answer or self.scene.describe()


class PrimeLab(Screen[LabStage]):
    """Rectangles of dots, the sieve of Eratosthenes and factor trees, for numbers up to 100.

    number: the number to arrange or split. One out of range gets an answer in the widget.
    tool: "rectangles", "sieve" or "tree".
    step: how far the tool has got when it opens: tries made, steps of the sieve (0 to 11) or
    splits. "last" opens it finished.
    """

    def __init__(
        self,
        language: str | None = None,
        *,
        number: int = _FIRST_NUMBER,
        tool: str = "rectangles",
        step: int | Literal["last"] = 0,
    ) -> None:
        stage = LabStage(language, tool)
        if type(number) is not int:
            check_range("number", number, 0, LARGEST)
        stage.study(number)
        if not stage.sheet:
            last = stage.scene.last_step
            stage.scene.skip(last if step == "last" else check_range("step", step, 0, last))
        super().__init__(stage)
