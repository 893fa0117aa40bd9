import pickle
import re
from collections import Counter
from pathlib import Path

import pytest

from bench.typed_rules.lines import OWN, lines_in
from engine.mao.rules import MAX_SENTENCE, parse, read_back
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.reader import Taken, Understood, read
from engine.mao.rules.reader.likeness import alike
from engine.mao.rules.telling import tell

MANUAL = (Path(__file__).resolve().parents[5] / "docs/rule-language.md").read_text(encoding="utf-8")
EVERYDAY = MANUAL.partition("## In your own words")[2].partition("\n## ")[0]


def readings(text, language="en"):
    return [read_back(each.rule, "en") for each in read(text, language).readings]


def test_lines_that_it_was_not_fitted_to_meet_the_targets():
    """`python -m bench.typed_rules` has the figures. It compares rules on more deeds."""
    scores = Counter()
    for line in lines_in(OWN / "unseen/natural.tsv", OWN / "unseen/short.tsv"):
        result = read(line.typed, line.language)
        scores[bool(result.readings) and alike(result.readings[0].rule, line.rule), result.sure] += 1
    right = scores[True, True] + scores[True, False]
    assert right >= 0.82 * scores.total()
    assert scores[False, True] <= 0.02 * scores.total()
    assert scores[True, False] <= right / 4


def test_it_is_seldom_sure_of_a_wrong_reading_of_lines_that_only_look_like_rules_about_cards():
    """Some of them are rules about people. The others are no rule, so any reading of them is wrong."""
    results = [(line.rule, read(line.typed, line.language)) for line in lines_in(OWN / "unseen/beyond.tsv")]
    assert sum(result.sure and not (rule and alike(result.readings[0].rule, rule)) for rule, result in results) <= 2


def test_the_manuals_everyday_examples_are_told_as_it_says():
    examples = re.findall(r"^\| `(.+?)` \| (.+?) \|$", EVERYDAY, re.MULTILINE)
    assert len(examples) >= 15
    for typed, told in examples:
        result = read(typed)
        assert tell(result.readings[0].rule, result.language) == told
        again = read(told)
        assert again.sure and alike(again.readings[0].rule, result.readings[0].rule), told


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("on a queen you gotta say meow lol", 'when the card is a queen, say "meow"'),
        ("say long live the king when a king is played", 'when the card is a king, say "long live the king"'),
        ("hearts say love, spades dig", 'when the card is a heart, say "love"; when the card is a spade, say "dig"'),
        ('7s -> "I have a {card}"', 'when the card is a 7, say "I have a {card}"'),
        (":spades: on ❤️ skips", "when the card is a spade and the top card is a heart, skip the next player"),
        ("4. Kings skip two players.", "when the card is a king, skip the next 2 players"),
        ("jack of hearts or spades = reverse", "when the card is a jack of hearts or the jack of spades, reverse"),
        ("face cards except kings = skip", "when the card is a jack or a queen, skip the next player"),
        ("Failure to say 'hail' on a king results in a penalty.", 'when the card is a king, say "hail"'),
        ("you can't play a king without saying sire", 'when the card is a king, say "sire"'),
        ("dont forget to say woof on a 6", 'when the card is a 6, say "woof"'),
        ("Spades must be named (e.g. 'four of spades')", 'when the card is a spade, say "{card}"'),
        ("when you pick up say darn", 'when a player draws, say "darn"'),
        ("play a 6 and pick up", "when the card is a 6, the player draws 1"),
        ("6: next player draws 2 and says ouch", 'when the card is a 6, the next player draws 2 and says "ouch"'),
        ("after a king only red", "only red cards may be played on a king"),
        ("kings only on queens", "kings may only be played on a queen"),
        ("6 on 9 or vice versa is ok", "a 6 may be played on a 9 and a 9 may be played on a 6"),
        ("max 2 hearts in a row", "when the last 3 cards are hearts, it may not be played"),
        ("u can cut in with the same card", "an identical card may be played out of turn"),
        ("say ping or pong on a 3", 'when the card is a 3, say "ping" or "pong"'),
        ("no clubs after a 4 until someone draws", "after a 4, until a player draws, clubs may not be played"),
        ("7s stack, +2 each", "on a 7, the next player owes 2; when there is a debt, only 7s may be played"),
        ("Aces = skip\nKings = reverse", "on an ace, skip; on a king, reverse"),
        ("a king costs the next player their turn", "on a king, skip"),
        ("kings don't skip, they reverse", "on a king, reverse"),
        ("if you put down a spade you have to name the card", 'on a spade, say "{card}"'),
        ("whoever plays after a king says hi", 'when the top card is a king, say "hi"'),
        ("you must say the sum of your card and the last card", 'say "{value + the value of the top card}"'),
        ("play a 6 without saying 'six' and you get a penalty", 'on a 6, say "six"'),
        ("it's a foul to put a club on a heart", "a club may not be played on a heart"),
        ("Toll road: whoever plays a 9 draws a card", "on a 9, the player draws 1"),
        ("I've been waiting all evening for this, so red kings reverse", "on a red king, reverse"),
        ("odd cards skip, for example the 3 of clubs", "on an odd card, skip"),
        ("say 'boo' on hearts. sorry, I meant clubs", 'on a club, say "boo"'),
        ("on a 4 the next player draws 2, no wait, 3", "on a 4, the next player draws 3"),
        ("der nächste muss bei einer 7 zwei ziehen", "when the card is a 7, the next player draws 2"),
        ("Pikdame: alle rufen oh weh", 'when the card is the queen of spades, everyone says "oh weh"'),
        ("bei Koenig muss man guten Tag sagen", 'when the card is a king, say "guten Tag"'),
        ("Bube skip", "when the card is a jack, skip the next player"),
        ("på 5or säger man have a break", 'when the card is a 5, say "have a break"'),
    ],
)
def test_a_typed_rule_is_read_right_at_first(typed, meant):
    result = read(typed, "en")
    assert not result.exact
    assert alike(result.readings[0].rule, parse(meant)), readings(typed)


