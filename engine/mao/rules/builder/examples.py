"""One case that sets a rule off, and a near miss that does not. Both are worked out from that rule alone."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.base.cards import Card, pack
from engine.mao.rules import Rule
from engine.mao.rules.builder.cases import HAND, PLAYERS, Case, Demand, Detail, Search, is_busy
from engine.mao.rules.builder.fitting import completions


class Example(NamedTuple):
    case: Case
    demand: Demand
    details: frozenset[Detail] = frozenset()  # What must be told of the case.


def examples_of(rule: Rule, players: int = PLAYERS) -> tuple[Example, ...]:
    """There is none if no short case shows the rule at work, and only one if it is at work in every case."""
    search = Search(((rule,), ()), players)
    hit = search.best(lambda demands: demands[0] != demands[1])
    if hit is None or (shown := search.demands(hit)) is None:
        return ()
    # The miss must escape the rule, and not merely fail to match where the hit did match.
    return _with_miss(search, hit, lambda each: each[0] == each[1] and each[1].allowed == shown[1].allowed)


def fitting_examples_of(guess: Rule) -> tuple[Example, ...]:
    """A card that fits, and one that does not."""
    search = Search(completions(guess)[:1], fitting=True)
    hit = search.best(lambda demands: demands[0].allowed)
    return _with_miss(search, hit, lambda demands: not demands[0].allowed) if hit else ()


def _with_miss(search: Search, hit: Case, is_miss: Callable[[Sequence[Demand]], bool]) -> tuple[Example, ...]:
    near = (case for case in _near(hit, search.details) if (demands := search.demands(case)) and is_miss(demands))
    cases = filter(None, (hit, next(near, None) or search.best_of_kind(is_miss, talk=hit.deed.kind == "talk")))
    return tuple(Example(case, demands[0], search.details) for case in cases if (demands := search.demands(case)))


def _near(case: Case, details: frozenset[Detail]) -> Iterator[Case]:
    """The case with one thing changed."""
    deed, used = case.deed, {case.first, *(each.card for each in (*case.before, case.deed))}
    if "hand" in details:
        sizes = sorted(range(1, 4 * HAND), key=lambda size: (abs(size - deed.hand), -size))
        yield from (case._replace(deed=deed._replace(hand=size)) for size in sizes)
    if "direction" in details:
        yield case._replace(deed=deed._replace(clockwise=not deed.clockwise))
    if deed.card:
        yield from (case._replace(deed=deed._replace(card=card)) for card in _like(deed.card) if card not in used)
    yield from (case._replace(first=card) for card in _like(case.first) if card not in used)
    yield from (case._replace(before=case.before[:length]) for length in reversed(range(len(case.before))))
    if deed.kind != "talk":
        yield from (case._replace(deed=deed._replace(kind="play", card=card)) for card in _like(case.top))


def _like(card: Card) -> list[Card]:
    """The other cards, the most similar first."""

    def distance(other: Card) -> tuple[bool, bool, int]:
        return other.suit != card.suit and other.rank != card.rank, is_busy(other), abs(other.rank - card.rank)

    return sorted((other for other in pack() if other != card), key=distance)
