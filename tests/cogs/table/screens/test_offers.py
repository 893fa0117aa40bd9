"""People tap whatever their screens offer, and nothing is refused for a reason that was known when it was drawn."""

import random
from collections import Counter

import pytest

from cogs.ui.i18n import Words
from cogs.ui.ids import address_of
from engine.settings.presets import BUILT_IN, changed

RULES = {"maumau": {"hand": 3, "match": {"rounds": 2}}, "mao": {"hand": 3, "secret_rules": 0, "variant": "dictator"}}
# The editors' offers have tests of their own, and the other actions would change the game or end the table too soon.
PASSED_OVER = ("rules-page", "rules-preset", "editor-", "style", "end", "help")
# These depend on what happened after the screen was drawn.
RACES = {"too-early"}


def controls(seen):
    """Each enabled button and each option, as its action and a function that lets a person use it."""
    for button in seen.buttons:
        if not button.get("disabled"):
            yield address_of(button["custom_id"]).action, lambda person, id=button["custom_id"]: person.send(seen, id)
    for menu in seen.menus:
        for option in () if menu.get("disabled") else menu["options"]:
            yield (
                address_of(menu["custom_id"]).action,
                lambda person, id=menu["custom_id"], value=option["value"]: person.actor.select(
                    seen.handle, [value], custom_id=id
                ),
            )


def meant_for(table, person, action):
    """Everybody sees the public table, so its buttons need only work for those whom they address."""
    seat = table.seat_of(person.id)
    if seat is None:
        return action in ("hand", "more", "rules") or (action == "join" and person.id not in table.banned)
    if action == "host-menu" or (action == "deal" and table.editing):
        return person.id == table.host
    if action == "penalty":
        return seat < table.in_round and table.game.dictator in (None, person.id)
    if action == "catch":
        return seat < table.in_round and seat not in table.game.round.barred
    return seat < table.in_round or action != "record"


async def tap_around(harness, monkeypatch, game, seed, taps, in_a_chat):
    chance, tried, refusals, word = random.Random(seed), Counter(), [], Words.refusal
    monkeypatch.setattr(Words, "refusal", lambda words, reason: refusals.append(reason) or word(words, reason))
    people = [harness.person("Ann"), harness.person("Bo"), harness.person("Cy"), harness.person("Mo", moderator=True)]
    rules = changed(BUILT_IN["standard" if game == "maumau" else "mao"], RULES[game])
    live, faults = None, set()
    if in_a_chat:
        harness.enter_private_chat(people[0])
    for _ in range(taps):
        if live is None or live.table.phase == "closed":
            await harness.sit(*people[:2], game=game, rules=rules, computers=chance.choice([0, 1, 9]), deal=False)
            live = harness.live
        person = chance.choice(people)
        if not live.table.put_away:
            await person.slash("hand")
        for _ in range(3):  # Each tap may open a screen whose offers are then tried.
            table = live.table
            own = [*controls(person.private[-1])] if person.private else []
            public = [each for each in controls(harness.board) if meant_for(table, person, each[0])]
            offers = [each for each in own + public if not each[0].startswith(PASSED_OVER)]
            if table.phase == "closed" or not offers:
                break
            situation = (table.phase, table.running, table.seat_of(person.id) is None, person.id == table.host)
            action, use = min(offers, key=lambda each: (tried[each[0], situation], chance.random()))
            tried[action, situation] += 1
            refusals.clear()
            await use(person)
            faults |= {(action, reason, situation) for reason in refusals if reason not in RACES}
        await harness.wait(chance.choice([0, 1.1, 3]))
    return faults, {action for action, _ in tried}


@pytest.mark.parametrize(("game", "in_a_chat"), [("maumau", False), ("mao", False), ("maumau", True)])
async def test_nothing_that_is_offered_is_refused(harness, monkeypatch, game, in_a_chat):
    faults, actions = await tap_around(harness, monkeypatch, game, seed=1, taps=20, in_a_chat=in_a_chat)
    assert faults == set()
    assert len(actions) >= 12
