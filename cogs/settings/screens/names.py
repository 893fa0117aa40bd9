"""What a set of rules is called: the game that it plays, and which variant of that game it is."""

from cogs.ui.components import lines
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.settings.model import GameSettings
from engine.settings.presets import differences, nearest_cousin
from engine.settings.text import fold


def game_name(rules: GameSettings, words: Words) -> str:
    cousin = nearest_cousin(rules)
    return words(f"preset-{cousin[0]}" if cousin else f"game-{rules.kind}")


def heading(rules: GameSettings, style: Style) -> str:
    """The game's name, and the variant in a second line."""
    return lines((game_name(rules, style.words), variant_line(rules, style)))


def variant_line(rules: GameSettings, style: Style) -> str:
    """It stands below the game's name, and so never repeats that."""
    words, cousin = style.words, nearest_cousin(rules)
    if (saved := _saved_name(rules, style)) and fold(saved) != fold(game_name(rules, words)):
        return words("rules-preset", name=style.quote(saved))
    if cousin:
        return words("rules-own", count=cousin[1]) if cousin[1] else words("rules-preset", name=words("ruleset-usual"))
    if name := next((name for name, preset in rules.presets().items() if preset == rules), None):
        return words("rules-preset", name=words(f"preset-{name}"))
    return words("rules-own", count=len(differences(rules)))


def settings_name(rules: GameSettings, style: Style) -> str:
    """One line for a screen that is not headed by the game's name."""
    cousin, saved = nearest_cousin(rules), _saved_name(rules, style)
    if saved:
        return style.words("rules-preset", name=style.quote(saved))
    if cousin is None:
        return variant_line(rules, style)
    name = game_name(rules, style.words)
    return (
        style.words("rules-varied", name=name, count=cousin[1]) if cousin[1] else style.words("rules-preset", name=name)
    )


def _saved_name(rules: GameSettings, style: Style) -> str:
    return next((name for name, preset in style.presets if preset == rules and not style.tame), "")
