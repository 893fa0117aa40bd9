"""Picks a puzzle's rule: one that is fair, is no simpler than its level, and is unlike those of the days around it."""

from collections.abc import Iterator, Mapping
from functools import cache
from random import Random

from engine.base.cards import Card
from engine.mao.rules import Rule
from engine.puzzle.behaviour import can_turn_easier, kind_of, passes_for
from engine.puzzle.days import Level
from engine.puzzle.kinds import kinds_of
from engine.puzzle.lines import PACK, continuations, position

Nearby = Mapping[int, Rule]  # Other days' rules, by how many days later they are. Earlier days are negative.

FEWEST_FITTING, MOST_FITTING = 8, 50  # Of the 52 cards, in every position.
_USUALLY_FITTING = (12, 36)  # On average.
_GAMES, _GAME_LENGTH = 8, 24
_RESTING_DAYS = 7  # A kind that is set within so many days comes only if the others have no fresh rule.


def candidates(level: Level, random: Random, nearby: Nearby) -> Iterator[Rule]:
    """Every rule that may be set, in random order, and kind by kind."""
    lately = {days: kind_of(rule) for days, rule in nearby.items() if abs(days) <= _RESTING_DAYS}
    allowed = [kind for kind in kinds_of(level) if kind not in (lately.get(-1), lately.get(1))]
    random.shuffle(allowed)
    others = list(nearby.values())
    for kind in sorted(allowed, key=lambda kind: kind in lately.values()):
        for rule in random.sample(kind.rules, len(kind.rules)):
            # The last test plays the games of every other day, so it is by far the slowest.
            if (
                not any(passes_for(other, rule) for other in others)
                and is_fit(rule, kind.name)
                and not any(passes_for(rule, other) for other in others)
            ):
                yield rule


def generate(level: Level, seed: int) -> Rule:
    """A rule for a puzzle that has no days around it."""
    return next(candidates(level, Random(seed), {}))


def draft(level: Level, random: Random) -> Rule:
    """A rule from that level's lists, which may be unfair. It is far cheaper than `candidates`."""
    return random.choice(random.choice(kinds_of(level)).rules)


@cache
def is_fit(rule: Rule, kind: str) -> bool:
    """Whether it is fair, and does not amount to a rule of a simpler kind."""
    found = kind_of(rule)
    if found is None or found.name != kind:
        return False
    return not can_turn_easier(rule, found.level) and is_fair(rule, Random(0))


def is_fair(rule: Rule, random: Random) -> bool:
    """Whether some cards always fit and some go back, and the first card does not decide what a player gets to see."""
    counts: list[int] = []
    games: list[set[Card]] = []  # The cards that fitted at some time in each game, once it was under way.
    for first in random.sample(PACK, _GAMES):
        games.append(set())
        for at, fitting in continuations(position((first,), rule), _GAME_LENGTH, random):
            # A rule about the last two cards lets in any card while there is only one.
            if len(fitting) < FEWEST_FITTING or (len(fitting) > MOST_FITTING and len(at.line) > 1):
                return False
            counts.append(len(fitting))
            if len(at.line) > _GAME_LENGTH // 4:
                games[-1].update(fitting)
    least, most = _USUALLY_FITTING
    is_mixed = 2 * len(set.intersection(*games)) > len(set.union(*games))
    return is_mixed and least <= sum(counts) / len(counts) <= most
