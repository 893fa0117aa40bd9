"""What a person has in the editor."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.mao.builder.questions import Path
from engine.mao.language import Rule, Unparsed, parse
from engine.mao.language.syntax.errors import Code
from engine.protocol import Language

Purpose = Literal["rule", "guess"]
Stage = Literal["start", "menus", "typed", "suggested", "earlier", "reused", "honour"]


class Stop(NamedTuple):
    """Why a sentence is no rule."""

    code: Code
    word: str
    position: int
    expected: tuple[str, ...]


class Ending(NamedTuple):
    kind: Literal["added", "passed", "out-of-tries", "guessed", "guessed-base", "guessed-wrong"]
    number: int = 0  # Of the rule that was added or guessed.


@dataclass(frozen=True, kw_only=True, repr=False)
class Draft:
    revision: int = 0  # Buttons carry it, so that a stale or doubled tap does nothing.
    stage: Stage = "start"
    path: Path = ()
    sentence: str = ""  # As it was typed.
    honour: str = ""
    rule: Rule | None = None  # Once the stage has produced one.
    stop: Stop | None = None
    failed: bool = False  # The trial refused `rule`.
    ending: Ending | None = None

    def at(self, stage: Stage, *, path: Path = (), rule: Rule | None = None, stop: Stop | None = None) -> "Draft":
        """What was typed is kept."""
        return Draft(stage=stage, path=path, sentence=self.sentence, honour=self.honour, rule=rule, stop=stop)


def read(sentence: str, language: Language) -> Rule | Stop:
    """A sentence in any language. Hints are in `language`, unless another got further."""
    refusals = []
    for each in (language, None):
        try:
            return parse(sentence, each)
        except Unparsed as refusal:
            refusals.append(Stop(refusal.code, refusal.word, refusal.position, refusal.expected))
    return max(refusals, key=lambda stop: (stop.code != "word", stop.position))
