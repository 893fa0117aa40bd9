import pytest

from tests.cogs.mao.playing import lay, penalise, say, sit_at_mao
from tests.cogs.maumau.playing import cards_on

FETCH = 'when the card is a 9, say "fetch"'


def sizes(club):
    return [len(hand) for hand in club.round.hands]


async def test_every_card_looks_the_same_and_nothing_tells_the_turn(club):
    ann, bo, cy = await sit_at_mao(club, "Ann", "Bo", "Cy")
    await club.lay_out("AH 2C 7D", "3H 4C 5D", "JS 6C 9H", top="10H")
    await lay(ann, "♥ A")
    for person in (ann, bo, cy):
        hand = person.hand
        looks = {(button["style"], button.get("disabled")) for button in map(hand.button, [*cards_on(hand)])}
        assert looks == {(2, None)}
        assert hand.components[0]["accent_color"] == ann.hand.components[0]["accent_color"]
    shown = " ".join(seen.text for seen in (club.board, bo.hand, cy.hand))
    assert not any(hint in shown for hint in ("skip", "▶", "turn", "to play", "↓"))


async def test_a_wrong_card_goes_back_and_is_penalised_in_two_taps(club):
    ann, bo = await sit_at_mao(club, "Ann", "Bo")
    await club.lay_out("2C 3C 4C", "3H 4C 5D", top="10H")
    await lay(ann, "♣ 2")
    assert "Ann tried **♣ 2**, and it went back" in club.board.text
    await bo.tap_table("Penalty")
    await bo.tap("Wrong card")
    assert "Ann, ♣ 2: wrong card (Bo)" in club.board.text
    await ann.tap("Appeal")
    assert "the penalty stands" in club.board.text
    assert sizes(club) == [5, 3]


async def test_a_bad_call_moves_the_card_to_the_accuser(club):
    ann, bo = await sit_at_mao(club, "Ann", "Bo")
    await club.lay_out("2H 3C 4C", "3H 4C 5D", top="10H")
    await lay(ann, "♥ 2")
    await penalise(bo, "Failure to speak")
    assert sizes(club) == [2, 3]  # Held until the grace ends.
    await club.wait(10)
    assert "Ann, ♥ 2, said nothing: failure to speak" in club.board.text
    await ann.tap("Appeal")
    assert "bad call by Bo" in club.board.text
    assert sizes(club) == [2, 4]


@pytest.mark.parametrize("way", ["kept", "after", "chat", "silence"])
async def test_words_count_with_the_card_after_it_or_in_the_channel(club, way):
    ann, _ = await sit_at_mao(club, "Ann", "Bo", referee="always")
    await club.lay_out("KS 3C 4C", "3H 4C 5D", top="10S")
    await lay(ann, "♠ K", "King of spades" * (way == "kept"))
    if way == "after":
        await say(ann, "Pik König")
    elif way == "chat":
        await ann.say("king of spades!")
    await club.wait(26)
    assert ("failure to say “king of spades”" in club.board.text) == (way == "silence")
    assert sizes(club) == [2 + (way == "silence"), 3]


async def test_the_menu_offers_what_was_heard_so_that_a_regular_types_nothing(club):
    ann, bo = await sit_at_mao(club, "Ann", "Bo", referee="always", secrets=[FETCH], delay="off")
    await club.lay_out("9S 9D 3C 4C", "9S 2S 4C 5D 6D", top="10S")
    assert bo.hand.menus[0]["disabled"]
    await lay(ann, "♠ 9", "nine of spades, fetch")
    await bo.choose("Name the card I play", "“fetch”")
    await lay(bo, "♠ 9")
    await lay(ann, "♦ 9")
    await ann.choose("“fetch”")
    await club.wait(26)
    assert "Bo played **♠ 9**: “nine of spades, fetch”" in club.board.text
    assert sizes(club) == [2, 4]


async def test_without_message_content_the_table_says_so_and_chat_is_nothing(open_club):
    club = await open_club(reads_chat=False)
    ann, _ = await sit_at_mao(club, "Ann", "Bo", referee="always")
    assert "cannot read chat" in club.board.text
    await ann.say("blah blah")
    await club.wait(20)
    assert sizes(club) == [7, 7]


async def test_a_tap_within_a_second_of_anothers_move_does_nothing(club):
    ann, bo = await sit_at_mao(club, "Ann", "Bo")
    await club.lay_out("2H 3C 4C", "3H 4C 5D", top="10H")
    await ann.tap("♥ 2")
    for label in ("♥ 3", "♣ 4", "Draw"):
        await bo.tap(label)
        assert "just moved on" in bo.hand.text
    assert (club.round.act_count, club.round.faults) == (1, ())
    await club.wait(1.1)
    await bo.tap("♥ 3")
    assert club.round.top == "3H"


