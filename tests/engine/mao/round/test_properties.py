"""Seeded rounds under random options and rules. A test's id is its seed."""

import pickle
from functools import cache
from random import Random

import pytest
from pydantic import TypeAdapter

from bench import perfect
from engine.base.cards import shuffled
from engine.base.events import Event
from engine.locales import LANGUAGES
from engine.mao.options import Options
from engine.mao.round.clocks import awaited, stand_in_wait, waits
from engine.mao.round.moves import Accuse
from engine.mao.round.reducer import deal
from engine.mao.round.state import InForce
from engine.mao.round.view import broken, view
from engine.mao.rules import BASE_RULES, invent
from engine.mao.trials.trial import playable
from tests.engine.mao.simulation import CheckedTable, play_perfectly, random_move, random_options
from tests.engine.mao.table import BASE, SAVED, in_force, parsed

EVENTS = TypeAdapter(tuple[Event, ...])
WILD_RULES = (
    'when a player gets a penalty, say "thank you"',
    "when a player gets a penalty, everyone else draws 1",
    "when the card is a 10, swap hands with the next player",
    "when the card is 1 higher than the top card, play again",
    'when the card is a queen, everyone else says "much obliged"',
)


def random_table(seed, rules=None):
    random = Random(seed)
    players = random.choice((2, 2, 3, 4, 6, 12))
    if rules is None:
        rules = [*(invent(seed * 10 + each, "en") for each in range(4)), *map(parsed, random.sample(WILD_RULES, 2))]
    added = (
        InForce(number, rule, random.randrange(players), random.choice(("added", "secret")))
        for number, rule in enumerate((None, *rules), 10)
    )
    new = (0,) if random.random() < 0.3 else ()
    round = deal(random_options(random), (*BASE, *added), players, 0, seed, random.choice(LANGUAGES), new)
    return CheckedTable(round), random


def muddle(table, random, steps):
    """Good moves, any moves and pauses, mixed. Yields each move just before it is tried."""
    for _ in range(steps):
        if table.round.over:
            return
        seat = awaited(table.round)
        good = seat is not None and random.random() < 0.25
        move = perfect.perfect_move(table.round, seat) if good else random_move(table.round, random)
        yield move
        table.attempt(move)
        table.wait(random.choice((0, 0, 1, 2, 9)))


@pytest.mark.parametrize("seed", range(20))
def test_whatever_people_do_no_card_is_lost_and_the_round_survives_saving(seed):
    table, random = random_table(seed)
    for step, _ in enumerate(muddle(table, random, 300)):
        if step % 10 == 0:
            assert SAVED.validate_json(SAVED.dump_json(table.round)) == table.round
    assert EVENTS.validate_json(EVENTS.dump_json(tuple(table.events))) == tuple(table.events)
    assert pickle.loads(pickle.dumps(table.round)) == table.round
    play_perfectly(table)
    assert table.round.places


@pytest.mark.parametrize("seed", range(8))
def test_no_view_changes_when_hidden_cards_are_dealt_afresh(seed):
    table, random = random_table(seed)
    for step, _ in enumerate(muddle(table, random, 120)):
        round, seat = table.round, random.choice((None, *table.round.seats))
        hidden = [card for each, hand in enumerate(round.hands) if each != seat for card in hand]
        pool = list(shuffled((*hidden, *round.stock), step))
        other = round.copy()
        other.hands = tuple(
            hand if each == seat else tuple(pool.pop() for _ in hand) for each, hand in enumerate(round.hands)
        )
        other.stock, other.seed = tuple(pool), round.seed + 1
        assert other.hands != round.hands or not hidden
        assert view(other, seat) == view(round, seat)


@pytest.mark.parametrize("seed", range(20))
def test_a_secret_rule_about_words_shows_to_nobody_but_its_author_until_someone_is_penalised(seed):
    random = Random(seed)
    options = random_options(random).model_copy(update={"variant": "classic", "delay": "off"})
    sentence = random.choice(
        (
            'when the card is red, say "lovely"',
            'when the card is black, everyone else says "hello"',
            'when a player draws, the next player says "hearts"',
        )
    )
    author = random.choice((2, None))
    one, other = (
        CheckedTable(deal(options, rules, 3, 0, seed))
        for rules in (in_force(sentence if author is None else (author, sentence)), BASE)
    )
    for _ in range(150):
        seat = awaited(one.round)
        # Good moves by the base rules alone, so that the secret rule is broken as often as it is kept.
        good = seat is not None and random.random() < 0.5
        move = perfect.perfect_move(other.round, seat) if good else random_move(one.round, random)
        if isinstance(move, Accuse) and (move.rule or random.random() < 0.8):
            continue
        seconds = random.choice((0, 0, 1, 3))
        shown = [(table.attempt(move), table.wait(seconds)) for table in (one, other)]
        if (one.penalties or other.penalties) and shown[0] != shown[1]:
            first = next(
                pair for pair in zip([*one.events, None], [*other.events, None], strict=False) if pair[0] != pair[1]
            )
            assert any(event and event.kind in ("penalty", "appeal") for event in first)
            return
        assert shown[0] == shown[1]
        assert (waits(one.round), stand_in_wait(one.round)) == (waits(other.round), stand_in_wait(other.round))
        for seat in {0, 1, 2, None} - {author} | {None}:
            assert one.view(seat) == other.view(seat)


@cache
def accepted_rules(seed):
    rules = ()
    for candidate in range(seed * 100, seed * 100 + 100):
        rule = invent(candidate, "en")
        if playable((*BASE_RULES, *rules, rule), Options(hand=3), 2, seed):
            rules += (rule,)
        if len(rules) == 10:
            return rules
    raise AssertionError("the trial accepts too few rules")


@pytest.mark.parametrize("seed", range(12))
def test_under_ten_accepted_rules_rounds_end_and_who_knows_them_is_never_at_fault(seed):
    table, _ = random_table(seed, accepted_rules(seed % 2))
    table.round.options = table.round.options.model_copy(update={"referee": "always", "voice": False})
    play_perfectly(table)
    assert (table.penalties, broken(table.round)) == ([], {})
    assert table.events[-1].kind in ("win", "blocked")
