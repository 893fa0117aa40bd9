import re
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.locales import VOCABULARIES, words_of
from engine.mao.rules import BASE_RULES, MAX_SENTENCE, ParseError, Rule, language_of, parse, read_back
from engine.mao.rules.syntax.skeleton import BUILDERS
from tests.engine.mao.rules.strategies import rules
from tests.engine.mao.rules.table import said, verdict

HERE = Path(__file__).parent
MANUAL = (HERE.parents[3] / "docs/rule-language.md").read_text(encoding="utf-8")
EXAMPLES = [
    line if kind == "rule" else f'when {line}, say "x"'
    for kind, block in re.findall(r"```(rule|condition)\n(.*?)```", MANUAL, re.DOTALL)
    for line in block.splitlines()
]
ACCEPTED = [line.split("\t") for line in (HERE / "accepted.tsv").read_text(encoding="utf-8").splitlines()]


def refusal(text, language=None):
    with pytest.raises(ParseError) as caught:
        parse(text, language)
    return caught.value


@pytest.mark.parametrize(("sentence", "meaning"), ACCEPTED)
def test_a_sentence_that_was_once_accepted_keeps_its_meaning(sentence, meaning):
    """Add to accepted.tsv, but change no line: groups have such sentences in their files."""
    assert parse(sentence) == parse(meaning, "en")


@pytest.mark.parametrize("sentence", EXAMPLES)
def test_every_example_in_the_manual_parses_and_reads_back_in_every_language(sentence):
    rule = parse(sentence)
    assert {parse(read_back(rule, language), language) for language in VOCABULARIES} == {rule}


@pytest.mark.parametrize(
    ("heading", "sentence"),
    [
        ("| To mean |", "when the card is %s, reverse"),
        ("These cards are in view", "when %s is red, reverse"),
        ("## Numbers", "when %s is 3, reverse"),
        ("| Blank |", 'say "%s"'),
    ],
)
def test_every_term_in_the_manuals_tables_parses(heading, sentence):
    rows = re.search(r"\|---\|---\|\n((?:\|.*\n)+)", MANUAL[MANUAL.index(heading) :])[1].splitlines()
    for row in rows:
        cell = re.split(r"(?<!\\)\|", row)[2 if heading == "| To mean |" else 1]
        terms = re.findall(r"`(.*?)`", cell.replace("\\|", "|"))
        assert terms
        assert all(parse(sentence % term, "en") for term in terms)


@settings(max_examples=60)
@given(rules)
def test_any_rule_reads_back_and_parses_to_itself(rule):
    assert Rule.model_validate_json(rule.model_dump_json()) == rule
    sentences = {language: read_back(rule, language) for language in VOCABULARIES}
    assume(max(map(len, sentences.values())) <= MAX_SENTENCE)
    for language, sentence in sentences.items():
        assert parse(sentence, language) == rule, sentence


@pytest.mark.parametrize("language", VOCABULARIES)
def test_the_base_rules_can_be_typed_and_their_phrases_are_translated(language):
    sentences = [read_back(rule, language) for rule in BASE_RULES]
    assert tuple(map(parse, sentences)) == BASE_RULES
    assert {language_of(sentence) for sentence in sentences} == {language}
    assert words_of(language).last_card in sentences[-1]


@pytest.mark.parametrize(
    "sentence",
    [
        "wenn die Karte kein roter König ist, sagt der nächste Spieler „a“ und der nächste Spieler zieht 1 Karte",
        "wenn die Karte höchstens 2 von dem letzten Buben im Stapel entfernt ist, wechselt die Richtung",
        "wenn die Karte ein Ass ist, tausche die Karten mit dem Spieler des letzten Königs",
        "nach einem schwarzen Ass, bis zur nächsten Dame, dürfen nur rote Karten gespielt werden",
        "när kortet inte är ett rött ess, säger nästa spelare ”a” och nästa spelare drar 1 kort",
        "när kortet har samma färg som senaste svarta damen, byt riktning",
        'when the player has fewer than 3 cards left and the card is an 8, say "a apple"',
    ],
)
def test_the_read_back_is_grammatical(sentence):
    assert read_back(parse(sentence), language_of(sentence)) == sentence


