import logging
import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.harness", "tests.limits")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    """A server that the tests share. One that stops it makes its own `Server`."""
    from tests.postgres import Server

    with Server() as server:
        yield server


@pytest.fixture
def database_kind():
    """TEST_DATABASE=postgresql moves every club there. A test can also parametrize this name."""
    return os.environ.get("TEST_DATABASE", "sqlite")


@pytest.fixture
def new_database(database_kind, tmp_path, request):
    """Each call gives the URL of an empty database."""
    if database_kind == "sqlite":
        yield lambda: str(tmp_path / f"{len(list(tmp_path.iterdir()))}.db")
    else:
        assert database_kind == "postgresql", "TEST_DATABASE is sqlite or postgresql"
        server = request.getfixturevalue("postgres")
        yield server.new_database
        server.drop_databases()


@pytest.fixture
async def open_club(new_database, caplog):
    """Opens a `Club` with other settings. Any error in the bot's log fails the test, unless it clears the log."""
    from tests.harness import Club

    clubs = []

    async def open_club(**settings):
        if clubs:
            await clubs.pop().close()  # simcord hosts one bot at a time.
        url = settings.pop("url", None) or new_database()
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
