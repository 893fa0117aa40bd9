"""How the editor's menus are run.

The menus are written as ordinary functions that call `Interview.ask` for each answer they need. The only state is the
path, the answers given so far. To find the next screen, the functions run from the start and are fed the path. The
first question that has no answer raises `Unanswered`, which carries that question.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, NoReturn, TypeVar

from pydantic import ValidationError

from engine.base.events import Language
from engine.mao.rules import Rule, read_back
from engine.mao.rules.model.outcomes import Reverse, Say
from engine.mao.rules.model.phrases import QUOTES
from engine.mao.rules.model.rule import Clause
from engine.mao.rules.model.social import Gesture

T = TypeVar("T")
Path = tuple[str, ...]

SAY = "say"  # The one choice that comes with typed words. The question decides what they stand for.
GESTURE = "gesture"  # The question whose typed words are a gesture.
_ROOMY = 240  # Once the sentence has this many characters, the menus offer nothing more to add.
_BLANK = (Reverse(),)  # Stands in for outcomes that are still to be chosen.


class Sketch(NamedTuple):
    """The parts of the rule that are settled."""

    clauses: tuple[Clause, ...] = ()
    open: bool = False  # Whether the last clause still lacks its outcome.

    def sentence(self, language: Language) -> str:
        if not self.clauses:
            return ""
        text = read_back(Rule(clauses=self.clauses), language)
        if not self.open:
            return text
        blank = read_back(Rule.of(*_BLANK), language).rpartition(", ")[2]
        return text.removesuffix(blank) + "…"


class MenuStep(NamedTuple):
    """An open question. Common answers are buttons; the others are in a menu."""

    question: str
    buttons: tuple[str, ...]
    menu: tuple[str, ...]
    path: Path  # The answers that led here.
    sketch: Sketch
    pending: Path  # The latest answers, which the sketch does not show yet.
    rule: Rule | None  # The rule so far, if it is complete enough to be kept.

    @property
    def choices(self) -> tuple[str, ...]:
        return self.buttons + self.menu


class Unanswered(Exception):
    def __init__(self, step: MenuStep) -> None:
        super().__init__()
        self.step = step


class Interview:
    """Answers questions from a path. It raises `Unanswered` where the path ends or holds an answer not on offer."""

    def __init__(self, path: Path) -> None:
        self._path, self._given = path, 0
        self._sketch, self._sketched = Sketch(), 0

    @property
    def has_room(self) -> bool:
        return len(self._sketch.sentence("en")) < _ROOMY

    @property
    def words(self) -> str:
        """The typed words that came with the last answer."""
        return self._path[self._given - 1].partition(":")[2]

    def ask(self, question: str, buttons: Iterable[str], menu: Iterable[str] = (), rule: Rule | None = None) -> str:
        buttons, menu = tuple(buttons), tuple(menu)
        choice, _, words = "".join(self._path[self._given : self._given + 1]).partition(":")
        if choice not in buttons + menu or (choice == SAY and saying(words, question) != f"{SAY}:{words}"):
            path = self._path[: self._given]
            raise Unanswered(MenuStep(question, buttons, menu, path, self._sketch, path[self._sketched :], rule))
        self._given += 1
        return choice

    def pick(self, question: str, options: Mapping[str, T]) -> T:
        return options[self.ask(question, options)]

    def number(self, question: str, least: int, most: int) -> int:
        return int(self.ask(question, numbers(least, most)))

    def settle(self, *clauses: Clause, open: bool = False) -> None:
        self._sketch, self._sketched = Sketch(clauses, open), self._given


class Menus(NamedTuple):
    """A set of menus, which goes on asking for as long as it gets answers."""

    ask: Callable[[Interview], NoReturn]
    start: Path = ()  # The answers that every path through them begins with.


def opening(**parts: object) -> Clause:
    """A clause without its outcomes."""
    return Clause.model_validate({**parts, "then": _BLANK})


def numbers(least: int, most: int) -> list[str]:
    return [str(number) for number in range(least, most + 1)]


def saying(typed: str, question: str = "") -> str | None:
    """The path entry that answers the question with these words. None if no rule could hold them there."""
    words = typed.translate(dict.fromkeys(map(ord, QUOTES)))
    try:
        Say(phrase=(words,))
        if question == GESTURE:
            Gesture(name=words)
    except ValidationError:
        return None
    return f"{SAY}:{words}"
