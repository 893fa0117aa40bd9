import json

import pytest

from engine.mao.evening.speech import Chat
from engine.maumau.round.record import Record, replay
from engine.settings.presets import BUILT_IN
from engine.table.hosting import Abandon
from storage import preferences
from storage.tables import computer_memory
from storage.tables.records import events_of, record_for
from tests.storage.playing import ANN, BO, CHANNEL, TABLE, dealt, draw, play_out


async def test_events_are_kept_in_order(db, tables):
    live = await dealt(tables)
    at_the_deal = await events_of(db, TABLE, 1)
    step = await tables.apply(live, draw(live.table))
    assert step.events
    assert await events_of(db, TABLE, 1) == at_the_deal + step.events
    assert await events_of(db, TABLE, 2) == []


async def test_a_round_is_handed_out_once_it_is_over_and_only_to_its_players(db, tables):
    live = await dealt(tables)
    assert await record_for(db, TABLE, 1, ANN) is None
    await play_out(tables, live)
    assert await record_for(db, TABLE, 1, BO + 1) is None
    record = Record.model_validate(json.loads(await record_for(db, TABLE, 1, BO)))
    round = live.table.game.round
    assert replay(record).round.hands == round.hands
    assert await db.read("SELECT seat FROM seats ORDER BY place") == [(round.places[0],), (1 - round.places[0],)]


async def test_a_channel_remembers_its_last_rules_for_each_game(db, tables):
    assert await preferences.last_game(db, CHANNEL, "maumau") is None
    for number, preset in enumerate(["standard", "mao-strict", "school"]):
        await tables.apply(await dealt(tables, number, channel=CHANNEL, preset=preset), Abandon())
    assert (await preferences.last_game(db, CHANNEL, "maumau")).rules == BUILT_IN["school"]
    assert (await preferences.last_game(db, CHANNEL, "mao")).rules == BUILT_IN["mao-strict"]


async def test_pings_are_on_until_a_person_turns_them_off(db):
    await preferences.set_pings(db, ANN, False)
    assert [await preferences.wants_pings(db, person) for person in (ANN, BO)] == [False, True]
    await preferences.set_pings(db, ANN, True)
    assert await preferences.wants_pings(db, ANN)


async def test_a_computers_mind_goes_on_from_its_notes_and_what_was_said_ends_with_the_evening(db, tables):
    live = await dealt(tables, preset="mao")
    await computer_memory.remember(db, live.table, {-1: ("old", "")})
    await computer_memory.remember(db, live.table, {-1: ("notes", "beliefs")})
    step = await tables.apply(live, Chat(ANN, "hel\0lo"))
    noted, blank = (await computer_memory.recall(db, live.table, [-1, -2])).values()
    assert step.events and noted == ("notes", tuple(step.events))
    assert blank == ("", tuple(await events_of(db, TABLE, 1)))

    playing = live.table
    await tables.apply(live, Abandon())
    await computer_memory.remember(db, playing, {-1: ("too late", "")})
    assert await db.read("SELECT notes FROM minds") == [("",)]
    assert await events_of(db, TABLE, 1) == []
    assert await computer_memory.beliefs(db, TABLE) == {-1: "beliefs"}


@pytest.mark.parametrize("gone", [-1, -2, -3])
async def test_equal_notes_are_stored_once_and_a_computer_that_has_gone_keeps_its_own(db, tables, gone):
    table, players = (await dealt(tables, preset="mao")).table, [-1, -2, -3]
    await computer_memory.remember(db, table, dict.fromkeys(players, ("of three", "")))
    assert await db.read("SELECT count(*) FROM minds WHERE notes = 'of three'") == [(1,)]
    staying = [player for player in players if player != gone]
    await computer_memory.remember(db, table, dict.fromkeys(staying, ("of two", "")))
    await computer_memory.revise(db, table, dict.fromkeys(staying, ("later", "")))
    found = {player: each.notes for player, each in (await computer_memory.recall(db, table, players)).items()}
    assert found == {gone: "of three", **dict.fromkeys(staying, "later")}
