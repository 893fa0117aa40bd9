"""Reading and changing a table's rules, through the real cogs."""

import json

from engine.settings.presets import BUILT_IN, changed, differences, from_toml
from tests.cogs.maumau.playing import edit_round
from tests.cogs.settings.setting_rules import boxes, chosen, file_of, latest, offered, open_editor, pick, press

MUST_PLAY = "✕ You must play if you can"
SECRET = 'when the card is a heart, say "rhubarb"'
OWN_BASE = changed(BUILT_IN["mao"], {"base": [SECRET]})


def changes(harness):
    return differences(harness.table.game.rules)


async def win_round(harness, winner):
    await harness.lay_out("10H", "9S 9D", top="9H")
    await winner.tap("♥ 10")


async def test_the_changed_rules_are_the_ones_that_are_dealt(harness):
    ann, _ = await open_editor(harness)
    await pick(ann, "School · Mau-Mau")
    assert "School" in harness.board.text
    await press(ann, "Deck")
    await pick(ann, "52 cards, 2 to ace")
    await pick(ann, "2 jokers in each pack")
    await pick(ann, "7 cards each")
    assert chosen(latest(ann))[:3] == ["52 cards, 2 to ace", "2 jokers in each pack", "7 cards each"]
    assert "our own" in harness.board.text

    await ann.tap_table("Deal")
    assert harness.round.rules == changed(BUILT_IN["school"], {"deck": 52, "jokers": 2, "hand": 7})
    assert [len(hand) for hand in harness.round.hands] == [7, 7]
    assert len(harness.round.stock) == 54 - 15


async def test_a_switch_takes_one_tap_and_a_doubled_tap_does_not_undo_it(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "Turns")
    page = latest(ann)
    for _ in range(2):
        await ann.tap(MUST_PLAY, page)
    assert changes(harness) == {"must_play": True}
    assert "✓ You must play if you can" in latest(ann).labels


async def test_two_changes_at_once_both_hold(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "Turns")
    page = latest(ann)
    async with harness.at_once():
        await ann.tap(MUST_PLAY, page)
        await ann.tap("✕ A first lap without effects", page)
    assert changes(harness) == {"must_play": True, "grace_lap": True}


async def test_a_choice_brings_what_it_needs_and_ends_what_it_rules_out(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "Deck")
    await pick(ann, "1 joker in each pack")
    assert "I also set **Deck: 52 cards, 2 to ace**" in ann.told
    assert changes(harness) == {"jokers": 1, "deck": 52}
    await pick(ann, next(label for label in offered(latest(ann)) if label.startswith("32 cards")))
    assert "I also set **Deck: No jokers**" in ann.told
    assert changes(harness) == {}


async def test_a_sub_option_appears_with_its_effect(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "Queen")
    assert latest(ann).labels == ["Fitting", "Last card", "‹ Rules"]
    await pick(ann, "Next player draws 3")
    assert "✕ Another one passes it on" in latest(ann).labels


async def test_a_bad_number_gets_the_range(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "Match")
    for typed in ("0.5", "-3", "100001", "many", "1.000"):
        await ann.submit(await press(ann, "✎ No points target"), **{"match.target": typed})
        assert "**Points that end the match** takes a whole number from 1 to 100000" in ann.told
        assert changes(harness) == {}


async def test_numbers_are_set_and_unset_in_forms(harness):
    ann, _ = await open_editor(harness, preset="tavern")
    await press(ann, "Scoring")
    form = await press(ann, "J – A")
    assert list(boxes(form).values()) == ["20", "5", "6", "11"]
    await ann.submit(form, **boxes(form) | {"scoring.values.A": " 15 ", "scoring.values.Q": "0"})
    await press(ann, "Match ›")
    await ann.submit(await press(ann, "✎ Ends at 200 points"), **{"match.target": ""})
    expected = {"scoring.values.A": 15, "scoring.values.Q": 0, "match.target": None}
    assert harness.table.game.rules == changed(BUILT_IN["tavern"], expected)


async def test_everyone_but_the_host_gets_the_card(harness):
    ann, bo = await open_editor(harness)
    await bo.tap_table("Rules")
    assert "**Seven:** Next player draws 2" in bo.told
    assert (latest(bo).labels, latest(bo).menus) == (["Export", "Done"], [])
    onlooker = harness.person("Cy")
    await onlooker.tap_table("Rules")
    assert latest(onlooker).labels == ["Done"]

    await press(ann, "Turns")
    await ann.tap("More")
    await ann.choose("Bo", menu="host")
    await ann.tap("Hand over the host's role")
    await press(ann, MUST_PLAY)
    assert "Only the host" in ann.told
    assert changes(harness) == {}


async def test_rules_change_only_between_matches(harness):
    ann, bo = await open_editor(harness, rules=changed(BUILT_IN["standard"], {"match.rounds": 2, "calls.when": "none"}))
    home = latest(ann)
    await press(ann, "Turns")
    switch = latest(ann).button(MUST_PLAY)["custom_id"]
    await ann.tap_table("Deal")
    await ann.send(home, switch)
    assert "only between matches" in ann.told
    await win_round(harness, ann)
    await ann.send(home, switch)
    assert "only between matches" in ann.told
    assert "must_play" not in changes(harness)

    await ann.tap_table("Next round")
    await bo.tap_table("Next round")
    await win_round(harness, ann)
    await ann.tap_table("Rules")
    assert not any("Mao" in label for label in offered(latest(ann)))
    await pick(ann, "School · Mau-Mau")
    await ann.confirm()
    await ann.tap_table("Rematch")
    await bo.tap_table("Rematch")
    assert harness.round.rules == BUILT_IN["school"]


