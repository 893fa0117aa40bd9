"""The referee's verdicts as players meet them: on their hands and in Notes."""

import re

import pytest

from cogs.mao.screens.plain_rules import base_rules
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.mao.evening.secrets import Strike
from engine.mao.options import Options
from engine.settings.presets import BUILT_IN, differences
from tests.cogs.mao.editing import fill, press
from tests.cogs.mao.playing import BENEATH, appeal, lay, more, penalise, played, sit_at_mao
from tests.wording import msg, quoted, shows

HAT = 'when the card is a club, say "hold my hat"'
HANDS = ("6C 6D 10C 4H KD", "6H 9H 10D 9C QD")


def sizes(harness):
    return [len(hand) for hand in harness.round.hands]


async def notes_of(person):
    await more(person, "button-notes")
    text = person.hand.text
    await person.tap("button-back")
    return text


def ends_with(text, message):
    return re.search(rf"{message.pattern().pattern}\Z", text) is not None


async def policed(harness, *hands, secrets=(HAT,), **options):
    people = await sit_at_mao(harness, "Ann", "Bo", secrets=secrets, **{"referee": "always", "delay": "off"} | options)
    await harness.lay_out(*hands or HANDS, top="5C")
    return people


async def set_slowmode(harness, seconds):
    harness.env.backend.edit_channel(harness.channel.id, {"rate_limit_per_user": seconds})
    await harness.env.settle()


