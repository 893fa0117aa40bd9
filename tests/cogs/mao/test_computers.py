"""Computer players at Mao, through the real cogs, the process pool and a database."""

from dataclasses import replace

import pytest

from bench import perfect
from cogs.core.workers import NoResult
from engine.mao.evening.speech import Speak
from engine.mao.evening.state import REFEREE, Secret
from engine.mao.options import Options
from engine.mao.round.clocks import awaited
from engine.mao.rules import Rule
from engine.mao.rules.model.outcomes import Say
from engine.mao.stored import dump_beliefs, load_beliefs, load_minds
from engine.table.hosting import Stop
from storage.db.database import Conflict, Statement
from storage.tables import computer_memory
from storage.tables.records import events_of
from tests.cogs.mao.playing import failure_to_say
from tests.postgres import BOTH_DATABASES
from tests.wording import shows

LOVELY = Rule.of(Say(phrase=("lovely",)))  # With every card, so that any deal teaches it.


async def beliefs(db, table_id):
    return {player: load_beliefs(text) for player, text in (await computer_memory.beliefs(db, table_id)).items()}


async def lone_evening(harness, *secrets, computers=2, **options):
    rules = Options(**{"secret_rules": 0, "hand": 5, "referee": "always", "grace": 2, **options})
    (ann,) = await harness.sit("Ann", game="mao", computers=computers, rules=rules, deal=False)

    def change(table):
        table.game.secrets = tuple(Secret(number=n, author=REFEREE, rule=rule) for n, rule in enumerate(secrets, 1))
        table.players = tuple(replace(each, level=each.level and "hard") for each in table.players)

    await harness.edit_table(change)
    await ann.tap_table("button-deal")
    return ann


async def play_on(harness, ann, until):
    """Ann only draws, so a computer wins. She says what she must."""
    for _ in range(1500):
        if until():
            return
        if words := perfect.words_due(harness.round, 0):
            await harness.run(harness.services.tables.apply(harness.live, Speak(ann.id, harness.table.dealt, 0, words)))
        await harness.wait(1.3)
        if harness.table.phase == "playing" and awaited(harness.round) == 0:
            await ann.tap("button-take")
    raise AssertionError("play is stuck")


async def record(harness):
    return await events_of(harness.services.db, harness.table.id, harness.table.dealt)


@BOTH_DATABASES
async def test_a_lone_human_plays_an_evening_against_computers_that_learn_and_add_a_rule(harness):
    ann = await lone_evening(harness, LOVELY, hand=3)
    table_id = harness.table.id
    await play_on(harness, ann, lambda: harness.table.phase == "between")
    assert any(each.text == "lovely" and each.seat != 0 for each in await record(harness) if each.kind == "penalty")
    winner = harness.table.players[harness.round.places[0]]
    await harness.wait(2)
    assert winner.level and harness.table.game.secrets[-1].author == winner.id
    learnt = await beliefs(harness.services.db, table_id)
    assert learnt == {each.id: (LOVELY,) for each in harness.table.players[1:]}

    await harness.restart()
    await ann.tap_table("button-next-round")
    await ann.tap_table("button-hand")
    await play_on(harness, ann, lambda: harness.table.phase == "between")
    plays = [each for each in await record(harness) if each.kind == "play"]
    assert harness.table.dealt == 2 and plays and all("lovely" in each.text for each in plays)

    await harness.run(harness.services.tables.apply(harness.live, Stop(ann.id)))
    assert all(LOVELY in rules for rules in (await beliefs(harness.services.db, table_id)).values())
    assert [notes for (notes,) in await harness.services.db.read("SELECT notes FROM minds")] == ["", ""]


async def test_a_computer_whose_notes_are_damaged_catches_up_from_the_deal(harness):
    ann = await lone_evening(harness, computers=1)
    await play_on(harness, ann, lambda: harness.round.moves >= 4)
    await harness.services.db.write(Statement("UPDATE minds SET notes = 'garbage'"))
    await harness.restart()
    await ann.tap_table("button-hand")
    await play_on(harness, ann, lambda: harness.round.moves >= 9)
    assert not [each for each in await record(harness) if each.kind in ("penalty", "returned", "no-draw")]


