"""The built-in games as rules."""

from engine.maumau.settings.house_rules import HouseRules

PRESETS = HouseRules.presets()
