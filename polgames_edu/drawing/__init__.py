"""State in, escaped HTML and SVG out. Widgets, pictures and printouts all draw through here.

Templates write well-formed XML, because a picture embeds them in an SVG image.
"""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .. import primes
from ..crossword import explanation as crossword_words
from ..crossword.grid import CELLS
from ..crossword.letters import ALPHABETS
from ..crossword.scoring import POINTS
from ..locale import number, signed, translator
from ..why_prime import arrangements
from . import geometry
from .compiled import compiled_templates

_HERE = Path(__file__).parent


def unbroken(text: str) -> str:
    """Keep a sum on one line, and a one-letter Polish word with the word after it."""
    return re.sub(r" (?=[+×=] )|(?<= [+×=]) |(?<=\b[iowzIOWZ]) ", "\u00a0", text)


@cache
def environment(language: str) -> Environment:
    t = translator(language)
    templates = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=compiled_templates(),
    )
    templates.globals.update(
        t=t,
        geometry=geometry,
        arrangements=arrangements,
        is_prime=primes.is_prime,
        alphabets=ALPHABETS,
        word_points=POINTS,
        cell_names=[(cell, crossword_words.cell_name(cell, t)) for cell in CELLS],
        line_name=crossword_words.line_name,
        say_verdict=crossword_words.say_verdict,
    )
    templates.filters.update(number=number, signed=signed, unbroken=unbroken)
    return templates


def render(template: str, language: str, /, **state: object) -> str:
    return environment(language).get_template(f"{template}.jinja").render(state)


@cache
def stylesheet() -> str:
    """The style of every widget. The shared base comes first, so the others can refine it."""
    sheets = sorted((_HERE / "style").glob("*.css"), key=lambda path: (path.stem != "base", path))
    return "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
