"""Makes up rules that a table can work out: one plain condition that comes up often, and one plain outcome."""

from collections.abc import Callable
from random import Random
from typing import Literal

from engine.base.cards import KING, QUEEN, SUITS
from engine.base.events import Language, Temperament
from engine.locales import words_of
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.conditions import And, Condition, Gap, Is, Last, Not, Same
from engine.mao.rules.model.phrases import Name
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.model.social import FOR_THE_LAST, Gesture, Race
from engine.mao.rules.model.terms import TOP, Cards

_FREE_RANKS = (2, 3, 4, 5, 6, 9, 10, QUEEN, KING)  # The others already do something under the base rules.
_STEPS = (
    Same(feature="rank"),
    Gap(way="away", least=1, most=1),
    Gap(way="higher", least=1, most=2),
    Gap(way="away", least=8),
)
_QUICK_GESTURES = ("knock", "slap", "clap", "snap your fingers", "touch your nose", "raise your hand")
_GESTURES = (*_QUICK_GESTURES, "bow", "salute", "wave", "wink", "nod", "shrug", "tip your hat", "whistle", "yawn")

Taste = Temperament | Literal["neutral", "classic"]
# How often each taste makes each kind of rule. `classic` has no rules about people, and is what benchmarks measure.
_TASTES: dict[Taste, dict[str, int]] = {
    "classic": {"say": 50, "answer": 8, "say-on-draw": 2, "name": 3, "effect": 21, "turn": 6, "ban": 10},
    "neutral": {"say": 34, "answer": 6, "say-on-draw": 2, "name": 2, "effect": 17, "turn": 5, "ban": 9}
    | {"gesture": 14, "pick": 7, "race": 4},
    "bold": {"attack": 40, "pick": 25, "race": 15, "turn": 10, "say": 10},
    "careful": {"gesture": 60, "say": 15, "name": 10, "turn": 15},
    "mischievous": {"say": 45, "answer": 15, "say-on-draw": 5, "race": 15, "effect": 10, "pick": 10},
    "strict": {"ban": 30, "ban-step": 30, "name": 10, "turn": 10, "gesture": 10, "say": 10},
}


def invent(seed: int, language: Language, taste: Taste = "neutral") -> Rule:
    """The same seed gives the same rule, with its phrase in that language."""
    dice = Random(seed)
    phrase = dice.choice([each.strip() for each in words_of(language).exclamations.split(",")])
    kinds: dict[str, Callable[[], Rule]] = {
        "say": lambda: Rule.of(o.Say(phrase=(phrase,)), when=_occasion(dice)),
        "answer": lambda: Rule.of(o.Say(phrase=(phrase,), role=dice.choice(("next", "previous"))), when=_rank(dice)),
        "say-on-draw": lambda: Rule.of(o.Say(phrase=(phrase,)), on="draw"),
        "name": lambda: Rule.of(
            o.Say(phrase=(Name(of="rank"),)), when=Is(cards=Cards.of(suit=dice.choice(("C", "D", "H"))))
        ),
        "effect": lambda: Rule.of(_effect(dice), when=_rank(dice)),
        "turn": lambda: Rule.of(dice.choice((o.Skip(), o.Reverse())), when=_relation(dice)),
        "ban": lambda: Rule.of(_ban(dice)),
        "ban-step": lambda: Rule.of(o.Forbid(), when=dice.choice(_STEPS)),
        "attack": lambda: Rule.of(_attack(dice), when=_rank(dice)),
        "gesture": lambda: Rule.of(Gesture(name=dice.choice(_GESTURES)), when=_occasion(dice)),
        "pick": lambda: Rule.of(_pick(dice), when=_rank(dice)),
        "race": lambda: Rule.of(_race(dice, phrase), when=_rank(dice)),
    }
    (kind,) = dice.choices(list(_TASTES[taste]), weights=list(_TASTES[taste].values()))
    return kinds[kind]()


def _rank(dice: Random) -> Condition:
    return Is(cards=Cards.of(dice.choice(_FREE_RANKS)))


def _relation(dice: Random) -> Condition:
    return dice.choice((*_STEPS, Last(count=4, are="suit")))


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


def _attack(dice: Random) -> o.Outcome:
    return dice.choice((o.Draw(role="next"), o.Draw(role="next", count=2), o.Draw(role="previous"), o.Skip()))


def _pick(dice: Random) -> o.Outcome:
    picked = o.Picked()
    return dice.choice(
        (o.Draw(role="picked"), o.Draw(role="picked", count=2), o.MissTurn(seat=picked), o.SwapHands(seat=picked))
    )


def _race(dice: Random, phrase: str) -> o.Outcome:
    """Never one that rewards the first: nothing happens until somebody tries it, so nobody would find it."""
    gesture = Gesture(name=dice.choice(_QUICK_GESTURES))
    return Race(answer=gesture if dice.random() < 0.7 else phrase, result=dice.choice(FOR_THE_LAST))


def _ban(dice: Random) -> o.Outcome:
    """Narrow, so that rounds still end. Never a permission or an alias: nobody tries a card that does not fit."""
    face, odd, even = Cards.of("face"), Cards.of("odd"), Cards.of("even")
    cards, on = dice.choice(((face, face), (face, odd), (face, even), (odd, face), (even, face)))
    return o.Forbid(cards=cards, on=on)
