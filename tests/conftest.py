import logging

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.club", "tests.limits")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture
async def open_club(tmp_path, caplog):
    """Opens a `Club` with other settings. Any error in the bot's log fails the test, unless it clears the log."""
    from tests.club import Club

    clubs = []

    async def open_club(**settings):
        if clubs:
            await clubs.pop().close()  # simcord hosts one bot at a time.
        url = settings.pop("url", None) or tmp_path / f"{len(list(tmp_path.iterdir()))}.db"
        clubs.append(await Club(url, **settings).open())
        return clubs[0]

    yield open_club
    if clubs:
        await clubs.pop().close()
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(errors)


@pytest.fixture
async def club(open_club):
    return await open_club()
