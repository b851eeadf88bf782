"""The lesson's screen. It lays its question over a live board, and passes presses on."""

from dataclasses import replace

from polgames_edu.core.errors import N_, InputError
from polgames_edu.i18n import screen_languages
from polgames_edu.learning.lessons.lesson import NAMES, check_name, heading, load
from polgames_edu.screens.backup.backing_up import Backups
from polgames_edu.screens.base.actions import MalformedPressError, Press, action
from polgames_edu.screens.base.screen import Menu, Screen
from polgames_edu.screens.base.views import Button, Upload
from polgames_edu.screens.classes.choosing import Classes
from polgames_edu.screens.printing.choice import Printing
from polgames_edu.storage import codec, files
from polgames_edu.storage.boards import LessonWork
from polgames_edu.storage.records import OwnLesson

from .changing import LONGEST_TEXT, Changing, LongTextError, Steps
from .choosing import ChoosingLesson
from .printing import PrintingLesson
from .state import LessonState
from .teaching import Teaching
from .warm_up import WarmingUp

_BOARD_ENTRIES = (
    *("check_word", "rulings", "class_list", "edit_calls"),
    *("lock", "sit_again", "password"),
)


class OtherLanguageError(InputError):
    template = N_("“{name}” is a lesson in another language. Change the language, then open it.")


