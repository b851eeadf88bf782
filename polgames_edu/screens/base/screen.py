"""A screen holds one scene, perhaps a dialog over it, its features, and perhaps an inner screen."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from polgames_edu.core.errors import N_
from polgames_edu.i18n import translator
from polgames_edu.storage.boards import Work
from polgames_edu.storage.store import Store

from .actions import Press, adding_action, bar_action, find_action
from .dialogs import Fixed, MenuView
from .outbox import Outbox
from .page import Page, Views, draw_notice, script_notices
from .scene import Dialog, Feature, Scene, serials
from .views import Bar, Button, Notice, Upload, language_buttons

Offer = tuple[str, Callable[[], object]]  # a notice's button: its label, and what it does


class Menu(Dialog["Screen"]):
    """A teacher's is flat. A child's, or a lesson's, keeps files and tools on a second page."""

    template = "base/menu"

    def __init__(self, screen: "Screen", *, is_second_page: bool = False) -> None:
        super().__init__(screen)
        self._is_second_page = is_second_page

    def view(self) -> MenuView:
        screen, languages = self.screen, language_buttons(self.screen.t)
        entries = screen.all_menu_entries()
        buttons = tuple(each for each in entries if isinstance(each, Button))
        uploads = tuple(each for each in entries if isinstance(each, Upload))
        if screen.is_for_teachers and not screen.second_page:
            return MenuView(languages, buttons, uploads)
        more = screen.t(screen.second_page or N_("For grown-ups"))
        tools = tuple(each for each in buttons if each.for_grown_ups)
        if self._is_second_page:
            return MenuView(languages, tools, uploads, second_page=more)
        own = [each for each in buttons if not each.for_grown_ups]
        own.sort(key=lambda each: not each.is_main)
        if tools or uploads:
            own.append(Button("grown_ups", more, icon="folder" if screen.second_page else "key"))
        return MenuView(languages, tuple(own), (), is_for_children=not screen.is_for_teachers)

    @adding_action
    def grown_ups(self, _: Press) -> None:
        self.screen.open(Menu(self.screen, is_second_page=True))


