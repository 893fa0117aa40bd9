"""The built-in games, as the keys that a preset file would hold."""

from typing import Any


def _values(points: dict[str, int]) -> dict[str, int]:
    return {str(pips): pips for pips in range(2, 11)} | points


# No card has an effect, so that a game which has little in common with Mau-Mau need only add its own.
_PLAIN: dict[str, Any] = {
    "seven": {"draw": 0, "stack": False},
    "eight": {"effect": "none"},
    "jack": {"wish": False, "wild": "never", "on_jack": True},
    "scoring.jack_doubles": False,
}
_WISH = {"wild": "always", "wish": "suit"}

COUSINS = ("prsi", "pesten", "makao", "switch", "crazy-eights", "vandatta", "tschau-sepp", "neunerln", "101")

PRESET_FILES: dict[str, dict[str, Any]] = {
    "standard": {},
    "school": {"must_play": True, "eight": {"effect": "none"}, "scoring": {"jack_doubles": False}},
    "basic": {
        "hand": 6,
        "must_play": True,
        "play_drawn": False,
        "seven": {"stack": False},
        "jack": {"wild": "plain"},
        "calls": {"when": "last"},
    },
    "blitz": {"five_seconds": True, "talk": "silent", "calls": {"check": "referee"}},
    "tavern": {
        "nine": {"effect": "reverse"},
        "ace": {"effect": "again"},
        "king": {"heart_draws": True},
        "runde": True,
        "final_draw": True,
        "scoring": {"play_on": True, "bonus": "places"},
        "match": {"target": 200},
    },
    "slow": {"clock": {"stand_in": 86_400}, "calls": {"check": "referee"}},
    "prsi": {
        **_PLAIN,
        "play_drawn": False,
        "seven": {},
        "cards": {"Q": _WISH, "A": {"turn": "skip", "stack": True}},
        "calls": {"when": "last", "word": "Prší"},
    },
    "pesten": {
        **_PLAIN,
        "deck": 52,
        "packs": 2,
        "jokers": 2,
        "hand": 7,
        "drawn": "any",
        "opening": "replaced",
        "cards": {
            "2": {"draw": 2, "stack": True, "answered_by": ["X"], "last_penalty": 2},
            **{sign: {"turn": "again", "last_penalty": 2} for sign in ("7", "8", "K", "A")},
            "J": {**_WISH, "last_penalty": 2},
            "X": {"draw": 5, "wish": "none", "follow": "any", "stack": True, "answered_by": ["2"], "last_penalty": 2},
        },
        "calls": {"when": "second_last", "word": "Laatste kaart"},
    },
    "makao": {
        **_PLAIN,
        "deck": 52,
        "opening": "replaced",
        "cards": {
            "2": {"draw": 2, "stack": True, "answered_in_suit": ["3"]},
            "3": {"draw": 3, "stack": True, "answered_in_suit": ["2"]},
            "4": {"turn": "skip", "stack": True, "skips_add": True},
            "J": {"wish": "rank_lap"},
            "Q": {"wild": "always", "follow": "any"},
            "KC": {"as_answer": "cancel"},
            "KH": {"draw": 5, "answered_by": ["K"]},
            "KS": {"draw": 5, "target": "previous", "answered_by": ["K"]},
            "KD": {"as_answer": "cancel"},
            "A": {"wish": "suit"},
        },
        "calls": {"penalty": 5, "word": "Makao", "last_word": "Po makale"},
    },
    "switch": {
        **_PLAIN,
        "deck": 52,
        "hand": 7,
        "eight": {},
        "cards": {"2": {"draw": 2, "stack": True}, "J": {"turn": "reverse"}, "A": {"wish": "suit"}},
        "calls": {"when": "second_last", "word": "Last card"},
    },
    "crazy-eights": {
        **_PLAIN,
        "deck": 52,
        "hand_for_two": 7,
        "draws": "until_fit",
        "cards": {"8": _WISH},
        "calls": {"when": "none"},
        "scoring": {"values": _values({"8": 50, "J": 10, "Q": 10, "K": 10, "A": 1})},
        "match": {"target": 100},
    },
    "vandatta": {
        **_PLAIN,
        "deck": 52,
        "hand": 7,
        "draws": 3,
        "cards": {
            "8": {**_WISH, "not_on": ["8", "A"], "last": "never"},
            "A": {"turn": "cover_held", "draw": 1, "target": "others", "not_on": ["8", "A"], "last": "never"},
        },
        "calls": {"when": "second_last", "word": "Lappen"},
        "scoring": {
            "mode": "penalty",
            "values": dict.fromkeys("2345679", 5) | {"8": 25, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 15},
        },
        "match": {"target": 100, "knockout": True},
    },
    "tschau-sepp": {
        "deck": 36,
        "drawn": "any",
        "opening": "played",
        "eight": {"effect": "again"},
        "jack": {"on_jack": True},
        "ace": {"effect": "reverse"},
        "calls": {"word": "Tschau", "last_word": "Sepp"},
    },
    "neunerln": {
        **_PLAIN,
        "opening": "played",
        "seven": {},
        "eight": {},
        "cards": {"9": {**_WISH, "last_times": 2}},
        "calls": {"when": "second_last", "penalty": 2, "word": "Klopf"},
        "scoring": {"mode": "penalty", "values": _values({"J": 2, "Q": 3, "K": 4, "A": 11})},
    },
    "101": {
        **_PLAIN,
        "deck": 36,
        "hand": 4,
        "opening": "dealers_card",
        "final_draw": True,
        "cards": {
            "6": {"draw": 2},
            "7": {"draw": 1},
            "8": {"turn": "cover"},
            "Q": {**_WISH, "last_bonus": 20},
            "QS": {"last_bonus": 40},
            "KS": {"draw": 5},
            "A": {"turn": "skip"},
        },
        "calls": {"when": "none"},
        "scoring": {"mode": "penalty", "play_on": True, "values": _values({"9": 0, "J": 2, "Q": 3, "K": 4, "A": 11})},
        "match": {"target": 101, "reset": 0},
    },
    "plain": _PLAIN,
}
