"""Joining a tournament and dropping out of it. Each function returns the next state, or raises Refused."""

from dataclasses import replace
from typing import Literal

from engine.base.events import Refused
from engine.tournament.state import FORGOTTEN, MOST, Entrant, Tournament

_MOST_BANNED = 200


def join(tournament: Tournament, person: int, name: str, keyed_hash: str) -> Tournament:
    if tournament.number_of(person) is not None:
        return tournament
    if not tournament.is_signing_up:
        raise Refused("tournament-begun")
    if keyed_hash in tournament.banned:
        raise Refused("tournament-banned")
    if len(tournament.entrants) >= MOST:
        raise Refused("tournament-full")
    return replace(tournament, entrants=(*tournament.entrants, Entrant(person, name)))


def leave(tournament: Tournament, person: int, how: Literal["left", "removed"] = "left") -> Tournament:
    if tournament.end:
        raise Refused("tournament-over")
    number = tournament.number_of(person)
    if number is None or number not in tournament.still_in():
        raise Refused("not-in-tournament" if how == "left" else "not-an-entrant")
    return _with_entrant(tournament, number, replace(tournament.entrants[number], gone=how))


def remove(tournament: Tournament, person: int, keyed_hash: str) -> Tournament:
    return replace(leave(tournament, person, "removed"), banned=(*tournament.banned, keyed_hash)[-_MOST_BANNED:])


def forget(tournament: Tournament, person: int) -> Tournament:
    nobody = Entrant(FORGOTTEN, "", "left")
    if tournament.organiser.id == person:
        tournament = replace(tournament, organiser=nobody)
    number = tournament.number_of(person)
    return tournament if number is None else _with_entrant(tournament, number, nobody)


def _with_entrant(tournament: Tournament, number: int, gone: Entrant) -> Tournament:
    before, after = tournament.entrants[:number], tournament.entrants[number + 1 :]
    return replace(tournament, entrants=(*before, gone, *after) if tournament.stages else (*before, *after))
