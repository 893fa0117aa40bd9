"""The start of a tournament, the draw of each stage, and the end. Each step returns the next state."""

from dataclasses import replace

from engine.base.cards import shuffled
from engine.base.events import Refused
from engine.tournament.state import FEWEST, End, Heat, Tournament

ANSWER_SECONDS = 300  # The time to answer a call to a table that is not slow.

_DAY = 86_400
_IN_A_HEAT, _IN_A_FINAL = 4, 5  # At most.
_LATEST_START_SECONDS = 900  # If the bot is down for longer than this, the players are no longer waiting.


def heat_sizes(players: int, *, is_first: bool) -> list[int]:
    """
    >>> heat_sizes(9, is_first=True), heat_sizes(5, is_first=True), heat_sizes(5, is_first=False)
    ([3, 3, 3], [3, 2], [5])
    """
    heats = 1 if players <= _IN_A_FINAL and not is_first else max(2, -(-players // _IN_A_HEAT))
    return [len(range(first, players, heats)) for first in range(heats)]


def places_per_heat(sizes: list[int]) -> int:
    """How many go on from each. Two full heats send two each, which makes a full final."""
    return 2 if sizes == [_IN_A_HEAT] * 2 else 1


def stages_to_come(tournament: Tournament) -> list[list[int]]:
    """The sizes of their heats, if nobody else drops out and nothing is tied."""
    sizes, found = tournament.sizes, []
    if tournament.end or len(sizes) < 2:
        return []
    each = places_per_heat(sizes)
    players = sum(each if heat.through is None else len(heat.through) for heat in tournament.heats)
    while players > 1:
        found.append(sizes := heat_sizes(players, is_first=False))
        players = len(sizes) * places_per_heat(sizes)
    return found


def anyone_starts_at(tournament: Tournament) -> int:
    """From then on, a sign-up without a time does not need its organiser."""
    return tournament.opened_at + (_DAY if tournament.rules.is_slow else 900)


def sign_up_ends_at(tournament: Tournament) -> int:
    return tournament.starts_at or tournament.opened_at + (7 * _DAY if tournament.rules.is_slow else _DAY)


def answer_seconds(tournament: Tournament) -> int:
    return round(tournament.rules.longest_turn) if tournament.rules.is_slow else ANSWER_SECONDS


def start(tournament: Tournament, seed: int) -> Tournament:
    if not tournament.is_signing_up:
        raise Refused("tournament-over" if tournament.end else "tournament-begun")
    if len(tournament.entrants) < FEWEST:
        raise Refused("tournament-too-few")
    return _draw(tournament, seed)


def finish(tournament: Tournament, end: End) -> Tournament:
    return tournament if tournament.end else replace(tournament, end=end)


def advance(tournament: Tournament, now: int, seed: int) -> Tournament:
    """Take the step that is due, if any."""
    if tournament.is_signing_up:
        return _close_sign_up(tournament, now, seed) if now >= sign_up_ends_at(tournament) else tournament
    if tournament.end:
        return tournament
    if not all(heat.done for heat in tournament.heats):
        is_hopeless = tournament.stuck_at and now >= tournament.stuck_at + _DAY
        return finish(tournament, "no-threads") if is_hopeless else tournament
    left = len(tournament.still_in())
    return _draw(tournament, seed) if left > 1 else finish(tournament, "won" if left else "no-winner")


def _close_sign_up(tournament: Tournament, now: int, seed: int) -> Tournament:
    if not tournament.starts_at:
        return finish(tournament, "lapsed")
    if now > tournament.starts_at + _LATEST_START_SECONDS and not tournament.rules.is_slow:
        return replace(tournament, starts_at=0, opened_at=now)
    return _draw(tournament, seed) if len(tournament.entrants) >= FEWEST else finish(tournament, "too-few")


def _draw(tournament: Tournament, seed: int) -> Tournament:
    players = shuffled(tournament.still_in(), seed)
    count = len(heat_sizes(len(players), is_first=not tournament.stages))
    heats = tuple(Heat(tuple(players[first::count])) for first in range(count))
    return replace(tournament, stages=(*tournament.stages, heats))
