"""The languages that the games are played in."""

from .errors import UnknownLanguageError

LANGUAGES = ("pl", "en")


def check_language(language: object) -> str:
    """Return "pl" or "en" for a code such as "PL" or "en_GB"."""
    code = str(language).strip().lower().replace("-", "_").partition("_")[0]
    if code not in LANGUAGES:
        raise UnknownLanguageError(language=language)
    return code
