"""A person's drafts and earlier rules, on their way to and from storage."""

from pydantic import TypeAdapter, ValidationError

from engine.mao.rules import Rule
from engine.mao.rules.builder import Draft
from storage import own_rules as stored
from storage.db.database import Database

MOST_KEPT = 20

_DRAFT = TypeAdapter(Draft)
_RULE: TypeAdapter[Rule | str] = TypeAdapter(Rule | str)


async def load_draft(db: Database, person: int, venue: int, key: str) -> Draft:
    try:
        return _DRAFT.validate_json(await stored.load_draft(db, person, venue, key) or "{}")
    except ValidationError:  # A damaged draft must not lock its author out of the editor.
        return Draft()


async def save_draft(db: Database, person: int, venue: int, key: str, draft: Draft) -> None:
    await stored.save_draft(db, person, venue, key, _DRAFT.dump_json(draft).decode())


async def earlier_rules(db: Database, person: int) -> dict[int, Rule | str]:
    """The person's rules by number, the latest first. A string is an honour rule."""
    return {number: _RULE.validate_json(rule) for number, rule in (await stored.rules_of(db, person)).items()}


async def remember_rule(db: Database, person: int, rule: Rule | str) -> None:
    """Save the rule as the person's latest, and delete their oldest if there are too many."""
    known = await earlier_rules(db, person)
    staying = [number for number, each in known.items() if each != rule][: MOST_KEPT - 1]
    adding = stored.adding(person, max(known, default=0) + 1, _RULE.dump_json(rule).decode())
    await db.write(*stored.deleting(person, known.keys() - staying), adding)
