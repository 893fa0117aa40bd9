"""A server's presets and its default, through the real cogs."""

import asyncio
import json

import discord
import pytest

from cogs.settings.server import ServerSettings
from cogs.ui.ids import component_id
from engine.base.events import Refused
from engine.settings.presets import BUILT_IN, changed, from_toml
from storage import presets
from storage.db.database import Unavailable
from tests.cogs.settings.setting_rules import boxes, chosen, file_of, latest, offered, pick, press
from tests.harness import Person
from tests.postgres import BOTH_DATABASES

SIX = changed(BUILT_IN["standard"], {"hand": 6})
OWN_BASE = changed(BUILT_IN["mao"], {"base": ['when the card is a heart, say "rhubarb"']})


@pytest.fixture
def mod(harness):
    return harness.person("Mo", moderator=True)


async def saved(harness):
    return await harness.run(presets.of_server(harness.services.db, harness.guild.id))


async def add_presets(harness, **named):
    for name, rules in named.items():
        await harness.run(presets.add(harness.services.db, harness.guild.id, name, rules))


async def save_as(mod, name):
    await mod.slash("settings")
    await mod.submit(await press(mod, "Save these"), name=name)


async def set_default(mod, label):
    await mod.slash("settings")
    await pick(mod, label)


async def open_preset(mod, label):
    await mod.slash("settings")
    await mod.choose(label, on=latest(mod), menu="Open")


async def opens_with(mod, *, deal=False, **options):
    await mod.harness.sit(mod, computers=1, deal=deal, **options)
    rules = mod.harness.table.game.rules
    await mod.stop()
    return rules


async def suggested(person, typed, **filled):
    choices = await person.actor.autocomplete(person.harness.channel, "maumau start", "preset", typed, **filled)
    return [choice["value"] for choice in choices]


@BOTH_DATABASES
async def test_a_preset_from_saving_to_deleting(harness, mod, database_kind):
    await harness.sit(mod, deal=False, rules=SIX)
    await save_as(mod, "  Omas   Runde ")
    assert "6 cards each" in mod.told
    await mod.stop()
    await harness.restart()
    assert await opens_with(mod, preset="OMAS RUNDE") == SIX

    await open_preset(mod, "Omas Runde · Mau-Mau")
    await press(mod, "Make default")
    await mod.submit(await press(mod, "Rename"), name="Größer")
    assert "the server's default" in mod.told
    assert await opens_with(mod) == SIX
    await open_preset(mod, "Größer · Mau-Mau")
    await press(mod, "Export")
    assert from_toml(file_of(mod)[1]) == SIX

    await opens_with(mod, preset="blitz", deal=True)
    await harness.sit(mod, deal=False, preset="tavern")
    await open_preset(mod, "Größer · Mau-Mau")
    await press(mod, "Overwrite", "Keep it")
    assert await saved(harness) == {"Größer": SIX}
    await press(mod, "Overwrite", "Overwrite")
    await mod.stop()
    assert await opens_with(mod) == BUILT_IN["tavern"]

    await open_preset(mod, "Größer · Mau-Mau")
    page = latest(mod)
    await press(mod, "Delete", "Delete")
    assert (await saved(harness), chosen(latest(mod))) == ({}, ["No default"])
    await mod.tap("Export", page)
    assert "renamed or deleted" in mod.told


async def test_a_lobby_starts_with_the_newer_of_last_rules_and_default(harness, mod):
    assert await opens_with(mod) == BUILT_IN["standard"]
    await opens_with(mod, preset="tavern", deal=True)
    assert await opens_with(mod) == BUILT_IN["tavern"]
    await set_default(mod, "School · Mau-Mau")
    assert await opens_with(mod) == BUILT_IN["school"]
    assert await opens_with(mod, game="mao") == BUILT_IN["mao-first-time"]
    await opens_with(mod, preset="basic", deal=True)
    assert await opens_with(mod) == BUILT_IN["basic"]

    await set_default(mod, "Strict · Mao")
    await mod.slash("rules")
    assert "Strict" in mod.told
    assert await opens_with(mod) == BUILT_IN["mao-strict"]
    assert await opens_with(mod, game="maumau") == BUILT_IN["basic"]
    await set_default(mod, "No default")
    assert await opens_with(mod) == BUILT_IN["basic"]


