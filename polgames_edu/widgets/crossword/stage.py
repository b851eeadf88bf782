"""The crossword board's stage: which scene follows which."""

from collections.abc import Callable, Mapping
from typing import Any

from ... import saving
from ...chance import new_seed
from ...crossword.bots import bot
from ...crossword.game import Game
from ...crossword.grid import LINES
from ...crossword.wordlist import Lexicon
from ...languages import check_language
from ..actions import Press, action
from ..game_stage import GameStage
from ..stage import Scene
from .judging import WordSheet, WordStage
from .playing import CrosswordCurtain, CrosswordScene, HandOver, Turn, Waiting
from .showing import GameEnd, GivenGrid


class CrosswordStage(GameStage[Game], WordStage):
    kind = saving.CROSSWORD
    help_template = "crossword/help.jinja"
    menu_template = "crossword/menu.jinja"
    options_template = "crossword/options.jinja"
    scene: CrosswordScene

    @property
    def title(self) -> str:
        return "Krzyżówka"

    @property
    def layout(self) -> str:
        return "beside" if len(self.scene.seats) == 1 else "stacked two-grids"

    @property
    def has_game(self) -> bool:
        return not isinstance(self.scene, GivenGrid)

    @property
    def words(self) -> Lexicon:
        return self.game.words

    def use_words(self, words: Lexicon) -> None:
        self.game.words = words
        self.changed()
        if isinstance(self.scene, Turn):
            self.scene = Turn(self)  # a hint made for the old words no longer holds

    def words_in(self, language: str) -> Lexicon:
        """Rulings and a class list go on to the next game in the same language."""
        language = check_language(language)
        return self.words if language == self.words.language else self.kept_words(language)

    def speak(self, language: str) -> None:
        super().speak(language)
        # Before the first move, the alphabet can follow the language and nothing is lost.
        if not (self.game.moves or self.replaying or self.words.own or self.words.rulings):
            self.use_words(self.words_in(language))

    def scores_on_show(self) -> tuple[int, ...]:
        if isinstance(self.scene, GivenGrid):
            return (self.scene.papers[0].result.total,)
        return self.scene.game.scores

    def make_game(self, players: int, fields: Mapping[str, str]) -> Game:
        words = self.words_in(fields.get("words", self.words.language))
        return Game(players, words, new_seed(self.rng))

    def make_bot(self, level: str) -> Callable[[Any], object]:
        return bot(level, self.bot_seed)

    def scene_now(self) -> Scene[Any]:
        if self.game.is_over:
            return GameEnd(self)
        if self.computer_to_move:
            return Waiting(self)
        return CrosswordCurtain(self) if self.needs_curtain else Turn(self)

    def resume(self) -> None:
        if self.computer_to_move and len(self.seating.people) > 1:
            self.viewer = None
        super().resume()

    def after_move(self, mover: int) -> None:
        game, private = self.game, not self.seating.open_play and len(self.seating.people) > 1
        if private and not game.is_over and game.to_move != mover == self.viewer:
            self.go(HandOver(self))
        else:
            self.resume()

    @action
    def line(self, press: Press) -> None:
        papers = self.scene.papers
        paper, line = divmod(press.index(len(papers) * len(LINES)), len(LINES))
        self.open(WordSheet(self, (papers[paper].result.grid, LINES[line]), on_left=paper > 0))

    def describe(self) -> str:
        scene, lines = self.scene, []
        if self.has_game:
            lines.append(self.progress_of(scene.game))
        for paper in scene.papers:
            lines.append(f"{paper.name} {paper.result.total}".strip())
            lines.append(" ".join(paper.result.grid))
            lines.append(", ".join(f"{word.text} {word.points}" for word in paper.result.words))
        return "\n".join(filter(None, lines))
