"""Every printout, and how it becomes a document."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from random import Random

from ..drawing import render
from ..errors import N_
from ..locale import Translator
from . import gains_sheet, materials, nouns_sheet, primes_sheet
from .order import VERSIONS, Order, Pages


@dataclass(frozen=True)
class Printout:
    name: str  # on the command line, and of its template
    title: str
    content: Callable[[Random, str], object] | None = None  # from chance and the language
    is_worksheet: bool = False

    def version(self, seed: int, letter: str, language: str) -> object:
        """A version is the same however many others are printed with it."""
        rng = Random(f"{self.name} {seed} {letter}")
        return self.content(rng, language) if self.content else None

    def heading(self, order: Order, t: Translator) -> str:
        if not self.is_worksheet:
            return t(self.title)
        if order.pages is Pages.KEY:
            return t("{title}, set {seed}, answer key", title=t(self.title), seed=order.seed)
        return t("{title}, set {seed}", title=t(self.title), seed=order.seed)

    def file_name(self, order: Order, t: Translator) -> str:
        heading = self.heading(order, t).lower().replace("ł", "l").replace("–", "-")
        plain = unicodedata.normalize("NFKD", heading).encode("ascii", "ignore").decode()
        return "-".join(re.findall(r"\w+", plain)) + ".html"

    def document(self, order: Order, t: Translator) -> str:
        if self.is_worksheet:
            letters = VERSIONS[: order.versions]
            versions = {letter: self.version(order.seed, letter, t.language) for letter in letters}
            keys = {Pages.BOTH: (False, True), Pages.SHEETS: (False,), Pages.KEY: (True,)}
            pages = [(key, *version) for key in keys[order.pages] for version in versions.items()]
        else:
            pages = [(False, "", self.version(0, "", t.language))]
        style = (files(__package__) / "style.css").read_text(encoding="utf-8")
        return render(
            "printouts/document", t.language, printout=self, order=order, pages=pages, style=style
        )


PRINTOUTS = {
    printout.name: printout
    for printout in (
        Printout("domino-rules", N_("23-Stop: rules"), materials.worked_deal),
        Printout("crossword-rules", N_("Krzyżówka: rules"), materials.worked_grid),
        Printout("dominoes", N_("Dominoes to cut out"), materials.full_set),
        Printout("grids", N_("Krzyżówka: blank grids"), materials.empty_grid),
        Printout("scores", N_("23-Stop: score sheet for 2 players"), materials.match_size),
        Printout(
            "group-scores", N_("23-Stop: score sheet for 3 or 4 players"), materials.match_size
        ),
        Printout("class-scores", N_("Krzyżówka: score sheet for a class")),
        Printout("primes", N_("Worksheet 1: prime numbers"), primes_sheet.make, True),
        Printout("gains", N_("Worksheet 2: gains and losses"), gains_sheet.make, True),
        Printout("nouns", N_("Worksheet 3: nouns"), nouns_sheet.make, True),
    )
}
