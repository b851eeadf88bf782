"""Judge the shipped lists by the check lists in tests/words: python -m tools.words.measure"""

from dataclasses import dataclass
from pathlib import Path

from polgames_edu import crossword

CHECK_LISTS = Path(__file__).parents[2] / "tests" / "words"


@dataclass(frozen=True)
class Measurement:
    everyday: set[str]
    non_words: set[str]
    missing: set[str]
    wrongly_counted: set[str]
    unfamiliar: set[str]

    @property
    def right_share(self) -> float:
        return 1 - len(self.missing | self.wrongly_counted) / len(self.everyday | self.non_words)

    @property
    def familiar_share(self) -> float:
        return 1 - len(self.unfamiliar) / len(self.everyday)

    def __str__(self) -> str:
        return (
            f"{len(self.everyday)} everyday words, {len(self.non_words)} non-words\n"
            f"  right verdicts: {self.right_share:.1%}\n"
            f"  everyday words that are familiar: {self.familiar_share:.1%}\n"
            f"  missing: {' '.join(sorted(self.missing))}\n"
            f"  wrongly counted: {' '.join(sorted(self.wrongly_counted))}\n"
            f"  not familiar: {' '.join(sorted(self.unfamiliar))}"
        )


def check_list(language: str, sign: str) -> set[str]:
    """The strings on lines such as `+ animals: kot pies` or `- plurals: koty psy`."""
    lines = (CHECK_LISTS / f"check_{language}.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.partition(":")[2] for line in lines if line.startswith(sign))
    return {word for entry in entries for word in entry.upper().split()}


def measure(language: str) -> Measurement:
    words = crossword.lexicon(language)
    everyday, non_words = check_list(language, "+"), check_list(language, "-")
    return Measurement(
        everyday=everyday,
        non_words=non_words,
        missing={word for word in everyday if word not in words},
        wrongly_counted={word for word in non_words if word in words},
        unfamiliar=everyday - set(words.familiar),
    )


if __name__ == "__main__":
    for code in ("pl", "en"):
        print(f"{code}: {measure(code)}")
