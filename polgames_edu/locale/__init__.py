"""Translates messages. English is the source text; Polish comes from gettext catalogues."""

import gettext
import locale
import os
import sys
from functools import cache
from importlib.resources import files

from ..errors import InputError
from ..languages import LANGUAGES, check_language


def number(value: int) -> str:
    """A number with a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """Points with their sign: +7, −21 or 0."""
    return f"+{value}" if value > 0 else number(value)


class Translator:
    """Call it with an English sentence and its values: t("Is {n} prime?", n=21)."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = gettext.NullTranslations()
        folder = files(__package__) / language
        for file in sorted(folder.iterdir(), key=str) if folder.is_dir() else ():
            if file.name.endswith(".mo"):
                with file.open("rb") as compiled:
                    self._catalogue.add_fallback(gettext.GNUTranslations(compiled))

    def __call__(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The form that fits `count`, which the message shows as {n}."""
        message = self._catalogue.ngettext(one, many, abs(count))
        return message.format(**{"n": number(count), **values})

    def error(self, error: InputError) -> str:
        details = {
            name: self.error(value) if isinstance(value, InputError) else value
            for name, value in error.details.items()
        }
        return self(error.template, **details)


_translators = cache(Translator)


def translator(language: str | None = None) -> Translator:
    """The translator of a language: by default, the system's."""
    return _translators(system_language() if language is None else check_language(language))


def system_language() -> str:
    """Polish where the system speaks Polish, and English everywhere else."""
    for variable in ("POLGAMES_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            break
    else:
        name = _desktop_language()
    # Windows names it "Polish_Poland", the others "pl_PL".
    return LANGUAGES[0] if name.lower().startswith(("pl", "polish")) else LANGUAGES[1]


def _desktop_language() -> str:
    if sys.platform == "emscripten":
        from js import navigator

        return str(navigator.language)
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""
