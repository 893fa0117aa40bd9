"""Everyone at a table can be told apart, and no name or quotation makes a message too long."""

import random

import pytest

from cogs.ui.components import MAX_TEXT, screen, width
from cogs.ui.escape import plain
from cogs.ui.i18n import Words
from cogs.ui.names import distinct_names, short_names
from tests.wording import english

REFEREE, NAMELESS = english("referee"), [english("nameless", number=id) for id in (101, 102, 103)]


def names(*nicknames):
    return list(distinct_names(tuple(enumerate(nicknames, 101)), Words("en")).values())


@pytest.mark.parametrize(
    ("nicknames", "shown"),
    [
        (["Ann", "Bo 🎉", "Björn", "美咲"], ["Ann", "Bo 🎉", "Björn", "美咲"]),
        (["Ann", "Ann", "Ann #2"], ["Ann", "Ann #3", "Ann #2"]),
        (["Cora", "\u0421\u043era", "C\u200bora"], ["Cora", "\u0421\u043era #2", "C\u200bora #3"]),
        ([REFEREE, "schiri.", "🤖 Bot 1", "\u3164🤖Bot 2"], [f"👤 {REFEREE}", "👤 schiri.", "👤 Bot 1", "👤 Bot 2"]),
        (["\u200b", "\u3164", "\u2800\ufe0f", NAMELESS[0]], [*NAMELESS, f"{NAMELESS[0]} #2"]),
        (["🤖 Volt", "🐼 tofu", "Ann 🤖", "Voltaire"], ["👤 Volt", "👤 🐼 tofu", "Ann", "Voltaire"]),
        (["▶ Ann", "Bo · host"], ["Ann", "Bo host"]),
    ],
)
def test_only_a_name_that_could_mislead_is_changed(nicknames, shown):
    assert names(*nicknames) == shown


def test_names_that_differ_only_where_they_are_cut_stay_apart():
    shown = names(*("<" * 31 + letter for letter in "abcdefghjkmn"))
    assert len(set(shown)) == 12
    assert max(width(plain(name)) for name in shown) <= 70


def test_names_stay_apart_where_they_are_shortened():
    alike = (f"_{'x' * 20}{number}xx" for number in range(7))
    long = ("Alexander Berg", "Alexander Borg", "Alexandra", "Alexandra #2", "Al", *alike)
    for room in (9.0, 14.0):
        assert len(set(short_names(long, room))) == 12


def test_clipped_text_is_short_after_escaping_and_no_escape_is_split():
    chance = random.Random(0)
    for _ in range(300):
        typed, most = "".join(chance.choices("<@*\\a.🂡 ", k=chance.randrange(90))), chance.randrange(4, 60)
        shown = plain(typed, most)
        assert width(shown) <= most * 3 // 2
        assert plain(typed).startswith(shown.removesuffix("…").rstrip())
        assert "\\…" not in shown.replace("\\\\", "")


@pytest.mark.parametrize("long", ["line\n" * 900, "ä" * 5000, "語" * 3000], ids=["lines", "one line", "bytes"])
def test_the_longest_text_of_an_overfull_message_gives_way(long):
    first, cut, last = (part.content for part in screen("Ann", long, "Bo").parts)
    assert (first, cut[-1], last) == ("Ann", "…", "Bo")
    assert 2000 < len(cut) <= MAX_TEXT - 5
    assert len(cut.encode()) <= 2 * MAX_TEXT
