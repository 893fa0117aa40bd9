"""What the reader answers."""

from engine.base.events import Frozen, Language
from engine.mao.rules.model.conditions import Condition
from engine.mao.rules.model.outcomes import Outcome
from engine.mao.rules.model.rule import Rule, Trigger
from engine.mao.rules.syntax.errors import Code

# The text is a secret, so none of these classes has a `repr` that would put it in a log.


class Reading(Frozen):
    rule: Rule
    unread: tuple[str, ...] = ()  # The words that were not understood, as typed and in order.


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
    understood: Understood | None = None  # Only given where there is no reading.
    refusal: Code | None = None  # Why the strict language refused the text. Only given where there is no reading.
