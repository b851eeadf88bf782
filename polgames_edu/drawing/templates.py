"""Runs the templates. They write well-formed XML, because a picture embeds them in an image."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from polgames_edu.i18n import number, signed, translator
from polgames_edu.primes.school_forms import caption, equation, equation_by_width, has_polish_forms
from polgames_edu.stop23.tiles import Tile

from .compiled import compiled_templates
from .figures import pips
from .packing import side_by_side

PACKAGE = Path(__file__).parent.parent
_NO_BREAK = re.compile(r" (?=[+×·=:] |r \d)|(?<= [+×·=:]) |(?<=\d r) |(?<=\b[iowzIOWZ]) ")
# A line may break on either side of a picture, so the punctuation next to a tile goes with it.
_TILE = re.compile(
    r"(?P<before>[(„“]*)(?<![\d|])(?P<top>[0-6])\|(?P<bottom>[0-6])(?![\d|])(?P<after>[.,:;?!)”]*)"
)


class _Unindented(FileSystemLoader):
    """Indentation is for whoever reads a template. It would be half of what a press sends."""

    def get_source(
        self, environment: Environment, name: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_current = super().get_source(environment, name)
        return re.sub(r"\n\s+", "\n", source), path, is_current


def unbroken(text: str) -> str:
    """Keep a sum on one line, and a one-letter Polish word with the word after it."""
    return _NO_BREAK.sub("\u00a0", text)


def with_tiles(text: str, language: str) -> Markup:
    """A text, escaped and unbroken, in which each "2|3" is drawn as a tile."""
    figures: Any = environment(language).get_template("drawing/figures.jinja").module

    def draw(found: re.Match[str]) -> str:
        tile = figures.inline_tile(int(found["top"]), int(found["bottom"])).strip()
        return f'<span style="white-space:nowrap">{found["before"]}{tile}{found["after"]}</span>'

    return Markup(_TILE.sub(draw, str(escape(unbroken(text)))))


def without_tiles(name: str) -> str:
    """A name that `with_tiles` leaves as it is. A word joiner cannot be seen."""
    return name.replace("|", "|\u2060")


def remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """A macro that draws each set of arguments once. Most of a page is the same after a press."""
    return lru_cache(128, typed=True)(macro)


@cache
def environment(language: str) -> Environment:
    t = translator(language)
    templates = Environment(
        loader=_Unindented(PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        bytecode_cache=compiled_templates(),
    )
    templates.globals.update(
        t=t, plural=t.plural, language=language, has_polish_forms=has_polish_forms(t), Tile=Tile
    )
    templates.filters.update(
        number=number,
        signed=signed,
        unbroken=unbroken,
        pips=pips,
        maths=t.maths,
        with_tiles=partial(with_tiles, language=language),
        equation=partial(equation, t=t),
        equation_by_width=partial(equation_by_width, t=t),
        caption=partial(caption, t=t),
        side_by_side=side_by_side,
        remembered=remembered,
    )
    return templates


def render(template: str, language: str, view: object) -> str:
    """Draw a view. The template, named by its path in the package, gets nothing else."""
    return _tidy(environment(language).get_template(f"{template}.jinja").render(view=view))


def render_parts(template: str, language: str, view: object, names: Iterable[str]) -> list[str]:
    """Draw a view whose template sets a variable for each of these parts."""
    drawn = environment(language).get_template(f"{template}.jinja").make_module({"view": view})
    return [_tidy(str(getattr(drawn, name))) for name in names]


def _tidy(html: str) -> str:
    return re.sub(r"\n\n+", "\n", html).strip()
