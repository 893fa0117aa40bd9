"""Makes up a puzzle's rule. Each level has a few patterns; a draft is kept only if random games show it to be fair."""

from collections.abc import Callable
from random import Random

from engine.base.cards import SUITS, Card
from engine.mao.rules import Rule
from engine.mao.rules.model.conditions import And, Compare, Condition, Gap, Is, Not, Or, Same
from engine.mao.rules.model.rule import exactly_when, except_when
from engine.mao.rules.model.terms import ANY, THIS, TOP, Calculation, Cards, Feature, Tally, Total, Trait, Value
from engine.puzzle.days import Level
from engine.puzzle.lines import PACK, continuations, position

Halves = tuple[Condition, Condition]  # A condition, and its opposite in the words that a person would use.

FEWEST_FITTING, MOST_FITTING = 8, 44  # Of the 52 cards, in every position.
_USUALLY_FITTING = (12, 36)  # On average.
_GAMES, _GAME_LENGTH = 8, 24
_TRAITS: tuple[Trait, ...] = ("odd", "even", "face")


def generate(level: Level, seed: int) -> Rule:
    random = Random(seed)
    pattern = random.choice(_PATTERNS[level])
    while not is_fair(rule := pattern(random), random):
        pass
    return rule


def draft(level: Level, random: Random) -> Rule:
    """A rule of that level which may be unfair. It is far cheaper than `generate`."""
    return random.choice(_PATTERNS[level])(random)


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
    is_mixed = 4 * len(set.intersection(*games)) >= 3 * len(set.union(*games))
    return is_mixed and least <= sum(counts) / len(counts) <= most


def _either_way(random: Random, halves: Halves) -> Halves:
    return halves if random.random() < 0.5 else (halves[1], halves[0])


def _up_to(spot: int, limit: int) -> Halves:
    value = Value(card=spot)
    return Compare(left=value, relation="<=", right=limit), Compare(left=value, relation=">=", right=limit + 1)


def _halves(random: Random, spot: int, *, faces: bool = False) -> Halves:
    """Two classes that divide the pack between them."""
    divisions: list[Halves] = [
        (Is(card=spot, cards=Cards.of(suit="red")), Is(card=spot, cards=Cards.of(suit="black"))),
        (Is(card=spot, cards=Cards.of("odd")), Is(card=spot, cards=Cards.of("even"))),
        _up_to(spot, random.choice((6, 7, 7, 8))),
    ]
    if faces:
        face = Is(card=spot, cards=Cards.of("face"))
        divisions.append((face, Not(of=face)))
    return _either_way(random, random.choice(divisions))


def _alike(random: Random, *features: Feature, card: int = THIS, other: int = TOP) -> Halves:
    same = Same(feature=random.choice(features), card=card, other=other)
    return _either_way(random, (same, Not(of=same)))


def _depending(on: Halves, then: Halves) -> Condition:
    return Or(of=(And(of=(on[0], then[0])), And(of=(on[1], then[1]))))


def _both_or_either(random: Random, *two: Condition) -> Rule:
    return exactly_when(And(of=two) if random.random() < 0.5 else Or(of=two))


def _alternating(random: Random) -> Rule:
    if random.random() < 1 / 3:
        limit = random.choice((6, 7))
        return exactly_when(_depending(_up_to(TOP, limit), _up_to(THIS, limit)[::-1]))
    return exactly_when(Not(of=Same(feature="colour" if random.random() < 0.5 else "parity")))


def _certain_cards(random: Random) -> Rule:
    ranks = random.choice(_TRAITS)
    if random.random() < 0.3:
        return exactly_when(Is(cards=Cards.of(ranks, "red" if random.random() < 0.5 else "black")))
    return exactly_when(Is(cards=Cards.of(ranks) | Cards.of(suit=random.choice(SUITS))))


def _suit_cycle(random: Random) -> Rule:
    order = [Cards.of(suit=suit) for suit in random.sample(SUITS, len(SUITS))]
    steps = (And(of=(Is(card=TOP, cards=order[at - 1]), Is(cards=suit))) for at, suit in enumerate(order))
    return exactly_when(Or(of=tuple(steps)))


def _class_on_class(random: Random) -> Rule:
    return exactly_when(_depending(_halves(random, TOP), _halves(random, THIS)))


def _near_or_far(random: Random) -> Rule:
    size = random.choice((3, 4, 5))
    return exactly_when(Gap(way="away", least=size) if random.random() < 0.5 else Gap(way="away", most=size))


def _two_comparisons(random: Random) -> Rule:
    return _both_or_either(random, _alike(random, "colour", "suit")[0], _alike(random, "parity")[0])


def _class_and_comparison(random: Random) -> Rule:
    return _both_or_either(random, _halves(random, THIS, faces=True)[0], _alike(random, "colour", "suit", "parity")[0])


def _comparison_on_class(random: Random) -> Rule:
    return exactly_when(_depending(_halves(random, TOP, faces=True), _alike(random, "colour", "parity")))


def _sum(random: Random) -> Rule:
    return exactly_when(Compare(left=Total(count=2), relation="multiple", right=random.choice((3, 4))))


def _unrelated_branches(random: Random) -> Rule:
    other = _alike(random, "colour", "suit", "parity") if random.random() < 0.5 else _halves(random, THIS)
    return exactly_when(_depending(_halves(random, TOP, faces=True), (_halves(random, THIS, faces=True)[0], other[0])))


def _higher_or_lower(random: Random) -> Rule:
    """Near the end of the ranks another test takes over, so that the line cannot stick on a king or an ace."""
    rising = random.random() < 0.5
    reach = _up_to(TOP, random.choice((8, 9, 10))) if rising else _up_to(TOP, random.choice((3, 4, 5)))[::-1]
    return exactly_when(_depending(reach, (Gap(way="higher" if rising else "lower"), _halves(random, THIS)[0])))


def _by_position(random: Random) -> Rule:
    parity = Calculation(left=Tally(of=ANY), operator="mod", right=2)
    places = Compare(left=parity, right=1), Compare(left=parity, right=0)
    tests = _either_way(random, (_halves(random, THIS)[0], _alike(random, "colour", "parity")[0]))
    return exactly_when(_depending(places, tests))


def _by_the_last_two(random: Random) -> Rule:
    return except_when(_depending(_alike(random, "colour", "parity", card=TOP, other=2), _halves(random, THIS)))


_PATTERNS: dict[Level, tuple[Callable[[Random], Rule], ...]] = {
    "easy": (_alternating, _certain_cards, _suit_cycle, _near_or_far),
    "medium": (_class_on_class, _class_on_class, _two_comparisons, _class_and_comparison, _comparison_on_class),
    "hard": (_unrelated_branches, _unrelated_branches, _higher_or_lower, _by_position, _by_the_last_two, _sum),
}
