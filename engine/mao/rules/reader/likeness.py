"""Tells quickly whether two readings behave alike."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from engine.base.cards import ALL_CARDS, Card, pack
from engine.mao.rules import comparison
from engine.mao.rules.evaluate.judging import rulebook
from engine.mao.rules.model.base import BASE_RULES
from engine.mao.rules.model.rule import Rule, walk
from engine.mao.rules.model.terms import Cards
from engine.mao.rules.model.verdict import Deed

_DEEDS = 400
_LINES, _LINE, _TRIES = 24, 4, 3  # In a puzzle: games, their length, and cards that are tried on each card.
_PLAYERS, _HAND = 4, 12


def alike(rule: Rule, other: Rule, *, fitting: bool = False) -> bool:
    if rule == other:
        return True
    if _outcomes(rule) != _outcomes(other):
        return False
    cards = _telling_cards(rule, other)
    if fitting:
        return all(map(bool.__eq__, _fits(rule, cards), _fits(other, cards)))
    # Some rules show what they do only beside others, such as a 2 that counts as a 7.
    beside = BASE_RULES if "count-as" in _outcomes(rule) else ()
    return not comparison.differ((*beside, rule), (*beside, other), _turns(cards))


@lru_cache(maxsize=256)
def _outcomes(rule: Rule) -> frozenset[str]:
    """Allowing and forbidding can come to the same."""
    return frozenset(each.type for each in rule.outcomes) - {"permit", "forbid"}


@lru_cache(maxsize=256)
def _named(rule: Rule) -> tuple[frozenset[Card], ...]:
    return tuple(node.members for node in walk(rule) if isinstance(node, Cards))


def _telling_cards(*rules: Rule) -> tuple[Card, ...]:
    """Some cards of each sort that the rules tell apart, so that a rule about two single cards comes up too."""
    named = [cards for rule in rules for cards in _named(rule)]
    sorts: dict[tuple[bool, ...], list[Card]] = {}
    for card in ALL_CARDS:
        sorts.setdefault(tuple(card in each for each in named), []).append(card)
    random = Random(0)
    return tuple(card for sort in sorts.values() for card in random.choices(sort, k=24))


def _turns(cards: tuple[Card, ...]) -> Iterator[comparison.MadeUpTurn]:
    """Every other made-up round is played with the telling cards."""
    rounds = 0
    for turn in comparison.walk(Random(0), _DEEDS, None):
        rounds += turn.place == 0
        yield turn._replace(table=turn.table._replace(cards=cards, climbs=0)) if rounds % 2 else turn


def _fits(rule: Rule, cards: tuple[Card, ...]) -> Iterator[bool]:
    """What the rule says of the same random cards on the same random lines. There is always a card to look back on."""
    random, book = Random(0), rulebook((rule,))
    deeds = [Deed("play", 0, _HAND, True, card) for card in (*cards, *pack()) if card.suit]
    for _ in range(_LINES):
        memory = book.accepted(book.begin(random.choice(pack()), _PLAYERS), random.choice(deeds))
        for _ in range(_LINE):
            memory = book.accepted(memory, random.choice(deeds))
            yield from (book.judge(memory, deed).allowed for deed in random.choices(deeds, k=_TRIES))
