"""The rules in force, as a short card."""

from cogs.maumau.settings.card_rules import card_lines, ranks_in_play, ranks_with_entries
from cogs.settings.screens.pages import CALL_WORDS, PAGES, is_displaced, keys_on, page_of
from cogs.settings.screens.wording import VALUE, call_words, cards_name, key_name, page_name, statement, value_hint
from cogs.table.screens.lobby import settings_name
from cogs.ui.components import Button, ButtonColour, Colour, Screen, Upload, lines, row, screen, small
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.maumau.settings.card_keys import split_card_key
from engine.maumau.settings.card_rule import GROUPS
from engine.maumau.settings.card_table import rule_for
from engine.maumau.settings.house_rules import HouseRules, Jack
from engine.settings.model import GameSettings
from engine.settings.presets import flat, game_of, to_toml, value_of

_SMALL_PRINT = ("deck", "turns", "clock", "scoring", "match", "extras")
_PLAIN_JACK = Jack(wish=False, wild="never", on_jack=True)

# The card does not mention these values, because they add nothing to plain matching and drawing.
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
    "match.reset": "off",
    "scoring.mode": "winner",
    "scoring.round_to": 1,
    "packs": None,
    "hand_for_two": None,
    "draws": 1,
    "drawn": "may",
    "opening": "stays",
    "several": "never",
    "revive": "never",
    "secret_rules": 0,
    "base": None,
}


def at_table(
    table: int, rules: GameSettings, style: Style, *, seated: bool, may_change: bool, note: str = ""
) -> Screen:
    return screen(
        title(rules, style),
        summary(rules, style),
        note and f"**{note}**",
        row(
            Button(style.words("ruleset-change"), component_id(table, "rules-home"), ButtonColour.BLUE)
            if may_change
            else None,
            export_button(table, style) if seated else None,
            close_button(style),
        ),
        colour=colour_of(rules),
    )


def without_table(rules: GameSettings, style: Style) -> Screen:
    hint = small(style.words("ruleset-no-table"))
    return screen(title(rules, style), summary(rules, style), hint, colour=colour_of(rules))


def exported(name: str, rules: GameSettings, words: Words, *, is_whole: bool) -> Screen:
    return as_file(name, rules, words("ruleset-exported" if is_whole else "ruleset-exported-without-base"))


def as_file(name: str, rules: GameSettings, note: str) -> Screen:
    return screen(note, Upload(f"{name}.toml", to_toml(rules).encode()), colour=colour_of(rules))


def export_button(table: int, style: Style) -> Button:
    return Button(style.words("ruleset-export"), component_id(table, "rules-export"))


def close_button(style: Style) -> Button:
    return Button(style.words("ruleset-close"), component_id(0, "rules-close"))


def colour_of(rules: GameSettings) -> Colour:
    return Colour.FELT if game_of(rules) == "maumau" else Colour.MAO


def title(rules: GameSettings, style: Style) -> str:
    return lines((f"### {style.words('game-' + game_of(rules))}", settings_name(rules, style)))


def summary(rules: GameSettings, style: Style) -> str:
    rest = (_line(rules, style, page) for page in PAGES[game_of(rules)] if page in _SMALL_PRINT)
    return lines((essentials(rules, style), small(lines(rest))))


def essentials(rules: GameSettings, style: Style) -> str:
    """The rules that matter at every turn, without those on dealing, timing and scoring."""
    return lines(_line(rules, style, page) for page in PAGES[game_of(rules)] if page not in _SMALL_PRINT)


def card_values(rules: GameSettings, style: Style) -> str:
    values = flat(rules)
    names = (key.name for key in keys_on(rules, "scoring") if key.name.startswith(VALUE))
    return ", ".join(f"{key_name(style, name)}={values[name]}" for name in names)


def stated(rules: GameSettings, style: Style, key: str) -> str:
    """State a key's value in words. A match with neither a number of rounds nor a target is stated as one round."""
    if not isinstance(rules, HouseRules):
        return statement(style, key, value_of(rules, key))
    if key == "match.rounds" and not (rules.match.rounds or rules.match.target):
        return statement(style, key, 1)
    if key in CALL_WORDS:
        return call_words(style, rules.calls)["mau" if key == "calls.word" else "maumau"]
    of_card = split_card_key(key)
    return statement(
        style, key, value_of(rules, key), rules, target=rule_for(rules, of_card[0]).target if of_card else ""
    )


def change(rules: GameSettings, style: Style, key: str) -> str:
    """State a key's new value so that it can be read alone. A switch that has no words for off is struck through."""
    value, of_card = value_of(rules, key), split_card_key(key)
    if key.startswith(VALUE):
        said = f"{key_name(style, key)}={value}"
    elif (of_card and value == ()) or not (said := stated(rules, style, key)):
        said = f"~~{key_name(style, key)}~~"
    where = cards_name(style, GROUPS[of_card[0]]) if of_card else page_name(style, page_of(game_of(rules), key))
    return said if key.startswith(("king.", "ace.")) else f"{where}: {said}"  # Those two name their card themselves.


def _line(rules: GameSettings, style: Style, page: str) -> str:
    if page == "cards" and isinstance(rules, HouseRules):
        own = ranks_with_entries(rules)
        return lines(card_lines(rules, style, (rank for rank in ranks_in_play(rules) if rank in own)))
    said = _said_on(rules, style, page)
    if page == "king-ace":
        return lines("**{}:**{}".format(*each.split(":", 1)) for each in said)
    return f"**{page_name(style, page)}:** {' · '.join(said)}" if said else ""


def _said_on(rules: GameSettings, style: Style, page: str) -> list[str]:
    values = flat(rules)
    if page == "jack" and isinstance(rules, HouseRules) and rules.jack == _PLAIN_JACK:
        return []
    names = (key.name for key in keys_on(rules, page) if not key.name.startswith((VALUE, *CALL_WORDS)))
    said = [stated(rules, style, name) for name in names if (name, values[name]) not in _UNSAID.items()]
    if page == "scoring":
        said.append(card_values(rules, style))
    elif page == "calls" and isinstance(rules, HouseRules) and _jack_has_own_call(rules):
        said.insert(1, value_hint(style, "calls.when", "last", rules))
    return [each for each in said if each]


def _jack_has_own_call(rules: HouseRules) -> bool:
    return rules.calls.when == "last" and rules.calls.has_two_words and not is_displaced(rules, "jack.wish")
