import asyncio
import gc
from contextlib import nullcontext

import pytest

from engine.base.events import Refused
from engine.mao.evening.speech import Chat
from engine.mao.rules import BASE_RULES
from engine.settings.presets import BUILT_IN
from engine.table.clocks import waits
from engine.table.hosting import Abandon, Deal, Pause, PutAway, Rest
from engine.table.seating import Join
from engine.table.settings import SetSettings
from storage import retention
from storage.db.database import Conflict, Statement, Unavailable, Unusable
from storage.tables import Tables
from storage.tables.serialization import FORMAT, dump_state
from tests.storage.playing import ANN, BO, CHANNEL, TABLE, VENUE, any_turn, dealt, draw, lobby


async def stored(db, table_id=TABLE):
    return (await Tables(db).get(table_id)).table


class Faltering:
    """Its next write fails, before or after it has reached the disk."""

    def __init__(self, db):
        self._db, self.read, self.next_write = db, db.read, None

    async def write(self, *statements):
        fate, self.next_write = self.next_write, None
        if fate != "lost":
            await self._db.write(*statements)
        if fate:
            raise Unavailable("the connection broke")


@pytest.mark.parametrize("preset", ["standard", "mao"])
async def test_a_table_is_loaded_as_it_was_saved(db, tables, preset):
    live = await dealt(tables, preset=preset)
    await tables.remember_message(live, 2**62)
    loaded = await Tables(db).in_channel(CHANNEL)
    assert (dump_state(loaded.table), loaded.message) == (dump_state(live.table), 2**62)
    assert await tables.get(TABLE + 1) is None and await tables.in_channel(CHANNEL + 1) is None


@pytest.mark.parametrize("room", [0, 960])
async def test_every_move_of_a_round_is_loaded_as_it_was_made_however_much_has_changed(db, tables, monkeypatch, room):
    monkeypatch.setattr("storage.tables.serialization._ROOM", room)
    live = await dealt(tables, preset="mao")
    for number in range(6):
        await tables.apply(live, Chat(ANN, f"words {number}") if number % 2 else any_turn(live.table))
        assert await stored(db) == live.table
    [(snapshot,)] = await db.read("SELECT version FROM tables")
    assert (snapshot == live.table.version) == (room == 0)


async def test_rules_are_written_only_when_they_change_and_go_with_their_table(db, tables):
    live = await tables.open(lobby())
    await tables.apply(live, Join(BO, "Bo"))
    await tables.apply(live, SetSettings(ANN, BUILT_IN["school"]))
    assert (await stored(db)).game.rules == BUILT_IN["school"]
    await tables.apply(live, Deal(ANN, after=0))
    await db.write(Statement("UPDATE table_rules SET rules = rules || ' '"))
    restarted = Tables(db)
    for move in (any_turn(live.table), Rest()):
        await restarted.apply(await restarted.get(TABLE), move)
    assert await db.read("SELECT count(*) FROM table_rules WHERE rules LIKE '% '") == [(1,)]
    await db.write(*retention.dropping([TABLE]))
    assert await db.read("SELECT table_id FROM table_rules UNION SELECT table_id FROM table_changes") == []


@pytest.mark.parametrize("preset", ["standard", "mao"])
async def test_someone_who_sits_down_during_a_round_can_be_searched_for_at_once(db, tables, preset):
    await tables.apply(await dealt(tables, preset=preset), Join(BO + 1, "Cy"))
    assert await db.read("SELECT id FROM tables WHERE state LIKE ?", f"%{BO + 1}%") == [(TABLE,)]


async def test_tables_that_are_loaded_share_equal_rules(db, tables):
    for number, preset in enumerate(["school", "school", "mao"]):
        await dealt(tables, number, preset=preset)
    one, two, mao = [(await stored(db, TABLE + number)).game for number in range(3)]
    assert one.rules is two.rules is two.round.rules
    assert mao.round.rules[0].rule is BASE_RULES[0]


async def test_a_table_is_in_memory_once_and_only_while_it_is_used(db, tables):
    await dealt(Tables(db))
    first, second = await asyncio.gather(tables.get(TABLE), tables.in_channel(CHANNEL))
    assert first is second
    first.message = 5  # In memory alone.
    del first, second
    await asyncio.sleep(0)  # The loop still holds what gather returned.
    gc.collect()
    assert (await tables.get(TABLE)).message is None


async def test_a_channel_takes_one_table_at_a_time(tables):
    openings = [tables.open(lobby(number, channel=CHANNEL)) for number in range(5)]
    outcomes = await asyncio.gather(*openings, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, Refused)] == ["channel-taken"] * 4
    live = await tables.in_channel(CHANNEL)
    await tables.apply(live, Rest())
    with pytest.raises(Refused, match="channel-taken"):
        await tables.open(lobby(5, channel=CHANNEL))
    await tables.apply(live, Abandon())
    assert await tables.open(lobby(5, channel=CHANNEL)) is await tables.in_channel(CHANNEL)


