from config import Blocked
from tests.cogs.table.playing import forget
from tests.wording import shows


async def block(harness, **ids):
    harness.settings = harness.settings.model_copy(update={"blocked": Blocked(**ids)})
    await harness.restart()


async def test_a_blocked_person_can_only_have_their_data_deleted_and_the_others_play_on(open_harness):
    harness = await open_harness(operator={"contact": "cards@example.org"})
    ann, bo, _ = await harness.sit("Ann", "Bo", "Cy", game="mao")
    await block(harness, users=[bo.id])
    version = harness.table.version
    await bo.tap("button-take")
    await bo.say("let me in")
    assert shows(bo.told, "blocked-user") and "cards@example.org" in bo.told and harness.table.version == version
    await forget(bo)
    assert shows(bo.told, "forgotten")
    await ann.tap("button-take")
    assert harness.table.players[0].moves == 1


async def test_a_blocked_server_stays_quiet_and_its_members_can_play_elsewhere(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await block(harness, servers=[harness.guild.id])
    before = len(harness.env.http_requests)
    await harness.wait(200)
    assert len(harness.env.http_requests) == before
    await ann.slash("hand")
    assert shows(ann.told, "blocked-server")
    await harness.enter_dm(ann).slash("start")
    assert harness.table.host == ann.id
