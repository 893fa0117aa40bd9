"""Seat 0 is out to wreck the round."""

from random import Random

import pytest

from engine.mao.options import Options
from engine.mao.round import legality
from engine.mao.round.moves import Accuse, Appeal, Draw, Play, PointOfOrder, Say, Speaking
from engine.mao.round.reducer import deal
from tests.engine.mao.simulation import CHARGES, REFEREES, CheckedTable, play_perfectly
from tests.engine.mao.table import SAVED, in_force, table


def spam(t, random):
    t.attempt(PointOfOrder(0))
    t.attempt(Speaking(0))
    for _ in range(4):
        t.attempt(Say(0, f"spam {random.random()} " * 20))
        t.attempt(Appeal(0))
        if t.round.hands[0] and t.round.turn != 0:
            t.attempt(Play(0, random.choice(t.round.hands[0])))
    for quote in t.view(0).acts:
        for accused in quote.accused:
            t.attempt(Accuse(0, quote.act, random.choice(CHARGES), "rude", random.choice((None, 10)), accused))
    t.attempt(Draw(0))


@pytest.mark.parametrize("referee", REFEREES)
@pytest.mark.parametrize(("players", "more"), [(2, {}), (3, {"voice": True}), (4, {}), (3, {"variant": "dictator"})])
def test_the_others_still_win_the_round_and_the_state_stays_small(referee, players, more):
    random = Random(players)
    t = CheckedTable(deal(Options(referee=referee, hand=5, **more), in_force((0, None)), players, 0, seed=players))
    sizes = []

    def between():
        spam(t, random)
        sizes.append(len(SAVED.dump_json(t.round)))

    play_perfectly(t, range(1, players), between)
    # Anyone may draw by choice, so a player who never plays can still block a round. They cannot win it.
    assert t.events[-1].kind in ("win", "blocked")
    assert t.round.places[0] != 0
    assert t.round.moves < 500 or "variant" in more  # A dictator can keep hands full until the stock is gone.
    assert max(sizes) < 20_000


def test_a_flood_of_words_or_cards_is_cut_off_until_the_next_move():
    t = table(referee="never")
    for _ in range(legality.UTTERANCES):
        t.say(1, "spam")
    for _ in range(legality.SLIP_LIMIT):
        t.play(0, "9C")
        t.draw(1)
    assert t.why_not(Say(1, "spam")) == "too-many-words"
    assert {t.why_not(Play(0, card)) for card in t.round.hands[0]} == {"too-many-tries"}
    assert t.do(Draw(1)) == ()
    t.draw(0)
    assert t.why_not(Say(1, "sorry")) is None


def penalties_until_stopped(t, then):
    for count in range(100):
        accusation = Accuse(1, t.say(0, "hm"), "card")
        if reason := t.why_not(accusation):
            return count, reason
        t.do(accusation)
        then()
        t.wait(30)
        t.draw(t.round.turn)
    return None


def big_table(referee):
    return table("2H 3H | 4H 6H | 2D 3D", stock="2C " * 300, referee=referee, talking="free")


def test_penalties_that_nobody_backs_run_out():
    assert penalties_until_stopped(big_table("never"), lambda: None) == (10, "too-many-penalties")
    assert penalties_until_stopped(big_table("on_appeal"), lambda: None) == (20, "too-many-penalties")
    t = big_table("on_appeal")
    assert penalties_until_stopped(t, lambda: t.do(Appeal(0))) == (4, "too-many-penalties")


def test_penalties_that_others_back_do_not():
    t = big_table("never")
    assert penalties_until_stopped(t, lambda: t.accuse(2, t.events[-1].about, "talk")) is None


def test_an_author_may_go_on_naming_missing_words():
    t = table("2H 3H | 4H 6H", stock="2C " * 300, referee="never", rules=[(1, 'when a player draws, say "oh well"')])
    for _ in range(30):
        t.draw(0)
        t.draw(1, "oh well")
        t.wait(10)
        t.do(t.view(1).nudges[0].move)
    assert t.penalties == [(0, "speak", "oh well")] * 30


def test_a_card_that_went_back_can_always_be_penalised():
    t = big_table("never")
    penalties_until_stopped(t, lambda: None)
    t.draw(t.round.turn)
    assert t.why_not(Accuse(1, t.play(0, "2H"), "turn")) is None


def test_nobody_empties_the_stock_by_making_faults():
    t = table(referee="always")
    for _ in range(12):
        t.say(2, "spam")
        t.play(2, "KH")
        t.wait(10)
    t.draw(0)
    for _ in range(12):
        t.play(2, "KH")
        t.wait(10)
    assert (t.counts[2], len(t.round.stock)) == (31, 18)
