"""Acts and their graces. Nothing here looks at a secret, so waits and lists of acts give none away."""

from collections import Counter

from engine.cards import Card
from engine.mao.state import MOVES, Act, ActKind, MaoRound

CATCH_SECONDS = 5  # After a grace, for the players to catch a fault before the referee does.
TYPING_SECONDS = 25
QUOTE_LENGTH = 200
CLOSED_ACTS = 5  # Kept for each seat.
OPEN_ACTS = 8  # For each seat: as many moves, and as many other acts.


def record(
    round: MaoRound, kind: ActKind, seat: int, card: Card | None = None, words: str = "", *, excused: bool = False
) -> Act:
    round.act_count += 1
    act = Act(round.act_count, kind, seat, card, words[:QUOTE_LENGTH], round.conduct[seat].moves, excused=excused)
    act = act._replace(until=min(deadlines(round, act)))
    round.acts += (act,)
    return act


def grace(round: MaoRound, act: Act, seat: int) -> int:
    """For how many seconds after the act the seat may still speak."""
    seconds = round.options.grace * (2 if seat in round.new else 1)
    return max(seconds, TYPING_SECONDS) if seat in act.typing else seconds


def in_grace(round: MaoRound, act: Act, seat: int) -> bool:
    return act.until is not None and seat in speakers(round, act) and act.until <= grace(round, act, seat)


def speakers(round: MaoRound, act: Act) -> range:
    """The seats that some rule might ask for words."""
    return round.seats if act.kind in MOVES or act.kind == "penalty" else range(act.seat, act.seat + 1)


def deadlines(round: MaoRound, act: Act) -> set[int]:
    graces = {grace(round, act, seat) for seat in speakers(round, act)}
    last_card = round.win is not None and round.win.act == act.number
    if round.options.referee == "always" and not last_card:
        return graces
    return graces | {seconds + CATCH_SECONDS for seconds in graces}


def extendable(round: MaoRound, seat: int) -> list[Act]:
    return [act for act in round.acts if in_grace(round, act, seat) and grace(round, act, seat) < TYPING_SECONDS]


def extend(round: MaoRound, seat: int) -> None:
    for act in extendable(round, seat):
        round.set_act(act._replace(typing=(*act.typing, seat)))


def add_words(round: MaoRound, seat: int, words: str) -> Act:
    """Put words with the speaker's own act in its grace, a move if there is one, or else make an act of them."""
    graced = [act for act in round.acts if in_grace(round, act, seat)]
    own = [act for act in graced if act.seat == seat and act.kind != "stand-in"]
    act = max(own, key=lambda act: (act.kind in MOVES, act.number)) if own else record(round, "say", seat)
    act = act._replace(
        words=(f"{act.words}, {words}" if act.words else words)[:QUOTE_LENGTH],
        follows=max((each.number for each in graced if each.kind in MOVES), default=0),
    )
    round.set_act(act)
    return act


def words_of(round: MaoRound, act: Act, seat: int) -> str:
    """What the seat said with its own act, or in answer to someone else's."""
    if seat == act.seat:
        return act.words
    answers = [each.words for each in round.acts if each.seat == seat and each.follows == act.number]
    return ", ".join(answers)[:QUOTE_LENGTH]


def overdue(round: MaoRound) -> Act | None:
    """An act that must close early, because its seat has too many open."""
    seen: Counter[tuple[int, bool]] = Counter()
    for act in reversed(round.acts):
        if act.until is not None:
            seen[group := (act.seat, act.kind in MOVES)] += 1
            if seen[group] > OPEN_ACTS:
                return act
    return None


def is_recent(round: MaoRound, seat: int, moves: int) -> bool:
    """Whether what happened when the seat had made `moves` lies since its last move but one."""
    return moves >= round.conduct[seat].moves - 1


def forget_old(round: MaoRound) -> None:
    kept: list[Act] = []
    closed: Counter[int] = Counter()
    for act in reversed(round.acts):
        closed[act.seat] += act.until is None
        last_card = round.win is not None and round.win.act == act.number
        if (
            act.until is not None
            or last_card
            or (closed[act.seat] <= CLOSED_ACTS and is_recent(round, act.seat, act.moves))
        ):
            kept.append(act)
    round.acts = tuple(reversed(kept))