async def test_a_computer_accuses_once_the_grace_is_over_and_names_the_words(harness):
    ann = await lone_evening(harness, computers=1, referee="on_appeal", grace=10, delay="off", hand=3)
    await harness.lay_out("9S 3C 4C", "3H 4C 5D", top="10S")
    await ann.tap("♠ 9")
    await harness.wait(9.9)
    assert "🟥" not in ann.hand.text
    await harness.wait(0.5)
    assert shows(ann.hand, "own-penalty-card", fault=failure_to_say("nine of spades"), giver=harness.computer(1))


async def test_notes_made_while_the_evening_ends_are_not_kept(harness):
    ann = await lone_evening(harness, computers=1)
    table = harness.table
    await harness.run(harness.services.tables.apply(harness.live, Stop(ann.id)))
    await computer_memory.remember(harness.services.db, table, {table.players[1].id: ("what Ann said", "")})
    assert not await harness.services.db.read("SELECT 1 FROM minds WHERE notes <> ''")


async def test_computers_that_get_no_worker_draw_and_are_not_fined(harness, monkeypatch):
    async def busy(*_, **__):
        raise NoResult("workers-busy")

    everyone_says_ho = Rule.of(Say(role="others", phrase=("ho",)), on="turn")
    ann = await lone_evening(harness, everyone_says_ho, delay=10)
    with monkeypatch.context() as patched:
        patched.setattr(harness.services.workers, "run", busy)
        await play_on(harness, ann, lambda: harness.round.moves >= 7)
    theirs = [each for each in await record(harness) if each.seat in (1, 2) and each.kind != "deal"]
    assert len(theirs) >= 4 and {(each.kind, each.detail) for each in theirs} == {("draw", "stand-in")}


async def test_notes_are_written_now_and_then_and_never_over_forgotten_ones(harness):
    async def stored():
        [(version, notes)] = await harness.services.db.read("SELECT version, notes FROM minds")
        return version, len(load_minds({harness.table.players[1].id: notes})[0].cases)

    ann = await lone_evening(harness, computers=1)
    await harness.lay_out("2C 3C", "4D 5S 6S 10S QS KS", top="9H", stock=" ".join(["3D"] * 30))
    await play_on(harness, ann, lambda: harness.round.moves >= 2)
    first = await stored()
    await play_on(harness, ann, lambda: harness.round.moves >= 8)
    assert await stored() == first
    await play_on(harness, ann, lambda: harness.round.moves >= 23)
    assert (await stored())[1] >= 20

    await harness.services.db.write(computer_memory.forget_notes(harness.table.id))
    computer = harness.table.players[1].id
    with pytest.raises(Conflict):
        await computer_memory.revise(harness.services.db, harness.table, {computer: ("what Ann said", "")})
    with pytest.raises(Conflict):
        await computer_memory.revise_beliefs(harness.services.db, harness.table.id, {computer: dump_beliefs([LOVELY])})


@BOTH_DATABASES
async def test_a_new_belief_is_stored_at_once_without_the_notes_and_outlasts_a_restart(harness):
    async def stored():
        return (await beliefs(harness.services.db, harness.table.id))[harness.table.players[1].id]

    ann = await lone_evening(harness, LOVELY, computers=1, hand=7)
    await play_on(harness, ann, lambda: harness.round.moves >= 14)
    [(notes,)] = await harness.services.db.read("SELECT notes FROM minds")
    assert load_minds({harness.table.players[1].id: notes})[0].beliefs == ()
    assert await stored() == (LOVELY,)

    await harness.restart()
    await ann.tap_table("button-hand")
    await play_on(harness, ann, lambda: harness.round.moves >= 17)
    assert await stored() == (LOVELY,)
