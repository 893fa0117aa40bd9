"""A group's own base rules reach only their author before the reveal."""

import json

import pytest

from engine.base.events import Refused
from engine.mao.evening.secrets import PickDictator
from engine.settings.presets import BUILT_IN, from_toml
from engine.table.hosting import HandOver, PutAway, Rest, Stop
from engine.table.settings import ChangeSettings
from engine.table.view import view
from storage.db.database import Statement
from storage.upgrades import note_first_hosts
from tests.cogs.maumau.playing import edit_round
from tests.cogs.settings.setting_rules import boxes, file_of, latest, offered, pick, press, saved_preset
from tests.cogs.settings.test_server import saved
from tests.wording import Verbatim, msg, shows

SECRET = 'when the card is a joker, say "rhubarb"'


async def apply(harness, move):
    await harness.run(harness.services.tables.apply(harness.live, move))


async def open_form(person):
    await person.tap_table("button-rules")
    return await press(person, "page-secrets", "ruleset-base-write")


async def exported(person):
    await person.slash("rules")
    await press(person, "ruleset-export")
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
    await apply(harness, PutAway(lobby[0].id))
    return lobby


async def test_a_new_lobby_plays_the_channels_base_rules_and_shows_them_only_to_their_author(harness, put_away):
    ann, bo = put_away
    await bo.slash("start", game="mao")
    assert harness.table.game.rules.base == (SECRET,)
    form = await open_form(bo)
    assert boxes(form) == {"base": ""} and shows(json.dumps(form.modal, ensure_ascii=False), "ruleset-base-secret")
    assert await exported(bo) is None and shows(bo.told, "ruleset-exported-without-base")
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
        await bo.tap_table("button-computer")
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
    await bo.submit(await press(bo, "settings-save"), name="Ours")
    assert await saved(harness) == {"Ours": BUILT_IN["mao"]} and shows(bo.told, "settings-saved-no-base")


async def test_a_presets_base_rules_are_played_by_all_and_read_by_whoever_imported_it(harness):
    mo, meg = (harness.person(name, moderator=True) for name in ("Mo", "Meg"))
    await mo.slash("settings", file=("Ours.toml", f"game = 'mao'\nbase = ['{SECRET}']".encode()))
    for manager, base in ((meg, None), (mo, (SECRET,))):
        await manager.slash("settings")
        await manager.choose(saved_preset("Ours", "mao"), on=latest(manager), menu="settings-open")
        await press(manager, "settings-export")
        assert from_toml(file_of(manager)[1]).base == base
    await meg.slash("start", game="mao")
    await meg.tap_table("button-rules")
    await pick(meg, Verbatim("Ours"))
    assert harness.table.game.rules.base == (SECRET,)
    assert boxes(await open_form(meg)) == {"base": ""} and await exported(meg) is None


async def test_base_rules_from_before_authors_were_noted_are_the_first_hosts(harness, put_away):
    await harness.run(harness.services.db.write(Statement("DELETE FROM authors", ())))
    await harness.run(note_first_hosts(harness.services.db))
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
    await press(bo, "ruleset-change", "page-penalties")
    assert msg("setting-variant-dictator") not in offered(latest(bo))


async def rules_of_the_dictator(person):
    await person.tap("button-more")
    await person.tap("button-my-rules")
    return person.told


async def revealed_to(person):
    await apply(person.harness, Stop(99, moderator=True))
    await person.tap_table("button-base-rules")
    return person.told


@pytest.mark.parametrize("deals", [False, True], ids=["in the lobby", "after a deal"])
async def test_a_strangers_table_shows_them_to_no_dictator_and_at_no_reveal(harness, put_away, deals):
    _, bo = put_away
    await bo.slash("start", game="mao", computers=1)
    await harness.wait(0.001)
    await apply(harness, ChangeSettings(bo.id, "mao", {"variant": "dictator", "secret_rules": 0}))
    await apply(harness, PickDictator(bo.id, bo.id))
    if deals:
        await bo.deal()
        assert len(harness.round.rules) == 1 and shows(await rules_of_the_dictator(bo), "base-withheld")
        assert shows(await revealed_to(bo), "base-withheld")
        await bo.tap_table("button-beliefs")
    else:
        assert view(harness.table, bo.id).game.sees_all and view(harness.table, bo.id).game.base == ()
        await bo.leave()
    assert "rhubarb" not in json.dumps(harness.sent)
    await bo.slash("start", game="mao")
    assert await exported(bo) is None


async def test_dealing_an_absent_author_in_does_not_open_them_but_their_own_move_does(harness, lobby):
    ann, bo = lobby
    await apply(harness, ChangeSettings(ann.id, "mao", {"variant": "dictator"}))
    await apply(harness, PickDictator(ann.id, bo.id))
    await press(ann, "ruleset-close")
    await bo.deal()
    assert view(harness.table, bo.id).game.base == ()
    await harness.lay_out("2C 3C", "4D 5S", top="9H")
    await ann.tap("button-take")
    assert "rhubarb" in await rules_of_the_dictator(bo)


async def test_after_the_reveal_any_of_its_players_can_host_and_edit_them(harness, lobby):
    ann, bo = lobby
    await ann.deal()
    assert "rhubarb" in await revealed_to(bo)
    cy = harness.person("Cy")
    await cy.slash("start", game="mao")
    assert await exported(cy) is None
    await cy.leave()
    await harness.sit(bo, cy, game="mao", deal=False)
    assert boxes(await open_form(bo)) == {"base": SECRET}
    await bo.deal()
    assert "rhubarb" in await revealed_to(cy)
