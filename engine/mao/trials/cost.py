"""Bounds on the work that a table's rules may cause. They count steps, so every machine gives the same answer.

Words cost the bot's own process at every move, since each phrase is filled in, stored and matched for each speaker.
Conditions cost little there, but a trial evaluates them for thousands of moves.
"""

from collections.abc import Iterable

from engine.base.events import Refused
from engine.mao.rules import BASE_RULES, Deed, Memory, Rule, Rulebook, Verdict
from engine.mao.rules.model.outcomes import Say
from engine.mao.rules.model.rule import Clause, walk
from engine.mao.rules.model.social import BanTalk, Gesture, Race, Social

_Words = Say | Gesture | Social

_MOST_WORDS = 200  # Forty rules with a phrase for everyone come to 120.
_FOR_SEVERAL_SPEAKERS = 3
_MOST_STEPS = 30_000_000  # A few seconds. A trial of the base rules takes a twentieth of it.
_STEPS_OF_ANY_DEED = 40


def has_too_many_words(rules: Iterable[Rule]) -> bool:
    says = (outcome for rule in rules for outcome in rule.outcomes if isinstance(outcome, _Words))
    return sum(map(_weight, says)) > _MOST_WORDS


def _weight(say: _Words) -> int:
    if isinstance(say, Race | BanTalk):
        return _FOR_SEVERAL_SPEAKERS
    blanks = sum(not isinstance(part, str) for part in say.phrase) if isinstance(say, Say) else 0
    return (1 + blanks) * (_FOR_SEVERAL_SPEAKERS if say.role in ("others", "everyone") else 1)


class TrialBook(Rulebook):
    """Judges without the words, which change nothing in a trial, and without the clauses that demand only words.

    Raises Refused once its steps are used up.
    """

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        if has_too_many_words(rules):
            raise Refused("too-costly")
        super().__init__(tuple(filter(None, map(_silent, rules))))
        steps = _STEPS_OF_ANY_DEED + sum(1 for rule in self.rules for _ in walk(rule))
        self.deeds_left = _MOST_STEPS // steps

    def judge(self, memory: Memory, deed: Deed) -> Verdict:
        self.deeds_left -= 1
        if self.deeds_left < 0:
            raise Refused("too-costly")
        return super().judge(memory, deed)


def _silent(rule: Rule) -> Rule | None:
    if rule in BASE_RULES:  # A rulebook has to recognise these, because no rule suspends them.
        return rule
    clauses: list[Clause] = []
    for clause in reversed(rule.clauses):
        then = tuple(each for each in clause.then if isinstance(each, Race) or not isinstance(each, _Words))
        if then or (clauses and clauses[0].otherwise):  # An `otherwise` needs the condition before it.
            clauses.insert(0, clause.model_copy(update={"then": then}))
    return rule.model_copy(update={"clauses": tuple(clauses)}) if clauses else None
