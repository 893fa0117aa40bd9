"""House rules compiled into one `CardRule` for each card. Play, scoring, computers and hints read only this table.

A card's rule starts from the keys that are named after a rank, such as `seven.draw`. The entries under `cards` are
laid over that field by field: those of its rank, then of its colour, then of the card itself.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from engine.base.cards import ALL_CARDS, JACK, JOKER, KING, RANKS, Card
from engine.maumau.settings.card_rule import GROUPS, CardRule, cards_named

if TYPE_CHECKING:
    from engine.maumau.settings.house_rules import HouseRules

_Fields = dict[str, Any]


class CardTable:
    """`of` gives each card's rule. The other attributes follow from it, and spare play from working them out."""

    def __init__(self, rules: Mapping[Card, CardRule]) -> None:
        self.of = dict(rules)
        self.special = frozenset(card for card, rule in rules.items() if rule.is_special or card == JOKER)
        self.effective = frozenset(card for card, rule in rules.items() if rule.has_effect)
        self.wishing = frozenset(card for card, rule in rules.items() if rule.wish != "none")
        self.wild_or_wishing = self.wishing | {card for card, rule in rules.items() if rule.wild != "never"}
        self.unfinishing = frozenset(card for card, rule in rules.items() if rule.last == "never" or not rule.goes_out)
        self.several = frozenset(card for card, rule in rules.items() if rule.several and rule.turn != "cover_held")
        # Whether these fit depends on the rest of the hand.
        self.conditional = frozenset(
            c for c, rule in rules.items() if rule.last == "never" or rule.turn == "cover_held"
        )
        self.not_on = {card: cards_named(rule.not_on) for card, rule in rules.items()}
        self.answers = {card: self._answers_to(card) for card in rules}
        self.answering: frozenset[Card] = frozenset().union(*self.answers.values())
        self.plain_ranks = frozenset(RANKS.values()) - {card.rank for card in self.special}

    def _answers_to(self, top: Card) -> frozenset[Card]:
        rule = self.of[top]
        found = set(cards_named(rule.answered_by))
        found.update(card for card in cards_named(rule.answered_in_suit) if card.suit == top.suit)
        if rule.stack and (rule.leaves_debt or rule.leaves_skip):
            alike = (card for card, other in self.of.items() if card.rank == top.rank and _same_debt(rule, other))
            found.update(alike)
        return frozenset(found)


def _same_debt(one: CardRule, other: CardRule) -> bool:
    return (one.leaves_debt, one.leaves_skip) == (other.leaves_debt, other.leaves_skip)


@lru_cache(maxsize=128)  # Equal rules share a table, and with it the caches in `fitting`.
def compile_cards(rules: "HouseRules") -> CardTable:
    return CardTable({card: rule_for(rules, card) for card in ALL_CARDS})


def rule_for(rules: "HouseRules", name: str) -> CardRule:
    """The rule of the cards with this name, without the entries that concern only some of them."""
    cards = GROUPS[name]
    card = min(cards)
    fields = _from_rank_keys(rules, card)
    for other, entry in rules.cards.items():
        if cards <= GROUPS[other]:
            fields |= entry
    return _with_table_keys(rules, card, fields)


@lru_cache(maxsize=128)
def grace_table(table: CardTable) -> CardTable:
    """The cards as they act in the grace lap, where only a joker keeps its rule."""
    return CardTable({card: rule if card == JOKER else CardRule() for card, rule in table.of.items()})


def runde_ranks(table: CardTable) -> frozenset[int]:
    kings_demanded = any(rule.follow == "king" for rule in table.of.values())
    return table.plain_ranks - ({JACK, KING} if kings_demanded else {JACK})


def _from_rank_keys(rules: "HouseRules", card: Card) -> _Fields:
    seven, eight, jack, queen = rules.seven, rules.eight, rules.jack, rules.queen
    sign = card[:-1] or card
    by_sign: dict[str, _Fields] = {
        "7": {"draw": seven.draw, "stack": seven.stack, "after_draw": seven.after_draw},
        "8": {**_effect(eight.effect, draw=1), "stack": eight.stack},
        "9": _effect(rules.nine.effect, draw=1),
        "J": {
            "wish": "suit" if jack.wish else "none",
            "wild": jack.wild,
            "not_on": () if jack.on_jack else ("J",),
            "last": "usual" if jack.finishes else "never",
            "last_times": 2 if rules.scoring.jack_doubles else 1,
            "last_call": "double",
        },
        "Q": {**_effect(queen.effect, draw=3), "stack": queen.stack, "after_draw": queen.after_draw},
        "K": {"draw": 3 if rules.king.heart_draws and card.suit == "H" else 0},
        "A": _effect(rules.ace.effect, draw=0),
        "X": {"wish": "suit", "wild": "always"},
    }
    return {"points": rules.scoring.values.by_sign[sign], **by_sign.get(sign, {})}


def _effect(effect: str, draw: int) -> _Fields:
    others: dict[str, _Fields] = {
        "draw": {"draw": draw},
        "stop": {"as_answer": "cancel"},
        "king_only": {"follow": "king"},
    }
    return others.get(effect, {"turn": effect})


def _with_table_keys(rules: "HouseRules", card: Card, fields: _Fields) -> CardRule:
    """Add what depends on the card's other fields, unless an entry has set it."""
    rule = CardRule(**fields)
    several = rules.several == "all" or (rules.several == "plain" and not rule.is_special and card != JOKER)
    in_suit = {7: ("8",), 8: ("7",)}.get(card.rank, ()) if rules.seven.with_eight else ()
    stops = ("9",) if rules.nine.effect == "stop" and rule.leaves_debt else ()
    derived: _Fields = {"several": several, "answered_in_suit": (*in_suit, *stops)}
    return CardRule(**derived | fields) if several or in_suit or stops else rule
