import re
import time
from types import SimpleNamespace

import pytest

from storage import retention
from storage.db.database import Statement
from storage.db.schema import migrations
from storage.retention import DAY
from tests.cogs.info.test_stats import win
from tests.cogs.mao.playing import lay, more, sit_at_mao
from tests.cogs.maumau.playing import play_round
from tests.cogs.table.playing import end, skip_three_turns
from tests.wording import msg, shows, ticked

SQL_TABLES = {name for script in migrations() for sql in script for name in re.findall(r"CREATE TABLE (\w+)", sql)}


async def everything(harness):
    rows = {name: await harness.services.db.read(f"SELECT * FROM {name}") for name in sorted(SQL_TABLES)}
    return str({name: [tuple(row) for row in found] for name, found in rows.items()})


async def count(harness, name):
    return (await harness.services.db.read(f"SELECT count(*) FROM {name}"))[0][0]


async def prune_after(harness, days):
    await harness.run(retention.prune(harness.services.db, 90, int(time.time()) + days * DAY))


def test_every_sql_table_is_deleted_with_its_server_or_its_person():
    of_the_bot_itself = {"schema_version", "identifies", "synced_commands", "puzzle_secret", "daily_puzzles"}
    of_the_bot_itself |= {"spent_attempts", "invitations"}  # Keyed hashes, which go after a day.
    assert SQL_TABLES - of_the_bot_itself == {*retention.BY_VENUE, *retention.BY_TABLE, *retention.BY_PERSON}


async def test_forget_deletes_a_person_everywhere_after_one_confirmation(harness):
    ann, bo, cy = map(harness.person, ("Annabel", "Bo", "Cy"))
    await win(harness, ann, bo)
    await bo.slash("stats")
    await sit_at_mao(harness, ann, bo, cy, secrets=["!her honour rule"])
    await harness.lay_out("2H 3C 4C", "9H 4C 5D", "KD QD JD", top="10H")
    await lay(ann, "♥ 2")
    await ann.say("something that she said, at more length than the menu of words would keep")
    await more(ann, ticked("button-pings"))
    await ann.slash("stop")
    await ann.tap("button-put-away")
    harness.channel = harness.guild.create_text_channel("other")
    await harness.sit(ann, bo, cy)
    await skip_three_turns(harness)
    await ann.slash("forget")
    before = await everything(harness)
    await ann.tap("button-forget", on=ann.private[-1])
    after = await everything(harness)
    for trace in ("Annabel", str(ann.id), "her honour rule", "that she said"):
        assert trace in before
        assert trace not in after
    await play_round(harness, [bo, cy])
    await bo.slash("stats")
    assert shows(bo.told, "stats-people", won=msg("stats-rounds", rounds=2))
    assert "Annabel" not in bo.told + harness.board.text


async def test_chat_is_stored_only_for_a_seated_player_in_a_round_of_mao(harness):
    ann, bo = await harness.sit("Ann", "Bo", preset="blitz")
    await ann.say("at maumau")
    await end(ann, bo)
    await sit_at_mao(harness, ann, bo)
    await harness.person("Cy").say("an onlooker")
    await ann.say("at mao itself")
    stored = await everything(harness)
    assert [words in stored for words in ("at maumau", "an onlooker", "at mao itself")] == [False, False, True]


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(harness, comes_back):
    ann, bo = map(harness.person, ("Ann", "Bo"))
    await win(harness, ann, bo)
    await ann.slash("stats")
    await sit_at_mao(harness, ann, bo)
    privacy = harness.env.bot.get_cog("Privacy")
    await harness.run(privacy.on_guild_remove(harness.guild))
    if comes_back:
        await harness.run(privacy.sweep())
    await prune_after(harness, 29)
    assert str(ann.id) in await everything(harness)
    await prune_after(harness, 30)
    assert (str(harness.guild.id) in await everything(harness), await count(harness, "moves") > 0) == (
        comes_back,
        comes_back,
    )


async def test_a_removal_while_the_bot_was_off_is_noticed(harness):
    await harness.services.db.write(Statement("INSERT INTO default_presets (venue, spelling) VALUES (42, 'blitz')"))
    await harness.wait(301)
    await prune_after(harness, 31)
    assert await count(harness, "default_presets") == 0


@pytest.mark.parametrize("use", ["stats", "help", "hand"])
async def test_a_server_without_the_bots_user_keeps_its_data_for_as_long_as_it_is_used(harness, monkeypatch, use):
    ann, bo = map(harness.person, ("Ann", "Bo"))
    await win(harness, ann, bo)
    harness.remove_bots_user()
    privacy, start = harness.env.bot.get_cog("Privacy"), time.time()

    async def sweep_on(day):
        monkeypatch.setattr("cogs.info.privacy.time", SimpleNamespace(time=lambda: start + day * DAY))
        await harness.run(privacy.sweep())
        return harness.guild.id in await retention.stored_venues(harness.services.db)

    for day in (0, 25, 50):
        assert await sweep_on(day) and await sweep_on(day + 1)
        await ann.slash(use)
    assert [await sweep_on(day) for day in (52, 53, 82, 83)] == [True, True, True, False]


async def test_old_records_are_pruned_but_ratings_and_a_put_away_evening_stay(harness):
    ann, bo = map(harness.person, ("Ann", "Bo"))
    await win(harness, ann, bo)
    await sit_at_mao(harness, ann, bo)
    await ann.slash("stop")
    await ann.tap("button-put-away")
    for days, tables, rounds in ((6, 2, 2), (8, 1, 2), (91, 1, 1), (366, 0, 0)):
        await prune_after(harness, days)
        assert (await count(harness, "tables"), await count(harness, "rounds")) == (tables, rounds)
    assert await count(harness, "moves") == await count(harness, "seats") == 0
    await ann.slash("stats")
    assert shows(ann.told, "stats-people", won=msg("stats-rounds", wins=1, rounds=1))