def test_every_meaning_has_a_wording():
    assert set(BUILDERS) <= set(words_of("en").wording.forms())


def test_a_refusal_points_at_the_word_and_offers_the_likeliest_first():
    stopped = refusal('when the card is a hart, say "x"')
    assert (stopped.code, stopped.word, stopped.position, stopped.expected[0]) == ("word", "hart", 19, "hearts")
    assert "hart" not in f"{stopped} {stopped!r}"


def test_a_refusal_is_in_the_language_of_the_sentence():
    stopped = refusal("wenn die Karte ein König")
    assert (stopped.code, stopped.position) == ("unfinished", 24)
    assert {"ist", "oder"} <= set(stopped.expected)


def test_a_refusal_points_into_a_phrase():
    stopped = refusal('say "{card} and {valu * 2}"')
    assert (stopped.word, stopped.position, stopped.expected[0]) == ("valu", 17, "value")


def test_a_given_language_is_the_only_one_tried():
    assert refusal("kings count as queens", "sv").word == "kings"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" ", "empty"),
        ("the", "unfinished"),
        ('say "' + "a" * 400 + '"', "too-long"),
        ("reverse; reverse; reverse; reverse", "clauses"),
        ("when " + "(" * 150 + "it is red" + ")" * 150 + ", reverse", "nesting"),
        ("when " + "it is red and (it is odd or (" * 2 + "it is 2 and it is 3" + "))" * 2 + ", reverse", "nesting"),
        ("draw " + "1+" * 30 + "1", "nesting"),
        ("when it is " + "2 or " * 70 + "3, reverse", "nesting"),
        ("draw 999999", "number"),
        ("draw " + "9" * 390, "number"),
        ("draw 21", "number"),
        ("skip 0 players", "number"),
        ("when the card is a 14, reverse", "number"),
        ("when the last 9 cards are red, reverse", "number"),
        ('say ""', "phrase"),
        ('say "?!"', "phrase"),
        ('say "' + "a" * 81 + '"', "phrase"),
        ('say "a {card"', "phrase"),
        ('say "a\u202eb"', "phrase"),
        ('say "a\ud800"', "phrase"),
        ('say "unclosed', "word"),
        ("otherwise reverse", "senseless"),
        ("when a player draws, kings may not be played", "senseless"),
        ("kings count as red cards", "senseless"),
        ("swap hands with everyone", "senseless"),
        ("when the card is a red joker, reverse", "senseless"),
    ],
)
def test_what_is_no_rule_is_refused_with_its_reason(text, code):
    assert refusal(text).code == code


def test_a_mention_or_a_link_is_only_text():
    phrase = "@everyone <@123> [a](https://example.org/a_b?c=1); **b**"
    assert said(verdict([parse(f'say "{phrase}"')], "5H 6H")) == [phrase]


_WORDS = sorted({word for sentence in EXAMPLES for word in sentence.split()})


@st.composite
def garbled(draw):
    words = draw(st.sampled_from(EXAMPLES)).split()
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(words)))
        words[place : place + draw(st.integers(0, 2))] = draw(
            st.lists(st.sampled_from(_WORDS) | st.integers(0, 30).map(str) | st.text(max_size=3), max_size=2)
        )
    return " ".join(words)


@settings(max_examples=250)
@given(garbled() | st.text(max_size=450))
def test_any_text_gives_a_rule_or_a_refusal(text):
    try:
        rule = parse(text)
    except ParseError as stopped:
        assert text[stopped.position :].startswith(stopped.word)
    else:
        assert parse(read_back(rule, "en")) == rule