async def test_an_evening_is_put_away_and_comes_back_only_to_a_free_channel(db, tables):
    evening = await dealt(tables, preset="mao")
    await tables.apply(evening, PutAway(ANN))
    assert await tables.put_away_for(VENUE, CHANNEL, ANN) is evening
    assert await tables.put_away_for(VENUE + 1, CHANNEL, ANN) is None
    other = await tables.open(lobby(1, channel=CHANNEL))
    with pytest.raises((Conflict, Refused)):
        await tables.apply(evening, Pause(ANN, paused=False))
    assert evening.table.put_away and (await stored(db)).put_away
    await tables.apply(other, Abandon())
    await tables.apply(evening, Pause(ANN, paused=False))
    assert await tables.in_channel(CHANNEL) is evening


async def test_only_tables_that_are_awake_are_listed_and_counted(tables):
    _, resting, closed = [await tables.open(lobby(number)) for number in range(3)]
    await tables.open(lobby(3, venue=VENUE + 1))
    await tables.apply(resting, Rest())
    await tables.apply(closed, Abandon())
    assert sorted(await tables.awake()) == [(TABLE, VENUE), (TABLE + 3, VENUE + 1)]
    assert await tables.hosts_in(VENUE) == {ANN: 1}


async def test_a_refused_move_changes_nothing_and_nobody_is_told(db, tables):
    live = await dealt(tables)
    before, told = live.table, []
    tables.watchers.append(told.append)
    with pytest.raises(Refused):
        await tables.apply(live, Join(BO, "Bo"))
    assert (live.table, told, dump_state(await stored(db))) == (before, [], dump_state(before))


async def test_of_two_writers_that_make_the_same_move_one_is_refused(db, tables):
    live, twin = await dealt(tables), Tables(db)
    copy, move, version = await twin.get(TABLE), draw(live.table), live.table.version
    outcomes = await asyncio.gather(tables.apply(live, move), twin.apply(copy, move), return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, Exception)] == ["stale"]
    assert dump_state(live.table) == dump_state(copy.table) == dump_state(await stored(db))
    assert await db.read("SELECT version FROM moves WHERE version > ?", version) == [(version + 1,)]


async def test_a_writer_that_is_behind_builds_on_the_others_move(db, tables):
    live, twin = await tables.open(lobby()), Tables(db)
    copy = await twin.get(TABLE)
    await tables.apply(live, Join(BO, "Bo"))
    await twin.apply(copy, Join(BO + 1, "Cy"))
    assert [player.name for player in (await stored(db)).players] == ["Ann", "Bo", "Cy"]


async def test_a_timer_does_not_fire_for_a_wait_that_another_writer_has_ended(db, tables):
    live, twin = await dealt(tables), Tables(db)
    copy = await twin.get(TABLE)
    rest = next(wait for wait in waits(copy.table) if wait.move == Rest())
    await tables.apply(live, draw(live.table))
    with pytest.raises(Refused, match="stale"):
        await twin.apply(copy, rest.move, rest)
    assert not (await stored(db)).resting


@pytest.mark.parametrize("fate", ["lost", "unconfirmed"])
async def test_a_move_whose_save_is_in_doubt_happens_once_when_it_is_made_again(db, fate):
    tables = Tables(faltering := Faltering(db), seeds=lambda: 1)
    live = await dealt(tables)
    before, move, told = live.table, draw(live.table), []
    tables.watchers.append(lambda live: told.append(live.table.version))
    faltering.next_write = fate
    with pytest.raises(Unavailable):
        await tables.apply(live, move)
    assert live.table is before and not told

    with pytest.raises(Refused, match="stale") if fate == "unconfirmed" else nullcontext():
        await tables.apply(live, move)
    assert told == [before.version + 1]
    assert dump_state(await stored(db)) == dump_state(live.table)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (f"tables SET format = {FORMAT + 1}", "newer release"),
        ("tables SET state = substr(state, 1, 400)", "damaged"),
        ("table_rules SET rules = '{}'", "damaged"),
        ("table_changes SET changes = substr(changes, 1, 20)", "damaged"),
    ],
)
async def test_a_table_that_cannot_be_read_is_kept_and_frees_its_channel(db, tables, change, said):
    live = await dealt(earlier := Tables(db))
    await earlier.apply(live, draw(live.table))
    await db.write(Statement(f"UPDATE {change}"))
    with pytest.raises(Unusable, match=said) as raised:
        await tables.in_channel(CHANNEL)
    assert "hands" not in str(raised.value)
    await tables.discard(CHANNEL)
    await tables.open(lobby(1, channel=CHANNEL))
    assert await db.read("SELECT status FROM tables ORDER BY id") == [("closed",), ("awake",)]


async def test_a_name_with_a_nul_does_not_lose_the_deal(db, tables):
    await dealt(tables, name="A\0nn")
    table = await stored(db)
    assert (table.phase, table.players[0].name) == ("playing", "A\0nn")
    ((name,),) = await db.read("SELECT name FROM seats WHERE player = ?", ANN)
    assert name in ("A\0nn", "A\N{REPLACEMENT CHARACTER}nn")
