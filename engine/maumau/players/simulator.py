"""Rounds among computer players, and how far their results can be trusted."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Literal, NamedTuple

from engine.base.events import Event, Level, Temperament
from engine.maumau.players import choose
from engine.maumau.round.reducer import apply, deal
from engine.maumau.round.view import view
from engine.maumau.settings.house_rules import HouseRules

Entrant = Literal["random", Level]  # `random` is the baseline: it plays as `easy` does.

_Z_95 = 1.96


class Result(NamedTuple):
    winner: int  # A place in the list of entrants.
    moves: int


def play_round(
    entrants: Sequence[Entrant],
    rules: HouseRules,
    seed: int,
    number: int,
    temperaments: Sequence[Temperament | None] = (),
) -> Result:
    """Round `number` of the series that `seed` names. Everyone moves up a seat from each round to the next."""
    players, rng = len(entrants), Random(f"{seed}:{number}")
    round = deal(rules, players, players - 1, rng.getrandbits(64))
    seen: tuple[Event, ...] = ()
    while not round.over:
        place = (round.turn + number) % players
        entrant, temperament = entrants[place], temperaments[place] if temperaments else None
        level = "easy" if entrant == "random" else entrant
        move = choose(view(round, round.turn), level, rng.getrandbits(64), seen, temperament, careful=True)
        round, events = apply(round, move)
        seen += events
    return Result((round.places[0] + number) % players, round.moves)


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Wilson's 95 % interval for a win rate, which holds up with few rounds and near 0 or 1."""
    squared = _Z_95**2
    centre = (wins + squared / 2) / (rounds + squared)
    reach = _Z_95 * sqrt(wins * (rounds - wins) / rounds + squared / 4) / (rounds + squared)
    return max(0.0, centre - reach), min(1.0, centre + reach)
