"""Tables at which a turn may take a day."""

import math
import random
import re
import time

import pytest

from engine.settings.presets import BUILT_IN, changed, differences
from engine.table.clocks import STEP_SECONDS, ends_at, waits
from engine.table.hosting import Deal, Pause, Rest, open_table
from engine.table.moves import Ping
from engine.table.reducer import apply
from engine.table.seating import Join, Return
from engine.table.state import Player
from tests.cogs.mao.editing import win_round
from tests.cogs.mao.playing import lay, sit_at_mao
from tests.cogs.table.playing import DAY, HOUR, forget, pings, pings_sent
from tests.engine.table.monkey import due_move
from tests.wording import msg, shows, ticked

SLOW = BUILT_IN["slow"]
SHORT = changed(SLOW, {"calls.when": "none", "clock.stand_in": 2 * HOUR})
TIME = re.compile(r"<t:\d+:f>")


async def test_a_slow_turn_has_two_pings_and_keeps_its_clock_through_restarts(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(SLOW, {"clock.stand_in": 6 * HOUR}))
    await harness.lay_out("9H KH KC", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(4 * HOUR + 1)
    await harness.restart()
    await harness.wait(60)
    assert pings(harness) == [msg("ping-slow", mention=f"<@{bo.id}>", time=TIME)]
    await harness.wait(HOUR)
    assert pings(harness)[-1] == msg("ping-again", mention=f"<@{bo.id}>")
    await harness.restart()
    await harness.wait(HOUR - 120)
    assert (harness.round.moves, len(pings_sent(harness))) == (1, 2)
    await harness.wait(180)
    assert shows(harness.board, "log-stand-in", name="Bo")
    assert pings(harness)[-1] == msg("ping-slow", mention=f"<@{ann.id}>")
    await ann.tap("button-hand", on=harness.public[-1])
    await ann.tap("♥ K")
    assert (harness.round.moves, harness.table.host) == (3, ann.id)


def left_alone(table, seconds):
    """Yields the time, the wait and the table after it, for each wait that runs out."""
    now, started = 0, {}
    while standing := waits(table):
        started = {wait: started.get(wait, now) for wait in standing}
        first = min(standing, key=lambda wait: started[wait] + wait.seconds)
        if (now := started[first] + first.seconds) > seconds:
            return
        if move := due_move(table, first.move, random.Random(0)):
            table = apply(table, move, 0).table
        else:
            started[first] = math.inf
        yield now, first.move, table


def dealt(rules, people):
    table = open_table(1, 1, 1, Player(id=1), rules, "en", "french")
    for move in (*(Join(person, "") for person in range(2, people + 1)), Deal(1, 0)):
        table = apply(table, move, 5).table
    return table


@pytest.mark.parametrize("rules", [SLOW, BUILT_IN["mao-slow"]], ids=["slow", "mao-slow"])
def test_a_table_rests_only_when_all_but_one_have_gone_quiet(rules):
    life = list(left_alone(dealt(rules, 4), 30 * DAY))
    assert {table.host for now, _, table in life if now < 4 * DAY} == {1}
    assert [due.reminder for now, due, _ in life if isinstance(due, Ping) and now < 3 * DAY] == [False, True] * 3
    now, due, table = life[-1]
    assert (due, len(life[-2][2].present()), len(table.voters())) == (Rest(), 1, 4)
    assert now > 7 * DAY


def test_looking_at_the_table_buys_no_time():
    *_, (_, _, table) = left_alone(dealt(SLOW, 2), DAY - STEP_SECONDS)
    table = apply(table, Return(1), 0).table
    *_, (_, _, table) = left_alone(table, STEP_SECONDS)
    assert table.players[0].missed == 1


def test_a_lobby_waits_two_days_for_friends():
    lobby = open_table(1, 1, 1, Player(id=1), SLOW, "en", "french")
    assert list(left_alone(lobby, 30 * DAY))[-1][:2] == (2 * DAY, Rest())


async def test_a_rematch_waits_for_those_who_are_asleep(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=SHORT)
    await harness.lay_out("9H", "QH", top="10H")
    await ann.tap("♥ 9")
    await ann.tap("button-rematch")
    await harness.wait(HOUR)
    await harness.restart()
    assert shows(harness.board, "rematch-open", time=TIME)
    (told,) = pings_sent(harness)
    assert told == msg("ping-match-over", mentions=f"<@{bo.id}>")
    await bo.tap_table("button-rematch")
    assert (harness.table.phase, harness.table.in_round) == ("playing", 2)


async def test_those_who_are_away_hear_once_that_a_moderator_has_ended_the_table(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=SHORT)
    await cy.tap("button-more")
    await cy.tap(ticked("button-pings"))
    await harness.person("Mo", moderator=True).stop()
    await forget(cy)
    assert pings_sent(harness) == [msg("ping-table-over", mentions=f"<@{ann.id}> <@{bo.id}>")]


@pytest.mark.parametrize("preset", ["slow", "mao-slow"])
async def test_the_screens_say_how_long_a_turn_is_and_when_it_ends(harness, preset):
    ann, _ = await harness.sit("Ann", "Bo", preset=preset, deal=False)
    assert shows(harness.board, "turn-length", length=msg("duration-days", count=1))
    began = int(time.time())
    await ann.deal()
    for seen in (harness.board, ann.hand):
        (ends,) = msg("turn-ends", length=msg("duration-days", count=1), time=TIME).find_all(seen.text)
        assert began <= int(ends["time"].split(":")[1]) - DAY <= time.time()


def test_the_end_of_a_turn_moves_only_by_the_time_that_the_bot_was_off():
    table, now = apply(apply(dealt(SLOW, 2), Pause(1, True), 0, 1000).table, Pause(1, False), 0, 1000).table, 1000
    for off in (0, 5, HOUR):
        now += STEP_SECONDS + off
        table = apply(table, next(wait for wait in waits(table) if wait.seconds == STEP_SECONDS).move, 0, now).table
        assert ends_at(table) == 1000 + DAY + (HOUR + 5) * (off == HOUR)


async def test_a_winner_who_is_asleep_can_still_add_a_rule_in_the_morning(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo")
    await win_round(harness, ann)
    await harness.edit_table(
        lambda table: setattr(table.game, "rules", changed(BUILT_IN["mao-slow"], {"stand_in": HOUR}))
    )
    await harness.wait(HOUR - 60)
    await ann.tap_table("button-add-rule")
    assert shows(ann.told, "editor-intro-rule-slow")
    await harness.wait(120)
    assert not harness.board.has("button-add-rule")


async def test_in_slow_mao_words_are_owed_only_with_ones_own_card(harness):
    secrets = ['when the card is a 9, everyone else says "ho"', 'when a player gets a penalty, say "ouch"']
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=secrets, **differences(BUILT_IN["mao-slow"]))
    await harness.lay_out("9H 4S 5C 6C", "9S 4C 5D 6D", top="10H")
    await lay(ann, "♥ 9")
    await harness.wait(HOUR)
    await lay(bo, "♠ 9")
    await ann.tap_table("button-hand")
    await harness.wait(2)
    await lay(ann, "♠ 4", "four of spades")
    await harness.wait(60)
    assert [len(hand) for hand in harness.round.hands] == [2, 4]
    assert pings(harness) == [msg("ping-slow", mention=f"<@{bo.id}>", time=TIME)]


async def test_in_slow_mao_computers_neither_hurry_nor_keep_people_waiting(harness):
    ann, _ = await harness.sit("Ann", "Bo", preset="mao-slow", computers=1)
    await harness.lay_out("9H 4S 5C", "4C 5D 6D", "4D 5D 6D", top="10H")
    await lay(ann, "♥ 9")
    await harness.wait(HOUR)
    assert (harness.round.turn, len(harness.round.hands[2])) == (2, 3)
