"""How alike two puzzles' rules behave, whatever their wording, and the simplest form of a rule.

A rule is played in random games, and other rules are asked about the cards that were tried there. So only lines that
can arise count: "on red play red, on black play odd" soon has only red cards, and behaves like "red cards fit".

A set of tries is a bit mask. Each test in a rule is evaluated once, which makes it cheap to ask a thousand rules.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import groupby, takewhile
from operator import and_, itemgetter, or_
from random import Random

from engine.base.cards import Card
from engine.mao.players.catalogue import PLACE
from engine.mao.players.observation import Checks, scene_of
from engine.mao.rules import Rule
from engine.mao.rules.evaluate.memory import Laid
from engine.mao.rules.evaluate.readers import Readers
from engine.mao.rules.evaluate.scene import Scene
from engine.mao.rules.model.conditions import And, Compare, Condition, Not, Or
from engine.mao.rules.model.outcomes import Permit
from engine.puzzle.days import Level
from engine.puzzle.kinds import Kind, kinds
from engine.puzzle.lines import PACK, Line, laying, position, sight_of

ALIKE = 5 / 6  # Rules that agree on this share of the tries are alike. Moving a limit by one rank stays within it.
_TRAPPED_BY_CHANCE = 1  # Of the games.
_GAMES, _TRIES = 20, 4  # So many cards are tried on each card of a line.
_OPENING = 4  # Shorter lines are left out, as they depend on the first card.


class Behaviour:
    """What a rule says in its own games. Rules must have a puzzle's form: one condition, and "otherwise"."""

    def __init__(self, rule: Rule, seed: int = 0, games: int = _GAMES) -> None:
        random = Random(seed)
        self.tries = [each for _ in range(games) for each in _tries(rule, random)]
        self._scenes = list(_scenes(self.tries))
        self._every = (1 << len(self.tries)) - 1
        self._tests: dict[Condition, int] = {}
        self._own = self.fitting(rule)

    def agreement(self, other: Rule) -> float:
        """The share of the tries of which the other rule says the same."""
        return 1 - (self._own ^ self.fitting(other)).bit_count() / len(self.tries)

    def games_explained_by(self, other: Rule) -> list[int]:
        """The numbers of the games in which the other rule says the same of every try."""
        differing, one_game = self._own ^ self.fitting(other), (1 << len(PACK)) - 1
        return [game for game in range(len(self.tries) // len(PACK)) if not differing >> game * len(PACK) & one_game]

    def fitting(self, rule: Rule) -> int:
        clause = rule.clauses[0]
        holds = self._where(clause.when) if clause.when else self._every
        return holds if isinstance(clause.then[0], Permit) else self._every ^ holds

    def _where(self, condition: Condition) -> int:
        if isinstance(condition, Not):
            return self._every ^ self._where(condition.of)
        if isinstance(condition, And | Or):
            return reduce(and_ if isinstance(condition, And) else or_, map(self._where, condition.of))
        if (found := self._tests.get(condition)) is None:
            check = _readers().check(condition)
            found = self._tests[condition] = sum(1 << at for at, scene in enumerate(self._scenes) if check(scene))
        return found


def passes_for(other: Rule, rule: Rule) -> bool:
    """Whether the other is alike in the rule's games. It need not hold the other way round."""
    return behaviour_of(rule).agreement(other) >= ALIKE


def can_turn_easier(rule: Rule, level: Level) -> bool:
    """Whether the opening cards often trap the line where a rule of an easier level explains everything."""
    easier = (each for kind in takewhile(lambda kind: kind.level != level, kinds()) for each in kind.rules)
    explained: set[int] = set().union(*map(behaviour_of(rule).games_explained_by, easier))
    return len(explained) > _TRAPPED_BY_CHANCE


@lru_cache(maxsize=1024)
def kind_of(rule: Rule) -> Kind | None:
    """Of the easiest level that has a rule like this one, the kind that comes closest."""
    behaviour, best, found = behaviour_of(rule), 0.0, None
    for kind in kinds():
        if found and kind.level != found.level:
            break
        agreement = max(map(behaviour.agreement, kind.rules))
        if agreement >= ALIKE and agreement > best:
            best, found = agreement, kind
    return found


@lru_cache(maxsize=4)  # Each holds a thousand scenes.
def behaviour_of(rule: Rule) -> Behaviour:
    return Behaviour(rule)


def _tries(rule: Rule, random: Random) -> Iterator[tuple[Line, Card]]:
    """One game, in which each card of the pack is tried once."""
    at, untried = position((random.choice(PACK),), rule), random.sample(PACK, len(PACK))
    while untried:
        if len(at.line) >= _OPENING:
            yield from ((at.line, untried.pop()) for _ in range(_TRIES))
        at = at.after(next(filter(at.fits, (random.choice(PACK) for _ in PACK)), random.choice(PACK)))


def _scenes(tries: list[tuple[Line, Card]]) -> Iterator[Scene]:
    """Replaying a line is the slow part, so the tries on one line share it. The marks only count the cards."""
    for line, group in groupby(tries, itemgetter(0)):
        cards = [card for _, card in group]
        first = scene_of(sight_of(line, cards[0]), _readers())
        for card in cards:
            yield Scene(first.memory, laying(card), Laid(card, card, 0, card.rank, card.suit), first.marks)


@cache
def _readers() -> Readers:
    """A scene counts only what its readers have been asked about, so they are told of the place in the line first."""
    return Checks([Compare(left=PLACE, right=1)]).readers