async def test_every_action_needs_manage_server(harness, mod):
    await add_presets(harness, Ours=SIX)
    await open_preset(mod, "Ours · Mau-Mau")
    handle = latest(mod).button("Delete")["custom_id"].rpartition(":")[2]
    role = harness.guild.create_role("helpers", permissions=discord.Permissions(manage_messages=True))
    helper = Person(harness, harness.guild.add_member(harness.env.create_user("Hal"), roles=[role]))
    await helper.slash("settings", file=("six.toml", b"hand = 6"))
    assert "Manage Server" in helper.told

    actions = [method._action for method in vars(ServerSettings).values() if hasattr(method, "_action")]
    assert len(actions) > 10
    for action in actions:
        before = latest(helper)
        assert (await helper.send(before, component_id(0, action, handle))).modal is None
        assert latest(helper).id != before.id
        assert "Manage Server" in helper.told, action
    assert await saved(harness) == {"Ours": SIX}


async def test_a_name_shadows_no_other_and_stays_text(open_harness):
    harness = await open_harness(presets={"Friday Mao": BUILT_IN["mao-strict"]})
    mod = harness.person("Mo", moderator=True)
    await add_presets(harness, Ours=SIX)
    for name in ("STANDARD", "mao first_time", "First time", "sta\u200bndard", "ｂｌｉｔｚ", "friday-mao", "ours"):
        await save_as(mod, name)
        assert "has that name already" in mod.told, name
    await save_as(mod, " \u200b ")
    assert "1 to 40 characters" in mod.told
    await open_preset(mod, "Ours · Mau-Mau")
    await mod.submit(await press(mod, "Rename"), name="OURS")
    assert list(await saved(harness)) == ["OURS"]

    await save_as(mod, "# @everyone <@1> [a](https://b.example)")
    assert not any(active in mod.told for active in ("@everyone", "<@1>", "[a](", "https://", "### #"))


@BOTH_DATABASES
async def test_a_server_has_room_for_so_many(harness, mod, database_kind):
    await add_presets(harness, **{f"No. {number}": SIX for number in range(presets.MAX_PRESETS)})
    await mod.slash("settings")
    assert "Delete one first" in mod.told
    assert latest(mod).enabled == []
    with pytest.raises(Refused, match="presets-changed"):
        await add_presets(harness, Raced=SIX)
    await open_preset(mod, "No. 9 · Mau-Mau")
    await mod.submit(await press(mod, "Rename"), name="Nine")
    assert len(await saved(harness)) == presets.MAX_PRESETS
    assert len(await suggested(mod, "")) == 25
    await mod.slash("start")
    await mod.tap_table("Rules")
    assert len(offered(latest(mod))) == len(BUILT_IN) + presets.MAX_PRESETS


async def test_a_servers_preset_hides_an_operators_and_a_built_in_one_of_its_name(open_harness):
    harness = await open_harness(presets={"makao": BUILT_IN["blitz"]})
    mod = harness.person("Mo", moderator=True)
    await add_presets(harness, Makao=SIX, Pesten=SIX)
    assert await opens_with(mod, preset="makao") == await opens_with(mod, preset="pesten") == SIX
    assert await suggested(mod, "makao") == ["Makao"]


async def test_a_file_is_imported_under_its_name_and_overwrites_nothing(harness, mod):
    await mod.slash("settings", file=("Our_family.toml", '\ufeffHand = 6 \r\n[ace]\r\neffect = "Again"\r\n'.encode()))
    await mod.slash("settings", file=("Our_family.toml", b"hand = 6"))
    await mod.slash("settings", file=("mao.toml", b'game = "mao"'))
    assert await saved(harness) == {
        "Our family": changed(SIX, {"ace.effect": "again"}),
        "Our family 2": SIX,
        "mao 2": BUILT_IN["mao"],
    }


