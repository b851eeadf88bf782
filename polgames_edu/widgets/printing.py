"""The choice of printouts: a dialog in every widget's menu, and a widget of its own."""

from ..printouts.catalogue import PRINTOUTS
from ..printouts.order import VERSIONS, Order, Pages, read_seed, read_versions
from .actions import MalformedPressError, Press, action, light_action
from .screen import Screen
from .stage import Sheet, Stage


class Printing(Sheet[Stage]):
    template = "printouts/dialog"
    printouts = tuple(PRINTOUTS.values())
    version_letters = VERSIONS
    usual = Order()
    chosen = printouts[0]

    @light_action
    def choose(self, press: Press) -> None:
        self.chosen = press.among(self.printouts)

    @action
    def deliver(self, press: Press) -> None:
        order, t = self._order(press), self.stage.t
        document = self.chosen.document(order, t)
        if press.arg == "download":
            self.stage.download(self.chosen.file_name(order, t), document)
        else:
            self.stage.print(document)

    def _order(self, press: Press) -> Order:
        if not self.chosen.is_worksheet:
            return self.usual
        pages = press.fields.get("pages", self.usual.pages)
        if pages not in tuple(Pages):
            raise MalformedPressError
        seed = read_seed(press.fields.get("seed", str(self.usual.seed)))
        versions = read_versions(press.fields.get("versions", str(self.usual.versions)))
        return Order(seed, versions, Pages(pages))


class _Desk(Printing):
    template = "printouts/desk"


class _DeskStage(Stage):
    def __init__(self, language: str | None) -> None:
        super().__init__(language)
        self.go(_Desk(self))

    @property
    def title(self) -> str:
        return self.t("Printouts")

    def describe(self) -> str:
        return "; ".join(self.t(printout.title) for printout in Printing.printouts)


class Printouts(Screen[Stage]):
    """Rules cards, dominoes, score sheets, grids and worksheets, to print or download."""

    def __init__(self, language: str | None = None) -> None:
        super().__init__(_DeskStage(language))
