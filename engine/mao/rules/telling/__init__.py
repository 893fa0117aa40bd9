"""Tells a rule in everyday words, and reads such a telling back.

1. `simplifying` rewrites a rule into the simplest structure that behaves alike, with `card_sets` for its cards.
2. `forms` lists the structures that have an everyday wording. Each is a template, made with `templates` and `views`.
3. Each language's `plain.py` has the patterns for those forms, which `phrasebook` prints and reads.

A text is accepted only if the rule that is read from it would be told in the same words.
"""

from engine.mao.rules.telling.sentences import rule_told, tell

__all__ = ["rule_told", "tell"]
