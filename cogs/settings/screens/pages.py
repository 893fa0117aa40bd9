"""Where each key stands in the editor and on the rules card."""

from cogs.maumau.settings.card_rules import ranks_with_entries
from cogs.settings.screens.wording import VALUE
from engine.maumau.settings.card_keys import PREFIX, key_for, split_card_key
from engine.maumau.settings.card_rule import GROUPS
from engine.maumau.settings.card_table import rule_for
from engine.maumau.settings.house_rules import HouseRules
from engine.maumau.settings.relevance import idle_fields, idle_keys
from engine.settings.keys import Key, keys_of
from engine.settings.model import GameSettings
from engine.settings.presets import Game, game_of

CALL_WORDS = ("calls.word", "calls.last_word")

# Discord allows five fields in a form.
VALUE_FORMS = tuple(tuple(VALUE + sign for sign in signs.split()) for signs in ("2 3 4 5 6", "7 8 9 10", "J Q K A X"))

PAGES: dict[Game, dict[str, tuple[str, ...]]] = {
    "maumau": {
        "deck": ("deck", "jokers", "hand", "refill"),
        "turns": ("must_play", "play_drawn", "start_card", "grace_lap", "runde", "reverse_skips_with_two"),
        "seven": ("seven.draw", "seven.stack", "seven.with_eight", "seven.after_draw"),
        "eight": ("eight.effect", "eight.stack"),
        "nine": ("nine.effect",),
        "ten": (),
        "jack": ("jack.wish", "jack.wild", "jack.on_jack", "jack.finishes"),
        "queen": ("queen.effect", "queen.stack", "queen.after_draw"),
        "king-ace": ("king.heart_draws", "ace.effect"),
        "cards": (),
        "calls": ("calls.when", "calls.penalty", "calls.check", "calls.grace", "calls.false_catch", *CALL_WORDS),
        "clock": ("five_seconds", "clock.seconds", "clock.stand_in", "talk"),
        "scoring": (
            "scoring.mode",
            "scoring.jack_doubles",
            "final_draw",
            "scoring.play_on",
            "scoring.bonus",
            "scoring.round_to",
            *(key for form in VALUE_FORMS for key in form),
        ),
        "match": ("match.rounds", "match.target", "match.knockout", "match.reset"),
        "extras": ("draws", "drawn", "several", "four_again", "opening", "revive", "packs", "hand_for_two"),
    },
    "mao": {
        "deck": ("hand", "jokers"),
        "penalties": ("variant", "referee"),
        "pace": ("delay", "stand_in", "grace", "show_turn"),
        "talk": ("talking", "voice"),
        "secrets": ("secret_rules", "base"),
    },
}


# The pages that are named after ranks. Their keys give way to a card's own page once its rank has an entry.
RANK_PAGES = {
    "seven": ("7",),
    "eight": ("8",),
    "nine": ("9",),
    "ten": ("10",),
    "jack": ("J",),
    "queen": ("Q",),
    "king-ace": ("K", "A"),
}
_RANK_OF_KEY = {"seven": "7", "eight": "8", "nine": "9", "jack": "J", "queen": "Q", "king": "K", "ace": "A"}

# The fields of a card's rule, by the part of its page.
CARD_PARTS = {
    "effect": ("turn", "draw", "target", "stack", "wish"),
    "answers": ("answered_by", "answered_in_suit", "as_answer", "skips_add", "after_draw", "revives"),
    "fit": ("wild", "not_on", "follow", "several"),
    "last": ("last", "last_penalty", "last_times", "last_call", "last_bonus", "points"),
}


def card_page(name: str, part: str = "effect") -> str:
    return f"{PREFIX}{name}.{part}"


def split_card_page(page: str) -> tuple[str, str] | None:
    name, _, part = page.removeprefix(PREFIX).partition(".")
    return (name, part) if name in GROUPS and part in CARD_PARTS else None


def is_page(game: Game, page: str) -> bool:
    return page in PAGES[game] or (game == "maumau" and split_card_page(page) is not None)


def page_of(game: Game, key: str) -> str:
    if of_card := split_card_key(key):
        return card_page(of_card[0], next(part for part, fields in CARD_PARTS.items() if of_card[1] in fields))
    return next(page for page, keys in PAGES[game].items() if key in keys)


def keys_on(rules: GameSettings, page: str) -> list[Key]:
    """The page's keys, without those that have no effect under these rules."""
    if isinstance(rules, HouseRules) and (of_card := split_card_page(page)):
        name, part = of_card
        idle_of_card = idle_fields(rules, name, rule_for(rules, name))
        return [key_for(name, field) for field in CARD_PARTS[part] if field not in idle_of_card]
    keys, idle = keys_of(type(rules)), idle_keys(rules)
    return [keys[name] for name in PAGES[game_of(rules)][page] if name not in idle and not is_displaced(rules, name)]


def is_displaced(rules: GameSettings, key: str) -> bool:
    """Whether the key is named after a rank that has entries, which may overrule it."""
    rank = "J" if key == "scoring.jack_doubles" else _RANK_OF_KEY.get(key.partition(".")[0])
    return isinstance(rules, HouseRules) and rank in ranks_with_entries(rules)
