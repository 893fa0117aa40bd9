"""Which cards may go on the pile.

The answer is a table that gives, for every card, the reason why it does not fit, or None. A table depends on little
more than the top card, so each is worked out once.
"""

from collections.abc import Mapping
from functools import lru_cache

from engine.base.cards import ALL_CARDS, JACK, KING, Card, Suit
from engine.maumau.round.state import MauMauRound
from engine.maumau.settings.card_table import CardTable, grace_table

Misfits = Mapping[Card, str | None]

_cached = lru_cache(maxsize=4096)


def table_in_force(round: MauMauRound) -> CardTable:
    return grace_table(round.rules.card_table) if round.plain_turns else round.rules.card_table


def fitting_cards(round: MauMauRound) -> list[Card]:
    """The distinct cards that the seat on turn may put on the pile, in the order of its hand."""
    reasons = misfits(round, table_in_force(round))
    return [card for card in dict.fromkeys(round.hands[round.turn]) if not reasons[card]]


def misfit(round: MauMauRound, card: Card) -> str | None:
    """Why the seat on turn cannot put this card on the pile, or None if it fits."""
    return misfits(round, table_in_force(round))[card]


def misfits(round: MauMauRound, table: CardTable) -> Misfits:
    top = round.pile[-1]
    if round.debt:
        found = _answering(table, top, "debt-stands")
    elif round.offer == "answer_skip":
        found = _answering(table, top, "skip-stands")
    elif round.runde:
        found = _only_rank(round.runde.rank, "runde-stands")
    elif round.king_only:
        found = _only_rank(KING, "only-a-king")
    elif round.demand:
        found = _demanded(table, top, round.demand.rank)
    else:
        found = _matching(table, top, round.wish)
    if table.conditional:
        found = _given_the_hand(table, round.hands[round.turn], found)
    return found if round.drawn is None else _only_drawn(round.drawn, found[round.drawn])


@_cached
def _matching(table: CardTable, top: Card, wish: Suit | None) -> Misfits:
    def mismatch(card: Card) -> str | None:
        wild = table.of[card].wild
        if top in table.not_on[card]:
            return "jack-on-jack" if card.rank == top.rank == JACK else "not-on-that-card"
        if card.rank == top.rank or wild == "always" or (wild == "plain" and top not in table.special):
            return None
        if wish:
            return None if card.suit == wish else "wish-stands"
        return None if card.suit == top.suit or top.suit is None or table.of[top].follow == "any" else "no-match"

    return {card: mismatch(card) for card in ALL_CARDS}


@_cached
def _answering(table: CardTable, top: Card, reason: str) -> Misfits:
    return {card: None if card in table.answers[top] else reason for card in ALL_CARDS}


@_cached
def _demanded(table: CardTable, top: Card, rank: int) -> Misfits:
    """The demanded rank fits. So does another card of the rank that made the demand, while that lies on top."""

    def changes_it(card: Card) -> bool:
        return card.rank == top.rank and card in table.wishing and top not in table.not_on[card]

    return {card: None if card.rank == rank or changes_it(card) else "demand-stands" for card in ALL_CARDS}


@_cached
def _only_rank(rank: int, reason: str) -> Misfits:
    return {card: None if card.rank == rank else reason for card in ALL_CARDS}


@_cached
def _only_drawn(drawn: Card, reason: str | None) -> Misfits:
    return {card: reason if card == drawn else "only-drawn-card" for card in ALL_CARDS}


def _given_the_hand(table: CardTable, hand: tuple[Card, ...], found: Misfits) -> Misfits:
    barred = {}
    for card in table.conditional if len(hand) == 1 else table.conditional.intersection(hand):
        rule = table.of[card]
        with_cover = rule.turn == "cover_held"
        if rule.last == "never" and len(hand) <= 1 + with_cover:
            barred[card] = found[card] or "cannot-finish"
        elif with_cover and not (_holds_cover(table, hand, card) or (len(hand) == 1 and rule.last == "wins")):
            barred[card] = found[card] or "no-cover"
    return {**found, **barred} if barred else found


def _holds_cover(table: CardTable, hand: tuple[Card, ...], card: Card) -> bool:
    on_it = _matching(table, card, None)
    return any(not on_it[held] for held in hand if held != card or hand.count(card) > 1)
