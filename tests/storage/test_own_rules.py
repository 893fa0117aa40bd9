from cogs.mao.own_rules import MOST_KEPT, earlier_rules, load_draft, remember_rule, save_draft
from cogs.mao.purposes import GUESS
from cogs.mao.purposes import RULE as RULE_PURPOSE
from engine.mao.rules import parse
from engine.mao.rules.builder import Draft
from storage import own_rules as stored
from storage import upgrades
from storage.connection import connect
from storage.db import schema
from storage.db.database import Statement
from storage.db.schema import migrations
from tests.storage.playing import ANN, BO, VENUE

RULE = parse('when the card is red, say "lovely"')


async def test_a_draft_is_kept_exactly_for_its_person_server_and_purpose(db):
    await save_draft(db, ANN, VENUE, "rule", Draft(sentence="first"))
    await save_draft(db, ANN, VENUE, "rule", draft := Draft(sentence="wh\0en 🃏", rule=RULE))
    assert await load_draft(db, ANN, VENUE, "rule") == draft
    for other in [(BO, VENUE, "rule"), (ANN, VENUE + 1, "rule"), (ANN, VENUE, "guess")]:
        assert await load_draft(db, *other) == Draft()


def test_a_guess_belongs_to_its_table_and_a_rule_to_none():
    assert [GUESS.key(1), GUESS.key(2), RULE_PURPOSE.key(1)] == ["guess 1", "guess 2", "rule"]


async def test_a_damaged_draft_gives_way_to_an_empty_one(db):
    await stored.save_draft(db, ANN, VENUE, "rule", '{"stage": 1}')
    assert await load_draft(db, ANN, VENUE, "rule") == Draft()


async def test_a_guess_from_an_earlier_release_goes_to_where_it_can_still_be_made(url, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(schema, "migrations", lambda: migrations()[:10])
        released.setattr(upgrades, "STEPS", [])
        db = await connect(url)
    table = "INSERT INTO tables (id, guild, channel, status, version, format, state, saved_at)"
    for number, (game, status, person) in enumerate(
        [("mao", "awake", ANN), ("mao", "put-away", ANN), ("mao", "closed", BO), ("maumau", "awake", ANN)], 1
    ):
        await db.write(
            Statement(f"{table} VALUES (?, ?, ?, ?, 1, 2, ?, 0)", (number, VENUE, number, status, f"[{person}]")),
            Statement("INSERT INTO rounds VALUES (?, 1, ?, ?, '', 0, 0)", (number, VENUE, game)),
        )
    for values in ((ANN, 20261221, None), (ANN, 20261220, 9)):
        await db.write(Statement("INSERT INTO puzzles VALUES (?, ?, 'easy', 9, 1, '{}', ?, 0, 0)", values))
    for row in ((ANN, VENUE, "guess"), (ANN, VENUE, "puzzle"), (BO, VENUE, "guess"), (BO, 2, "guess"), (BO, 2, "rule")):
        await db.write(Statement("INSERT INTO drafts VALUES (?, ?, ?, ?, 0)", (*row, f'{{"sentence": "{row[2]}"}}')))
    await db.close()

    db = await connect(url)
    rows = await db.read("SELECT person, venue, purpose FROM drafts")
    found = {tuple(row): (await load_draft(db, *row)).sentence for row in rows}
    await db.close()
    assert found == {
        (ANN, VENUE, GUESS.key(1)): "guess",
        (ANN, VENUE, GUESS.key(2)): "guess",
        (ANN, VENUE, "puzzle 20261221"): "puzzle",
        (BO, VENUE, "rule"): "guess",
        (BO, 2, "rule"): "rule",
        (BO, 2, "guess"): "guess",
    }


async def test_the_latest_rules_are_kept_once_each_until_they_are_forgotten(db):
    for rule in (*(f"Honour {number}" for number in range(MOST_KEPT)), RULE, "Honour 5"):
        await remember_rule(db, ANN, rule)
    kept = await earlier_rules(db, ANN)
    assert list(kept.values())[:2] == ["Honour 5", RULE]
    assert len(kept) == MOST_KEPT and "Honour 0" not in kept.values()
    await db.write(*stored.deleting(BO, kept))
    await db.write(*stored.deleting(ANN, list(kept)[1:]))
    assert list((await earlier_rules(db, ANN)).values()) == ["Honour 5"]
