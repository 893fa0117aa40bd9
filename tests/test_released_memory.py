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
from engine.base.cards import card
from engine.mao.round import turns
from engine.mao.stored import load_minds
from storage.tables import computer_memory
from tests.cogs.mao.playing import lay, sit_at_mao
from tests.harness import Harness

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
    harness = await Harness(scratch).open()
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await sit_at_mao(harness, ann, bo, secrets=RULES, delay="off")
    await bo.tap("button-more")
    await bo.tap("button-computer")
    await bo.tap("button-back")
    await harness.lay_out("2H", "3C 4C", top="10H")
    await lay(ann, "♥ 2", "Mao")
    await harness.wait(31)
    await harness.wait(200)  # Ann adds no rule.
    for person in (ann, bo):
        await person.tap("button-next-round")
    await harness.lay_out("4H 5D 9D 2C 3C", "KH 9H 6C 10C", "5H QS 2S 3S", top="10H", stock="2D 3D 6D QC KC AC 6S 10S")
    await lay(ann, "♥ 4")
    await lay(bo, "♥ K")
    await harness.wait(4)
    await lay(ann, "♦ 5")
    assert (harness.round.top, harness.round.turn) == ("5D", 1)
    buttons = {person.name: {each["label"]: each["custom_id"] for each in person.hand.buttons} for person in (ann, bo)}
    await harness.close()
    with (FIXTURES / f"memory-{format}.json").open("x", encoding="utf-8") as file:
        json.dump(buttons, file, ensure_ascii=False, indent=1)
    with closing(sqlite3.connect(scratch)) as db:
        db.execute("VACUUM INTO ?", (str(FIXTURES / f"memory-{format}.sqlite"),))


async def reopen(harness, tmp_path, format):
    people = harness.person("Ann"), harness.person("Bo")
    released = shutil.copy(FIXTURES / f"memory-{format}.sqlite", tmp_path / "released.db")
    harness.settings = harness.settings.model_copy(update={"storage": Storage(url=str(released))})
    await harness.restart()
    await people[0].slash("table")
    for person in people:
        await person.slash("hand")
    return people


@formats
async def test_marks_modes_and_counters_mean_what_they_meant(harness, tmp_path, format):
    await reopen(harness, tmp_path, format)
    verdict = harness.round.book.judge(harness.round.memory, turns.deed(harness.round, 0, card("9D")))
    assert [duty.wordings[0] for duty in verdict.duties] == [
        "hearts 3, kings 1",
        "suits 0, colours 0",
        "counted 3",
        "fours",
        "since 3",
    ]
    verdict = harness.round.book.judge(harness.round.memory, turns.deed(harness.round, 1, card("9D")))
    assert verdict.memory.marks.streaks == ((2, 0), (6, 0))


@formats
async def test_a_computers_notes_open_and_play_goes_on_by_the_old_buttons(harness, tmp_path, format):
    _, bo = await reopen(harness, tmp_path, format)
    recalled = await harness.run(computer_memory.recall(harness.services.db, harness.table, [-1]))
    [mind] = load_minds({-1: recalled[-1].notes})
    assert mind.round and mind.cases

    old = json.loads((FIXTURES / f"memory-{format}.json").read_text("utf-8"))["Bo"]
    await harness.wait(1.1)
    await bo.send(bo.hand, old["Draw"])
    assert (len(harness.round.hands[1]), harness.round.turn) == (4, 2)
    moves = harness.round.moves
    await harness.wait(25)
    assert harness.round.moves > moves


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(write_fixture(int(sys.argv[1]), Path(folder, "scratch.db")))
