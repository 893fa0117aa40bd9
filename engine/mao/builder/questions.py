"""The menus are plain functions that ask questions. A path of answers is replayed until one is left open."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from engine.mao.language import Rule, read_back
from engine.mao.language.model.outcomes import Reverse, Say
from engine.mao.language.model.phrases import QUOTES
from engine.mao.language.model.rule import Clause
from engine.protocol import Language

T = TypeVar("T")
Path = tuple[str, ...]

SAY = "say"  # The one choice that comes with typed words.
_ROOMY = 240  # Characters. A longer sentence is offered nothing more to add.
_BLANK = (Reverse(),)  # Stands in for outcomes that are still to be chosen.


class Sketch(NamedTuple):
    """The parts of the rule that are settled."""

    clauses: tuple[Clause, ...] = ()
    open: bool = False  # The last clause has no outcome yet.

    def sentence(self, language: Language) -> str:
        if not self.clauses:
            return ""
        text = read_back(Rule(clauses=self.clauses), language)
        if not self.open:
            return text
        blank = read_back(Rule.of(*_BLANK), language).rpartition(", ")[2]
        return text.removesuffix(blank) + "…"


class Step(NamedTuple):
    """An open question. Common answers are buttons; the others are in a menu."""

    question: str
    buttons: tuple[str, ...]
    menu: tuple[str, ...]
    path: Path  # The answers that led here.
    sketch: Sketch
    pending: Path  # The latest answers, which the sketch does not show yet.
    rule: Rule | None  # If it could be kept as it is.

    @property
    def choices(self) -> tuple[str, ...]:
        return self.buttons + self.menu


class Unanswered(Exception):
    def __init__(self, step: Step) -> None:
        super().__init__()
        self.step = step


class Interview:
    """Answers from a path. Where that ends, or holds an answer that is not on offer, it raises `Unanswered`."""

    def __init__(self, path: Path) -> None:
        self._path, self._given = path, 0
        self._sketch, self._sketched = Sketch(), 0

    @property
    def has_room(self) -> bool:
        return len(self._sketch.sentence("en")) < _ROOMY

    @property
    def words(self) -> str:
        """Those that came with the last answer."""
        return self._path[self._given - 1].partition(":")[2]

    def ask(self, question: str, buttons: Iterable[str], menu: Iterable[str] = (), rule: Rule | None = None) -> str:
        buttons, menu = tuple(buttons), tuple(menu)
        choice, _, words = "".join(self._path[self._given : self._given + 1]).partition(":")
        if choice not in buttons + menu or (choice == SAY and saying(words) != f"{SAY}:{words}"):
            path = self._path[: self._given]
            raise Unanswered(Step(question, buttons, menu, path, self._sketch, path[self._sketched :], rule))
        self._given += 1
        return choice

    def pick(self, question: str, options: Mapping[str, T]) -> T:
        return options[self.ask(question, options)]

    def number(self, question: str, least: int, most: int) -> int:
        return int(self.ask(question, numbers(least, most)))

    def settle(self, *clauses: Clause) -> None:
        self._sketch, self._sketched = Sketch(clauses), self._given

    def settle_opening(self, before: Iterable[Clause], opening: Clause) -> None:
        self._sketch, self._sketched = Sketch((*before, opening), open=True), self._given


def opening(**parts: object) -> Clause:
    """A clause without its outcomes."""
    return Clause.model_validate({**parts, "then": _BLANK})


def numbers(least: int, most: int) -> list[str]:
    return [str(number) for number in range(least, most + 1)]


def saying(typed: str) -> str | None:
    """The answer that asks for these words. None if they cannot be a phrase."""
    words = typed.translate(dict.fromkeys(map(ord, QUOTES)))
    try:
        Say(phrase=(words,))
    except ValidationError:
        return None
    return f"{SAY}:{words}"
