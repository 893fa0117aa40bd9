"""A group's own base rules reach only their author before the reveal."""

import json

import pytest

from engine.protocol import Refused
from engine.settings.presets import BUILT_IN, from_toml
from engine.table.hosting import Clear, HandOver, Rest
from engine.table.settings import ChangeSettings
from storage.db.database import Statement
from tests.cogs.maumau.playing import edit_round
from tests.cogs.settings.setting_rules import boxes, file_of, latest, offered, pick, press
from tests.cogs.settings.test_server import saved

SECRET = 'when the card is a joker, say "rhubarb"'


async def apply(harness, move):
    await harness.run(harness.services.tables.apply(harness.live, move))


async def open_form(person):
    await person.tap_table("Rules")
    return await press(person, "Secrets", "Write our own")


async def exported(person):
    await person.slash("rules")
    await press(person, "Export")
    return from_toml(file_of(person)[1]).base


@pytest.fixture
async def lobby(harness):
    """Ann has written base rules, and Bo, who manages the server, sits with her."""
    ann, bo = await harness.sit("Ann", harness.person("Bo", moderator=True), game="mao", deal=False)
    await ann.submit(await open_form(ann), base=SECRET)
    return ann, bo


@pytest.fixture
async def put_away(harness, lobby):
    """Their evening has begun, and is put away."""
    await lobby[0].deal()
    await apply(harness, Clear(lobby[0].id))
    return lobby


async def test_a_new_lobby_plays_the_channels_base_rules_and_shows_them_only_to_their_author(harness, put_away):
    ann, bo = put_away
    await bo.slash("start", game="mao")
    assert harness.table.game.rules.base == (SECRET,)
    form = await open_form(bo)
    assert boxes(form) == {"base": ""} and "only their author" in json.dumps(form.modal)
    assert await exported(bo) is None and "leaves them out" in bo.told
    await bo.leave()
    await ann.slash("start", game="mao")
    assert boxes(await open_form(ann)) == {"base": SECRET} and await exported(ann) == (SECRET,)


@pytest.mark.parametrize("how", ["hand-over", "waking"])
async def test_a_new_host_may_replace_the_base_rules_but_not_read_them(harness, lobby, how):
    ann, bo = lobby
    if how == "hand-over":
        await apply(harness, HandOver(ann.id, bo.id))
    else:
        await apply(harness, Rest())
        await bo.tap_table("Add computer")
    assert harness.table.host == bo.id
    assert (await exported(bo), await exported(ann)) == (None, (SECRET,))
    form = await open_form(bo)
    assert boxes(form) == {"base": ""}
    await bo.submit(form, base="kings skip")
    assert (await exported(bo), await exported(ann)) == (("kings skip",), None)


async def test_a_sentence_in_common_opens_nobodys_rules_and_closes_nobodys(harness, lobby):
    ann, bo = lobby
    await apply(harness, HandOver(ann.id, bo.id))
    await bo.submit(await open_form(bo), base=f"{SECRET}\nkings skip")
    assert (await exported(bo), await exported(ann)) == ((SECRET, "kings skip"), None)


async def test_a_manager_saves_the_channels_rules_without_anothers_base_rules(harness, put_away):
    _, bo = put_away
    await bo.slash("settings")
    await bo.submit(await press(bo, "Save these"), name="Ours")
    assert await saved(harness) == {"Ours": BUILT_IN["mao"]} and "Saved without" in bo.told


async def test_a_presets_base_rules_are_played_by_all_and_read_by_whoever_imported_it(harness):
    mo, meg = (harness.person(name, moderator=True) for name in ("Mo", "Meg"))
    await mo.slash("settings", file=("Ours.toml", f"game = 'mao'\nbase = ['{SECRET}']".encode()))
    for manager, base in ((meg, None), (mo, (SECRET,))):
        await manager.slash("settings")
        await manager.choose("Ours · Mao", on=latest(manager), menu="Open one")
        await press(manager, "Export")
        assert from_toml(file_of(manager)[1]).base == base
    await meg.slash("start", game="mao")
    await meg.tap_table("Rules")
    await pick(meg, "Ours · Mao")
    assert harness.table.game.rules.base == (SECRET,)
    assert boxes(await open_form(meg)) == {"base": ""} and await exported(meg) is None


async def test_base_rules_from_before_authors_were_noted_are_the_first_hosts(harness, put_away):
    await harness.run(harness.services.db.write(Statement("DELETE FROM authors", ())))
    for person, base in zip(put_away, ((SECRET,), None), strict=True):
        await person.slash("start", game="mao")
        assert await exported(person) == base
        await person.leave()


async def test_an_operators_base_rules_are_no_secret_from_the_host(open_harness):
    harness = await open_harness(presets={"house": BUILT_IN["mao"].model_copy(update={"base": (SECRET,)})})
    ann, bo = await harness.sit("Ann", "Bo", preset="house", deal=False)
    assert (await exported(ann), await exported(bo)) == ((SECRET,), None)


async def test_no_dictator_is_brought_in_over_base_rules_that_have_been_dealt(harness, lobby):
    ann, bo = lobby
    await ann.deal()
    await harness.edit_table(edit_round(over=True))
    await harness.edit_table(lambda table: setattr(table.game, "drafters", ()))
    await apply(harness, HandOver(ann.id, bo.id))
    await apply(harness, ChangeSettings(bo.id, "mao", {"hand": 5}))
    with pytest.raises(Refused, match="evening-running"):
        await apply(harness, ChangeSettings(bo.id, "mao", {"variant": "dictator"}))
    await bo.slash("rules")
    await press(bo, "Change", "Penalties")
    assert "Only a dictator punishes" not in offered(latest(bo))
