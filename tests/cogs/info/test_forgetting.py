"""`/maumau forget` leaves nothing that a person wrote, and every screen stays true."""

import re
from pathlib import Path

import pytest

from engine.settings.presets import BUILT_IN, changed
from engine.table.settings import ChangeSettings
from storage import presets
from storage.db.database import Statement
from storage.tables.serialization import COLUMNS, PARTS, dump_state, load_row
from storage.upgrades import note_first_hosts
from tests.cogs.mao import editing
from tests.cogs.mao.playing import lay, more, say, sit_at_mao
from tests.cogs.puzzle.playing import set_today, type_guess
from tests.cogs.settings.setting_rules import press
from tests.wording import msg, shows

BASE = 'when the card is a 9, say "zqbase"'
OTHERS = 'when the card is a king, say "hail"'
PLACES = ["name", "base", "rule", "honour", "said", "chat", "drawer", "charge", "preset", "pasted", "draft", "puzzle"]


@pytest.fixture
def database_kind():
    return "sqlite"


def files(harness):
    return b"".join(Path(harness.settings.storage.url + ending).read_bytes() for ending in ("", "-wal"))


async def marks(harness):
    """The marked texts in the database's files, and in the changes that are compressed there."""
    found = files(harness)
    for row in await harness.services.db.read(f"SELECT {COLUMNS} FROM {PARTS}"):
        found += "".join(dump_state(load_row(row)[0])[:2]).encode()
    return {mark.decode() for mark in re.findall(f"zq({'|'.join(PLACES)})".encode(), found)}


async def forget(person):
    await person.slash("forget")
    await person.confirm()
    assert person.told == msg("forgotten")


async def apply(harness, move):
    await harness.run(harness.services.tables.apply(harness.live, move))


async def add_rule(harness, author, others, text, keep):
    await editing.win_round(harness, author)
    await author.tap_table("button-add-rule")
    await editing.fill(author, "editor-ask-sentence", text)
    await editing.press(author, keep)
    for person in (author, *others):
        await person.tap_table("button-next-round")
    await author.tap_table("button-hand")


async def test_nothing_that_a_person_wrote_is_left_in_the_databases_files(harness):
    ann, bo, cy = harness.person("zqname", moderator=True), harness.person("Bo"), harness.person("Cy")
    await ann.slash("settings")
    pasted = """game = "mao"\nbase = ['when the card is a 4, say "zqpasted"']"""
    await ann.submit(await press(ann, "settings-paste"), name="zqpreset", text=pasted)
    await set_today(harness)
    await ann.slash("puzzle")
    await type_guess(ann, "zqpuzzle")

    await sit_at_mao(harness, ann, bo, cy, base=[BASE], referee="helps", talking="free")
    await add_rule(harness, ann, (bo, cy), "no zqhonour", "editor-keep-as-honour")
    await add_rule(harness, ann, (bo, cy), 'when the card is a 5, say "zqrule"', "editor-keep")
    await harness.lay_out("9H 5C 6C 7C", "5H 4C 5D 6D", "5S 9S 4D 6S", top="10H")
    await lay(ann, "♥ 9", "zqsaid")
    await lay(bo, "♥ 5")
    await ann.tap("button-penalty")
    await ann.submit(await ann.tap("button-own-charge"), text="zqcharge")
    await harness.wait(20)  # The referee names the phrases that were missing.
    await lay(cy, "♠ 5", "zqrule, zqsaid")
    await say(bo, "zqbase")
    await ann.say("zqchat")
    await say(ann, "zqdrawer")
    await more(ann, "button-notes")
    await press(ann, "notes-guess")
    await editing.fill(ann, "editor-ask-sentence", "zqdraft")

    assert await marks(harness) == set(PLACES)
    await forget(ann)
    assert await marks(harness) == set()
    assert str(ann.id).encode() not in files(harness)
    assert await presets.of_server(harness.services.db, harness.guild.id) == {"Preset 1": BUILT_IN["mao"]}
    assert "zq" not in harness.board.text + bo.hand.text + "".join(bo.hand.labels)


async def test_a_forgotten_rule_is_not_enforced_and_the_reveal_says_that_it_is_gone(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=[BASE], referee="always")
    await harness.lay_out("2C 3C", "9H 4C 5D", "9D 4D 6S", top="10H")
    await forget(ann)
    await harness.wait(5)
    await lay(bo, "♥ 9")
    await harness.wait(20)
    assert (harness.round.top, len(harness.round.hands[1])) == ("9H", 2)
    for person in (bo, cy):
        await person.slash("stop")
        await person.confirm()
    assert shows(harness.board, "reveal-forgotten", number=1)
    await forget(bo)
    await cy.tap_table("button-base-rules")
    assert shows(cy.told, "button-base-rules")
    assert "Bo" not in harness.board.text


@pytest.mark.parametrize("noted", [True, False], ids=["author noted", "written under the first release"])
async def test_base_rules_go_from_the_channel_and_its_next_table_but_anothers_stay(harness, noted):
    ann, bo = await harness.sit("Ann", "Bo", game="mao", rules=changed(BUILT_IN["mao"], {"base": [BASE]}))
    if not noted:
        await harness.run(harness.services.db.write(Statement("DELETE FROM authors")))
        await harness.run(note_first_hosts(harness.services.db))
    for person in (ann, bo):
        await person.stop()
    await harness.sit(bo, "Cy", game="mao", deal=False)
    await apply(harness, ChangeSettings(bo.id, "mao", {"base": (BASE, OTHERS)}))
    await bo.deal()
    await forget(ann)
    assert await marks(harness) == set()
    assert (harness.table.game.rules.base, [rule.number for rule in harness.round.rules]) == ((OTHERS,), [-1])


async def test_computers_forget_a_phrase_that_they_have_learnt(harness):
    ann, bo = await harness.sit("Ann", "Bo", preset="mao-first-time", computers=2)
    await harness.lay_out("9H 5C 6C 7C", "5H 4C 5D 6D", "5D 9D 4D 6H", "5C 9C 4H 6C", top="10H")
    await lay(ann, "♥ 9", "zqsaid")
    await harness.wait(10)
    await forget(ann)
    await bo.tap("button-take")
    await harness.wait(15)
    assert await harness.services.db.read("SELECT 1 FROM minds WHERE notes <> ''")
    assert await marks(harness) == set()
