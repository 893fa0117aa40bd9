from engine.mao.rules import parse
from engine.mao.rules.builder import Draft
from storage.db.database import Statement
from storage.own_rules import MOST_KEPT, earlier_rules, forget_rules, load_draft, remember_rule, save_draft
from tests.storage.playing import ANN, BO, GUILD

RULE = parse('when the card is red, say "lovely"')


async def test_a_draft_is_kept_exactly_for_its_person_server_and_purpose(db):
    await save_draft(db, ANN, GUILD, "rule", Draft(sentence="first"))
    await save_draft(db, ANN, GUILD, "rule", draft := Draft(sentence="wh\0en 🃏", rule=RULE))
    assert await load_draft(db, ANN, GUILD, "rule") == draft
    for other in [(BO, GUILD, "rule"), (ANN, GUILD + 1, "rule"), (ANN, GUILD, "guess")]:
        assert await load_draft(db, *other) == Draft()


async def test_a_guess_belongs_to_its_table_and_a_rule_to_none(db):
    for purpose in ("guess", "rule"):
        await save_draft(db, ANN, GUILD, purpose, Draft(sentence=purpose), 1)
    assert [(await load_draft(db, ANN, GUILD, "guess", table)).sentence for table in (1, 2)] == ["guess", ""]
    assert (await load_draft(db, ANN, GUILD, "rule", 2)).sentence == "rule"


async def test_a_guess_from_an_earlier_release_goes_to_the_first_table_that_takes_it_up(db):
    await db.write(Statement("INSERT INTO drafts VALUES (?, ?, 'guess', ?, 0)", (ANN, GUILD, '{"sentence": "old"}')))
    await save_draft(db, ANN, GUILD, "guess", await load_draft(db, ANN, GUILD, "guess", 1), 1)
    assert [(await load_draft(db, ANN, GUILD, "guess", table)).sentence for table in (1, 2)] == ["old", ""]


async def test_the_latest_rules_are_kept_once_each_until_they_are_forgotten(db):
    for rule in (*(f"Honour {number}" for number in range(MOST_KEPT)), RULE, "Honour 5"):
        await remember_rule(db, ANN, rule)
    kept = await earlier_rules(db, ANN)
    assert list(kept.values())[:2] == ["Honour 5", RULE]
    assert len(kept) == MOST_KEPT and "Honour 0" not in kept.values()
    await forget_rules(db, BO, kept)
    await forget_rules(db, ANN, list(kept)[1:])
    assert list((await earlier_rules(db, ANN)).values()) == ["Honour 5"]
