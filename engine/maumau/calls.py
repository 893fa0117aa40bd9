"""Calls, catches and talk: the faults that cost penalty cards."""

import re

from engine.cards import JACK, Card
from engine.maumau.house_rules import HouseRules
from engine.maumau.moves import CallWord, Talk
from engine.maumau.state import MauMauRound, MissedCall
from engine.protocol import Event

_CALLS: dict[str, CallWord] = {
    "mau": "mau",
    "maumau": "maumau",
    "lastcard": "mau",
    "letztekarte": "mau",
    "sistakortet": "mau",
}


def call_in(message: str) -> CallWord | None:
    """The call that a chat message is, if it is nothing else."""
    return _CALLS.get(re.sub(r"[\W_]", "", message.casefold()))


def due_call(rules: HouseRules, card: Card, cards_left: int) -> CallWord | None:
    """The call that must come with this card."""
    when = rules.calls.when
    if cards_left == 1:
        return "mau" if when in ("both", "second_last") else None
    if cards_left > 1 or when not in ("both", "last") or rules.powers.get(card) == "again":
        return None
    return "maumau" if when == "both" or card.rank == JACK else "mau"


def penalise(round: MauMauRound, events: list[Event], seat: int, count: int, fault: str, by: int | None = None) -> None:
    events.append(Event("penalty", seat, number=len(round.give(seat, count)), other=by, detail=fault))


def miss(round: MauMauRound, events: list[Event], seat: int, due: CallWord) -> None:
    calls = round.rules.calls
    round.missed_calls += (MissedCall(seat, due, round.moves, in_grace=True),)
    if not calls.grace:
        end_grace(round, events, seat)


def why_not_call(round: MauMauRound, seat: int) -> str | None:
    missed = round.missed_call(seat)
    if missed is None:
        return "no-call-due"
    return None if missed.in_grace else "call-too-late"


def call(round: MauMauRound, events: list[Event], seat: int, word: CallWord) -> None:
    events.append(Event("call", seat, detail=word))
    if (missed := round.missed_call(seat)) and missed.due == word:
        forget(round, seat)


def end_grace(round: MauMauRound, events: list[Event], seat: int) -> None:
    missed = round.missed_call(seat)
    if missed is None:
        return
    if missed.catcher is not None or round.rules.calls.check == "referee":
        _punish(round, events, missed, missed.catcher)
    else:
        _note(round, missed._replace(in_grace=False))


def forget(round: MauMauRound, seat: int) -> None:
    round.missed_calls = tuple(missed for missed in round.missed_calls if missed.seat != seat)


def _note(round: MauMauRound, missed: MissedCall) -> None:
    round.missed_calls = tuple(missed if each.seat == missed.seat else each for each in round.missed_calls)


def _punish(round: MauMauRound, events: list[Event], missed: MissedCall, catcher: int | None) -> None:
    forget(round, missed.seat)
    penalise(round, events, missed.seat, round.rules.calls.penalty, f"no-{missed.due}", catcher)


def _catchable(round: MauMauRound, seat: int) -> tuple[list[MissedCall], list[int]]:
    return (
        [missed for missed in round.missed_calls if missed.seat != seat],
        [writer for writer in round.unread if writer != seat],
    )


def why_not_catch(round: MauMauRound, seat: int) -> str | None:
    if seat in round.barred:
        return "barred"
    if (seat, "false-catch") in round.fined and not any(_catchable(round, seat)):
        return "nothing-to-catch"
    return None


def catch(round: MauMauRound, events: list[Event], seat: int) -> None:
    missed_calls, writers = _catchable(round, seat)
    for missed in missed_calls:
        if not missed.in_grace:
            _punish(round, events, missed, seat)
        elif missed.catcher is None:
            _note(round, missed._replace(catcher=seat))
    if missed_calls:
        return
    if writers:
        _fine_talk(round, events, writers[-1], "question", seat)
    elif round.rules.calls.false_catch == "card" and round.hands[seat]:
        round.fined += ((seat, "false-catch"),)
        penalise(round, events, seat, 1, "false-catch")
    else:
        round.barred += (seat,)


def why_not_talk(round: MauMauRound, talk: Talk) -> str | None:
    rule = round.rules.talk
    if rule == "free" or (rule == "no_questions" and talk.question is False) or not round.hands[talk.seat]:
        return "talk-is-free"
    return "already-fined" if (talk.seat, "talk") in round.fined or talk.seat in round.unread else None


def talk(round: MauMauRound, events: list[Event], talk: Talk) -> None:
    if round.rules.talk == "silent":
        _fine_talk(round, events, talk.seat, "talk")
    elif talk.question:
        _fine_talk(round, events, talk.seat, "question")
    else:
        round.unread += (talk.seat,)  # Only the players can read it, so it is theirs to catch.


def _fine_talk(round: MauMauRound, events: list[Event], seat: int, fault: str, by: int | None = None) -> None:
    round.fined += ((seat, "talk"),)
    round.unread = tuple(writer for writer in round.unread if writer != seat)
    penalise(round, events, seat, 1, fault, by)


def before_move(round: MauMauRound, events: list[Event], seat: int) -> None:
    """A player's next move ends their grace; once they have made it, they are safe."""
    if round.missed_calls:
        end_grace(round, events, seat)
        forget(round, seat)
    if round.unread:
        round.unread = tuple(writer for writer in round.unread if writer != seat)
