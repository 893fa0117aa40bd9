"""The language of Mao's rules: one model, its sentences, and the rulebook that judges by it.

The parts of a rule are in `terms`, `conditions`, `phrases`, `outcomes` and `rule`.
"""

from engine.mao.language.evaluate.judging import Rulebook, rulebook
from engine.mao.language.evaluate.memory import Memory, Verdict
from engine.mao.language.invention import invent
from engine.mao.language.model.base import BASE_RULES, LAST_CARD
from engine.mao.language.model.rule import Rule
from engine.mao.language.model.verdict import ChoiceKind, Deed, Duty, Effect, EffectKind, Role
from engine.mao.language.names import card_name, rank_name, suit_name
from engine.mao.language.syntax.errors import ParseError
from engine.mao.language.syntax.parser import MAX_SENTENCE, language_of, parse
from engine.mao.language.syntax.printer import read_back

__all__ = [
    "BASE_RULES",
    "LAST_CARD",
    "MAX_SENTENCE",
    "ChoiceKind",
    "Deed",
    "Duty",
    "Effect",
    "EffectKind",
    "Memory",
    "ParseError",
    "Role",
    "Rule",
    "Rulebook",
    "Verdict",
    "card_name",
    "invent",
    "language_of",
    "parse",
    "rank_name",
    "read_back",
    "rulebook",
    "suit_name",
]
