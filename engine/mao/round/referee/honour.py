"""Acts that only a rule's author can judge: an honour task was due, or an answer may not fit its category."""

from engine.mao.round.state import MaoRound, Query

_OFFERED_MOVES = 3


def note(round: MaoRound, seat: int, act: int, rule: int | None) -> None:
    """A base rule has no author, and a computer is excused."""
    if rule is not None and rule > 0 and seat not in round.computers and not is_queried(round, seat, act, rule):
        round.queries += (Query(seat, act, rule, round.moves),)


def is_queried(round: MaoRound, seat: int, act: int, rule: int | None) -> bool:
    return any(each[:3] == (seat, act, rule) for each in round.queries)


def is_fresh(round: MaoRound, query: Query) -> bool:
    """Whether the author's hand still offers the penalty. Later it is under Penalty."""
    act = round.act(query.act)
    return act is not None and (act.until is not None or round.moves - query.moves <= _OFFERED_MOVES)


def forget_old(round: MaoRound) -> None:
    round.queries = tuple(each for each in round.queries if round.act(each.act))
