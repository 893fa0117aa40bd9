"""What a round and a match are worth. The headline, the sheet, the chart and the rating all take it from here.

Nobody may gain by ending or leaving a game, so doing that is giving it up:

- Those who left a round, went quiet in it or ended its table share the last place and book the worst points, even if
  the stand-in went out for them. A round in which everyone shares a place is void.
- A match ranks those who walked out last. Points stay with a person, so coming back before the end undoes that.
- Someone whom the other players removed has given nothing up. The stand-in plays on for them, and they keep their rank.

What a result depends on is written on the players when it is decided, so nothing that they do later changes it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.round import MIN_PLAYERS, Round
from engine.table.games import game_of
from engine.table.state import Player, Table
from engine.table.transition import Standing, Transition


class Placing(NamedTuple):
    """Where someone stands in a match or an evening."""

    player: Player
    place: int  # From 1. Equals share a place.
    won: bool


def note_finishers(table: Table, before: Table) -> None:
    """Mark each seat that the stand-in has just played out. In a round that goes on, its player may yet come back."""
    round, earlier = table.game.round, before.game.round
    for seat in round.places[len(earlier.places) :] if round and earlier else ():
        if table.players[seat].absent:
            table.change(seat, forfeit=True)


def can_go_on(table: Table) -> bool:
    """Whether enough players are left in the round."""
    playing = [seat for seat in _round(table).still_in() if not table.players[seat].walked_out]
    return len(playing) >= MIN_PLAYERS


def end_round(step: Transition, ended_by: Collection[int] = (), *, deserted: bool = False) -> None:
    """Score the round, over or not. `ended_by` holds the ids of those who end the table; `deserted` means all do."""
    table, game = step.table, game_of(step.table)
    assert table.game.round is not None
    round = table.game.round = table.game.round.copy()
    for seat in round.still_in():
        player = table.players[seat]
        if player.absent or player.id in ended_by or (deserted and not player.level):
            table.change(seat, forfeit=True)
    if not round.over:
        round.over = True
        step.tell("conceded")
    table.phase = "between"
    places = places_of(table)
    points = game.finish(step, winner_of(places), void=max(places) == 1)
    step.result = tuple(Standing(seat, place, points[seat]) for seat, place in enumerate(places))
    _book(table, points)


def places_of(table: Table) -> tuple[int, ...]:
    """Each seat's place in the round that has ended. Those who did not go out share one."""
    order, seats = _round(table).places, table.in_round
    finished = {seat: position for position, seat in enumerate(order)}
    return _ranked(
        [(seats + 1 if table.players[seat].forfeit else finished.get(seat, seats),) for seat in range(seats)]
    )


def winner_of(places: Sequence[int]) -> int | None:
    """The seat that has first place to itself."""
    return places.index(1) if places.count(1) == 1 else None


def _book(table: Table, points: Sequence[int]) -> None:
    game = game_of(table)
    missed = game.worst_points(table, points)
    table.players = tuple(
        game.book(table, player, points[seat] if seat < len(points) else missed)
        for seat, player in enumerate(table.players)
    )
    table.gone = tuple(game.book(table, player, missed) for player in table.gone)


def end_match_if_over(step: Transition) -> None:
    """A match that runs out of players has a winner only if every rival of theirs has walked out."""
    table, game = step.table, game_of(step.table)
    decided = game.match_is_decided(table)
    if not (decided or (game.HAS_MATCHES and len(table.contenders()) < MIN_PLAYERS)):
        return
    placings = standings(table)
    rivals = [each.player for each in placings if not (each.player.walked_out or each.player.knocked_out)]
    has_winner = decided or (len(rivals) == 1 and not (rivals[0].left or rivals[0].away))
    _fix_ranks(table, placings, has_winner=has_winner)
    game.end_match(table)
    step.ended_match = True


def fix_final_ranks(table: Table) -> None:
    """The table is closing. A match that is not over by then has no winner."""
    _fix_ranks(table, standings(table), has_winner=False)


def _fix_ranks(table: Table, placings: Sequence[Placing], *, has_winner: bool) -> None:
    fixed = {
        player.id: replace(player, rank=place, won=won or (has_winner and place == 1 and not player.walked_out))
        for player, place, won in placings
    }
    table.players = tuple(fixed.get(player.id, player) for player in table.players)
    table.gone = tuple(fixed.get(player.id, player) for player in table.gone)


def standings(table: Table) -> tuple[Placing, ...]:
    """Everyone who has taken part in the match or the evening, the best first."""
    everyone, game = (*table.players, *table.gone), game_of(table)
    if any(player.rank for player in everyone):
        found = [Placing(player, player.rank, player.won) for player in everyone if player.rank]
    else:
        members = [player for seat, player in enumerate(everyone) if seat < table.in_round or player.has_played]
        if game.is_single_round(table) and _has_ended_round(table):
            members, places = members[: table.in_round], places_of(table)
        else:
            places = _ranked([game.match_key(table, player) for player in members])
        over = game.is_rematch(table)  # Only a match that an earlier release ended is over without fixed ranks.
        found = [Placing(player, place, over and place == 1) for player, place in zip(members, places, strict=True)]
    last_round = dict(zip(table.players, places_of(table), strict=False)) if _has_ended_round(table) else {}
    return tuple(sorted(found, key=lambda each: (each.place, last_round.get(each.player, len(everyone)))))


def start_afresh(table: Table) -> None:
    """Clear what the last match has left on the players."""
    table.change_all(score=0, totals=(), rank=0, won=False, knocked_out=0)
    table.gone = ()


def _ranked(keys: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def _has_ended_round(table: Table) -> bool:
    return table.phase == "between" and table.game.round is not None


def _round(table: Table) -> Round:
    assert table.game.round is not None
    return table.game.round
