"""Computer players at Mao, through the real cogs, the process pool and a database."""

from dataclasses import replace

from engine.mao.clocks import awaited
from engine.mao.evening import REFEREE, Secret
from engine.mao.language import Rule
from engine.mao.language.model.outcomes import Say
from engine.mao.options import Options
from engine.mao.trials import perfect
from engine.players.mao import Decision
from engine.table.hosting import Stop
from engine.table.mao import Speak
from storage import computer_memory as minds
from storage.db.database import Statement
from storage.records import events_of
from tests.postgres import BOTH_DATABASES

LOVELY = Rule.of(Say(phrase=("lovely",)))  # With every card, so that any deal teaches it.


async def lone_evening(club, *secrets, computers=2, **options):
    rules = Options(**{"secret_rules": 0, "hand": 5, "referee": "always", "grace": 2, **options})
    (ann,) = await club.sit("Ann", game="mao", computers=computers, rules=rules, deal=False)

    def change(table):
        table.game.secrets = tuple(Secret(number=n, author=REFEREE, rule=rule) for n, rule in enumerate(secrets, 1))
        table.players = tuple(replace(each, level=each.level and "hard") for each in table.players)

    await club.rig(change)
    await ann.tap_table("Deal")
    return ann


async def play_on(club, ann, until):
    """Ann only draws, so a computer wins. She says what she must."""
    for _ in range(1500):
        if until():
            return
        if words := perfect.words_due(club.round, 0):
            await club.run(club.house.tables.apply(club.live, Speak(ann.id, words)))
        await club.wait(1.3)
        if club.table.phase == "playing" and awaited(club.round) == 0:
            await ann.tap("Draw")
    raise AssertionError("play is stuck")


async def record(club):
    return await events_of(club.house.db, club.table.id, club.table.dealt)


@BOTH_DATABASES
async def test_a_lone_human_plays_an_evening_against_computers_that_learn_and_add_a_rule(club):
    ann = await lone_evening(club, LOVELY, hand=3)
    table_id = club.table.id
    await play_on(club, ann, lambda: club.table.phase == "between")
    assert any(each.text == "lovely" and each.seat != 0 for each in await record(club) if each.kind == "penalty")
    winner = club.table.players[club.round.places[0]]
    await club.wait(2)
    assert winner.level and club.table.game.secrets[-1].author == winner.id
    learnt = await minds.beliefs(club.house.db, table_id)
    assert learnt == {-1: (LOVELY,), -2: (LOVELY,)}

    await club.restart()
    await ann.tap_table("Next round")
    await ann.tap_table("My hand")
    await play_on(club, ann, lambda: club.table.phase == "between")
    plays = [each for each in await record(club) if each.kind == "play"]
    assert club.table.dealt == 2 and plays and all("lovely" in each.text for each in plays)

    await club.run(club.house.tables.apply(club.live, Stop(ann.id)))
    assert all(LOVELY in rules for rules in (await minds.beliefs(club.house.db, table_id)).values())
    assert [notes for (notes,) in await club.house.db.read("SELECT notes FROM minds")] == ["", ""]


async def test_a_computer_whose_notes_are_damaged_catches_up_from_the_deal(club):
    ann = await lone_evening(club, computers=1)
    await play_on(club, ann, lambda: club.round.moves >= 4)
    await club.house.db.write(Statement("UPDATE minds SET notes = 'garbage'"))
    await play_on(club, ann, lambda: club.round.moves >= 9)
    assert not [each for each in await record(club) if each.kind in ("penalty", "returned", "no-draw")]


async def test_a_computer_accuses_after_the_grace_and_before_the_referee(club):
    ann = await lone_evening(club, computers=1, referee="helps", grace=10, delay="off")
    await play_on(club, ann, lambda: club.round.moves >= 2)
    await club.wait(30)
    await club.run(club.house.tables.apply(club.live, Speak(ann.id, "nice weather")))
    for seconds, fined in ((9, []), (1, []), (3, []), (1, [(0, 1, "talk")]), (10, [(0, 1, "talk")])):
        await club.wait(seconds)
        assert [(each.seat, each.other, each.detail) for each in await record(club) if each.kind == "penalty"] == fined


async def test_notes_made_while_the_evening_ends_are_not_kept(club):
    ann = await lone_evening(club, computers=1)
    table = club.table
    await club.run(club.house.tables.apply(club.live, Stop(ann.id)))
    await minds.remember(club.house.db, table, {-1: Decision("what Ann said", (), ())})
    assert not await club.house.db.read("SELECT 1 FROM minds WHERE notes <> ''")
