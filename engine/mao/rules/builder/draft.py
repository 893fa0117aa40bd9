"""The draft: a person's unfinished rule or guess, and where in the editor they are."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from engine.mao.rules import Rule
from engine.mao.rules.builder.questions import Menus, Path
from engine.mao.rules.builder.rules import RULE_MENUS, step_after
from engine.mao.rules.reader import Reading
from engine.mao.rules.syntax.errors import Code

Stage = Literal["start", "menus", "typed", "suggested", "earlier", "reused", "honour"]


class ParseFailure(NamedTuple):
    """Why a sentence could not be parsed, and where."""

    code: Code
    word: str
    position: int
    expected: tuple[str, ...]


class Ending(NamedTuple):
    kind: Literal["added", "passed", "out-of-tries", "guessed", "guessed-base", "guessed-wrong", "part", "part-base"]
    number: int = 0  # The number of the rule that was added or guessed.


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
    ending: Ending | None = None
    readings: tuple[Reading, ...] = ()  # What the sentence may mean, the best first. `rule` is one of them.
    unread: tuple[str, ...] = ()  # The words of the sentence that `rule`, or else `path` and `ahead`, leave out.
    ahead: Path = ()  # The answers for what happens, when the sentence did not tell when it happens.

    def at(
        self, stage: Stage, *, path: Path = (), rule: Rule | None = None, stop: ParseFailure | None = None
    ) -> "Draft":
        """A fresh draft at `stage` that keeps only the typed sentence and honour rule."""
        return Draft(stage=stage, path=path, sentence=self.sentence, honour=self.honour, rule=rule, stop=stop)

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Its rule, and the other readings of its sentence."""
        return tuple(dict.fromkeys(filter(None, (self.rule, *(each.rule for each in self.readings)))))

    def along(self, path: Path, menus: Menus = RULE_MENUS) -> "Draft":
        """The draft at the menus' step after these answers. Answers that were given ahead follow once they fit."""
        step, ahead = step_after(path, menus), self.ahead
        if ahead and step.question == "then":
            step, ahead = step_after(step.path + ahead, menus), ()
        return replace(self.at("menus", path=step.path, rule=step.rule), ahead=ahead)

    def answered(self, choice: str, menus: Menus = RULE_MENUS) -> "Draft":
        return self.along((*step_after(self.path, menus).path, choice), menus)

    def back(self, menus: Menus = RULE_MENUS) -> "Draft":
        has_answers = self.stage == "menus" and len(self.path) > len(menus.start)
        return self.along(self.path[:-1], menus) if has_answers else self.at("start")