async def test_a_hand_that_a_restart_left_behind_makes_no_fault(club):
    ann, bo = await sit_at_mao(club, "Ann", "Bo")
    await club.lay_out("2H 3C 4C", "10C 4C 5D", top="10H")
    await club.restart()
    await lay(ann, "♥ 2")
    await bo.tap("♣ 10")
    assert club.round.faults == ()
    assert "♥ 2" in bo.hand.text


async def test_an_author_alone_is_nudged_and_names_the_words_with_one_tap(club):
    ann, bo, cy = await sit_at_mao(club, "Ann", "Bo", "Cy", secrets=[FETCH])
    await club.lay_out("2H 3C 4C", "9H 4C 5D", "KD QD JD", top="10H")
    await lay(ann, "♥ 2")
    await lay(bo, "♥ 9")
    await club.wait(10)
    assert not any("broke" in label for label in (*bo.hand.labels, *cy.hand.labels, *club.board.labels))
    await ann.tap("Bo broke rule 1: penalty")
    assert "failure to say “fetch” (Ann)" in club.board.text


async def test_own_words_and_honour_rules_are_charges_and_stay_text(club):
    ann, bo, cy = await sit_at_mao(club, "Ann", "Bo", "Cy", secrets=["!No smiling"], grace=0)
    await club.lay_out("2H 3C 4C", "9H 4C 5D", "KD QD JD", top="10H")
    await lay(ann, "♥ 2")
    await lay(bo, "♥ 9")
    await cy.tap("Penalty")
    assert [menu["placeholder"] for menu in cy.hand.menus] == ["Pick the act"]
    await cy.submit(await cy.tap("Own words"), text="**sulking** @here")
    await ann.tap("Penalty")
    await ann.choose("Bo played ♥ 9")
    await ann.choose("breaking rule 1")
    assert "“\\*\\*sulking\\*\\* @\u200bhere” (Cy)" in club.board.text
    assert "breaking rule 1 (Ann)" in club.board.text
    assert "smiling" not in str(club.sent)


async def test_delay_of_game_gives_two_cards_and_one_ping_and_then_the_stand_in_draws(club):
    ann, _ = await sit_at_mao(club, "Ann", "Bo")
    await club.wait(29)
    assert (sizes(club), len(club.public)) == ([7, 7], 1)
    await club.wait(2)
    assert sizes(club) == [8, 7]
    assert club.public[-1].text.startswith(f"<@{ann.id}>")
    await club.wait(30)
    assert sizes(club) == [10, 7]
    assert "The stand-in drew 1 for Ann" in club.board.text
    assert sum(f"<@{ann.id}>" in str(body) for body in club.sent) == 1


async def test_a_point_of_order_stops_the_clocks_and_frees_talk(club):
    ann, bo = await sit_at_mao(club, "Ann", "Bo", referee="always")
    await bo.tap("More")
    await bo.tap("Point of order")
    await ann.say("what on earth are the rules")
    await club.wait(100)
    assert "talk is free" in club.board.text
    assert sizes(club) == [7, 7]
    await bo.tap("End point of order")
    await club.wait(31)
    assert sizes(club) == [8, 7]


async def test_a_new_player_alone_is_told_that_it_is_their_turn(club):
    ann, bo = await club.sit("Ann", "Bo", game="mao", deal=False)
    await ann.tap_table("I'm new")
    await bo.tap_table("Deal")
    assert "Your turn" in ann.hand.text
    assert "to play" not in bo.hand.text + club.board.text


async def test_only_the_dictator_gives_penalties_and_the_host_takes_over(club):
    ann, bo, cy = await sit_at_mao(club, "Ann", "Bo", "Cy", variant="dictator")
    assert "Dictator: Ann" in club.board.text
    await bo.tap_table("Penalty")
    assert "Only the dictator" in bo.told
    await ann.slash("leave")
    assert "Penalty" in bo.hand.enabled
    assert "Penalty" not in cy.hand.enabled


async def test_a_lone_human_gets_two_secret_rules_from_the_referee(club):
    (ann,) = await club.sit("Ann", game="mao", computers=1)
    assert "making up secret rules" in club.board.text
    await club.wait(2.1)
    assert "2 secret rules" in club.board.text
    assert len(cards_on(ann.hand)) == 7


async def test_a_groups_own_base_rules_replace_the_usual_and_are_parsed_outside_the_bots_process(club, monkeypatch):
    monkeypatch.setattr("engine.mao.evening.parse", None)
    ann, _ = await sit_at_mao(club, "Ann", "Bo", referee="always", base=[FETCH])
    await club.lay_out("9S 3C 4C", "3H 4C 5D", top="10S")
    await lay(ann, "♠ 9")
    await club.wait(11)
    assert "failure to say “fetch”" in club.board.text
    assert sizes(club) == [3, 3]
