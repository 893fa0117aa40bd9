"""A stored round of Mao remembers by position: marks, modes and counters are lists in the order of compilation.

`python -m tests.test_released_memory N` writes the fixture of format N, with the buttons that its hands showed.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from config import Storage
from engine.cards import card
from engine.mao import turns
from engine.players.mao.memory import from_notes
from storage import computer_memory as minds
from tests.cogs.mao.playing import lay, sit_at_mao
from tests.harness import Club

FIXTURES = Path(__file__).parent / "fixtures"
formats = pytest.mark.parametrize("format", sorted(path.stem[7:] for path in FIXTURES.glob("memory-*.sqlite")))

RULES = (
    'when the card is a 9, say "hearts {number of hearts played}, kings {number of kings played}"',
    'when the card is a 9, say "suits {run of suit changes}, colours {run of colour changes}"',
    'when the card is a heart, add 1 to the counter; when the card is a 9, say "counted {counter}"',
    'after a 3, until the next 3, when the card is a 9, say "threes"',
    'after a 4, until the next 4, when the card is a 9, say "fours"',
    'when the card is a 9, say "since {number of cards since the last 4}"',
)


async def write_fixture(format, scratch):
    club = await Club(scratch).open()
    ann, bo = club.person("Ann"), club.person("Bo")
    await sit_at_mao(club, ann, bo, secrets=RULES, delay="off")
    await bo.tap("More")
    await bo.tap("Add computer")
    await bo.tap("Back")
    await club.lay_out("2H", "3C 4C", top="10H")
    await lay(ann, "♥ 2", "Mao")
    await club.wait(31)
    await club.wait(200)  # Ann adds no rule.
    for person in (ann, bo):
        await person.tap("Next round")
    await club.lay_out("4H 5D 9D 2C 3C", "KH 9H 6C 10C", "5H QS 2S 3S", top="10H", stock="2D 3D 6D QC KC AC 6S 10S")
    await lay(ann, "♥ 4")
    await lay(bo, "♥ K")
    await club.wait(4)
    await lay(ann, "♦ 5")
    assert (club.round.top, club.round.turn) == ("5D", 1)
    buttons = {person.name: {each["label"]: each["custom_id"] for each in person.hand.buttons} for person in (ann, bo)}
    await club.close()
    with (FIXTURES / f"memory-{format}.json").open("x", encoding="utf-8") as file:
        json.dump(buttons, file, ensure_ascii=False, indent=1)
    with closing(sqlite3.connect(scratch)) as db:
        db.execute("VACUUM INTO ?", (str(FIXTURES / f"memory-{format}.sqlite"),))


async def reopen(club, tmp_path, format):
    people = club.person("Ann"), club.person("Bo")
    released = shutil.copy(FIXTURES / f"memory-{format}.sqlite", tmp_path / "released.db")
    club.settings = club.settings.model_copy(update={"storage": Storage(url=str(released))})
    await club.restart()
    await people[0].slash("table")
    for person in people:
        await person.slash("hand")
    return people


@formats
async def test_marks_modes_and_counters_mean_what_they_meant(club, tmp_path, format):
    await reopen(club, tmp_path, format)
    verdict = club.round.book.judge(club.round.memory, turns.deed(club.round, 0, card("9D")))
    assert [duty.wordings[0] for duty in verdict.duties] == [
        "hearts 3, kings 1",
        "suits 0, colours 0",
        "counted 3",
        "fours",
        "since 3",
    ]
    verdict = club.round.book.judge(club.round.memory, turns.deed(club.round, 1, card("9D")))
    assert verdict.memory.marks.streaks == ((2, 0), (6, 0))


@formats
async def test_a_computers_notes_open_and_play_goes_on_by_the_old_buttons(club, tmp_path, format):
    _, bo = await reopen(club, tmp_path, format)
    [(notes, _)] = await club.run(minds.recall(club.house.db, club.table, [-1]))
    assert from_notes(notes).round is not None
    assert from_notes(notes).cases

    old = json.loads((FIXTURES / f"memory-{format}.json").read_text("utf-8"))["Bo"]
    await club.wait(1.1)
    await bo.send(bo.hand, old["Draw"])
    assert (len(club.round.hands[1]), club.round.turn) == (4, 2)
    moves = club.round.moves
    await club.wait(25)
    assert club.round.moves > moves


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(write_fixture(int(sys.argv[1]), Path(folder, "scratch.db")))