class LessonScreen(LessonState):
    kind = "lesson"
    outer_actions = ("menu", "classes")
    second_page = N_("Files and tools")
    afresh = N_("Start all the lessons afresh")

    def __init__(self, language: str | None, name: str | None = None) -> None:
        super().__init__(language)
        self._offers_all = name is None
        self.features = [Classes(self.chosen), Printing(self), Backups(self)]
        self.open_lesson("" if name is None else check_name(name))

    @property
    def title(self) -> str:
        return self.lesson.title if self.name else self.t("Lessons")

    @property
    def address(self) -> str:
        return self.name

    def enter(self, address: str) -> None:
        name = address.partition("/")[2]
        if name != self.name:
            self.open_lesson(name if name in NAMES else "")

    def set_language(self, language: str) -> None:
        before = self.t
        super().set_language(language)
        if self.t is not before:
            self.open_lesson(self.name)

    def show_step(self) -> None:
        """A step that is on show already, and has not changed, keeps its answer."""
        scene = getattr(self, "scene", None)
        is_same = isinstance(scene, Teaching) and scene.step == self.step
        self._show(is_answered=is_same and self._is_answered)

    def _show(self, *, is_answered: bool) -> None:
        if self.name:
            warm_up = WarmingUp.as_left(self, is_answered=is_answered)
            self.go(warm_up or Teaching(self, is_answered=is_answered))
        else:
            self.show_inside(None)
            self.go(ChoosingLesson(self))

    @property
    def _is_answered(self) -> bool:
        return isinstance(self.scene, Teaching | WarmingUp) and self.scene.is_answered

    def alive(self) -> list[Screen]:
        return list(dict.fromkeys([*self.boards.opened.values(), *self.on_show[1:2]]))

    def catch_up(self) -> bool:
        key, name, has_changed = self.chosen.key, self.name, super().catch_up()
        if self.chosen.key != key:
            self.open_lesson(name)  # the same lesson, at the other class's place
        if not self.name or self.read_changes() == self.changes:
            return has_changed
        before = self.step
        self.load_lesson()
        if self.step != before and isinstance(self.scene, Teaching):
            self.scene.take_up_step()
        return True

    def describe(self) -> str:
        """Every question with its answer."""
        if not self.name:
            return "; ".join(heading(name, self.t) for name in NAMES)
        steps = (f"{step.text} {step.answer}".strip() for *_, step in self.lesson.timetable())
        return "\n".join([self.title, *steps])

    def menu_entries(self) -> list[Button | Upload]:
        t = self.t
        entries: list[Button | Upload] = []
        if self.step:
            entries.append(Button("change_this", t("Change this step"), icon="pencil"))
        if self.name:
            entries += [
                Button("all_steps", t("All steps"), icon="list"),
                Button("print_lesson", t("Print for this lesson"), icon="printer"),
                Button(
                    "download_version",
                    t("Download my version"),
                    icon="download",
                    for_grown_ups=True,
                ),
            ]
        if self.name and self._offers_all:
            entries.append(Button("all_lessons", t("All lessons"), icon="book"))
        entries += self._board_entries()
        return [*entries, Upload("upload", t("Open a lesson file"), ".json", files.MOST_BYTES)]

    def _board_entries(self) -> list[Button]:
        """The few entries of the board's menu that a lesson needs."""
        board, step = self.on_show[-1], self.step
        if board is self or not (step and isinstance(self.scene, Teaching)):
            return []
        entries = [each for each in board.all_menu_entries() if isinstance(each, Button)]
        wanted = [*_BOARD_ENTRIES, *(() if step.example.kind else ("clear",))]
        entries = [each for each in entries if each.do in wanted]
        if board.help_dialog() and (step.is_play or step.example.kind == "line"):
            entries.append(Button("help", self.t("How to play"), icon="question"))
        return [replace(each, do="on_board", arg=each.do) for each in entries]

    @action
    def on_board(self, press: Press) -> None:
        if press.arg not in (each.arg for each in self._board_entries()):
            raise MalformedPressError
        self.open(None)
        if method := self.on_show[-1].find_action(press.arg)[1]:
            method(Press())

    @action
    def change_this(self, _: Press) -> None:
        if self.step:
            self.open(Changing(self, self.step))

    @action
    def all_steps(self, _: Press) -> None:
        if self.name:
            self.open(Steps(self))

    @action
    def all_lessons(self, _: Press) -> None:
        if self._offers_all:
            self.open_lesson("")

    @action
    def print_lesson(self, _: Press) -> None:
        if self.name:
            self.open(PrintingLesson(self))

    @action
    def download_version(self, _: Press) -> None:
        if self.name:
            own = OwnLesson(self.name, self.t.language, self.changes)
            self.outbox.download(f"polgames-{own.lesson}-{own.language}.json", codec.encode(own))

    @action
    def upload(self, press: Press) -> None:
        if not isinstance(self.dialog, Menu):
            raise MalformedPressError
        own, t = codec.decode(OwnLesson, press.data, press.arg), self.t
        if own.language != t.language and own.language in screen_languages():
            raise OtherLanguageError(name=press.arg)
        if any(
            len(text) > LONGEST_TEXT for c in own.steps.values() for text in (c.text, c.example)
        ):
            raise LongTextError(most=LONGEST_TEXT)
        load(own.lesson, t, own.steps)  # a file that cannot be used changes nothing
        self.open_lesson(own.lesson)
        before = self.changes
        self.change_lesson(lambda _: own.steps)
        undo = t("Undo"), lambda: self.change_lesson(lambda _: before)
        self.tell(t("The lesson is now as the file has it."), offer=undo)

    def work_owner(self) -> str:
        return self.chosen.owner

    def work(self) -> LessonWork:
        return LessonWork(self.name, self.step_keys, self._is_answered, self.boards.work())

    def follow(self, work: LessonWork) -> None:
        """This window stays on its own step."""
        here = {name: key for name, key in self.step_keys.items() if name == self.name}
        self.step_keys = {k: key for k, key in work.steps.items() if k != self.name} | here
        self.boards.follow(work.boards)

    def restore(self, work: LessonWork) -> None:
        self.step_keys = work.steps
        self.boards.restore(work.boards)
        is_offered = self._offers_all and work.lesson in (*NAMES, "")
        self.open_lesson(work.lesson if is_offered else self.name)
        self._show(is_answered=work.answered and work.lesson == self.name)
