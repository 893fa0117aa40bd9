import pytest

from storage.connection import connect
from storage.tables import Tables


@pytest.fixture(params=["sqlite", "postgresql"])
def database_kind(request):
    return request.param


@pytest.fixture
def url(new_database):
    return new_database()


@pytest.fixture
async def db(url):
    db = await connect(url)
    yield db
    await db.close()


@pytest.fixture
def tables(db):
    return Tables(db, seeds=lambda: 1)
