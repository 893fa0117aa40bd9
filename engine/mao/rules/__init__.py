"""Mao's rules. This package knows nothing of rounds, tables or players.

`model` holds a rule as data, `evaluate` judges by it, and `syntax` parses and prints its strict sentences. `telling`
puts a rule in plain words, `reader` understands rules that people type in their own, and `builder` puts one together
from menus and questions.
"""

from engine.mao.rules.evaluate.judging import Rulebook, rulebook
from engine.mao.rules.evaluate.memory import Memory, Task, Verdict
from engine.mao.rules.invention import invent
from engine.mao.rules.model.base import BASE_RULES, LAST_CARD
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.model.verdict import ChoiceKind, Deed, Duty, Effect, EffectKind, Role
from engine.mao.rules.names import card_name, suit_name
from engine.mao.rules.syntax.errors import ParseError
from engine.mao.rules.syntax.parser import MAX_SENTENCE, language_of, parse
from engine.mao.rules.syntax.printer import read_back
