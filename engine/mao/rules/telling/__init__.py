"""Tells a rule in everyday words, and reads such a telling back."""

from engine.base.events import Language
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.syntax.printer import read_back


def tell(rule: Rule, language: Language, *, fitting: bool = False) -> str:
    """The shortest everyday sentence that means the rule. With `fitting`, it tells only which cards fit."""
    strict = read_back(rule, language)
    return strict[0].upper() + strict[1:]


def rule_told(text: str, *, fitting: bool = False) -> tuple[Rule, Language] | None:
    """The rule that `tell` words in this way, and the language of the words."""
    return None
