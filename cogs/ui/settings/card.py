"""The rules in force, as a short card."""

from cogs.ui.kit.components import Button, Colour, Screen, Style, Upload, lines, row, screen, small
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from cogs.ui.settings.pages import PAGES, VALUE, keys_on
from cogs.ui.settings.wording import key_name, page_name, statement, value_hint
from cogs.ui.table.lobby import rules_name
from engine.maumau.house_rules import HouseRules
from engine.settings.presets import Rules, flat, game_of, to_toml

_SMALL_PRINT = ("deck", "turns", "clock", "scoring", "match")

# Values that add nothing to plain matching and drawing.
_UNSAID: dict[str, object] = {
    "jokers": 0,
    "refill": "shuffle",
    "seven.draw": 0,
    "seven.after_draw": "end",
    "eight.effect": "none",
    "nine.effect": "none",
    "jack.finishes": True,
    "queen.effect": "none",
    "queen.after_draw": "end",
    "ace.effect": "none",
    "calls.false_catch": "wait",
    "talk": "free",
    "scoring.bonus": "none",
    "match.target": None,
    "secret_rules": 0,
    "base": None,
}


def at_table(table: int, rules: Rules, look: Look, *, seated: bool, may_change: bool, note: str = "") -> Screen:
    return screen(
        title(rules, look),
        summary(rules, look),
        note and f"**{note}**",
        row(
            Button(look.words("ruleset-change"), component_id(table, "rules-home"), Style.BLUE) if may_change else None,
            export_button(table, look) if seated else None,
            close_button(look),
        ),
        colour=colour_of(rules),
    )


def without_table(rules: Rules, look: Look) -> Screen:
    hint = small(look.words("ruleset-no-table"))
    return screen(title(rules, look), summary(rules, look), hint, colour=colour_of(rules))


def as_file(name: str, rules: Rules, note: str) -> Screen:
    return screen(note, Upload(f"{name}.toml", to_toml(rules).encode()), colour=colour_of(rules))


def export_button(table: int, look: Look) -> Button:
    return Button(look.words("ruleset-export"), component_id(table, "rules-export"))


def close_button(look: Look) -> Button:
    return Button(look.words("ruleset-close"), component_id(0, "rules-close"))


def colour_of(rules: Rules) -> Colour:
    return Colour.FELT if game_of(rules) == "maumau" else Colour.MAO


def title(rules: Rules, look: Look) -> str:
    return lines((f"### {look.words('game-' + game_of(rules))}", rules_name(rules, look)))


def summary(rules: Rules, look: Look) -> str:
    rest = (_line(rules, look, page) for page in PAGES[game_of(rules)] if page in _SMALL_PRINT)
    return lines((essentials(rules, look), small(lines(rest))))


def essentials(rules: Rules, look: Look) -> str:
    """What a player needs at every turn."""
    return lines(_line(rules, look, page) for page in PAGES[game_of(rules)] if page not in _SMALL_PRINT)


def card_values(rules: Rules, look: Look) -> str:
    values = flat(rules)
    names = (key.name for key in keys_on(rules, "scoring") if key.name.startswith(VALUE))
    return ", ".join(f"{key_name(look, name)}={values[name]}" for name in names)


def stated(rules: Rules, look: Look, key: str) -> str:
    """A key's value, read together with the other keys."""
    if key == "match.rounds" and isinstance(rules, HouseRules) and not (rules.match.rounds or rules.match.target):
        return statement(look, key, 1)
    return statement(look, key, flat(rules)[key])


def _line(rules: Rules, look: Look, page: str) -> str:
    said = _said_on(rules, look, page)
    if page == "king-ace":
        return lines("**{}:**{}".format(*each.split(":", 1)) for each in said)
    return f"**{page_name(look, page)}:** {' · '.join(said)}" if said else ""


def _said_on(rules: Rules, look: Look, page: str) -> list[str]:
    values = flat(rules)
    names = (key.name for key in keys_on(rules, page) if not key.name.startswith(VALUE))
    said = [stated(rules, look, name) for name in names if (name, values[name]) not in _UNSAID.items()]
    if page == "scoring":
        said.append(card_values(rules, look))
    elif page == "calls" and values["calls.when"] == "last":
        said.insert(1, value_hint(look, "calls.when", "last"))
    return [each for each in said if each]
