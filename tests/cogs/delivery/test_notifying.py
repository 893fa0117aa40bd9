"""Only a ping notifies. Besides, `tests/limits.py` checks that of every request in every test."""

from cogs.delivery.messages import BURIED_AFTER
from cogs.ui.components import Upload, screen


async def test_every_public_message_but_a_ping_is_silent(harness):
    def is_silent():
        return bool(harness.stored()[-1].flags & 1 << 12)

    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    await ann.slash("table")
    assert is_silent()

    old = harness.board.id
    for _ in range(BURIED_AFTER):
        await bo.say("hello")
    await ann.tap("♥ 9")
    assert harness.board.id == harness.stored()[-1].id != old and is_silent()

    publisher = harness.services.publisher
    assert await harness.run(
        publisher.asides.post(publisher.messages(harness.live), screen(Upload("chart.png", b"png")))
    )
    posts = [each for each in harness.env.http_requests if each.method == "POST" and "/channels/" in each.path]
    assert posts[-1].json["flags"] & 1 << 12

    await harness.wait(40)
    assert harness.public[-1].text.startswith(f"<@{bo.id}>") and not is_silent()
