import gc
import logging
import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.harness", "tests.limits")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # At the default, collecting takes a tenth of the tests' time.


def pytest_collection_modifyitems(items):
    """The tests of the real process mostly wait. If they came last, nothing would be left to keep the cores busy."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/process/"))


def pytest_collection_finish():
    gc.collect()
    gc.freeze()  # The modules and the collected tests stay for good.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A connection that is cut while asyncpg opens it leaves a future behind, which logs an error when it is collected.

    That must not happen during a later test, which would fail for an error in its log.
    """
    outcome = yield
    if "postgres" in item.nodeid:
        gc.collect()
    return outcome


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """The tests of the real process mostly wait for its clocks, so one more than the cores keeps those busy."""
    return (yield) + 1


@pytest.fixture(autouse=True)
def last_seat_deals(monkeypatch):
    """So that the host leads in every test. One that wants the dealer drawn overrides this fixture."""
    monkeypatch.setattr("engine.table.dealing.draw_dealer", lambda seats, seed: seats - 1)


@pytest.fixture(scope="session")
def postgres():
    """A server that the tests share. One that stops it makes its own `Server`."""
    from tests.postgres import Server

    with Server() as server:
        yield server


@pytest.fixture
def database_kind():
    """TEST_DATABASE=postgresql moves every harness there. A test can also parametrize this name."""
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
async def open_harness(new_database, caplog):
    """Opens a `Harness` with other settings. Any error in the bot's log fails the test, unless it clears the log."""
    from tests.harness import Harness

    harnesses = []

    async def open_harness(**settings):
        if harnesses:
            await harnesses.pop().close()  # simcord hosts one bot at a time.
        url = settings.pop("url", None) or new_database()
        harnesses.append(await Harness(url, **settings).open())
        return harnesses[0]

    yield open_harness
    if harnesses:
        await harnesses.pop().close()
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(errors)


@pytest.fixture
async def harness(open_harness):
    return await open_harness()


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr("engine.maumau.players.search._WORK", 600)