def test_an_ambiguous_rule_gets_each_of_its_readings():
    assert readings("7 = draw 2") == [
        "when the card is a 7, the player draws 2",
        "when the card is a 7, the next player draws 2",
    ]


def test_a_strict_sentence_keeps_its_meaning_and_gets_no_rival():
    for sentence in re.findall(r"^when .*", MANUAL, re.MULTILINE)[::4]:
        result = read(sentence)
        assert result.exact
        assert [each.rule for each in result.readings] == [parse(sentence)]


def test_a_strict_ban_that_people_mean_otherwise_comes_first_and_the_other_meaning_second():
    assert readings("after a 2 you have to play a heart") == [
        "when the top card is a 2, only hearts may be played",
        "a 2 must be followed by a heart",
    ]


@pytest.mark.parametrize(
    ("typed", "unread"),
    [
        ("6: skip and apologise", ("apologise",)),
        ("Kings skip on Tuesdays", ("Tuesdays",)),
        ("ess vänder på söndagar", ("söndagar",)),
        ("queen = meow", ("meow",)),
    ],
)
def test_words_that_were_left_out_or_guessed_at_are_named(typed, unread):
    result = read(typed)
    assert result.readings and not result.sure
    assert result.unread == result.readings[0].unread == unread


@pytest.mark.parametrize(
    "typed",
    [
        "on a 5 the tallest player draws two",
        "saying the name of the game is a penalty",
        "Ben draws 2 on kings",
        "on a heart say something nice",
        "Kings skip, except on Tuesdays",
        "If it is raining, kings skip",
        'On a queen say "hi". It must be said with feeling.',
    ],
)
def test_it_is_not_sure_of_what_no_program_can_judge(typed):
    assert not read(typed).sure


@pytest.mark.parametrize(
    ("typed", "taken"),
    [
        ("bei gleicher Farbe sag hallo", [Taken("Farbe", "suit"), Taken("Farbe", "colour")]),
        ("high cards skip", [Taken("high", "high", rank) for rank in (8, 7, 10)]),
    ],
)
def test_an_open_word_gets_a_reading_for_each_meaning(typed, taken):
    result = read(typed)
    assert not result.sure
    assert [each for reading in result.readings for each in reading.taken] == taken


def test_the_evidence_decides_between_close_readings_and_never_brings_in_a_far_one():
    mine, nexts = (each.rule for each in read("7 = draw 2").readings)
    assert [each.rule for each in read("7 = draw 2", agrees=nexts.__eq__).readings] == [nexts]
    assert [each.rule for each in read("7 = draw 2", agrees=lambda rule: False).readings] == [mine, nexts]
    far = parse("when the top card is a king, skip")
    assert read("if you play a king you skip the next player", agrees=far.__eq__).readings[0].rule != far


def test_a_negation_is_never_left_out():
    assert 'when the card is a queen, say "meow"' not in readings("don't say meow on a queen")
    assert 'when the card is a king, say "tack"' not in readings("man får inte säga tack när man lägger en kung")


def test_without_a_reading_the_half_that_was_understood_is_kept():
    result = read("whoever sneezes draws two")
    assert not result.readings
    assert result.understood == Understood(then=(o.Draw(count=2),))
    assert "sneezes" in result.unread
    assert read("när du lägger en kung").understood == Understood(when=parse("on a king, skip").clauses[0].when)
    assert read("when you draw").understood == Understood(on="draw")


@pytest.mark.parametrize(
    ("text", "refusal"), [("", "empty"), (" \n", "empty"), ("K: skip " * MAX_SENTENCE, "too-long"), ("asdf", "word")]
)
def test_a_text_that_is_no_rule_is_refused_with_a_reason(text, refusal):
    result = read(text)
    assert (result.readings, result.understood, result.refusal) == ((), None, refusal)


def test_the_language_is_found_whichever_the_table_speaks():
    assert [read(text, "sv").language for text in ("queens skip lol", "8 aussetzen", "åtta vänder")] == [
        "en",
        "de",
        "sv",
    ]


def test_a_result_can_be_sent_from_a_worker_and_shows_no_secret():
    result = read("on a queen say meow and wink")
    assert pickle.loads(pickle.dumps(result)) == result
    assert not re.search("meow|wink", repr(result) + repr(result.readings))
