import socket

from tests.process.hosting import check_conduct
from tests.process.monitoring import MONITORED, fetch, health_becomes, metrics_reach
from tests.process.players import Table
from tests.wording import shows


async def test_health_follows_the_gateway_and_the_database_and_metrics_follow_play(world, unstarted, tmp_path):
    bot = unstarted
    bot.env |= MONITORED
    await bot.start()
    await health_becomes(bot, 200, database=True, discord=True)
    unplayed = await metrics_reach(bot, bool)

    table = await Table.open(world, "maumau", 2)  # A command, Join and Deal.
    found = await metrics_reach(bot, lambda now: now["maumau_taps_total"] == 3 and not now["maumau_refresh_queue"])
    assert found["maumau_tap_seconds_count"] == 3 and found["maumau_tap_seconds_sum"] > 0
    assert (found["maumau_moves_total maumau"], found["maumau_moves_total mao"]) == (3, 0)
    assert (found["maumau_tables maumau"], found["maumau_tables mao"], found["maumau_shards_connected"]) == (1, 0, 1)
    assert (found["maumau_servers"], found["maumau_active_players hour"], found["maumau_active_players day"]) == (
        1,
        2,
        2,
    )
    assert found.keys() == unplayed.keys(), "play must add no label"

    outage = world.inject("PATCH ", status=400, code=50035, hang=True)
    await table.play(taps=2)
    await metrics_reach(bot, lambda now: now["maumau_refresh_queue"] > 0)
    outage.end()
    await metrics_reach(bot, lambda now: now["maumau_failures_total discord"] > 0)

    world.gateway.up.clear()
    await world.gateway.drop()
    await health_becomes(bot, 503, database=True, discord=False)
    world.gateway.up.set()
    await health_becomes(bot, 200, database=True, discord=True)

    (tmp_path / "maumau.db").unlink()
    await health_becomes(bot, 503, database=False, discord=True)
    player = table.players[0]
    await player.user.slash(table.channel, "maumau leave")
    assert shows(player.told, "storage-damaged") and "has been deleted or replaced" in bot.output
    assert await bot.stop(patience=60) == 0


async def test_a_port_that_is_taken_stops_the_start_with_its_key(world, unstarted):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        unstarted.env |= MONITORED | {"MAUMAU_MONITOR__PORT": str(taken.getsockname()[1])}
        unstarted.spawn()
        assert await unstarted.exited() == 2
    assert "each process needs a free monitor.port" in unstarted.output
    assert world.gateway.identifies == 0
    check_conduct(world, unstarted)


async def test_without_the_extra_health_is_served_and_metrics_say_what_is_missing(unstarted, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['prometheus_client'] = None")
    unstarted.env |= MONITORED | {"PYTHONPATH": str(tmp_path)}
    await unstarted.start()
    await health_becomes(unstarted, 200, database=True, discord=True)
    status, text = await fetch(unstarted, "/metrics")
    assert status == 501 and "pip install '.[metrics]'" in text
