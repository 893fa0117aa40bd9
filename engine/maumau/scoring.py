"""Points for a round, and the end of a match."""

from collections.abc import Iterable, Sequence

from engine.cards import JACK
from engine.maumau.house_rules import Match
from engine.maumau.state import MauMauRound

PLACE_BONUS = 10


def value_of_hands(round: MauMauRound, seats: Iterable[int]) -> int:
    values = round.rules.scoring.values.by_rank
    return sum(values[card.rank] for seat in seats for card in round.hands[seat])


def credit_finisher(round: MauMauRound) -> None:
    """Score for the seat that has just gone out on the top card."""
    scoring, seat, still_in = round.rules.scoring, round.places[-1], round.still_in()
    bonus = scoring.bonus if scoring.play_on else "none"
    points = 0
    if len(round.places) == 1 or bonus == "hands":
        points = value_of_hands(round, still_in) * (2 if scoring.jack_doubles and round.top.rank == JACK else 1)
    if bonus == "places":
        points += PLACE_BONUS * len(still_in)
    _credit(round, seat, points)


def rank_blocked(round: MauMauRound) -> None:
    ranking = sorted(round.still_in(), key=lambda seat: value_of_hands(round, [seat]))
    if not round.places:
        _credit(round, ranking[0], value_of_hands(round, ranking[1:]))
    round.places += tuple(ranking)


def _credit(round: MauMauRound, seat: int, points: int) -> None:
    round.points = (*round.points[:seat], points, *round.points[seat + 1 :])


def match_is_over(match: Match, rounds_played: int, totals: Sequence[int]) -> bool:
    if match.target is None:
        return rounds_played >= (match.rounds or 1)
    return max(totals) >= match.target or (match.rounds is not None and rounds_played >= match.rounds)
