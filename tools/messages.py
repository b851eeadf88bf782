"""Updates the Polish catalogues from the sources and compiles them.

Run `python -m tools.messages [DOMAIN ...]`, translate what it lists, and run it again.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

PACKAGE = Path(__file__).parent.parent / "polgames_edu"
CATALOGUES = PACKAGE / "locale" / "pl"

# A source belongs to the first domain that names the start of its path.
DOMAINS = {
    "wordfile": ("crossword/wordfile",),
    "printouts": ("printouts/", "drawing/templates/printouts/", "widgets/print", "command/print"),
    "command": ("command/", "widgets/lobby", "drawing/templates/lobby"),
    "arena": ("arena",),
    "primelab": ("widgets/primelab", "drawing/templates/primelab"),
    "classroom": ("widgets/classroom/", "drawing/templates/classroom"),
    "games": ("",),
}
# How many of a call's first arguments are messages.
_CALLS = {"t": 1, "N_": 1, "plural": 2}

MessageId = str | tuple[str, ...]


def _calls(source: Path) -> Iterator[tuple[str, list[object]]]:
    """Each call's name and its constant arguments, in the order of the source.

    Babel's and Jinja's extractors miss calls in f-strings, nested calls and t.plural(...).
    """
    text = source.read_text(encoding="utf-8")
    if source.suffix == ".jinja":
        for call in Environment().parse(text).find_all(nodes.Call):
            name = getattr(call.node, "name", None) or getattr(call.node, "attr", "")
            yield name, [arg.value for arg in call.args if isinstance(arg, nodes.Const)]
        return
    found = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call))
    for node in sorted(found, key=lambda node: node.lineno):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        yield name, [arg.value for arg in node.args if isinstance(arg, ast.Constant)]


def source_messages(domain: str) -> Iterator[MessageId]:
    for source in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.jinja")]):
        path = source.relative_to(PACKAGE).as_posix()
        if domain == next(name for name, starts in DOMAINS.items() if path.startswith(starts)):
            for name, constants in _calls(source):
                if ids := tuple(map(str, constants[: _CALLS.get(name, 0)])):
                    yield ids if len(ids) > 1 else ids[0]


def updated(domain: str) -> Catalog:
    """The domain's messages as they stand in the sources, with the Polish written so far."""
    known = Catalog()
    if (path := CATALOGUES / f"{domain}.po").exists():
        known = read_po(BytesIO(path.read_bytes()))
    catalogue = Catalog(locale="pl", fuzzy=False)
    for message_id in source_messages(domain):
        old = known.get(message_id)
        blank = "" if isinstance(message_id, str) else ("",) * catalogue.num_plurals
        catalogue.add(message_id, old.string if old and old.id == message_id else blank)
    return catalogue


def untranslated(catalogue: Catalog) -> list[Message]:
    return [m for m in catalogue if m.id and not (m.string and all(m.string))]


def rendered(catalogue: Catalog) -> dict[str, bytes]:
    """The .po and the .mo. The header has no dates, so equal messages give equal bytes."""
    header = (
        "Language: pl\nContent-Type: text/plain; charset=utf-8\n"
        f"Plural-Forms: {catalogue.plural_forms}\n"
    )
    po, mo = BytesIO(), BytesIO()
    po.write(b'msgid ""\nmsgstr ""\n')
    po.writelines(f'"{line}\\n"\n'.encode() for line in header.splitlines())
    po.write(b"\n")
    messages = [message for message in catalogue if message.id]
    for message in messages:
        message.flags.clear()
    write_po(po, catalogue, width=0, omit_header=True)
    write_mo(mo, _Headed(header, messages))
    return {".po": po.getvalue().rstrip() + b"\n", ".mo": mo.getvalue()}


class _Headed(Catalog):
    """A catalogue with a fixed header. Babel's own stamps the time and its version."""

    def __init__(self, header: str, messages: list[Message]) -> None:
        super().__init__(locale="pl")
        self._entries = [Message("", header), *messages]

    def __iter__(self) -> Iterator[Message]:
        return iter(self._entries)


def main(domains: list[str]) -> int:
    missing = []
    for domain in domains or DOMAINS:
        catalogue = updated(domain)
        for suffix, content in rendered(catalogue).items():
            (CATALOGUES / domain).with_suffix(suffix).write_bytes(content)
        missing += [f"{domain}: {message.id}" for message in untranslated(catalogue)]
    print("\n".join(missing) or "Every message has its Polish.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
