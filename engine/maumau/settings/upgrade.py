"""Converts house rules that an earlier release stored."""

from engine.base.stored import Json


def upgrade_rules(rules: Json) -> Json:
    """Rules of format 1 or 2, as `HouseRules` reads them today. They are a table's, a channel's or a preset's."""
    return rules
