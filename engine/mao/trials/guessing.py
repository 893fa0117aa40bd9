"""Deciding which rule, if any, a player has guessed. A guess is compared by what it demands, not by its wording."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from engine.base.steps import step
from engine.mao.round.state import InForce
from engine.mao.rules import BASE_RULES, Rule, Task, Verdict, comparison, matching, rulebook
from engine.mao.rules.model.social import BanTalk, HonourTask, Race

_MOSTLY = 0.6  # A guess is part of a rule if one of its demands is right in this share of its cases.


class Hit(NamedTuple):
    number: int  # Of the rule in force.
    whole: bool  # Otherwise the guess is only a part of that rule.


def guessed_rule(guess: Rule, in_force: Iterable[InForce], known: Collection[int], seed: int) -> Hit | None:
    """The rule that the guess behaves like or is part of. `known` numbers the secrets that the guesser knows."""
    # When several rules behave alike, another player's secret comes first, so that the guesser gets the credit.
    ranked = sorted(in_force, key=lambda each: (each.number < 0, each.number in known))
    rules = [(each.number, each.rule) for each in ranked if each.rule]
    # Players meet the built-in rules a clause at a time: the 8 and the ace are one rule only to the referee.
    clauses = [
        (at, Rule(clauses=(part,))) for at, rule in rules if at < 0 and rule in BASE_RULES for part in rule.clauses
    ]
    whole = (Hit(number, True) for number, rule in rules + clauses if behaves_like(guess, rule, seed))
    parts = (Hit(number, False) for number, rule in rules if step(is_part_of, guess, rule, seed))
    return next(chain(whole, parts), None)


def is_part_of(guess: Rule, rule: Rule, seed: int) -> bool:
    """Whether the rule demands one of the things that the guess demands, on most of the deeds on which the guess does.

    That holds for a guess with too few outcomes, with one too many, or with a condition that is too narrow. It does not
    hold for the right outcome on the wrong occasion.
    """
    if _kinds_of_outcome(guess).isdisjoint(_kinds_of_outcome(rule)):
        return False
    with_guess = comparison.verdicts(rulebook((rule,)), rulebook((guess,)), _turns(seed, comparison.USUAL_DEEDS))
    without = comparison.verdicts(rulebook((rule,)), rulebook(()), _turns(seed, comparison.USUAL_DEEDS))
    made: Counter[str] = Counter()
    shared: Counter[str] = Counter()
    for (_, _, real, guessed), (*_, plain) in zip(with_guess, without, strict=True):
        for demand, is_shared in _demands(guessed, real, plain):
            made[demand] += 1
            shared[demand] += is_shared
    return any(shared[demand] >= _MOSTLY * times for demand, times in made.items())


def _kinds_of_outcome(rule: Rule) -> set[str]:
    """Outcomes that can have the same result are one kind."""
    alike = {"forbid": "permit", "count-as": "permit", "swap-suits": "permit", "owe": "draw", "gesture": "say"}
    return {alike.get(each.type, each.type) for each in rule.outcomes}


def _demands(guessed: Verdict, real: Verdict, plain: Verdict) -> Iterator[tuple[str, bool]]:
    """A name for each thing that the guess demands beyond plain matching, and whether the rule demands it too."""
    if guessed.allowed != plain.allowed:
        yield f"allowed {guessed.allowed}", real.allowed == guessed.allowed
    if not (guessed.allowed and real.allowed):
        return
    if guessed.cards != plain.cards:
        yield "cards", real.cards == guessed.cards
    if guessed.out_of_turn:
        yield "out of turn", real.out_of_turn
    for place, duty in enumerate(guessed.duties):
        yield f"say {place}", any(comparison.same_words(duty, each) for each in real.duties)
    for place, task in enumerate(guessed.tasks):
        yield f"task {place}", any(_is_near(task, each) for each in real.tasks)
    for effect in guessed.effects:
        yield effect.kind, any(effect._replace(whom="") == each._replace(whom="") for each in real.effects)


def _is_near(guessed: Task, real: Task) -> bool:
    """Only its author reads an honour task, so any one will do. A race needs the answer, and a ban one of its words."""
    match guessed.outcome, real.outcome:
        case HonourTask(), HonourTask():
            return True
        case Race() as a, Race() as b:
            return comparison.same_task(guessed._replace(outcome=b.model_copy(update={"answer": a.answer})), real)
        case BanTalk(of="words") as a, BanTalk() as b:
            return not set(map(matching.bare, a.words)).isdisjoint(map(matching.bare, b.words))
    return comparison.same_task(guessed, real)


def behaves_like(guess: Rule, rule: Rule, seed: int, most_deeds: int = comparison.UNUSUAL_DEEDS) -> bool:
    """Whether two rules demand the same of every deed that is tried, however they are worded."""
    if guess == rule:
        return True
    if step(comparison.differ, (guess,), (rule,), _turns(seed, most_deeds)):
        return False
    # Some rules show what they do only beside others: a 2 that counts as a 7, or one that forgives a debt.
    beside = (*comparison.OTHER_RULES, guess), (*comparison.OTHER_RULES, rule)
    if step(comparison.differ, *beside, islice(_turns(seed, most_deeds), 2 * comparison.USUAL_DEEDS)):
        return False
    # If the rule made no difference in any of these rounds, their agreement proves nothing.
    return step(comparison.differ, beside[1], comparison.OTHER_RULES, _turns(seed, most_deeds))


def _turns(seed: int, deeds: int) -> Iterator[comparison.MadeUpTurn]:
    random = Random(seed)
    return chain(
        comparison.walk(random, min(comparison.USUAL_DEEDS, deeds), None, usual=True),
        comparison.walk(random, deeds, None),
    )
