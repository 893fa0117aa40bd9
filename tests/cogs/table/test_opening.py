"""The rules, the level and the names that a new table has."""

import pytest

from engine.settings.presets import BUILT_IN, changed
from tests.cogs.mao.editing import win_round
from tests.cogs.mao.playing import sit_at_mao
from tests.cogs.maumau.playing import cards_on
from tests.cogs.settings.setting_rules import file_of, latest, offered, press
from tests.wording import Verbatim, english, msg, shows


def setting(harness):
    name = next(name for name, rules in BUILT_IN.items() if rules == harness.table.game.rules)
    return name, [player.level for player in harness.table.players if player.level]


async def test_a_lone_newcomer_starts_gently_until_a_friend_joins(harness):
    (ann,) = await harness.sit("Ann", game="mao", deal=False)
    assert shows(harness.board, "lobby-awaits-player")
    await ann.tap_table("button-computer")
    assert setting(harness) == ("mao-first-time", ["easy"])
    await harness.person("Bo").tap_table("button-join")
    assert setting(harness)[0] == "mao"


async def test_the_gentle_start_is_not_remembered_and_ends_with_a_win(harness):
    (ann,) = await harness.sit("Ann", game="mao", computers=2, deal=False)
    assert setting(harness) == ("mao-first-time", ["easy", "easy"])
    await ann.deal()
    await harness.edit_table(lambda table: setattr(table.game, "drafters", ()))  # The referee invents nothing.
    await win_round(harness, ann)
    await ann.leave()
    await ann.slash("start", game="mao", computers=1)
    assert setting(harness) == ("mao", ["normal"])


async def test_a_newcomer_gets_what_they_or_the_channel_chose(harness):
    (ann,) = await harness.sit("Ann", preset="mao", computers=1, deal=False)
    assert setting(harness) == ("mao", ["normal"])
    await ann.leave()
    ann, bo = await harness.sit(ann, "Bo", preset="mao-strict")
    await bo.leave()
    await ann.leave()
    await ann.slash("start", game="mao", computers=1)
    assert setting(harness) == ("mao-strict", ["normal"])


@pytest.mark.parametrize(("delay", "friends", "fined"), [(None, (), False), (30, (), True), (None, ("Bo",), True)])
async def test_only_a_lone_person_who_set_no_delay_has_no_clock(harness, delay, friends, fined):
    rules = changed(BUILT_IN["mao"], {"secret_rules": 0, "delay": delay, "show_turn": True})
    ann, *_ = await harness.sit("Ann", *friends, game="mao", computers=int(not friends), rules=rules)
    await harness.wait(45)
    assert (len(cards_on(ann.hand)) > 7) == fined


async def test_the_host_picks_the_dictator_in_private(harness):
    ann, bo = await harness.sit(
        "Ann", "Bo", game="mao", deal=False, rules=changed(BUILT_IN["mao"], {"variant": "dictator"})
    )
    await ann.tap_table("button-computer")
    assert harness.board.menus == []
    await ann.tap_table("menu-dictator")
    await ann.choose(Verbatim("Bo"), menu="menu-dictator")
    assert harness.table.game.dictator == bo.id


async def test_a_channels_mao_is_saved_shown_and_exported_under_its_name(harness):
    mod = harness.person("Mo", moderator=True)
    _, bo = await sit_at_mao(harness, mod, "Bo", jokers=2)
    rules = harness.table.game.rules
    for person in (mod, bo):
        await person.stop()
    await mod.slash("settings")
    await mod.submit(await press(mod, "settings-save"), name="Familie Müller")
    page = latest(mod)
    await press(mod, "settings-export")
    assert file_of(mod)[0] == "Familie-Muller.toml"
    await mod.slash("start", game="mao")
    assert (harness.table.game.rules, shows(harness.board, "rules-preset", name="Familie Müller")) == (rules, True)
    await mod.submit(await mod.tap("settings-rename", page), name="Oma")
    assert shows(harness.board, "rules-preset", name="Oma")


async def test_the_channel_keeps_a_language_that_was_chosen_in_mid_round(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await ann.tap("button-more")
    await ann.choose(msg("language-name", language="sv"))
    await ann.stop()
    await ann.slash("start", game="mao")
    assert harness.table.language == "sv"


async def test_namesakes_differ_on_table_and_menus_and_a_new_nickname_shows_with_the_next_tap(harness):
    ann, other, _ = await harness.sit("Ann", "ann", english("referee"))
    await ann.tap("button-more")
    assert {"ann #2", f"👤 {english('referee')}"} <= set(offered(ann.hand))
    assert "ann \\#2" in harness.board.text
    harness.env.backend.edit_member(harness.guild.id, other.id, {"nick": "Bea"})
    await harness.env.settle()
    await other.tap("button-refresh")
    assert shows(harness.board, "seat", name="Bea")
