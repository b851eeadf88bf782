"""A still picture of a screen, for a notebook that is read without a kernel.

Notebook viewers strip styles and inline SVG from HTML that they do not trust, but they keep
an <img>. So the screen goes, with its style, inside an SVG image.
"""

import re
from base64 import b64encode
from collections.abc import Mapping

from markupsafe import Markup

from . import render, stylesheet

_RULE = re.compile(r"([^{}]+)\{[^{}]*\}")
_CLASS = re.compile(r"\.([a-z][\w-]*)")


def _style_for(html: str) -> str:
    """The rules that can apply to this screen, which keeps notebooks small."""
    used = {"pg", "pg-host", *" ".join(re.findall(r'class="([^"]*)"', html)).split()}

    def if_used(rule: re.Match[str]) -> str:
        selectors = re.sub(r":(not|is|has)\([^)]*\)", "", rule[1]).split(",")
        return rule[0] if any(used.issuperset(_CLASS.findall(s)) for s in selectors) else ""

    return _RULE.sub(if_used, re.sub(r"/\*.*?\*/", "", stylesheet(), flags=re.DOTALL))


def picture(parts: Mapping[str, str], layout: str, description: str, language: str) -> str:
    inner = Markup("").join(
        Markup('<div class="{}">{}</div>').format(name, Markup(html))
        for name, html in parts.items()
    )
    screen = Markup('<div class="pg still {}">{}</div>').format(layout, inner)
    svg = render("picture_svg", language, screen=screen, style=_style_for(screen))
    return render("picture", language, data=b64encode(svg.encode()).decode(), alt=description)
