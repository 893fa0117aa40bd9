import pytest

from engine.players.maumau import search


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(search, "_WORK", 600)
