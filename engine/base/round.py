"""The core that all games share: hands, stock, pile and whose turn it is."""

from dataclasses import dataclass
from typing import Self

from engine.base.cards import Card, in_order, shuffled

MIN_PLAYERS, MAX_PLAYERS = 2, 12
SLOW_TURN_SECONDS = 3600  # Where a turn may take this long, the players are not expected to be there together.
MOVE_LIMIT = 1000  # Some rules can go round for ever.

Hand = tuple[Card, ...]


@dataclass(kw_only=True, repr=False, slots=True)
class Round:
    """Every field holds an immutable value, so `copy` is cheap and a reducer can change its copy freely.

    It has no repr, which keeps hands and the seed out of logs. It has slots because they make play a tenth faster.
    """

    hands: tuple[Hand, ...]
    stock: tuple[Card, ...]  # Top card first.
    pile: tuple[Card, ...]  # Top card last.
    turn: int
    seed: int
    direction: int = 1  # 1 is clockwise: towards higher seats.
    shuffles: int = 0
    moves: int = 0
    places: tuple[int, ...] = ()  # Seats that went out, in order; after a block, every seat.
    over: bool = False
    blocked: bool = False

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.hands, twin.stock, twin.pile = self.hands, self.stock, self.pile
        twin.turn, twin.direction, twin.moves = self.turn, self.direction, self.moves
        twin.seed, twin.shuffles = self.seed, self.shuffles
        twin.places, twin.over, twin.blocked = self.places, self.over, self.blocked
        if type(self) is not Round:
            twin.__dict__ = self.__dict__.copy()  # type: ignore[misc]  # A game's own fields.
        return twin

    @property
    def top(self) -> Card:
        return self.pile[-1]

    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat not in self.places]

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat `steps` turns on, or back if negative, passing over those who are out."""
        if not self.places:
            return (seat + self.direction * steps) % len(self.hands)
        direction = self.direction if steps > 0 else -self.direction
        for _ in range(abs(steps)):
            seat = (seat + direction) % len(self.hands)
            while seat in self.places:
                seat = (seat + direction) % len(self.hands)
        return seat

    def set_hand(self, seat: int, hand: Hand) -> None:
        hands = list(self.hands)
        hands[seat] = hand
        self.hands = tuple(hands)

    def sort_hand(self, seat: int) -> None:
        """Only after the seat's own move: cards that come unasked stay at the end, so no button shifts."""
        hand = self.hands[seat]
        if len(hand) > 1 and (ordered := in_order(hand)) != hand:
            self.set_hand(seat, ordered)

    def remove(self, seat: int, card: Card) -> None:
        hand = list(self.hands[seat])
        hand.remove(card)
        self.set_hand(seat, tuple(hand))

    def lay(self, seat: int, card: Card) -> None:
        hands, hand = list(self.hands), list(self.hands[seat])  # This is the hottest path, so it calls no helper.
        hand.remove(card)
        hands[seat] = tuple(hand)
        self.hands = tuple(hands)
        self.pile += (card,)

    def lift(self, count: int) -> tuple[Card, ...]:
        """Take up to `count` cards off the stock, refilling it from the pile if it runs out."""
        if count > len(self.stock) and len(self.pile) > 1:
            self.stock += self.refill(self.pile[:-1])
            self.pile = self.pile[-1:]
        lifted, self.stock = self.stock[:count], self.stock[count:]
        return lifted

    def give(self, seat: int, count: int) -> tuple[Card, ...]:
        """Move up to `count` cards from the stock to the end of a hand."""
        lifted, hands = self.lift(count), list(self.hands)
        hands[seat] += lifted
        self.hands = tuple(hands)
        return lifted

    def refill(self, discards: tuple[Card, ...]) -> tuple[Card, ...]:
        self.shuffles += 1
        return shuffled(discards, self.seed, self.shuffles)


@dataclass(slots=True, kw_only=True, repr=False)
class RoundView:
    """What one seat may see of any round. A game's view adds its own fields, so anything new starts out hidden."""

    seat: int | None  # None for an onlooker.
    hand: Hand
    counts: tuple[int, ...]
    top: Card
    turn: int | None  # None where the game hides whose turn it is.
    places: tuple[int, ...]
    blocked: bool


def deal_out(cards: tuple[Card, ...], players: int, each: int, seed: int) -> tuple[tuple[Hand, ...], Card, Hand]:
    """Shuffle, and return the hands, the turned-up card and the stock."""
    deck = shuffled(cards, seed)
    hands = tuple(in_order(deck[seat * each : (seat + 1) * each]) for seat in range(players))
    return hands, deck[players * each], deck[players * each + 1 :]
