"""What the lab's three tools have in common."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from ...why_prime import why_prime
from ..stage import Scene

if TYPE_CHECKING:
    from .lab import LabStage  # noqa: F401 (named in the base class below)

LARGEST = 100


class Tool(Scene["LabStage"], ABC):
    label: ClassVar[str]
    layout: ClassVar[str] = "beside"

    @property
    @abstractmethod
    def last_step(self) -> int: ...

    @abstractmethod
    def skip(self, steps: int) -> None:
        """Take the first steps unaided, so that a lesson can open the tool further on."""

    @abstractmethod
    def describe(self) -> str: ...

    @property
    def why(self) -> str:
        return why_prime(self.stage.number, self.stage.t)


def listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
