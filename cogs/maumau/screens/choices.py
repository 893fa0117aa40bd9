"""The questions that take the place of a hand's cards: which wish, and which cards go down together.

A button holds the whole play so far. The cards beneath share the rank of the card on top, so their suits name them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.ui.common import button, hand_line
from cogs.ui.components import Button, ButtonColour, Part, Row, Text, rows
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.cards import ALL_CARDS, Card
from engine.maumau.round.moves import Play, Wish
from engine.maumau.round.notation import write_wish
from engine.maumau.round.view import View
from engine.table.view import TableView

_MOST_FIRST_CARDS = 16


class Picking(NamedTuple):
    """A play that is half chosen."""

    counter: str  # The seat's move counter when it was begun.
    under: tuple[Card, ...] = ()  # The cards picked so far, of several that go down together.
    card: Card | None = None  # The card on top, once only its wish is missing.


class Choice(NamedTuple):
    title: str
    parts: Sequence[Part]


def write_under(under: Sequence[Card]) -> str:
    return "".join(card[-1] for card in under).lower()


def read_under(top: Card, letters: str) -> tuple[Card, ...] | None:
    """None if a letter names no card of the top card's rank."""
    of_rank = {write_under([card]): card for card in ALL_CARDS if card.rank == top.rank}
    return tuple(of_rank[letter] for letter in letters) if of_rank.keys() >= set(letters) else None


def open_choice(
    table: TableView, round: View, plays: Sequence[Play], style: Style, hand_state: HandState
) -> Choice | None:
    """A choice that was opened before the seat's last move has lapsed."""
    if plays and round.offer == "opening":
        return _opening(table, round, plays, style)
    picking = hand_state.detail
    if not (plays and isinstance(picking, Picking) and picking.counter == table.counter):
        return None
    _, under, card = picking
    if card:
        choice = _wishes(table, plays, style, card, under)
    else:
        choice = _next_card(table, round, style, under) if under else _first_card(table, plays, style)
    if not choice.parts:
        return None
    return Choice(choice.title, [*choice.parts, Row((button(table, style, "back"),))])


def _opening(table: TableView, round: View, plays: Sequence[Play], style: Style) -> Choice:
    choice = _wishes(table, plays, style, round.top, ())
    if not choice.parts:
        id = component_id(table.id, "card", table.counter, round.top, 0)
        choice = Choice(style.words("hand-opening"), [Row((style.card_button(round.top, id, ButtonColour.GREEN),))])
    return Choice(choice.title, [Text(hand_line(round.hand, style)), *choice.parts])


def _wishes(table: TableView, plays: Sequence[Play], style: Style, card: Card, under: Sequence[Card]) -> Choice:
    def wish_button(wish: Wish) -> Button:
        beneath = [write_under(under)] if under else []
        id = component_id(table.id, "wish", table.counter, card, write_wish(wish), *beneath)
        return Button(style.rank(wish) if isinstance(wish, int) else style.suit(wish), id, ButtonColour.GREEN)

    wishes = list(dict.fromkeys(play.wish for play in plays if play.card == card and play.wish))
    of_ranks = any(isinstance(wish, int) for wish in wishes)
    title = style.words("hand-wish-rank" if of_ranks else "hand-wish", card=style.card(card))
    return Choice(title, rows([wish_button(wish) for wish in wishes], 4 if of_ranks else 2))


def _first_card(table: TableView, plays: Sequence[Play], style: Style) -> Choice:
    firsts = list(dict.fromkeys(play.under[0] for play in plays if play.under))[:_MOST_FIRST_CARDS]
    return Choice(style.words("hand-several-first"), rows([_and_more(table, style, card, ()) for card in firsts], 3))


def _next_card(table: TableView, round: View, style: Style, under: Sequence[Card]) -> Choice:
    """Each card is offered as the last one and, if others would remain, as one more beneath."""
    together = round.rules.card_table.several
    held = [card for card in round.hand if card.rank == under[0].rank and card in together]
    left = [card for card in dict.fromkeys(held) if held.count(card) > under.count(card)]
    last = [
        style.card_button(
            card, component_id(table.id, "card", table.counter, card, 0, write_under(under)), ButtonColour.GREEN
        )
        for card in left
    ]
    more = [_and_more(table, style, card, under) for card in left if len(held) > len(under) + 1]
    title = style.words("hand-several-next", cards=" ".join(map(style.card, under[-3:])))
    return Choice(title, [*rows(last, 4), *rows(more, 4)])


def _and_more(table: TableView, style: Style, card: Card, under: Sequence[Card]) -> Button:
    id = component_id(table.id, "several", table.counter, card, write_under(under))
    return Button(f"{style.card(card)} +", id, ButtonColour.BLUE)