class Screen(ABC):
    kind: str  # names its kept files
    scene: Scene[Any]
    main_scene: Scene[Any]  # the same, except during a detour such as a second look at a move
    outer_actions: ClassVar[tuple[str, ...]] = ()  # those that it never leaves to an inner screen
    is_for_teachers: ClassVar[bool] = False
    second_page: ClassVar[str] = ""  # its title, where a teacher's menu would be too long
    afresh: ClassVar[str] = N_("Start this board afresh")  # the entry, if any, that wipes its work

    def __init__(self, language: str | None) -> None:
        self.t = translator(language)
        self.first_language = self.t.language
        self.store = Store()
        self.outbox = Outbox()
        self.features: list[Feature[Any]] = []
        self.inner: Screen | None = None  # it takes the place of all but the scene's banner
        self.dialog: Dialog[Any] | None = None
        self.notice: Notice | None = None
        self.position = 0  # an action names the position that it was meant for
        self.has_way_home = False
        self.is_unsaved = False
        self.on_change: Callable[[], None] = lambda: None  # for changes that no press made
        self.last_views: Views | None = None
        self.last_page: Page | None = None
        self._offered: Callable[[], object] | None = None

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def describe(self) -> str:
        """The position and scores as plain text: a widget's repr."""

    def work(self) -> Work:
        """What `.keep` stores."""
        return Work()

    def work_owner(self) -> str:
        """The key of the class whose work this is, on a screen that each class has to itself."""
        return ""

    def restore(self, work: Any) -> None:  # noqa: B027
        """Show kept work, as it was left. Work that breaks a rule raises an InputError."""

    def follow(self, work: Any) -> None:
        """Take in the work as another window has changed it."""
        self.restore(work)

    def set_language(self, language: str) -> None:
        self.t = translator(language)

    def go(self, scene: Scene[Any]) -> None:
        self.main_scene = scene
        self.visit(scene)

    def visit(self, scene: Scene[Any]) -> None:
        """Show a scene as a detour from the main one."""
        self.scene = scene
        self.open(None)

    def come_back(self) -> None:
        self.go(self.main_scene)

    @property
    def is_on_detour(self) -> bool:
        return self.scene is not self.main_scene

    def open(self, dialog: Dialog[Any] | None) -> None:
        self.dialog = dialog
        self.move_on()

    def move_on(self) -> None:
        """Make the presses that were meant for the old screen stale."""
        self.position = next(serials)

    @property
    def on_show(self) -> list["Screen"]:
        """This screen, and those inside it."""
        return [self, *(self.inner.on_show if self.inner else ())]

    def alive(self) -> list["Screen"]:
        """The inner screens that hold work, on show or not."""
        return []

    @property
    def address(self) -> str:
        """Which of its pages is on show, if a link can lead to each."""
        return ""

    def enter(self, address: str) -> None:  # noqa: B027
        """Called when the menu opens this screen by one of its addresses."""

    @property
    def has_secrets_on_show(self) -> bool:
        return self.scene.owner is not None or bool(self.dialog and self.dialog.is_secret)

    def hide_secrets(self) -> None:
        """Called before the screen is shown somewhere new, where anyone may be looking."""
        if self.dialog and self.dialog.is_secret:
            self.open(None)
        if self.inner:
            self.inner.hide_secrets()

    def tell(self, text: str, *, bad: bool = False, offer: Offer | None = None) -> None:
        label, self._offered = offer or ("", None)
        self.notice = Notice(text, bad, label)

    def tell_failure(self, error: Exception) -> None:
        logging.getLogger(__name__).error("A screen failed.", exc_info=error)
        self.tell(self.t("Sorry, something went wrong: {error}", error=repr(error)), bad=True)

    def catch_up(self) -> bool:
        """Take in what other boards have stored. True if there was anything."""
        news = [feature.catch_up() for feature in self.features]
        return bool(self.inner and self.inner.catch_up()) or any(news)

    def effects(self) -> dict[str, object]:
        """What the page should play or say with its next drawing."""
        return {}

    def help_dialog(self) -> Fixed | None:
        return None

    def menu_entries(self) -> Sequence[Button | Upload]:
        return []

    def all_menu_entries(self) -> list[Button | Upload]:
        return [*self.menu_entries(), *(e for each in self.features for e in each.menu_entries())]

    def find_action(self, name: object) -> tuple["Screen", Callable[[Press], None] | None]:
        """Only what is on show can take an action, so one that makes no sense lands nowhere."""
        if name == "accept" and (self.notice or not self.inner):
            return self, self.accept if self.notice else None
        is_own = self.dialog or name in self.outer_actions or find_action(name, self.scene)
        if self.inner and not is_own:
            return self.inner.find_action(name)
        return self, find_action(name, self.dialog or self.scene, *self.features, self)

    @adding_action
    def accept(self, _: Press) -> None:
        """The button in a notice, unless catching up has just brought another notice."""
        if self._offered and not self.notice:
            offered, self._offered = self._offered, None
            offered()

    @bar_action
    def menu(self, _: Press) -> None:
        self.open(Menu(self))

    @bar_action
    def help(self, _: Press) -> None:
        self.open(self.help_dialog())

    @adding_action
    def close(self, _: Press) -> None:
        self.open(None)

    @adding_action
    def language(self, press: Press) -> None:
        self.set_language(press.arg)

    def bar(self) -> Bar:
        return replace(
            self.scene.bar() or Bar(self.title),
            has_help=self.help_dialog() is not None,
            has_way_home=self.has_way_home,
            is_unsaved=self.is_unsaved,
        )

    def views(self) -> Views:
        scene, dialog = self.scene, self.dialog
        over = (dialog.template, dialog.view()) if dialog else None
        return Views(self.bar(), (scene.template, scene.view()), over)

    def page(self) -> Page:
        """Draw everything. If that fails, the last page stays, with a notice."""
        language = self.t.language
        try:
            self.last_views = self.views()
            drawn = self.last_views.draw(language)
        except Exception as error:
            if self.last_page is None:
                raise
            self.tell_failure(error)
            drawn = self.last_page.drawn
        page = Page(drawn | {"notice": draw_notice(self.notice, language)}, self._frame())
        self.last_page = self.scene.around(page, self.inner.page() if self.inner else None)
        return self.last_page

    def _frame(self) -> dict[str, object]:
        return {
            **self.effects(),
            **script_notices(self.t.language),
            "version": next(serials),
            "at": max(screen.position for screen in self.on_show),
            "scene": self.scene.serial,
            "dialog": self.dialog.serial if self.dialog else 0,
            "layout": self.scene.root_classes(),
            "language": self.t.language,
            "title": self.title,
            "pause": 0 if self.dialog else self.scene.pause,
            "secret": self.has_secrets_on_show,
            "letters": (self.dialog or self.scene).takes_letters,
        }
