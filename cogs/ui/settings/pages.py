"""Where each key stands in the editor and on the rules card."""

from engine.settings.keys import Key, keys_of
from engine.settings.presets import Game, Rules, game_of
from engine.settings.relevance import idle_keys

VALUE = "scoring.values."

# A form has room for five.
VALUE_FORMS = tuple(tuple(VALUE + sign for sign in signs.split()) for signs in ("2 3 4 5 6", "7 8 9 10", "J Q K A X"))

PAGES: dict[Game, dict[str, tuple[str, ...]]] = {
    "maumau": {
        "deck": ("deck", "jokers", "hand", "refill"),
        "turns": ("must_play", "play_drawn", "start_card", "grace_lap", "runde", "reverse_skips_with_two"),
        "seven": ("seven.draw", "seven.stack", "seven.with_eight", "seven.after_draw"),
        "eight": ("eight.effect", "eight.stack"),
        "nine": ("nine.effect",),
        "jack": ("jack.wish", "jack.wild", "jack.on_jack", "jack.finishes"),
        "queen": ("queen.effect", "queen.stack", "queen.after_draw"),
        "king-ace": ("king.heart_draws", "ace.effect"),
        "calls": ("calls.when", "calls.penalty", "calls.check", "calls.grace", "calls.false_catch"),
        "clock": ("five_seconds", "clock.seconds", "clock.stand_in", "talk"),
        "scoring": (
            "scoring.jack_doubles",
            "final_draw",
            "scoring.play_on",
            "scoring.bonus",
            *(key for form in VALUE_FORMS for key in form),
        ),
        "match": ("match.rounds", "match.target"),
    },
    "mao": {
        "deck": ("hand", "jokers"),
        "penalties": ("variant", "referee"),
        "pace": ("delay", "grace", "show_turn"),
        "talk": ("talking", "voice"),
        "secrets": ("secret_rules", "base"),
    },
}


def page_of(game: Game, key: str) -> str:
    return next(page for page, keys in PAGES[game].items() if key in keys)


def keys_on(rules: Rules, page: str) -> list[Key]:
    """Those that make a difference."""
    keys, idle = keys_of(type(rules)), idle_keys(rules)
    return [keys[name] for name in PAGES[game_of(rules)][page] if name not in idle]
