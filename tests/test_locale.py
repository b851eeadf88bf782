import re
from collections import defaultdict

import pytest

from polgames_edu.locale import system_language, translator
from tools import messages


def forms(text):
    return [text] if isinstance(text, str) else text


@pytest.mark.parametrize("domain", messages.DOMAINS)
def test_no_message_lacks_its_polish(domain):
    catalogue = messages.updated(domain)
    assert len(catalogue) > 3
    assert [message.id for message in messages.untranslated(catalogue)] == []
    for suffix, content in messages.rendered(catalogue).items():
        path = (messages.CATALOGUES / domain).with_suffix(suffix)
        assert path.read_bytes() == content, "Run: python -m tools.messages"
    for message in filter(lambda message: message.id, catalogue):
        english = set(re.findall(r"\{\w+\}", forms(message.id)[-1]))
        assert set(re.findall(r"\{\w+\}", forms(message.string)[-1])) == english, message.id


def test_a_message_has_one_translation_across_the_catalogues():
    polish = defaultdict(set)
    for domain in messages.DOMAINS:
        for message in filter(lambda message: message.id, messages.updated(domain)):
            polish[message.id].add(message.string)
    assert {english: texts for english, texts in polish.items() if len(texts) > 1} == {}


def test_polish_counts():
    counts = [
        translator("pl").plural("{n} point", "{n} points", n) for n in (1, 2, 12, 21, 22, -23)
    ]
    assert counts == ["1 punkt", "2 punkty", "12 punktów", "21 punktów", "22 punkty", "−23 punkty"]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.ISO-8859-2"}, "pl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "pl_PL", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "pl:en"}, "pl"),
        ({"LANG": "en_GB", "POLGAMES_LANGUAGE": "pl"}, "pl"),
    ],
)
def test_the_default_language_follows_the_system(monkeypatch, variables, language):
    for name in ("POLGAMES_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == translator().language == language
