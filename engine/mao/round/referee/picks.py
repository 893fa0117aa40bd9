"""Picking a player. The mover names one as they would a suit, and the effects that waited for that follow at once."""

from collections.abc import Iterator

from engine.mao.round import turns
from engine.mao.round.state import MaoRound, Owed
from engine.mao.rules import Verdict


def owed_for(round: MaoRound, act: int, seat: int, verdict: Verdict) -> Iterator[Owed]:
    """One name serves all the effects of a move."""
    if effects := tuple(each for each in verdict.effects if each.picked):
        yield Owed(seat, act, round.written[effects[0].rule].number, "player", effects=effects)


def carry_out(round: MaoRound, owed: Owed, picked: int) -> None:
    if win := round.win:
        round.win = win._replace(picked=picked) if win.act == owed.act else win
        return
    is_latest = round.stamp is not None and round.stamp[0] == owed.act
    for effect in owed.effects:
        if effect.kind == "miss-turn" and is_latest and picked == round.turn:
            turns.lose_turn(round)
        elif effect.kind == "extra-turn" and round.turn != owed.seat:
            turns.give_turn(round, picked)
        else:
            turns.shift(round, owed.seat, effect._replace(seat=picked))
