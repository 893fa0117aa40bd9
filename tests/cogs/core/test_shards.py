import pytest

from cogs.core.services import Services
from cogs.table.screens import current
from config import Settings
from storage.tables import Tables
from tests.postgres import ON_POSTGRES

LONG_ENOUGH = 100  # For a stand-in to move.


async def deal_on_shard(harness, shard):
    harness.guild = harness.env.create_guild(shard_id=shard)
    harness.channel = harness.guild.create_text_channel("cards")
    await harness.env.settle()
    await harness.sit(f"Ann{shard}", f"Ben{shard}")
    return harness.live


async def signal(harness, event, *args):
    async def dispatch():
        harness.env.bot.dispatch(event, *args)

    await harness.run(dispatch())


@pytest.mark.parametrize("back", ["shard_resumed", "shard_ready"])
async def test_clocks_hold_only_while_their_own_shard_is_disconnected(open_harness, back):
    harness = await open_harness(discord={"shard_count": 2})
    first, second = await deal_on_shard(harness, 0), await deal_on_shard(harness, 1)
    dealt = first.table.version

    await signal(harness, "disconnect")  # discord.py sends both.
    await signal(harness, "shard_disconnect", 1)
    await signal(harness, back, 0)
    await harness.wait(LONG_ENOUGH)
    assert first.table.version > dealt
    assert second.table.version == dealt

    await signal(harness, back, 1)
    await harness.wait(LONG_ENOUGH)
    assert second.table.version > dealt


async def test_clocks_hold_while_the_only_connection_is_down(harness):
    await harness.sit("Ann", "Ben")
    dealt = harness.table.version
    await signal(harness, "disconnect")
    await harness.wait(LONG_ENOUGH)
    assert harness.table.version == dealt
    await signal(harness, "resumed")
    await harness.wait(LONG_ENOUGH)
    assert harness.table.version > dealt


@ON_POSTGRES
@pytest.mark.parametrize("own", [0, 1])
async def test_a_process_wakes_and_times_only_the_tables_of_its_shards(open_harness, own):
    harness = await open_harness(discord={"shard_count": 2})
    tables = [(await deal_on_shard(harness, shard)).table for shard in (0, 1)]
    harness.settings = harness.settings.model_copy(
        update={"discord": harness.settings.discord.model_copy(update={"shard_ids": (own,)})}
    )
    asked = len(harness.env.http_requests)

    await harness.restart()
    await harness.wait(LONG_ENOUGH)

    assert [messages.live.table.id for messages in harness.services.publisher.all_messages()] == [tables[own].id]
    versions = dict(await harness.services.db.read("SELECT table_id, version FROM table_changes"))
    assert [versions[table.id] > table.version for table in tables] == [own == 0, own == 1]
    assert [harness.services.owns(table.venue) for table in tables] == [own == 0, own == 1]
    assert harness.services.leads == (own == 0)
    assert not any(str(tables[1 - own].channel) in request.path for request in harness.env.http_requests[asked:])


@ON_POSTGRES
async def test_processes_divide_the_request_limit_by_their_shards(harness):
    def limit(**discord):
        settings = Settings(storage=harness.settings.storage, discord=discord)
        db = harness.services.db
        services = Services(harness.env.bot, settings, db, Tables(db), current, reads_chat=False)
        services.workers.close()
        return services.publisher.channels.per_second

    shares = [limit(shard_count=4, shard_ids=ids) for ids in ([2], [0, 1, 3])]
    assert shares == [limit() / 4, limit() * 3 / 4]
    assert limit(shard_count=4) == limit() < 50