async def test_a_sleeper_at_a_slow_table_keeps_their_hand_whatever_is_tapped(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", **differences(BUILT_IN["mao-slow"]))
    await harness.lay_out("9H 4C 5C", "9S 4D 5D", top="10H")
    await lay(ann, "♥ 9")
    for _ in range(4):
        await bo.tap("button-penalty")
        assert not bo.hand.has("charge-delay")
        await bo.tap("charge-card" if bo.hand.has("charge-card") else "button-back")
        await harness.wait(31)
    assert sizes(harness) == [2, 4]
    assert not ann.hand.has("button-appeal")
    assert ends_with(await notes_of(ann), played("♥ 9", "Ann") + BENEATH + "🟥 Bo: " + msg("fault-bad-call"))


async def test_a_missed_phrase_is_marked_in_notes_when_it_comes_with_a_later_card(harness):
    ann, bo = await policed(harness)
    await lay(ann, "♣ 6")
    await harness.wait(6)
    await lay(bo, "♥ 6")
    await lay(ann, "♦ 6", "hold my hat")
    await harness.wait(6)
    assert shows(await notes_of(bo), played("♦ 6", "Ann", "hold my hat") + BENEATH + "🟥 " + msg("fault-talk"))


async def test_words_typed_just_before_a_card_are_shown_with_that_card(harness):
    ann, bo = await policed(harness)
    await ann.say("hold my hat")
    await lay(ann, "♣ 6")
    await harness.wait(10)
    assert shows(bo.hand, played("♣ 6", "Ann", "hold my hat"))
    assert ends_with(
        await notes_of(bo), played("♣ 6", "Ann") + BENEATH + msg("notes-said-before", words=quoted("hold my hat"))
    )


async def test_notes_strikes_out_a_penalty_that_was_overturned(harness):
    ann, bo = await policed(harness)
    await lay(ann, "♣ 6", "hold my hat")
    await penalise(bo, "charge-card")
    await appeal(ann)
    assert shows(await notes_of(bo), "~~" + msg("own-penalty", sign="🟥", fault=msg("fault-card"), giver="Bo") + "~~")


async def test_notes_says_how_many_penalties_it_leaves_out(harness):
    secrets = ['when the card is a 6, everyone says "ho"']
    ann, *_ = await sit_at_mao(harness, *"ABCDEF", secrets=secrets, referee="always")
    await harness.lay_out(*["6C 4H KD"] * 6, top="5C")
    await lay(ann, "♣ 6")
    await harness.wait(6)
    assert ends_with(await notes_of(ann), msg("notes-more-penalties", count=2))


async def test_a_phrase_is_met_without_its_emoji(harness):
    ann, bo = await policed(harness, secrets=['when the card is a 6, everyone says "prost 🍻"'])
    await lay(ann, "♣ 6", "prost")
    await bo.say("Prost!! 🥂🎉")
    await harness.wait(20)
    assert sizes(harness) == [4, 5]


async def test_the_dictator_and_not_the_referee_fines_a_wrong_card(harness):
    ann, bo = await policed(harness, variant="dictator", referee="helps")
    await lay(bo, "♥ 9")
    await harness.wait(20)
    assert sizes(harness) == [5, 5]
    await ann.tap(msg("button-nudge-base", name="Bo"))
    assert sizes(harness) == [5, 6]
    assert shows(bo.hand, "own-penalty-card", fault=msg("fault-turn"), giver="Ann")


@pytest.mark.parametrize("referee", ["always", "on_appeal"])
async def test_words_that_slowmode_blocks_cost_no_card_until_it_lets_the_player_type_again(harness, referee):
    ann, bo = await policed(harness, "6C 10C QC 4H KD", "9C 3C 10D 9H QD", referee=referee)
    await set_slowmode(harness, 30)
    await lay(ann, "♣ 6")
    await ann.say("hold my hat")
    assert shows(harness.board, "note-slowmode")
    await lay(bo, "♣ 9", "hold my hat")
    await harness.wait(12)
    await lay(ann, "♣ 10")
    await harness.wait(12)
    if referee == "on_appeal":
        await penalise(bo, "charge-speak")
    assert sizes(harness) == [3, 4]
    fault = msg("fault-speak" if referee == "on_appeal" else "fault-speak-words")
    assert shows(await notes_of(bo), played("♣ 10", "Ann") + BENEATH + "🟨 " + fault)
    await harness.wait(1.1)
    await lay(bo, "♣ 3", "hold my hat")
    await harness.wait(10)
    await lay(ann, "♣ Q")
    await harness.wait(12)
    if referee == "on_appeal":
        await penalise(bo, "charge-speak")
    assert sizes(harness) == [3, 3]


async def test_slowmode_excuses_nobody_who_has_not_typed_and_nobody_once_it_is_off(harness):
    ann, bo = await policed(harness, talking="free")
    await set_slowmode(harness, 600)
    await bo.say("good luck")
    await lay(ann, "♣ 6")
    assert (shows(ann.hand, "hint-slowmode"), shows(bo.hand, "hint-slowmode")) == (False, True)
    await set_slowmode(harness, 0)
    await lay(bo, "♣ 9")
    await harness.wait(6)
    assert (sizes(harness), shows(harness.board, "note-slowmode")) == ([5, 5], False)


async def test_a_mao_that_slowmode_blocks_does_not_cost_the_win_even_after_a_restart(harness):
    ann, bo = await policed(harness, "5H 4H", "6H 9H 10D")
    await set_slowmode(harness, 60)
    await lay(ann, "♥ 5")
    await ann.say("last card")
    await lay(bo, "♥ 6")
    await harness.restart()
    await ann.tap_table("button-hand")
    await harness.wait(1.1)
    await lay(ann, "♥ 4")
    await harness.wait(11)
    assert harness.round.places == (0,)


async def test_the_lobby_tells_of_slowmode_and_a_message_there_counts_in_the_round(harness):
    await set_slowmode(harness, 60)
    ann, bo = await harness.sit("Ann", "Bo", game="mao", deal=False)
    assert shows(harness.board, "note-slowmode")
    await bo.say("ready")
    await harness.wait(40)
    await ann.deal()
    await bo.tap_table("button-hand")
    assert shows(bo.hand, "hint-slowmode")
    await harness.wait(21)
    assert not shows(bo.hand, "hint-slowmode")


@pytest.mark.parametrize(
    ("options", "alone", "timer"),
    [({}, True, False), ({}, False, True), ({"delay": 20}, True, True), ({"variant": "dictator"}, False, False)],
)
def test_the_base_rules_tell_of_a_timer_only_where_there_is_one(options, alone, timer):
    rules = Options(**options)
    told = base_rules((), rules, Style(Words("en")), alone=alone)
    assert any(shows(text, "base-delay", seconds=rules.turn_seconds) for _, text in told) == timer


async def test_the_reveal_tells_a_lone_player_of_no_timer(harness):
    (ann,) = await harness.sit("Ann", game="mao", computers=1, rules=Options(secret_rules=0))
    await ann.slash("stop")
    await ann.tap("button-end", on=ann.private[-1])
    await ann.tap_table("button-base-rules")
    assert (shows(ann.told, "base-matching"), shows(ann.told, "base-delay", seconds=Options().turn_seconds)) == (
        True,
        False,
    )


async def test_the_last_author_in_a_democracy_is_not_told_to_wait_for_a_deal_that_has_come(harness):
    people = await sit_at_mao(harness, "Ann", "Bo", variant="democracy")
    for person, rank in zip(people, (6, 9), strict=True):
        await person.tap_table("button-add-rule")
        await fill(person, "editor-ask-sentence", f'when the card is a {rank}, say "ho"')
        await press(person, "editor-keep")
    assert harness.table.phase == "playing"
    assert shows(people[1].hand, "editor-ended-added", number=2)
    assert not any(
        shows(people[1].hand, key) for key in ("watching-until-dealt", "seat-waiting", "refused-not-dealt-in")
    )


async def test_a_lobby_of_mau_mau_says_that_slowmode_can_block_a_typed_call(harness):
    await set_slowmode(harness, 30)
    await harness.sit("Ann", deal=False)
    assert shows(harness.board, "note-slowmode-calls")


async def test_a_struck_rule_is_counted_for_as_long_as_it_applies(harness):
    await sit_at_mao(harness, "Ann", "Bo", secrets=['when the card is a 9, say "fetch"'])
    await harness.run(harness.services.tables.apply(harness.live, Strike(0, 1, moderator=True)))
    assert shows(harness.board, "secret-rules", count=1)