async def test_the_other_game_is_a_preset_away_and_old_pages_do_not_reach_it(harness):
    ann, _ = await open_editor(harness)
    await ann.tap("More")
    await ann.choose("German suits: 🌰 ♥ 🍃 🔔")
    await press(ann, "Deck")
    old = latest(ann)
    await ann.tap_table("Rules")
    await pick(ann, "Strict · Mao")
    assert (harness.table.game.rules, harness.table.suits) == (BUILT_IN["mao-strict"], "french")
    await ann.choose("3 cards each", on=old)
    assert harness.table.game.rules == BUILT_IN["mao-strict"]

    await press(ann, "Pace")
    await ann.submit(await press(ann, "✎ Timer: 10 seconds"), delay="")
    await ann.tap_table("Deal")
    assert harness.round.options.delay == "off"


async def test_the_editor_works_after_a_restart_and_done_removes_it(harness):
    ann, _ = await open_editor(harness)
    await harness.restart()
    await press(ann, "Nine")
    await pick(ann, "Play changes direction")
    assert changes(harness) == {"cards.9.turn": "reverse"}
    await press(ann, "‹ Rules", "Done")
    assert "Your cards will appear here" in ann.told


async def test_the_editor_of_a_table_that_has_ended_says_so(harness):
    ann, _ = await open_editor(harness)
    home = latest(ann)
    await ann.slash("stop")
    await ann.tap("Nine", home)
    (after,) = (seen for seen in ann.private if seen.id == home.id)
    assert "This table has ended" in after.text
    assert "Nine" not in after.labels


async def test_rules_from_more_leaves_the_hand_alone(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await ann.tap("More")
    await ann.tap("Rules")
    assert "**Eight:** Next player is skipped" in ann.told
    assert ann.hand.id != latest(ann).id


async def test_the_command_shows_the_card_with_the_tables_suits(harness):
    ann = harness.person("Ann")
    await ann.slash("rules")
    assert "No table is open" in ann.told
    assert "Never on J" in ann.told
    await harness.sit(ann, "Bo", deal=False)
    await ann.tap("More")
    await ann.choose("German suits: 🌰 ♥ 🍃 🔔")
    await ann.slash("rules")
    assert "**Unter:** Wishes for a suit · Fits any suit · Never on U" in ann.told
    assert "U=20, O=5" in ann.told
    assert "jack" not in ann.told.lower()
    await press(ann, "Change", "Ober")


async def test_a_time_is_typed_and_shown_as_people_say_it(harness):
    ann, _ = await open_editor(harness, preset="slow")
    form = await press(ann, "Time, talk", "✎ Stand-in after 1 day")
    assert boxes(form) == {"clock.stand_in": "1 day"}
    await ann.submit(form, **{"clock.stand_in": "48h"})
    assert "takes a time from 15 seconds to 1 day" in ann.told
    await ann.submit(await press(ann, "✎ Stand-in after 1 day"), **{"clock.stand_in": "2h"})
    assert harness.table.game.rules.clock.stand_in == 7200 and "✎ Stand-in after 2 hours" in latest(ann).labels


async def test_any_player_exports_the_rules(harness):
    _, bo = await harness.sit("Ann", "Bo", preset="tavern")
    await bo.slash("rules")
    await press(bo, "Export")
    name, data = file_of(bo)
    assert (name, from_toml(data)) == ("maumau.toml", BUILT_IN["tavern"])


async def test_the_host_writes_opening_rules_and_a_typo_loses_nothing(harness):
    ann, _ = await open_editor(harness, game="mao")
    await press(ann, "Secrets")
    typed = f"{SECRET}\n\nbananas"
    await ann.submit(await press(ann, "Write our own"), base=typed)
    assert "**bananas**" in ann.told
    assert changes(harness) == {}
    form = await press(ann, "Write our own")
    assert boxes(form) == {"base": typed}
    await ann.submit(form, base=typed.replace("bananas", "kings count as queens"))
    assert changes(harness) == {"base": (SECRET, "kings count as queens")}
    await press(ann, "None", "None")
    assert changes(harness) == {"base": ()}
    await press(ann, "Usual")
    assert changes(harness) == {}
    await ann.submit(await press(ann, "Write our own"), base=SECRET)
    await ann.deal()
    assert len(harness.round.rules) == 1


async def test_opening_rules_reach_only_the_host_and_only_before_the_deal(harness):
    ann, bo = await open_editor(harness, game="mao", rules=OWN_BASE)
    await press(ann, "Secrets")
    page = latest(ann)
    await ann.slash("rules")
    await press(ann, "Export")
    assert from_toml(file_of(ann)[1]) == OWN_BASE
    await bo.slash("rules")
    assert "Our own opening rules" in bo.told
    await press(bo, "Export")
    assert from_toml(file_of(bo)[1]) == BUILT_IN["mao"]
    assert "leaves them out" in bo.told

    await ann.deal()
    await ann.slash("rules")
    await press(ann, "Export")
    assert from_toml(file_of(ann)[1]) == BUILT_IN["mao"]
    await harness.lay_out("10C", "9S 9D", top="9C")
    await harness.edit_table(edit_round(over=True))
    assert (await ann.tap("Write our own", page)).modal is None
    assert "opening rules are settled" in ann.told
    assert "rhubarb" not in json.dumps([request.json for request in harness.env.http_requests])


async def test_opening_rules_that_no_form_can_hold_are_not_cut_short(harness):
    long = BUILT_IN["mao"].model_copy(update={"base": (SECRET.replace("rhubarb", "la " * 30),) * 40})
    ann, _ = await open_editor(harness, game="mao", rules=long)
    assert (await press(ann, "Secrets", "Write our own")).modal is None
    assert "too long for a form" in ann.told
