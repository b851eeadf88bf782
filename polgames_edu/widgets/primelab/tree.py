"""Grow a factor tree. The pupil picks each split, and every tree ends in the same primes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ... import primes
from ...errors import N_
from ..actions import Press, action, light_action
from .tool import Tool

if TYPE_CHECKING:
    from .lab import LabStage

# A node is named by the way down to it: "" is the top, and "01" is left, then right.
Path = str


@dataclass(frozen=True)
class Tree:
    nodes: dict[Path, int]

    @property
    def leaves(self) -> list[Path]:
        """From left to right."""
        return sorted(path for path in self.nodes if path + "0" not in self.nodes)

    @property
    def buds(self) -> list[Path]:
        """The leaves that can still be split."""
        return [path for path in self.leaves if primes.rectangles(self.nodes[path])]

    @property
    def product(self) -> str:
        return " × ".join(str(self.nodes[path]) for path in self.leaves)

    def split(self, path: Path, factors: tuple[int, int]) -> "Tree":
        return Tree({**self.nodes, path + "0": factors[0], path + "1": factors[1]})

    def place(self, path: Path) -> tuple[float, float]:
        """Where a node stands, in per cent: leaves evenly spaced, a parent between its two."""
        leaves, levels = self.leaves, max(4, 1 + max(map(len, self.nodes)))
        if path in leaves:
            x = 50 + 100 * (leaves.index(path) - (len(leaves) - 1) / 2) / max(4, len(leaves))
        else:
            x = (self.place(path + "0")[0] + self.place(path + "1")[0]) / 2
        return round(x, 1), round(100 * (len(path) + 0.5) / levels, 1)

    def bracketed(self, path: Path = "") -> str:
        if path + "0" not in self.nodes:
            return str(self.nodes[path])
        return f"({self.bracketed(path + '0')} × {self.bracketed(path + '1')})"

    def growth(self) -> Iterator["Tree"]:
        """The tree after each further split, always the most even one."""
        tree = self
        while buds := tree.buds:
            tree = tree.split(buds[0], primes.rectangles(tree.nodes[buds[0]])[-1])
            yield tree


class Growing(Tool):
    template = "primelab/tree"
    label = N_("Factor tree")

    def __init__(self, stage: "LabStage") -> None:
        super().__init__(stage)
        self.number = stage.number
        self.history = [Tree({"": self.number})]
        self.earlier: Tree | None = None  # the last finished tree, to compare with
        self._chosen: Path = ""

    @property
    def tree(self) -> Tree:
        return self.history[-1]

    @property
    def bud(self) -> Path | None:
        """The leaf to split now."""
        buds = self.tree.buds
        return self._chosen if self._chosen in buds else next(iter(buds), None)

    @property
    def splits(self) -> list[tuple[int, int]]:
        return [] if self.bud is None else primes.rectangles(self.tree.nodes[self.bud])

    @property
    def factors(self) -> str:
        return " × ".join(map(str, primes.factors(self.number)))

    @property
    def has_other_trees(self) -> bool:
        return len(primes.rectangles(self.number)) > 1

    @property
    def last_step(self) -> int:
        return max(0, len(primes.factors(self.number)) - 1)

    def skip(self, steps: int) -> None:
        self.history += list(self.tree.growth())[:steps]

    @light_action
    def choose_bud(self, press: Press) -> None:
        self._chosen = press.among(self.tree.buds)

    @action
    def split(self, press: Press) -> None:
        if self.bud is not None:
            self.history.append(self.tree.split(self.bud, press.among(self.splits)))

    @action
    def undo(self, _: Press) -> None:
        self.history = self.history[:-1] or self.history

    @action
    def regrow(self, _: Press) -> None:
        if self.bud is None:
            self.earlier = self.tree
        self.history = self.history[:1]

    def describe(self) -> str:
        lines = [f"{self.stage.t(self.label)}, {self.number}"]
        if len(self.history) > 1:
            lines.append(f"{self.number} = {self.tree.bracketed()[1:-1]}")
        if self.bud is None:
            lines.append(f"{self.number} = {self.factors}" if self.last_step else self.why)
        return "\n".join(lines)