async def test_a_bad_file_gets_its_key_and_the_fix_and_changes_nothing(harness, mod):
    for data, *expected in (
        (b"hand = 6\nmust_ply = true", "Line 2: There is no key `must_ply`", "Did you mean `must_play`?"),
        (b'[eight]\neffect = "skp"', '`eight.effect` must be one of `"skip"`, `"again"`'),
        (b"jokers = 2", "`jokers` needs `deck = 52`"),
        (b'game = "mao"\ndelay = 2', "`delay` must be a time from 5 seconds to 5 minutes.", '`"off"` works too.'),
        (b'referee = "never"', '`referee` belongs to the other game. Remove it, or set `game = "mao"`'),
        (b'game = "mao"\nbase = ["kings count as bananas"]', "In `base`", "**bananas**"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (b"hand: 6", "Line 1: This is not TOML"),
        (b"", "sets no rule"),
    ):
        await mod.slash("settings", file=("rules.toml", data))
        assert all(each in mod.told for each in expected), mod.told
    assert await saved(harness) == {}


async def test_a_big_file_is_not_even_downloaded(harness, mod, monkeypatch):
    fetched = []

    async def read(attachment):
        fetched.append(attachment.size)
        raise OSError

    monkeypatch.setattr(discord.Attachment, "read", read)
    await mod.slash("settings", file=("rules.toml", b"#" * (64 * 1024 + 1)))
    assert "over 64 KB" in mod.told
    await mod.slash("settings", file=("rules.toml", b"#" * (64 * 1024)))
    assert "could not fetch" in mod.told
    assert fetched == [64 * 1024]


async def test_pasted_rules_are_kept_in_the_form_until_they_are_right(harness):
    mod = harness.person("Mo", locale="de", moderator=True)
    await mod.slash("settings")
    await mod.submit(await press(mod, "Importieren"), name="Sechs", text="hand = 16")
    assert "Zeile 1: `hand` muss eine ganze Zahl von 1 bis 10 sein." in mod.told
    form = await press(mod, "Importieren")
    assert boxes(form) == {"name": "Sechs", "text": "hand = 16"}
    await mod.submit(form, name="Sechs", text="```toml\nhand = 6\n```")
    assert await saved(harness) == {"Sechs": SIX}
    assert boxes(await press(mod, "‹ Einstellungen", "Importieren")) == {"name": "", "text": ""}


async def test_saving_is_no_way_to_read_another_hosts_opening_rules(harness, mod):
    host = harness.person("Ann", moderator=True)
    await harness.sit(host, mod, game="mao", rules=OWN_BASE, deal=False)
    await save_as(mod, "Peek")
    assert "without the table's own opening rules" in mod.told
    await save_as(host, "Ours")
    assert await saved(harness) == {"Ours": OWN_BASE, "Peek": BUILT_IN["mao"]}
    assert "rhubarb" not in json.dumps([request.json for request in harness.env.http_requests])


async def test_start_suggests_and_matches_presets_of_all_three_kinds(open_harness):
    harness = await open_harness(presets={"Friday Mao": BUILT_IN["mao-strict"]})
    mod = harness.person("Mo", moderator=True)
    await add_presets(harness, Family=SIX)
    await harness.run(presets.add(harness.services.db, harness.guild.id + 1, "Elsewhere", SIX))
    assert await suggested(mod, "") == [*BUILT_IN, "Family", "Friday Mao"]
    assert await suggested(mod, "", game="mao") == ["mao", "mao-first-time", "mao-strict", "mao-slow", "Friday Mao"]
    assert await suggested(mod, "F") == ["mao-first-time", "Family", "Friday Mao"]
    assert await opens_with(mod, preset=" friday MAO") == BUILT_IN["mao-strict"]
    assert await opens_with(mod, preset="First time · Mao") == BUILT_IN["mao-first-time"]

    await mod.slash("start", preset="Elsewhere")
    assert "**Mau-Mau:** Standard, School, Basic, Blitz, Tavern, Slow" in mod.told
    assert "No special cards, Family" in mod.told
    await mod.slash("start", game="mao", preset="tavern")
    assert mod.told.endswith("presets:\n**Mao:** Classic, First time, Strict, Slow, Friday Mao")
    assert await harness.run(harness.services.tables.in_channel(harness.channel.id)) is None


@pytest.mark.parametrize("hangs", [False, True])
async def test_suggestions_come_without_the_database(harness, mod, monkeypatch, hangs):
    async def away(*_):
        await asyncio.sleep(3600 * hangs)
        raise Unavailable

    monkeypatch.setattr(presets, "of_server", away)
    monkeypatch.setattr("cogs.settings.defaults._PATIENCE_SECONDS", 0)
    assert await suggested(mod, "bl") == ["blitz"]
