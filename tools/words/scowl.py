"""SCOWL's spelling lists, British and American, as Debian's scowl package installs them."""

from functools import cache

from tools.words.files import debian_file

_SPELLINGS = {"english", "american", "british", "british_z", "variant_1", "british_variant_1"}


@cache
def _entries(*categories: str, largest: int = 70) -> frozenset[str]:
    """Sizes above 70 hold words that only Scrabble players know."""
    entries: set[str] = set()
    for path in debian_file("/usr/share/dict/scowl", "scowl").iterdir():
        spelling, _, category = path.stem.partition("-")
        size = int(path.suffix.removeprefix("."))
        if spelling in _SPELLINGS and category in categories and size <= largest:
            entries.update(path.read_text(encoding="utf-8").split())
    return frozenset(entry for entry in entries if entry.isascii() and entry.isalpha())


def common_words() -> frozenset[str]:
    """Words of every kind with their inflected forms, in lower case."""
    return _entries("words")


@cache
def names() -> frozenset[str]:
    """Words written with one capital."""
    return frozenset(name for name in _entries("upper", "proper-names") if name.istitle())


def abbreviations() -> frozenset[str]:
    """The well-known ones. Size 70 would explain nearly any slip of the pen as one."""
    initials = {name for name in _entries("upper", "proper-names", largest=60) if name.isupper()}
    return _entries("abbreviations", largest=60) | initials
