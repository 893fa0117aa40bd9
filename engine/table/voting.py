"""Carrying out what a majority has voted for."""

from engine.table.mao_rules import strike
from engine.table.seating import remove
from engine.table.state import Vote
from engine.table.transition import Transition, tally


def carry_votes(step: Transition) -> set[int]:
    """Act on every majority, also one that has come about because someone left or went quiet.

    Returns the ids of those who have carried a vote to end the table, which is left to the caller.
    """
    table = step.table
    while carried := next((vote for vote in table.votes if _has_majority(step, vote)), None):
        voters = {vote.by for vote in table.votes if vote[1:] == carried[1:]}
        table.votes = tuple(vote for vote in table.votes if vote[1:] != carried[1:])
        if carried.motion == "stop":
            return voters
        if carried.motion == "strike":
            strike(step, carried.target)
        else:
            remove(step, carried.target, voters)
    return set()


def _has_majority(step: Transition, vote: Vote) -> bool:
    votes, needed = tally(step.table, vote.motion, vote.target)
    return votes >= needed
