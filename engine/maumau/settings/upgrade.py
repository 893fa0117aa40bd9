"""Converts house rules that an earlier release stored."""

from engine.base.stored import Json
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.keys import flatten


def upgrade_rules(rules: Json) -> Json:
    """Rules of format 1 or 2, as `HouseRules` reads them today. They are a table's, a channel's or a preset's."""
    # They hold the short keys, such as `seven.draw`, and format 2 has entries under `cards` on top of those.
    others = {key: value for key, value in rules.items() if key != "cards"}
    values = dict(flatten(others)) | dict(flatten(rules.get("cards", {}), "cards."))
    return HouseRules().with_values(values).model_dump(mode="json")
