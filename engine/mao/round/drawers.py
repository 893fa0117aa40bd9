"""The drawer of words on each hand: when it opens, which act it is for, and when it closes.

It goes by public facts alone, so it is the same whether or not any words are due, and whether or not they were right.
"""

from engine.mao.round.referee import acts
from engine.mao.round.state import MOVES, Act, Drawer, MaoRound

_SAID = 12


def drawer_of(round: MaoRound, seat: int | None) -> Drawer | None:
    return next((each for each in round.drawers if each.seat == seat), None)


def open_for(round: MaoRound, seat: int, act: int) -> None:
    close(round, seat)
    round.drawers += (Drawer(seat, act),)


def open_on_request(round: MaoRound, seat: int) -> None:
    """It is for the latest card, draw or own penalty that the seat may still speak for, if there is one."""
    if round.paused:
        open_for(round, seat, 0)
        return
    acts.note_sign(round, seat, "drawer")
    if drawer_of(round, seat) is None:
        answerable = (act for act in acts.graced(round, seat) if act.kind in MOVES or _is_own_penalty(act, seat))
        open_for(round, seat, max((act.number for act in answerable), default=0))


def close(round: MaoRound, seat: int) -> None:
    round.drawers = tuple(each for each in round.drawers if each.seat != seat)


def note_said(round: MaoRound, seat: int, words: str) -> None:
    said = words[: acts.QUOTE_LENGTH]
    round.drawers = tuple(
        each._replace(said=(*each.said, said)[-_SAID:]) if each.seat == seat else each for each in round.drawers
    )


def close_ended(round: MaoRound) -> None:
    """A drawer closes with the grace for its act. One that is for no act stays while its seat is speaking."""

    def stays(drawer: Drawer) -> bool:
        if not drawer.act:
            return round.paused or any(each.seat == drawer.seat for each in round.speaking)
        act = round.act(drawer.act)
        return act is not None and acts.in_grace(round, act, drawer.seat)

    round.drawers = () if round.over else tuple(filter(stays, round.drawers))


def _is_own_penalty(act: Act, seat: int) -> bool:
    return (act.kind, act.seat) == ("penalty", seat)
