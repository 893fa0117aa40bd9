"""The course of play: what cards and effects do, and whose turn comes next. All of it happens in silence."""

from collections.abc import Iterable

from engine.base.cards import Card
from engine.base.events import Event
from engine.base.round import MOVE_LIMIT
from engine.mao.round.state import MaoRound, without
from engine.mao.rules import Rulebook
from engine.mao.rules.model.verdict import Deed, Effect, Role

BLOCKED_LAPS = 3
_STORED_TURNS = 3  # The most turns that one seat can have waiting to be lost, or to be had.


def deed(round: MaoRound, seat: int, card: Card | None = None) -> Deed:
    """A play of `card`, or else a draw."""
    return Deed("play" if card else "draw", seat, len(round.hands[seat]), round.direction == 1, card)


def seats_of(round: MaoRound, seat: int, role: Role) -> list[int]:
    match role:
        case "player":
            return [seat]
        case "next":
            return [round.after(seat)]
        case "previous":
            return [round.after(seat, -1)]
    return [round.after(seat, steps) for steps in range(role == "others", len(round.hands))]


def may_cut_in(round: MaoRound, seat: int, card: Card) -> bool:
    """Whether some rule lets the seat play this card even if it is not on turn."""
    book = round.book
    return book.has_play_out_of_turn and book.judge(round.memory, deed(round, seat, card)).out_of_turn


def cut_in(round: MaoRound, seat: int) -> None:
    """The seat takes the turn, and play goes on from it. Whoever was due to play loses that turn."""
    round.turn, round.resume, round.extras, round.skips = seat, None, (), 0


def lay(round: MaoRound, seat: int, card: Card) -> None:
    round.lay(seat, card)
    round.moves += 1
    round.empty_draws = 0


def draw(round: MaoRound, seat: int, count: int) -> int:
    drawn = len(round.give(seat, count))
    round.moves += 1
    round.empty_draws = round.empty_draws + 1 if count and not drawn else 0
    return drawn


def end_turn(
    round: MaoRound,
    events: list[Event],
    book: Rulebook,
    seat: int,
    effects: Iterable[Effect],
    card: Card | None,
    picked: int | None = None,
) -> None:
    """Carry out the effects of the seat's play of `card`, or of its draw, and pass the turn on.

    Those that take a pick are left out, unless the seat has `picked` someone already.
    """
    if picked is None:
        effects = [each for each in effects if not each.picked]
    else:
        effects = [each._replace(seat=picked) if each.picked else each for each in effects]
    carry_out(round, events, book, seat, effects, card)
    if round.moves >= MOVE_LIMIT or round.empty_draws >= BLOCKED_LAPS * len(round.hands):
        round.places = tuple(sorted(round.seats, key=lambda each: len(round.hands[each])))
        round.over = round.blocked = True
        events.append(Event("blocked", round.places[0]))
    else:
        _pass_on(round)


def carry_out(
    round: MaoRound, events: list[Event], book: Rulebook, seat: int, effects: Iterable[Effect], card: Card | None
) -> None:
    again = False
    for effect in effects:
        if effect.kind == "again":
            again = True
        elif effect.kind == "flip":
            if flipped := round.lift(1):
                round.pile += flipped
                round.memory, card = book.flipped(round.memory, round.top), None
                _show_top(round, events)
        elif effect.kind == "give-card":
            # Not from under a flipped card, and not if a refill has left it alone on the pile.
            if card and len(round.pile) > 1:
                taker = seats_of(round, seat, effect.role)[0]
                round.pile = round.pile[:-1]
                round.set_hand(taker, (*round.hands[taker], card))
                round.memory, card = book.taken_back(round.memory), None
                _show_top(round, events)
        else:
            shift(round, seat, effect)
    if again and round.extras.count(seat) < _STORED_TURNS:
        round.extras = (seat, *round.extras)


def _show_top(round: MaoRound, events: list[Event]) -> None:
    round.choosing = round.act_count + 1  # A suit named from now on was meant for another card.
    events.append(Event("top", card=round.top))


def shift(round: MaoRound, seat: int, effect: Effect) -> None:
    """Carry out an effect on turns or hands. A choice is made in words, so it is not among them."""
    hands = round.hands
    match effect.kind:
        case "skip":
            round.skips = (round.skips + effect.number) % len(hands)
        case "reverse":
            round.direction = -round.direction
        case "draw":
            for taker in [effect.seat] if effect.picked else seats_of(round, seat, effect.role):
                round.give(taker, effect.number)
        case "swap-hands":
            round.set_hand(seat, hands[effect.seat])
            round.set_hand(effect.seat, hands[seat])
        case "pass-hands":
            round.hands = tuple(hands[(each - effect.number) % len(hands)] for each in round.seats)
        case "miss-turn" if round.missing.count(effect.seat) < _STORED_TURNS:
            round.missing += (effect.seat,)
        case "extra-turn" if round.promised.count(effect.seat) < _STORED_TURNS:
            round.promised += (effect.seat,)


def give_turn(round: MaoRound, seat: int) -> None:
    """An extra turn that comes right after the one under way."""
    if round.extras.count(seat) < _STORED_TURNS:
        round.extras += (seat,)


def lose_turn(round: MaoRound) -> None:
    """The seat on turn loses it. That counts as a move, so that the next seat's clocks begin anew."""
    round.moves, round.delays = round.moves + 1, 0
    _pass_on(round)


def _pass_on(round: MaoRound) -> None:
    last = round.turn if round.resume is None else round.resume
    if round.extras:
        round.turn, round.extras, round.resume = round.extras[0], round.extras[1:], last
        return
    seat = round.after(last, 1 + round.skips)
    while seat in round.missing:
        round.missing = without(round.missing, seat)
        seat = round.after(seat)
    round.turn, round.resume, round.skips = seat, None, 0
    round.extras, round.promised = round.promised, ()
