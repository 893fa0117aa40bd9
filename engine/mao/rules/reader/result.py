"""What the reader answers."""

from typing import Literal

from engine.base.events import Frozen, Language
from engine.mao.rules.model.conditions import Condition
from engine.mao.rules.model.outcomes import Outcome
from engine.mao.rules.model.rule import Rule, Trigger
from engine.mao.rules.syntax.errors import Code

# The text is a secret, so none of these classes has a `repr` that would put it in a log.


class Taken(Frozen):
    """What a reading takes an open word to mean, such as "Farbe" or "high"."""

    word: str  # As typed.
    meaning: Literal["suit", "colour", "high", "low"]
    rank: int = 0  # The lowest of the high cards, or the highest of the low ones.


class Reading(Frozen):
    rule: Rule
    unread: tuple[str, ...] = ()  # The words that were not understood, as typed and in order.
    taken: tuple[Taken, ...] = ()


class Understood(Frozen):
    """The parts of a rule that were found in a text that has no reading."""

    on: Trigger = "play"
    when: Condition | None = None
    then: tuple[Outcome, ...] = ()


class Result(Frozen):
    language: Language  # The language that the text seems to be in.
    readings: tuple[Reading, ...] = ()  # Up to three, the best first.
    unread: tuple[str, ...] = ()  # Those of the first reading. Without one, the words that `understood` does not hold.
    exact: bool = False  # Whether the text is a sentence of the strict language. Its meaning is then the first reading.
    sure: bool = False  # Whether the first reading can be taken without a question.
    understood: Understood | None = None  # Only given where there is no reading.
    refusal: Code | None = None  # Why the strict language refused the text. Only given where there is no reading.
