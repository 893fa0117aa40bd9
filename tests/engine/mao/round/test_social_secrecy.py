"""Seeded rounds under rules about people. A test's id is its seed."""

from dataclasses import replace
from random import Random

import pytest

from bench import perfect
from engine.mao.options import Options
from engine.mao.round.clocks import awaited, stand_in_wait, waits
from engine.mao.round.moves import Accuse, Say
from engine.mao.round.reducer import deal
from engine.mao.round.view import broken
from tests.engine.mao.round.test_properties import muddle, random_table
from tests.engine.mao.simulation import CheckedTable, play_perfectly, random_move, random_options
from tests.engine.mao.table import BASE, SAVED, in_force, parsed

KINDS = {
    "gesture": 'when the card is red, make the gesture "knock"',
    "last": 'when the card is odd, the last to make the gesture "slap" draws 2',
    "first": 'when the card is even, the first to say "lovely" gets the card',
    "pick": "when the card is black, a player of your choice misses their next turn",
    "swap": "when the card is a face card, swap hands with a player of your choice",
    "ban": 'nobody may ask questions and nobody may say "hello"',
    "silence": "after a red card, until the next spade, nobody may speak",
    "new": 'when the card is red, everyone names a new "dog"',
    "task": 'when the card is black, the next player has the honour task "sing"',
}
WORDS = ("knock", "*slaps*", "lovely", "hello", "why?", "poodle")
AUTHOR = 2


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_a_rule_about_people_shows_to_nobody_but_its_author_until_it_costs_or_wins_something(kind, seed):
    random = Random(f"{kind} {seed}")
    options = random_options(random).model_copy(update={"variant": "classic", "delay": "off", "referee": "on_appeal"})
    one, other = (CheckedTable(deal(options, rules, 4, 0, seed)) for rules in (in_force((AUTHOR, KINDS[kind])), BASE))
    for _ in range(80):
        seat = awaited(one.round)
        move = random_move(one.round, random)
        if seat is not None and random.random() < 0.4:
            move = perfect.perfect_move(other.round, seat)
        elif isinstance(move, Say) and random.random() < 0.7:
            move = replace(move, words=random.choice(WORDS))
        elif isinstance(move, Accuse):
            continue
        seconds = random.choice((0, 0, 1, 3))
        shown = [(table.attempt(move), table.wait(seconds)) for table in (one, other)]
        if any(event.kind == "race" for event in one.events):
            assert [each for each in one.events if each.kind != "race"] == other.events
            return
        assert shown[0] == shown[1]
        assert (waits(one.round), stand_in_wait(one.round)) == (waits(other.round), stand_in_wait(other.round))
        for seat in (0, 1, 3, None):
            seen, plain = one.view(seat), other.view(seat)
            if kind == "new":  # An answer earns no button.
                assert set(seen.buttons) - set(plain.buttons) <= set(WORDS)
                seen.buttons = plain.buttons
            assert seen == plain


@pytest.mark.parametrize("seed", range(6))
def test_whatever_people_do_under_them_no_card_is_lost_and_the_round_ends(seed):
    table, random = random_table(seed, [parsed(each) for each in Random(seed).sample(sorted(KINDS.values()), 4)])
    for step, _ in enumerate(muddle(table, random, 120)):
        seat = random.choice(table.round.seats)
        table.attempt(Say(seat, random.choice((*WORDS, *table.round.names))))
        if step % 10 == 0:
            assert SAVED.validate_json(SAVED.dump_json(table.round)) == table.round
    assert play_perfectly(table).round.places


@pytest.mark.parametrize("seed", range(3))
def test_whoever_knows_them_all_is_never_at_fault(seed):
    table = CheckedTable(deal(Options(referee="always", hand=3), in_force(*KINDS.values()), 2 + seed, 0, seed))
    play_perfectly(table)
    assert (table.penalties, broken(table.round)) == ([], {})
    assert table.events[-1].kind == "win"
