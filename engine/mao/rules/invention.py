"""Makes up rules that a table can work out: one plain condition that comes up often, and one plain outcome."""

from collections.abc import Callable
from random import Random

from engine.base.cards import KING, QUEEN, SUITS
from engine.base.events import Language
from engine.locales import words_of
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.conditions import And, Condition, Gap, Is, Last, Not, Same
from engine.mao.rules.model.phrases import Name
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.model.terms import TOP, Cards

_FREE_RANKS = (2, 3, 4, 5, 6, 9, 10, QUEEN, KING)  # The others already do something under the base rules.


def invent(seed: int, language: Language) -> Rule:
    """The same seed gives the same rule, with its phrase in that language."""
    dice = Random(seed)
    phrase = dice.choice([each.strip() for each in words_of(language).exclamations.split(",")])
    kinds: list[Callable[[], Rule]] = [
        lambda: Rule.of(o.Say(phrase=(phrase,)), when=_occasion(dice)),
        lambda: Rule.of(o.Say(phrase=(phrase,), role=dice.choice(("next", "previous"))), when=_rank(dice)),
        lambda: Rule.of(o.Say(phrase=(phrase,)), on="draw"),
        lambda: Rule.of(o.Say(phrase=(Name(of="rank"),)), when=Is(cards=Cards.of(suit=dice.choice(("C", "D", "H"))))),
        lambda: Rule.of(_effect(dice), when=_rank(dice)),
        lambda: Rule.of(dice.choice((o.Skip(), o.Reverse())), when=_relation(dice)),
        lambda: Rule.of(_ban(dice)),
    ]
    return dice.choices(kinds, weights=(50, 8, 2, 3, 21, 6, 10))[0]()


def _rank(dice: Random) -> Condition:
    return Is(cards=Cards.of(dice.choice(_FREE_RANKS)))


def _relation(dice: Random) -> Condition:
    return dice.choice(
        (
            Same(feature="rank"),
            Gap(way="away", least=1, most=1),
            Gap(way="higher", least=1, most=2),
            Gap(way="away", least=8),
            Last(count=4, are="suit"),
        )
    )


def _occasion(dice: Random) -> Condition:
    suit, rank = Cards.of(suit=dice.choice(SUITS)), Cards.of(dice.choice(_FREE_RANKS))
    shaded = Cards.of(dice.choice(("odd", "even", "face")), dice.choice(("red", "black")))
    return dice.choice(
        (
            _rank(dice),
            _rank(dice),
            _relation(dice),
            Is(cards=suit),
            Is(cards=shaded),
            Is(cards=Cards.of("face")),
            Is(card=TOP, cards=dice.choice((rank, Cards.of("face")))),
            Not(of=Same(feature="colour")),
            And(of=(Is(cards=Cards.of("even")), Is(card=TOP, cards=Cards.of("even")))),
        )
    )


def _effect(dice: Random) -> o.Outcome:
    return dice.choice((o.Skip(), o.Reverse(), o.Again(), o.Draw(role="next"), o.Draw(role="previous"), o.SwapHands()))


def _ban(dice: Random) -> o.Outcome:
    """Narrow, so that rounds still end. Never a permission or an alias: nobody tries a card that does not fit."""
    face, odd, even = Cards.of("face"), Cards.of("odd"), Cards.of("even")
    cards, on = dice.choice(((face, face), (face, odd), (face, even), (odd, face), (even, face)))
    return o.Forbid(cards=cards, on=on)
