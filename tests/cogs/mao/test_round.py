import pytest

from tests.cogs.mao.playing import appeal, failure_to_say, lay, penalise, say, sit_at_mao
from tests.cogs.maumau.playing import cards_on
from tests.wording import msg, shows

FETCH = 'when the card is a 9, say "fetch"'


def sizes(harness):
    return [len(hand) for hand in harness.round.hands]


async def test_every_card_looks_the_same_and_nothing_tells_the_turn(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy")
    await harness.lay_out("AH 2C 7D", "3H 4C 5D", "JS 6C 9H", top="10H")
    await lay(ann, "♥ A")
    for person in (ann, bo, cy):
        hand = person.hand
        looks = {(button["style"], button.get("disabled")) for button in map(hand.button, [*cards_on(hand)])}
        assert looks == {(2, None)}
        assert hand.button("button-take")["style"] == ann.hand.button("button-take")["style"]
    shown = "\n".join(seen.text for seen in (harness.board, bo.hand, cy.hand))
    assert not any(sign in shown for sign in "▶↓")
    assert not any(
        shows(shown, key) for key in ("log-skip", "seat-on-turn", "hand-turn", "hand-waiting", "direction-down")
    )


async def test_a_wrong_card_goes_back_and_is_penalised_in_two_taps(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await harness.lay_out("2C 3C 4C", "3H 4C 5D", top="10H")
    await lay(ann, "♣ 2")
    assert shows(harness.board, msg("strip-returned", card="♣ 2", name="Ann") + " " + msg("strip-went-back"))
    await bo.tap_table("button-penalty")
    await bo.tap("charge-card")
    assert shows(harness.board, "mao-penalty", act="Ann, ♣ 2", fault=msg("fault-card"), giver="Bo")
    await ann.tap("button-appeal")
    assert shows(ann.hand, "appeal-just-came") and sizes(harness) == [4, 3]
    await appeal(ann)
    assert shows(harness.board, "mao-appeal-upheld")
    assert sizes(harness) == [5, 3]


async def test_a_bad_call_moves_the_card_to_the_accuser(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await harness.lay_out("2H 3C 4C", "3H 4C 5D", top="10H")
    await lay(ann, "♥ 2")
    await penalise(bo, "charge-speak")
    assert sizes(harness) == [2, 3]  # Held until the grace ends.
    await harness.wait(10)
    assert shows(harness.board, "mao-penalty", act="Ann, ♥ 2, " + msg("quote-silent"), fault=msg("fault-speak"))
    await ann.tap("button-appeal")
    assert shows(harness.board, "mao-appeal-bad-call", accuser="Bo")
    assert sizes(harness) == [2, 4]


@pytest.mark.parametrize("way", ["form", "chat", "silence"])
async def test_words_count_from_the_form_or_in_the_channel(harness, way):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo", referee="always")
    await harness.lay_out("KS 3C 4C", "3H 4C 5D", top="10S")
    await lay(ann, "♠ K")
    if way == "form":
        await say(ann, "Pik König")
    elif way == "chat":
        await ann.say("king of spades!")
    await harness.wait(26)
    assert shows(harness.board, failure_to_say("king of spades")) == (way == "silence")
    assert sizes(harness) == [2 + (way == "silence"), 3]


async def test_without_message_content_the_table_says_so_and_chat_is_nothing(open_harness):
    harness = await open_harness(reads_chat=False)
    ann, _ = await sit_at_mao(harness, "Ann", "Bo", referee="always")
    assert shows(harness.board, "note-chat-unread")
    await ann.say("blah blah")
    await harness.wait(20)
    assert sizes(harness) == [7, 7]


async def test_a_tap_within_a_second_of_anothers_move_does_nothing(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await harness.lay_out("2H 3C 4C", "3H 4C 5D", top="10H")
    await ann.tap("♥ 2")
    for label in ("♥ 3", "♣ 4", "button-take"):
        await bo.tap(label)
        assert shows(bo.hand, "refused-too-early")
    assert (harness.round.act_count, harness.round.faults) == (1, ())
    await harness.wait(1.1)
    await bo.tap("♥ 3")
    assert harness.round.top == "3H"


async def test_a_hand_that_a_restart_left_behind_makes_no_fault(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await harness.lay_out("2H 3C 4C", "10C 4C 5D", top="10H")
    await harness.restart()
    await lay(ann, "♥ 2")
    await bo.tap("♣ 10")
    assert harness.round.faults == ()
    assert "♥ 2" in bo.hand.text


async def test_an_author_alone_is_nudged_and_names_the_words_with_one_tap(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=[FETCH])
    await harness.lay_out("2H 3C 4C", "9H 4C 5D", "KD QD JD", top="10H")
    await lay(ann, "♥ 2")
    await lay(bo, "♥ 9")
    await harness.wait(10)
    assert not any(
        seen.has(key) for seen in (bo.hand, cy.hand, harness.board) for key in ("button-nudge", "button-nudge-base")
    )
    await ann.tap(msg("button-nudge", name="Bo", number=1))
    assert shows(harness.board, "mao-penalty", fault=failure_to_say("fetch"), giver="Ann")


async def test_own_words_and_honour_rules_are_charges_and_stay_text(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=["!No smiling"], grace=0)
    await harness.lay_out("2H 3C 4C", "9H 4C 5D", "KD QD JD", top="10H")
    await lay(ann, "♥ 2")
    await lay(bo, "♥ 9")
    await bo.tap("button-done")
    await cy.tap("button-penalty")
    assert (cy.hand.has(msg("rule-number", number=1)), cy.hand.menus) == (False, [])
    await cy.submit(await cy.tap("button-own-charge"), text="**sulking** @here")
    await ann.tap("button-penalty")
    for label in (msg("act-play", name="Bo", card="♥ 9"), msg("rule-number", number=1)):
        await ann.tap(label)
    assert shows(
        harness.board,
        "mao-penalty",
        fault=msg("fault-other-words", words="\\*\\*sulking\\*\\* @\u200bhere"),
        giver="Cy",
    )
    assert shows(harness.board, "mao-penalty", fault=msg("fault-honour", number=1), giver="Ann")
    assert "smiling" not in str(harness.sent)


async def test_delay_of_game_gives_two_cards_and_one_ping_and_then_the_stand_in_draws(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo")
    await harness.wait(29)
    assert (sizes(harness), len(harness.public)) == ([7, 7], 1)
    await harness.wait(2)
    assert sizes(harness) == [8, 7]
    assert harness.public[-1].text.startswith(f"<@{ann.id}>")
    await harness.wait(30)
    assert sizes(harness) == [10, 7]
    assert shows(harness.board, "strip-stand-in", name="Ann")
    assert sum(f"<@{ann.id}>" in str(body) for body in harness.sent) == 1


async def test_a_point_of_order_stops_the_clocks_and_frees_talk(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always")
    await bo.tap("button-more")
    await bo.tap("button-order")
    await ann.say("what on earth are the rules")
    await harness.wait(100)
    assert shows(harness.board, "order-begun")
    assert sizes(harness) == [7, 7]
    await bo.tap("button-end-order")
    await harness.wait(31)
    assert sizes(harness) == [8, 7]


async def test_a_new_player_alone_is_told_that_it_is_their_turn(harness):
    ann, bo = await harness.sit("Ann", "Bo", game="mao", deal=False)
    await ann.tap_table("button-new")
    await bo.tap_table("button-deal")
    assert shows(ann.hand, "hand-turn")
    assert not shows(bo.hand.text + harness.board.text, "hand-waiting")


async def test_only_the_dictator_gives_penalties_and_the_host_takes_over(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", variant="dictator")
    assert shows(harness.board, "dictator-is", name="Ann")
    await bo.tap_table("button-penalty")
    assert shows(bo.told, "refused-dictator-only")
    await ann.leave()
    assert bo.hand.allows("button-penalty")
    assert not cy.hand.allows("button-penalty")


async def test_a_lone_human_gets_two_secret_rules_from_the_referee(harness):
    (ann,) = await harness.sit("Ann", game="mao", computers=1)
    assert shows(harness.board, "referee-drafting")
    await harness.wait(2.1)
    assert shows(harness.board, "secret-rules", count=2)
    assert len(cards_on(ann.hand)) == harness.round.options.hand


async def test_a_groups_own_base_rules_replace_the_usual_and_are_parsed_outside_the_bots_process(harness, monkeypatch):
    monkeypatch.setattr("engine.mao.evening.state.parse", None)
    ann, _ = await sit_at_mao(harness, "Ann", "Bo", referee="always", base=[FETCH])
    await harness.lay_out("9S 3C 4C", "3H 4C 5D", top="10S")
    await lay(ann, "♠ 9")
    await harness.wait(11)
    assert shows(harness.board, failure_to_say("fetch"))
    assert sizes(harness) == [3, 3]
