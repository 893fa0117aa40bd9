import pytest

from cogs.core.base import House
from config import Settings
from storage.tables import Tables
from tests.postgres import ON_POSTGRES

LONG_ENOUGH = 100  # For a stand-in to move.


async def deal_on_shard(club, shard):
    club.guild = club.env.create_guild(shard_id=shard)
    club.channel = club.guild.create_text_channel("cards")
    await club.env.settle()
    await club.sit(f"Ann{shard}", f"Ben{shard}")
    return club.live


async def signal(club, event, *args):
    async def dispatch():
        club.env.bot.dispatch(event, *args)

    await club.run(dispatch())


@pytest.mark.parametrize("back", ["shard_resumed", "shard_ready"])
async def test_clocks_hold_only_while_their_own_shard_is_disconnected(open_club, back):
    club = await open_club(discord={"shard_count": 2})
    first, second = await deal_on_shard(club, 0), await deal_on_shard(club, 1)
    dealt = first.table.version

    await signal(club, "disconnect")  # discord.py sends both.
    await signal(club, "shard_disconnect", 1)
    await signal(club, back, 0)
    await club.wait(LONG_ENOUGH)
    assert first.table.version > dealt
    assert second.table.version == dealt

    await signal(club, back, 1)
    await club.wait(LONG_ENOUGH)
    assert second.table.version > dealt


async def test_clocks_hold_while_the_only_connection_is_down(club):
    await club.sit("Ann", "Ben")
    dealt = club.table.version
    await signal(club, "disconnect")
    await club.wait(LONG_ENOUGH)
    assert club.table.version == dealt
    await signal(club, "resumed")
    await club.wait(LONG_ENOUGH)
    assert club.table.version > dealt


@ON_POSTGRES
@pytest.mark.parametrize("own", [0, 1])
async def test_a_process_wakes_and_times_only_the_tables_of_its_shards(open_club, own):
    club = await open_club(discord={"shard_count": 2})
    tables = [(await deal_on_shard(club, shard)).table for shard in (0, 1)]
    club.settings = club.settings.model_copy(
        update={"discord": club.settings.discord.model_copy(update={"shard_ids": (own,)})}
    )
    asked = len(club.env.http_requests)

    await club.restart()
    await club.wait(LONG_ENOUGH)

    assert [stage.live.table.id for stage in club.house.publisher.stages()] == [tables[own].id]
    versions = dict(await club.house.db.read("SELECT id, version FROM tables"))
    assert [versions[table.id] > table.version for table in tables] == [own == 0, own == 1]
    assert [club.house.owns(table.guild) for table in tables] == [own == 0, own == 1]
    assert club.house.leads == (own == 0)
    assert not any(str(tables[1 - own].channel) in request.path for request in club.env.http_requests[asked:])


@ON_POSTGRES
async def test_processes_divide_the_request_limit_by_their_shards(club):
    def limit(**discord):
        settings = Settings(storage=club.settings.storage, discord=discord)
        house = House(club.env.bot, settings, club.house.db, Tables(club.house.db), reads_chat=False)
        house.workers.close()
        return house.publisher.channels.per_second

    shares = [limit(shard_count=4, shard_ids=ids) for ids in ([2], [0, 1, 3])]
    assert shares == [limit() / 4, limit() * 3 / 4]
    assert limit(shard_count=4) == limit() < 50
