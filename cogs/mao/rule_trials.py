"""Runs a draft's trial or its comparison as a guess in a worker, and applies the result to the table."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from cogs.core.services import Services
from cogs.core.workers import TRIAL
from cogs.mao import own_rules
from engine.base.events import Refused
from engine.base.round import MIN_PLAYERS
from engine.mao.evening.secrets import AddRule, FailTrial, Guess, known_to, why_not_guess
from engine.mao.evening.state import evening_of
from engine.mao.rules.builder import Draft, Ending
from engine.mao.trials import guessing, trial
from engine.mao.trials.advice import advice_on
from engine.mao.trials.review import PREVIEW_SEED
from engine.table.state import Table
from storage.tables import LiveTable


async def add_rule(services: Services, live: LiveTable, author: int, draft: Draft) -> Draft:
    """Try the draft's rule among those in force, and add it if the table can live with it."""
    assert draft.rule
    run = partial(services.workers.run, budget=TRIAL, owner=live, person=author)
    if not await run(trial.applies, draft.rule, size_of(live.table), PREVIEW_SEED):
        return draft
    while evening_of(live.table).drafter(author):
        table, evening = live.table, evening_of(live.table)
        rules = (*(each.rule for each in evening.in_force({}) if each.rule), draft.rule)
        setting = evening.rules, size_of(table), services.tables.seeds()
        passed = await run(trial.playable, rules, *setting)
        try:
            if passed:
                return await add(services, live, AddRule(author, draft.rule, len(evening.secrets)))
            step = await services.tables.apply(live, FailTrial(author))
        except Refused as refused:
            if refused.reason not in ("rules-changed", "not-drafting"):
                raise
        else:
            if not evening_of(step.table).drafter(author):
                return Draft(ending=Ending("out-of-tries"))
            with suppress(Refused):  # The try is spent, so the refusal is told even if there is no time for advice.
                return replace(draft, failed=True, advice=await run(advice_on, draft.rule, *setting))
            return replace(draft, failed=True)
    return draft


async def answer_guess(services: Services, live: LiveTable, person: int, draft: Draft) -> Draft:
    """If the table refuses the guess, this raises Refused, so the player does not learn whether it was right."""
    assert draft.rule
    table, evening = live.table, evening_of(live.table)
    if reason := why_not_guess(table, person):
        raise Refused(reason)
    in_force = evening.round.rules if evening.round and table.phase == "playing" else evening.in_force({})
    known = {secret.number for secret in known_to(table, person)}
    arguments = draft.rule, in_force, known, services.tables.seeds()
    hit = await services.workers.run(guessing.guessed_rule, *arguments, budget=TRIAL, owner=live, person=person)
    could_add = evening_of(live.table).drafter(person) is not None
    step = await services.tables.apply(live, Guess(person, hit.number if hit and hit.whole else None))
    if hit is None:
        return replace(draft.at("start"), ending=Ending("guessed-wrong"))
    if not hit.whole:
        return replace(draft.at("start"), ending=Ending("part", hit.number) if hit.number > 0 else Ending("part-base"))
    if evening_of(step.table).finder == person:
        return Draft(ending=Ending("found-add-later", hit.number))
    if evening_of(step.table).drafter(person) and not could_add:
        return Draft(ending=Ending("found-add-now", hit.number))
    return Draft(ending=Ending("guessed", hit.number) if hit.number > 0 else Ending("guessed-base"))


async def add(services: Services, live: LiveTable, move: AddRule) -> Draft:
    await own_rules.remember_rule(services.db, move.by, move.rule)  # If this write fails, no rule must be added.
    before = len(evening_of(live.table).secrets)
    secrets = evening_of((await services.tables.apply(live, move)).table).secrets
    added = [secret.number for secret in secrets[before:] if secret.author == move.by]
    return Draft(ending=Ending("added", added[0]) if added else Ending("passed"))


def size_of(table: Table) -> int:
    return max(len(table.staying()), MIN_PLAYERS)
