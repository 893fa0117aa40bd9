"""Each kind of effect, carried out in silence. The rules are built from the model, one outcome on a 2."""

import pytest

from engine.mao.round.reducer import set_up
from engine.mao.round.state import InForce
from engine.mao.rules import Rule
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.conditions import Is
from engine.mao.rules.model.terms import Cards
from tests.engine.mao.table import BASE, Table, table

FOUR = "2H 2C 3H | 5H 6C 6D 6S | KH 4D 4C 5C 9D | QH 9C 9D 3D 3C 4S"


def on_a_two(*outcomes, on="play"):
    when = Is(cards=Cards.of(2)) if on == "play" else None
    rules = [InForce(n, Rule.of(each, when=when, on=on), None, "secret") for n, each in enumerate(outcomes, 10)]
    plain = table(FOUR, referee="always").round
    return Table(set_up(plain.options, (*BASE, *rules), plain.hands, plain.top, plain.stock, dealer=3, seed=1))


def turns(t, count):
    seats = []
    for _ in range(count):
        seats.append(t.round.turn)
        t.draw(t.round.turn)
    return seats


@pytest.mark.parametrize(
    ("outcomes", "order"),
    [
        ([o.Skip(count=2)], [3, 0, 1, 2, 3]),
        ([o.Reverse()], [3, 2, 1, 0, 3]),
        ([o.Skip(), o.Reverse()], [2, 1, 0, 3, 2]),
        ([o.Again()], [0, 1, 2, 3, 0]),
        ([o.Again(), o.Skip()], [0, 2, 3, 0, 1]),
        ([o.MissTurn(seat=o.Neighbour(side="right"))], [1, 2, 0, 1, 2, 3]),
        ([o.MissTurn(seat=o.Neighbour(side="player"))], [1, 2, 3, 1, 2, 3, 0]),
        ([o.ExtraTurn(seat=o.Neighbour(side="previous"))], [1, 3, 2, 3, 0]),
    ],
)
def test_effects_on_turns(outcomes, order):
    t = on_a_two(*outcomes)
    t.play(0, "2H")
    assert len(t.events) == 1
    assert turns(t, len(order)) == order


@pytest.mark.parametrize(
    ("outcomes", "counts"),
    [
        ([o.Draw(count=2)], [4, 4, 5, 6]),
        ([o.Draw(role="previous")], [2, 4, 5, 7]),
        ([o.Draw(role="others")], [2, 5, 6, 7]),
        ([o.Draw(role="everyone")], [3, 5, 6, 7]),
        ([o.Draw(role="next"), o.Reverse()], [2, 5, 5, 6]),
        ([o.Reverse(), o.Draw(role="next")], [2, 4, 5, 7]),
        ([o.SwapHands()], [4, 2, 5, 6]),
        ([o.PassHands(side="left")], [6, 2, 4, 5]),
        ([o.PassHands(side="right")], [4, 5, 6, 2]),
    ],
)
def test_effects_on_hands_apply_oldest_first(outcomes, counts):
    t = on_a_two(*outcomes)
    t.play(0, "2H")
    assert (t.counts, len(t.events)) == (counts, 1)


def test_a_card_that_is_given_away_uncovers_the_one_beneath():
    t = on_a_two(o.GiveCard(), o.GiveCard(role="previous"))
    t.play(0, "2H")
    assert (t.round.pile, t.round.hands[1][-1], t.counts, t.events[-1].card) == (("5H",), "2H", [2, 5, 5, 6], "5H")
    t.draw(1)
    t.play(2, "5C")
    assert t.round.top == "5C"


def test_a_flipped_card_must_be_matched_and_sets_nothing_off():
    t = on_a_two(o.Flip())
    t.play(0, "2H")
    assert (t.round.pile, t.events[-1].card) == (("5H", "2H", "2C"), "2C")
    t.play(1, "6C")
    assert t.round.top == "6C"


def test_a_card_is_chosen_in_words():
    t = on_a_two(o.Choose(kind="card"))
    t.play(0, "2H", "six of clubs")
    t.play(1, "6D")
    assert (t.round.top, t.verdict()) == ("6D", [])


def test_a_rank_must_be_named():
    t = on_a_two(o.Choose(kind="rank"))
    t.play(0, "2H", "9")
    t.play(1, "5H")
    assert t.verdict() == []
    t = on_a_two(o.Choose(kind="rank"))
    t.play(0, "2H")
    assert t.verdict() == [(0, "name-rank", "")]


def test_a_draw_and_a_penalty_can_have_effects():
    t = on_a_two(o.Draw(count=3), o.Reverse(), on="draw")
    t.draw(0)
    assert (t.events[0].number, t.round.turn) == (3, 3)
    t = on_a_two(o.Draw(count=2), on="penalty")
    t.play(2, "KH")
    assert (t.verdict(), t.counts, t.round.turn) == ([(2, "turn", "")], [3, 4, 8, 6], 0)
