"""A pupil's three secret pictures. They alone lead back to her attempt on a shared device."""

from dataclasses import dataclass
from random import Random

from polgames_edu.core.chance import shuffled
from polgames_edu.core.errors import N_
from polgames_edu.learning.checks import Check
from polgames_edu.screens.base.actions import Press, action, light_action
from polgames_edu.screens.base.scene import Scene
from polgames_edu.screens.base.views import Bar
from polgames_edu.storage.boards import CheckAttempt
from polgames_edu.storage.records import new_key

from .letting_in import ChoosingAttempt
from .password import AskingPassword
from .state import AnsweringState

# Files store these names. Three of sixteen make 560 secrets.
PICTURES = (
    *(N_("sun"), N_("moon"), N_("cloud"), N_("umbrella")),
    *(N_("tree"), N_("flower"), N_("mushroom"), N_("apple")),
    *(N_("fish"), N_("boat"), N_("car"), N_("house")),
    *(N_("heart"), N_("balloon"), N_("crown"), N_("snowman")),
)
_SECRET_SIZE = 3
MOST_GUESSES = 3


@dataclass(frozen=True)
class SecretView:
    pictures: tuple[tuple[str, int, bool], ...]  # each with its number, and whether it is picked
    number: int
    is_whole: bool
    is_returning: bool
    is_locked: bool


class PickingSecret(Scene[AnsweringState]):
    """A newcomer chooses her pictures. Whoever returns to an attempt shows them again."""

    template = "answering/secret"
    layout = "stacked answering"

    def __init__(
        self, screen: AnsweringState, check: Check, number: int, *, is_returning: bool
    ) -> None:
        super().__init__(screen)
        self._check, self._number, self._is_returning = check, number, is_returning
        self._picked: list[str] = []
        self._order = shuffled(Random(), PICTURES)  # or every hasty hand would pick the same three

    def _earlier(self) -> list[CheckAttempt]:
        return self.screen.attempts_of(self._check, self._number)

    def _unlocked(self) -> list[CheckAttempt]:
        return [each for each in self._earlier() if each.wrong_guesses < MOST_GUESSES]

    def bar(self) -> Bar:
        return Bar(self.screen.t("Number {n}", n=self._number), progress=self._check.code)

    def view(self) -> SecretView:
        return SecretView(
            pictures=tuple(
                (name, PICTURES.index(name), name in self._picked) for name in self._order
            ),
            number=self._number,
            is_whole=len(self._picked) == _SECRET_SIZE,
            is_returning=self._is_returning,
            is_locked=self._is_returning and not self._unlocked(),
        )

    @light_action
    def pick(self, press: Press) -> None:
        if (name := press.among(PICTURES)) in self._picked:
            self._picked.remove(name)
        else:
            self._picked = [*self._picked, name][-_SECRET_SIZE:]

    @action
    def use_secret(self, _: Press) -> None:
        if len(secret := sorted(self._picked)) < _SECRET_SIZE:
            return
        if self._is_returning:
            self._return_with(secret)
        else:
            key = new_key()
            self.screen.seat(CheckAttempt(key, self._check.code, self._number, secret=secret))

    def _return_with(self, secret: list[str]) -> None:
        """Two pupils with one number and one secret can be told apart only by the teacher."""
        screen, unlocked = self.screen, self._unlocked()
        matching = [each for each in self._earlier() if each.secret == secret]
        if len(matching) == 1 and matching[0] in unlocked:
            screen.let_in(matching[0])
            return
        for attempt in () if matching else unlocked:
            attempt.wrong_guesses += 1
        self._picked = []
        screen.tell(screen.t("I cannot open these answers. Try again, or ask for help."), bad=True)

    @action
    def ask_teacher(self, _: Press) -> None:
        choosing = ChoosingAttempt(self.screen, self._check, self._number)
        self.screen.open(AskingPassword(self.screen, self._check, choosing.begin))

    @action
    def not_me(self, _: Press) -> None:
        self.screen.go(PickingSecret(self.screen, self._check, self._number, is_returning=False))
