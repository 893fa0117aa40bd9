"""Lines of a round as a German or a Swedish player reads them."""

import re

from cogs.mao.screens import log
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.cards import card
from engine.base.events import Event
from tests.cogs.ui.test_locales import messages

GERMAN, SWEDISH = Style(Words("de")), Style(Words("sv"))


def texts(language, *prefixes):
    words = Words(language)
    return [
        words(key, **dict.fromkeys(names, 2)) for key, names in messages(language).items() if key.startswith(prefixes)
    ]


def test_a_penalty_for_silence_does_not_say_so_twice():
    penalty = Event("penalty", 0, card("2H"), 1, text="hej", detail="speak", quoted="play")
    assert log.told(GERMAN, penalty, "Ann", "Bo") == "🟥 Ann, ♥\u202f2, schweigt: „hej“ fehlt (Bo)"
    assert log.told(SWEDISH, penalty, "Ann", "Bo") == "🟥 Ann, ♥\u202f2, var tyst: ”hej” fattades (Bo)"


def test_swedish_writes_a_suit_in_lower_case_within_a_sentence():
    assert (SWEDISH.suit("H"), SWEDISH.inline_suit("H"), GERMAN.inline_suit("H")) == (
        "♥\u202fHjärter",
        "♥\u202fhjärter",
        "♥\u202fHerz",
    )


def test_german_tells_the_moves_in_the_present_tense():
    told = " ".join(texts("de", "log-", "act-", "quote-", "strip-", "mao-"))
    assert re.findall(r"\b(?:legte|sagte|zog|wollte|bekam|versuchte|wurde|gab)\b", told) == []


def test_swedish_has_one_word_for_a_round():
    assert re.findall(r"(?i)\brund(?:a|an|or|orna)\b", " ".join(texts("sv", ""))) == []
