import pytest

from bench.mao_menus import build, paths
from bench.mao_rules import from_menus
from engine.locales import LANGUAGES
from engine.mao.rules import MAX_SENTENCE, parse, read_back
from engine.mao.rules.builder import saying, step_after
from engine.mao.rules.builder.typed import parse_failure
from tests.engine.mao.rules.builder.walking import wander
from tests.shared import shared_lines


@pytest.mark.parametrize("seed", range(40))
def test_every_path_ends_in_a_rule_that_could_have_been_typed(seed):
    steps = list(wander(seed))
    assert steps[-1].rule is not None
    for step in steps:
        assert step_after(step.path) == step
        if step.rule and len(sentence := read_back(step.rule, "en")) <= MAX_SENTENCE:
            assert parse(sentence, "en") == step.rule


@pytest.mark.parametrize(
    ("answers", "sentence", "taps"),
    [
        ("card suit-H say:lovely", 'when the card is a heart, say "lovely"', 7),
        ("card-on-card rank-9 rank-13 say:fetch", 'when a 9 is played on a king, say "fetch"', 8),
        ("card rank-and-suit rank-9 suit-D say:badger", 'when the card is the 9 of diamonds, say "badger"', 9),
        (
            "compare same-rank speak next say:snap",
            'when the card has the same rank as the top card, the next player says "snap"',
            9,
        ),
        ("card suit-S name name-card", 'when the card is a spade, say "{card}"', 7),
        ("on-draw say:oh", 'when a player draws, say "oh"', 6),
        ("card rank-12 reverse", "when the card is a queen, reverse the direction", 6),
        ("compare higher 1 again", "when the card is 1 higher than the top card, play again", 7),
        ("streak 3 certain red skip", "when the last 3 cards are red, skip the next player", 9),
        ("card rank-5 draw others 1", "when the card is a 5, everyone else draws 1", 8),
        ("card rank-10 swap-hands next", "when the card is a 10, swap hands with the next player", 8),
        ("legality odd may-not even", "an odd card may not be played on an even card", 9),
        ("legality rank-2 may any", "a 2 may be played on anything", 7),
        ("legality rank-13 only-on rank-12", "kings may only be played on a queen", 7),
        ("legality red only-these rank-13", "only red cards may be played on a king", 7),
        ("count-as rank-13 rank-12", "kings count as queens", 6),
    ],
)
def test_a_common_rule_takes_under_ten_taps(answers, sentence, taps):
    assert build(answers.split()) == (parse(sentence), taps)


@pytest.mark.parametrize(
    ("answers", "sentence", "taps"),
    [
        ("compare other-suit people gesture gesture-knock", 'when the suit changes, make the gesture "knock"', 9),
        ("on-draw people gesture say:*klopft*", 'when a player draws, make the gesture "knock"', 9),
        (
            "card rank-1 people gesture not-the-player everyone say:moonwalk",
            'when the card is an ace, everyone makes the gesture "moonwalk"',
            12,
        ),
        (
            "card rank-6 people race race-draws 2 gesture gesture-slap",
            'when the card is a 6, the last to make the gesture "slap" draws 2',
            12,
        ),
        (
            "card rank-6 people race race-gets-card say:mine",
            'when the card is a 6, the first to say "mine" gets the card',
            11,
        ),
        ("card rank-2 draw picked 2", "when the card is a 2, a player of your choice draws 2", 8),
        ("card rank-2 people pick pick-draw 2", "when the card is a 2, a player of your choice draws 2", 10),
        ("card rank-2 swap-hands picked", "when the card is a 2, swap hands with a player of your choice", 8),
        ("card suit-C people name-new say:dog", 'when the card is a club, name a new "dog"', 10),
        ("on-draw people honour-task say:sing", 'when a player draws, the player has the honour task "sing"', 9),
        ("talk always talk-questions", "nobody may ask questions", 7),
        ("talk always say:I another-word say:me", 'nobody may say "I" or "me"', 12),
        ("talk always talk-names and-also talk-swearing", "nobody may say names and nobody may swear", 10),
        ("talk while-on-top rank-13 talk-anything", "when the top card is a king, nobody may speak", 8),
        ("talk stretch rank-7 until-card rank-7 talk-anything", "after a 7, until the next 7, nobody may speak", 10),
        ("stretch rank-7 until-card rank-7 talk talk-anything", "after a 7, until the next 7, nobody may speak", 11),
    ],
)
def test_a_rule_about_people_can_be_built(answers, sentence, taps):
    assert build(answers.split()) == (parse(sentence), taps)


def test_a_penalty_starts_no_race_and_picks_nobody():
    for answers in (("people",), ("draw",), ("swap-hands",), ("miss-turn",), ("extra-turn",)):
        assert {"race", "pick", "picked"} & set(step_after(("on-draw", *answers)).choices)
        assert not {"race", "pick", "picked"} & set(step_after(("on-penalty", *answers)).choices)


def test_words_that_are_no_gesture_leave_the_question_open():
    asked = ("on-draw", "people", "gesture")
    assert step_after((*asked, "say:hop, skip")) == step_after(asked)


def test_a_rule_can_last_for_a_stretch():
    built = build(["stretch", "rank-4", "until-card", "rank-4", "legality", "suit-C", "may-not", "any"])
    assert built.rule == parse("after a 4, until the next 4, clubs may not be played")


def test_each_path_of_the_benchmark_gets_every_case_of_its_rule_right():
    judgeable = [real for real in shared_lines("mao-rules/rules.jsonl") if real.get("cases")]
    assert list(from_menus(judgeable)) == list(paths())
    assert len(paths()) >= 73


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sentence_so_far_ends_where_the_outcome_will_go(language):
    verb = read_back(parse("when the card is red, reverse the direction"), language).split()[-1]
    for seed in range(10):
        for step in wander(seed):
            if step.sketch.open:
                sentence = step.sketch.sentence(language)
                assert sentence.endswith(" …")
                assert not sentence.removesuffix("…").strip().endswith(verb)


@pytest.mark.parametrize("wrong", ["gone", "say", "say:?!", "say:{card}", ""])
def test_a_saved_path_is_followed_as_far_as_the_menus_still_go(wrong):
    assert step_after(("card", "red", wrong, "skip")) == step_after(("card", "red"))


@pytest.mark.parametrize("typed", ["", "…", "a" * 81, "{card}", "a\u200bb"])
def test_what_cannot_be_a_phrase_is_no_answer(typed):
    assert saying(typed) is None


def test_a_phrase_may_hold_a_colon():
    assert step_after(("on-draw", saying("note: ouch"))).rule == parse('when a player draws, say "note: ouch"')


def test_hints_are_in_the_language_that_got_furthest():
    assert "när" in parse_failure("xyzzy", "sv").expected
    assert parse_failure("wenn die Karte ein Hrez ist", "sv").word == "Hrez"
