"""The referee's part in the editor: the preview, the trial, and the answer to a guess. Each runs in the pool."""

from dataclasses import replace

from cogs.core.base import House
from engine.mao.builder import Draft, Ending
from engine.mao.language import BASE_RULES, Rule
from engine.mao.trials import comparison as trial
from engine.protocol import Refused
from engine.round import MIN_PLAYERS
from engine.table.mao_rules import AddRule, FailTrial, Guess, evening_of, known_to, why_not_guess
from engine.table.state import Table
from storage import own_rules
from storage.tables import Live

_PREVIEW_SEED = 0  # The same examples each time, and the same answer to whether a rule ever applies.


async def preview_of(house: House, live: Live, rule: Rule) -> trial.Preview:
    return await house.workers.run(trial.preview, rule, _size(live.table), _PREVIEW_SEED)


async def add_rule(house: House, live: Live, author: int, draft: Draft) -> Draft:
    """Try the draft's rule among those in force, and add it if the table can live with it."""
    assert draft.rule
    if not (await preview_of(house, live, draft.rule)).applies:
        return draft
    while evening_of(live.table).drafter(author):
        table, evening = live.table, evening_of(live.table)
        rules = (*(each.rule for each in evening.in_force({}) if each.rule), draft.rule)
        passed = await house.workers.run(trial.playable, rules, evening.rules, _size(table), house.tables.seeds())
        try:
            if passed:
                return await _add(house, live, AddRule(author, draft.rule, len(evening.secrets)))
            step = await house.tables.apply(live, FailTrial(author))
        except Refused as refused:
            if refused.reason not in ("rules-changed", "not-drafting"):
                raise
        else:
            has_tries = evening_of(step.table).drafter(author)
            return replace(draft, failed=True) if has_tries else Draft(ending=Ending("out-of-tries"))
    return draft


async def add_honour_rule(house: House, live: Live, author: int, draft: Draft) -> Draft:
    return await _add(house, live, AddRule(author, draft.honour))


async def answer_guess(house: House, live: Live, person: int, draft: Draft) -> Draft:
    """Raises Refused, and so tells nothing, unless the table takes the guess."""
    assert draft.rule
    table, evening = live.table, evening_of(live.table)
    if reason := why_not_guess(table, person):
        raise Refused(reason)
    in_force = evening.round.rules if evening.round and table.phase == "playing" else evening.in_force({})
    known = {secret.number for secret in known_to(table, person)}
    # Of rules that behave alike, the credit is for another player's secret.
    ranked = sorted(in_force, key=lambda each: (each.number < 0, each.number in known))
    rules = [(each.number, each.rule) for each in ranked if each.rule]
    # Players meet the built-in rules a clause at a time: the 8 and the ace are one rule only to the referee.
    rules += [
        (at, Rule(clauses=(part,))) for at, rule in rules if at < 0 and rule in BASE_RULES for part in rule.clauses
    ]
    number = await house.workers.run(trial.first_alike, draft.rule, rules, house.tables.seeds())
    await house.tables.apply(live, Guess(person, number))
    if number is None:
        return replace(draft.at("start"), ending=Ending("guessed-wrong"))
    return Draft(ending=Ending("guessed", number) if number > 0 else Ending("guessed-base"))


async def _add(house: House, live: Live, move: AddRule) -> Draft:
    await own_rules.remember_rule(house.db, move.by, move.rule)  # First: if this write fails, no rule was added.
    before = len(evening_of(live.table).secrets)
    secrets = evening_of((await house.tables.apply(live, move)).table).secrets
    added = [secret.number for secret in secrets[before:] if secret.author == move.by]
    return Draft(ending=Ending("added", added[0]) if added else Ending("passed"))


def _size(table: Table) -> int:
    return max(len(table.staying()), MIN_PLAYERS)
