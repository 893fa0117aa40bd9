"""The words in which rules are told, and what may be typed back."""

from dataclasses import replace
from string import Formatter

import pytest

from engine.locales import VOCABULARIES
from engine.mao.rules import parse, read_back
from engine.mao.rules.model.phrases import QUOTES
from engine.mao.rules.telling import rule_told, tell
from engine.mao.rules.telling.forms import FORMS
from engine.mao.rules.telling.phrasebook import Phrasebook

AT_A_TABLE = [
    (
        "on a king, skip",
        "Kings skip the next player",
        "Bei einem König setzt der Nächste aus",
        "Kungar hoppar över nästa spelare",
    ),
    (
        'on a queen, say "meow"',
        'Say "meow" when you play a queen',
        "Sag „meow“, wenn du eine Dame legst",
        "Säg ”meow” när du lägger en dam",
    ),
    (
        'when the top card is a king, say "oh"',
        'Say "oh" when you play on top of a king',
        "Sag „oh“, wenn du etwas auf einen König legst",
        "Säg ”oh” när du lägger något ovanpå en kung",
    ),
    (
        "when a 7 is played on a 7, it may not be played",
        "No 7s on 7s",
        "Nie Siebenen auf Siebenen",
        "Inga sjuor på sjuor",
    ),
    (
        "when the player has no cards left, aces may not be played",
        "You can't go out with an ace",
        "Du darfst nicht mit einem Ass ausmachen",
        "Du får inte gå ut med ett ess",
    ),
    (
        "on a 2 of hearts or a 2 of diamonds, the next player draws 3",
        "Red 2s make the next player draw 3",
        "Bei einer roten 2 zieht der Nächste 3 Karten",
        "Vid en röd tvåa drar nästa spelare 3 kort",
    ),
    ("a 2 may be played on anything", "2s are wild", "Zweien passen immer", "Tvåor passar på allt"),
    (
        'on a spade, say "{card}"',
        "Name every spade you play",
        "Sag den Namen der Karte, wenn du Pik legst",
        "Säg kortets namn när du lägger en spader",
    ),
    (
        "even cards may not be played on even cards; odd cards may not be played on odd cards",
        "Odd and even take turns, jokers aside",
        "Gerade und Ungerade wechseln sich ab, Joker ausgenommen",
        "Udda och jämnt turas om, jokrar undantagna",
    ),
    (
        "when the card has the same parity as the top card, it may not be played",
        "Odd and even take turns",
        "Gerade und Ungerade wechseln sich ab",
        "Udda och jämnt turas om",
    ),
    (
        'when the last 3 cards are red, say "fire"',
        'Three red cards in a row: say "fire"',
        "Drei rote Karten in Folge: sag „fire“",
        "Tre röda kort i rad: säg ”fire”",
    ),
    (
        "when a player draws, the player draws 2",
        "When you draw, take two cards instead of one",
        "Wenn du ziehst, nimm zwei Karten statt einer",
        "När du drar tar du två kort i stället för ett",
    ),
    (
        "hearts must be followed by a diamond and diamonds must be followed by a club;"
        " spades must be followed by a heart; clubs must be followed by a spade",
        *["♣ → ♠ → ♥ → ♦"] * 3,
    ),
]
ABOUT_PEOPLE = [
    (
        'when the card is an ace, make the gesture "bow"',
        "Bow when you play an ace",
        "Bei einem Ass musst du dich verbeugen",
        "Vid ett ess måste du buga",
    ),
    (
        'when the card is an ace, everyone makes the gesture "moonwalk"',
        'When you play an ace, everyone makes the gesture "moonwalk"',
        "Bei einem Ass müssen alle die Geste „moonwalk“ machen",
        "Vid ett ess måste alla göra gesten ”moonwalk”",
    ),
    (
        'when the card is a 6, the last to make the gesture "knock" draws 2',
        "When you play a 6, everyone else knocks, and the last draws 2",
        "Bei einer 6 müssen alle anderen klopfen, und der Langsamste zieht 2 Karten",
        "Vid en sexa måste alla andra knacka, och den som är sist drar 2 kort",
    ),
    (
        "when the card is a 2, a player of your choice draws 2",
        "When you play a 2, pick someone to draw 2",
        "Bei einer 2 zieht ein Spieler deiner Wahl 2 Karten",
        "Vid en tvåa väljer du någon som drar 2 kort",
    ),
    ("nobody may ask questions", "No questions", "Keine Fragen", "Inga frågor"),
    ('nobody may say "I" or "me"', 'Never say "I" or "me"', "Nie „I“ oder „me“ sagen", "Säg aldrig ”I” eller ”me”"),
    (
        "after a 7, until the next 7, nobody may speak",
        "From a 7 until the next 7: no talking",
        "Ab einer 7 bis zur nächsten 7: nicht reden",
        "Från en sjua till nästa sjua: inget prat",
    ),
    (
        'when the card is a club, name a new "dog"',
        'When you play a club, name a new "dog" (no repeats)',
        "Bei Kreuz nennst du ein Beispiel für „dog“ (ohne Wiederholung)",
        "Vid en klöver nämner du ett exempel på ”dog” (inga upprepningar)",
    ),
    (
        'when the card is a queen, the player has the honour task "sing"',
        'When you play a queen: "sing" (the author judges)',
        "Wenn du eine Dame legst: „sing“ (es urteilt, wer die Regel schrieb)",
        "När du lägger en dam: ”sing” (den som skrev regeln dömer)",
    ),
]
IN_THE_PUZZLE = [
    ("the colour changes", "Red and black take turns"),
    ("a red card is played on a black card or a black card is played on a red card", "Red and black take turns"),
    ("the card is a heart or the card is odd", "Only odd cards and hearts fit"),
    ("the card is not red", "Only black cards fit"),
    ("the card is 1 to 3 away from the top card", "Play 1 to 3 higher or lower"),
    (
        "the top card is black and the card is lower than the top card"
        " or the top card is red and the card is higher than the top card",
        "On red, play higher; on black, play lower",
    ),
    (
        "the top card is red and the colour changes or the top card is not red and the value is at most 7",
        "On red, play black; on black, play ace to 7",
    ),
]


