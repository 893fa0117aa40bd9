"""The draft: a person's unfinished rule or guess, and where in the editor they are."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from engine.base.cards import Card
from engine.mao.rules import Rule
from engine.mao.rules.builder.questions import Menus, Path
from engine.mao.rules.builder.rules import RULE_MENUS, step_after
from engine.mao.rules.reader import Reading
from engine.mao.rules.syntax.errors import Code

Stage = Literal["start", "menus", "typed", "suggested", "earlier", "reused", "advised", "honour"]


class ParseFailure(NamedTuple):
    """Why a sentence could not be parsed, and where."""

    code: Code
    word: str
    position: int
    expected: tuple[str, ...]


class Ending(NamedTuple):
    kind: Literal[
        "added",
        "passed",
        "out-of-tries",
        "guessed",
        "guessed-base",
        "guessed-wrong",
        "part",
        "part-base",
        "found-add-later",
        "found-add-now",
    ]
    number: int = 0  # The number of the rule that was added or guessed.


class Remedy(NamedTuple):
    """A change with which a rule is playable."""

    kind: Literal["fewer", "not-on-rank", "until-draw", "on-hearts", "hearts", "big-hands", "on-kings"]
    rule: Rule  # As it is after the change.
    number: int = 0  # A count of cards, or a rank.


class Advice(NamedTuple):
    """Why a rule is not playable. With the cause `others`, it is playable by itself."""

    cause: Literal["others", "last-card", "dead-card", "dead-end", "few-cards", "growth", "long"]
    card: Card | None = None
    number: int = 0
    remedy: Remedy | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Draft:
    revision: int = 0  # Buttons carry it, so that a stale or doubled tap does nothing.
    stage: Stage = "start"
    path: Path = ()
    sentence: str = ""  # The sentence exactly as it was typed.
    honour: str = ""
    rule: Rule | None = None  # It is set once the stage has produced a whole rule.
    stop: ParseFailure | None = None
    failed: bool = False  # Whether `rule` failed its trial.
    advice: Advice | None = None  # Why it did.
    ending: Ending | None = None
    readings: tuple[Reading, ...] = ()  # What the sentence may mean, the best first. `rule` is one of them.
    ruled_out: frozenset[int] = frozenset()  # The places of the readings that its author's answers have excluded.
    doubted: bool = False  # Whether the reader is unsure of `rule`.
    in_full: bool = False  # Whether the strict sentence is shown too.
    unread: tuple[str, ...] = ()  # The words of the sentence that `rule`, or else `path` and `ahead`, leave out.
    ahead: Path = ()  # The answers for what happens, when the sentence did not tell when it happens.

    def at(
        self, stage: Stage, *, path: Path = (), rule: Rule | None = None, stop: ParseFailure | None = None
    ) -> "Draft":
        """A fresh draft at `stage` that keeps only the typed sentence and honour rule."""
        return Draft(stage=stage, path=path, sentence=self.sentence, honour=self.honour, rule=rule, stop=stop)

    @property
    def open_readings(self) -> tuple[Reading, ...]:
        """Those between which its author has yet to choose."""
        return () if self.rule else tuple(each for at, each in enumerate(self.readings) if at not in self.ruled_out)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the typed sentence may say something that `rule` does not."""
        return self.doubted or bool(self.unread)

    def narrowed(self, places: Collection[int]) -> "Draft":
        """The draft with only these of its open readings. If that is one, it becomes the rule."""
        still_open = (at for at in range(len(self.readings)) if at not in self.ruled_out)
        left = [at for place, at in enumerate(still_open) if place in places]
        if len(left) == 1:
            return replace(self, rule=self.readings[left[0]].rule, unread=self.readings[left[0]].unread)
        return replace(self, ruled_out=frozenset(range(len(self.readings))).difference(left)) if left else self

    def along(self, path: Path, menus: Menus = RULE_MENUS) -> "Draft":
        """The draft at the menus' step after these answers. Answers that were given ahead follow once they fit."""
        step, ahead = step_after(path, menus), self.ahead
        if ahead and step.question == "then":
            step, ahead = step_after(step.path + ahead, menus), ()
        return replace(self.at("menus", path=step.path, rule=step.rule), ahead=ahead)

    def answered(self, choice: str, menus: Menus = RULE_MENUS) -> "Draft":
        return self.along((*step_after(self.path, menus).path, choice), menus)

    def back(self, menus: Menus = RULE_MENUS) -> "Draft":
        if len(self.readings) > 1 and (self.rule or self.ruled_out):
            return replace(self.at("typed"), readings=self.readings)
        has_answers = self.stage == "menus" and len(self.path) > len(menus.start)
        return self.along(self.path[:-1], menus) if has_answers else self.at("start")
