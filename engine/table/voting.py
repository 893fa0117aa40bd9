"""Carrying out what a majority has voted for."""

from engine.mao.evening.secrets import strike
from engine.table.seating import remove
from engine.table.state import Table, Vote
from engine.table.transition import Transition, tally


def carry_votes(step: Transition) -> None:
    """Act on every majority, also one that has come about because someone left or went quiet."""
    table = step.table
    while carried := next((vote for vote in table.votes if vote.motion != "stop" and _is_carried(table, vote)), None):
        voters = {vote.by for vote in table.votes if vote[1:] == carried[1:]}
        table.votes = tuple(vote for vote in table.votes if vote[1:] != carried[1:])
        if carried.motion == "strike":
            strike(step, carried.target)
        else:
            remove(step, carried.target, voters)
    # These votes stay, since the round is void if the others come to agree.
    table.ending = table.ending or any(vote.motion == "stop" and _is_carried(table, vote) for vote in table.votes)


def all_agree_to_end(table: Table) -> bool:
    """Whether the running round may be voided.

    Someone who was voted out, or who went out and then left, still has a result to lose and no way to object.
    """
    assert table.game.round is not None
    for seat, player in enumerate(table.players[: table.in_round]):
        has_finished = seat in table.game.round.places and not player.forfeit
        if player.left and (has_finished or (player.ousted and not player.left_behind)):
            return False
    agree = [(Vote(player.id, "stop") in table.votes, player.played_on) for player in table.voters()]
    return any(voted for voted, _ in agree) and all(voted or quiet for voted, quiet in agree)


def _is_carried(table: Table, vote: Vote) -> bool:
    votes, needed = tally(table, vote.motion, vote.target)
    return votes >= needed and (vote.motion != "out" or table.seat_of(vote.target) is not None)