@pytest.mark.parametrize(("strict", "en", "de", "sv"), AT_A_TABLE)
def test_a_rule_is_told_as_a_friend_would(strict, en, de, sv):
    assert [tell(parse(strict), language) for language in ("en", "de", "sv")] == [en, de, sv]


@pytest.mark.parametrize(("strict", "en", "de", "sv"), ABOUT_PEOPLE)
def test_a_rule_about_people_is_told_plainly_and_read_back(strict, en, de, sv):
    for language, told in zip(("en", "de", "sv"), (en, de, sv), strict=True):
        assert tell(parse(strict), language) == told
        assert rule_told(told) == (parse(strict), language)


@pytest.mark.parametrize("language", ["en", "de", "sv"])
def test_every_common_gesture_is_told_without_quotation_marks_and_read_back(language):
    for gesture in VOCABULARIES["en"].social.each_gesture():
        for who in ("the player", "everyone"):
            rule = parse(f'when the card is a 4, {who} makes the gesture "{gesture.plain}"')
            told = tell(rule, language)
            assert set(told).isdisjoint(QUOTES) and rule_told(told) == (rule, language), told


@pytest.mark.parametrize(("condition", "told"), IN_THE_PUZZLE)
def test_a_puzzle_is_told_by_what_fits(condition, told):
    assert (
        tell(parse(f"when {condition}, it may be played; otherwise it may not be played"), "en", fitting=True) == told
    )


def test_a_rule_without_a_plainer_wording_is_told_strictly():
    rule = parse('when the value is the hand size, say "jackpot"')
    assert tell(rule, "en") == 'When the value is the hand size, say "jackpot"'
    assert tell(parse("kings count as queens"), "de", fitting=True) == "Könige zählen als Damen"


def test_a_language_without_plain_sentences_tells_strict_ones(monkeypatch):
    monkeypatch.setitem(VOCABULARIES, "sv", replace(VOCABULARIES["sv"], plain=None))
    monkeypatch.setattr("engine.mao.rules.telling.sentences.phrasebook", Phrasebook)
    rule = parse("on a king, skip")
    assert tell(rule, "sv") == read_back(rule, "sv").capitalize()
    assert rule_told("Kungar hoppar över nästa spelare") is None


@pytest.mark.parametrize(
    ("typed", "told", "language"),
    [
        ("NO 7S ON 7S.", "No 7s on 7s", "en"),
        ("you can’t go out with an ace", "You can't go out with an ace", "en"),
        ("three red cards in a row: say “Fire!”", 'Three red cards in a row: say "Fire!"', "en"),
        ("sag 'Miau', wenn du eine dame legst", "Sag „Miau“, wenn du eine Dame legst", "de"),
        ("♣\ufe0f -> ♠\ufe0f->:hearts: → :diamonds:", "♣ → ♠ → ♥ → ♦", "en"),
        ('Säg ":clubs: -> x" när du följer färg', "Säg ”:clubs: -> x” när du följer färg", "sv"),
    ],
)
def test_a_telling_may_be_typed_loosely(typed, told, language):
    rule, found = rule_told(typed)
    assert (tell(rule, found), found) == (told, language)


@pytest.mark.parametrize(
    "text",
    [
        "",
        ".",
        'Say "meow" on a queen',
        "7s draw 2",
        "No 7s on 7s please",
        "Red 9s and 10s are wild",
        "Only red cards fit",
        "♣ → ♣ → ♥ → ♦",
        'Say "{nonsense}" when you draw',
        'Say "" when you draw',
        "Kings make the next player draw 99",
        "Säg ”hej” när du byter färg",
        "2s, " * 190 + "3s and 4s are wild",
    ],
)
def test_any_other_text_is_no_telling(text):
    assert rule_told(text) is None


def test_a_rule_for_a_table_is_no_telling_in_the_puzzle():
    assert rule_told("No 7s on 7s", fitting=True) is None


@pytest.mark.parametrize("language", [code for code, words in VOCABULARIES.items() if words.plain])
def test_every_pattern_words_a_form_and_has_the_slots_of_its_other_cases(language):
    keys = {f"{symbol}.{name}" for symbol, forms in FORMS.items() for name, _ in forms}
    slots = {}
    for key, patterns in VOCABULARIES[language].plain.forms().items():
        form = key.partition("/")[0]
        assert form in keys
        for pattern in patterns:
            names = {name for _, name, _, _ in Formatter().parse(pattern) if name}
            assert slots.setdefault(form, names) == names, key
