from cogs.mao.own_rules import MOST_KEPT, earlier_rules, load_draft, remember_rule, save_draft
from cogs.mao.purposes import GUESS
from cogs.mao.purposes import RULE as RULE_PURPOSE
from engine.mao.rules import parse
from engine.mao.rules.builder import Draft
from storage import own_rules as stored
from tests.storage.playing import ANN, BO, GUILD

RULE = parse('when the card is red, say "lovely"')


async def test_a_draft_is_kept_exactly_for_its_person_server_and_purpose(db):
    await save_draft(db, ANN, GUILD, "rule", Draft(sentence="first"))
    await save_draft(db, ANN, GUILD, "rule", draft := Draft(sentence="wh\0en 🃏", rule=RULE))
    assert await load_draft(db, ANN, GUILD, "rule") == draft
    for other in [(BO, GUILD, "rule"), (ANN, GUILD + 1, "rule"), (ANN, GUILD, "guess")]:
        assert await load_draft(db, *other) == Draft()


def test_a_guess_belongs_to_its_table_and_a_rule_to_none():
    assert [GUESS.key(1), GUESS.key(2), RULE_PURPOSE.key(1)] == ["guess 1", "guess 2", "rule"]


async def test_a_damaged_draft_gives_way_to_an_empty_one(db):
    await stored.save_draft(db, ANN, GUILD, "rule", '{"stage": 1}')
    assert await load_draft(db, ANN, GUILD, "rule") == Draft()


async def test_the_latest_rules_are_kept_once_each_until_they_are_forgotten(db):
    for rule in (*(f"Honour {number}" for number in range(MOST_KEPT)), RULE, "Honour 5"):
        await remember_rule(db, ANN, rule)
    kept = await earlier_rules(db, ANN)
    assert list(kept.values())[:2] == ["Honour 5", RULE]
    assert len(kept) == MOST_KEPT and "Honour 0" not in kept.values()
    await db.write(*stored.deleting(BO, kept))
    await db.write(*stored.deleting(ANN, list(kept)[1:]))
    assert list((await earlier_rules(db, ANN)).values()) == ["Honour 5"]
