"""What the course of a round says about the hands: a player who drew had, most likely, nothing that fitted."""

from collections.abc import Sequence

from engine.cards import ALL_CARDS, JOKER, Card, Suit
from engine.maumau.legality import misfit
from engine.maumau.reducer import packs_for
from engine.maumau.state import MauMauRound, Runde
from engine.protocol import Event

# For each card of a hand, longest held first, the cards that it is not.
Clues = list[set[Card]]

_TELLING = ("play", "runde", "draw", "pass", "penalty")


def gather(round: MauMauRound, seen: Sequence[Event]) -> list[Clues]:
    """Clues for every seat. Of `round`, only the rules, the pile, the turn and the sizes of the hands are read."""
    acts = [(event.seat, event) for event in seen if event.kind in _TELLING and event.seat is not None]
    watcher = _Watcher(round, acts)
    for index, (seat, event) in enumerate(acts):
        if event.kind == "play" and event.card:
            # A turn is at most a draw and a play, so any later card is past the grace lap and has its effect.
            in_lap = round.rules.grace_lap and index < 2 * len(round.hands)
            watcher.played(seat, event.card)
            watcher.expect(None if in_lap else event.card, event.suit)
        elif event.kind == "runde" and event.card:
            watcher.table.runde = Runde(seat, event.card.rank)
        elif event.kind == "draw":
            by, then = acts[index + 1] if index + 1 < len(acts) else (round.turn, None)
            watcher.drew(seat, event.number, offered=by == seat and (then is None or then.kind != "draw"))
        elif event.kind == "penalty":
            watcher.hands[seat] += [set() for _ in range(event.number)]
    return watcher.hands


class _Watcher:
    """Follows the events with just enough of a round to ask the rules what fitted at each draw."""

    def __init__(self, round: MauMauRound, acts: Sequence[tuple[int, Event]]) -> None:
        dealt = [len(hand) for hand in round.hands]
        for seat, event in acts:
            dealt[seat] += 1 if event.kind == "play" else -event.number
        self.hands: list[Clues] = [[set() for _ in range(count)] for count in dealt]
        self.bluffers: set[int] = set()
        self.table = table = round.copy()
        table.offer, table.drawn, table.runde, table.plain_turns = "turn", None, None, 0
        plays = sum(event.kind == "play" for _, event in acts)
        start_card_known = len(round.pile) == plays + 1 and round.rules.start_card and not round.rules.grace_lap
        self.expect(round.pile[0] if start_card_known else None, None)

    def expect(self, top: Card | None, wish: Suit | None) -> None:
        """Set what the next player faces. Without a top card, draws say nothing."""
        table = self.table
        power = table.rules.powers.get(top) if top else None
        table.pile, table.wish = (top,) if top else (), wish
        table.debt, table.king_only = int(power == "draw"), power == "king_only"

    def played(self, seat: int, card: Card) -> None:
        if self.table.runde and self.table.runde.caller == seat:
            self.table.runde = None
        hand = self.hands[seat]
        place = next((place for place, ruled_out in enumerate(hand) if card not in ruled_out), None)
        if place is None:
            # They drew although this card fitted, so none of their draws can be trusted.
            self.bluffers.add(seat)
            self.hands[seat] = [set() for _ in hand[1:]]
        else:
            del hand[place]
        if card != JOKER and packs_for(len(self.hands)) == 1:
            # Once the pile has been turned into the stock, this is still none of the cards that are held now.
            for clues in self.hands:
                for ruled_out in clues:
                    ruled_out.add(card)

    def drew(self, seat: int, count: int, offered: bool) -> None:
        """`offered`: the turn went on, so a drawn card may have fitted."""
        table, hand = self.table, self.hands[seat]
        fitting: set[Card] = set()
        if table.pile and seat not in self.bluffers:
            table.turn = seat
            table.set_hand(seat, (JOKER,) * len(hand))  # Only its size matters.
            fitting = {card for card in ALL_CARDS if not misfit(table, card)}
        for ruled_out in hand:
            ruled_out |= fitting
        did_not_fit = table.rules.play_drawn and not (table.debt or offered)
        hand += [set(fitting) if did_not_fit else set() for _ in range(count)]
        table.debt = 0
