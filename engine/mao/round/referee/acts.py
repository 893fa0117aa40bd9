"""Acts and their deadlines. Nothing here looks at a secret, so waits and lists of acts give none away.

An act stays open through a few deadlines, counted in seconds from when it could be seen. For each seat that might owe
words, there is the end of its grace, then the referee's turn to step in, and last the end of the time in which a
fault can be caught. A grace that ends while its seat is visibly speaking is prolonged instead.
"""

from collections import Counter

from engine.base.cards import Card
from engine.mao.round.moves import Sign
from engine.mao.round.state import MOVES, SLIPS, Act, ActKind, MaoRound, Muted, Speaker

CATCH_SECONDS = 3  # For people to give a penalty before the referee does.
COMPUTERS_CATCH_SECONDS = 2  # For the computers, where there are no people to wait for.
LAST_CARD_SECONDS = 5  # For people to stop a win.
DONE_SECONDS = 60  # For a person to say that they are done, where the table waits for that.
MOST_PROLONGED = 20  # However long the seat goes on speaking.
_PROLONGED_BY = 2
# Discord repeats a typing notice every ten seconds at most, and never tells that a form was closed.
_SIGN_SECONDS: dict[Sign, int] = {"drawer": 10, "form": 25, "typing": 10, "typed": 5, "tapped": 3}
QUOTE_LENGTH = 200
CLOSED_ACTS = 5  # Kept for each seat.
OPEN_ACTS = 8  # For each seat: as many moves, and as many other acts.


def record(
    round: MaoRound, kind: ActKind, seat: int, card: Card | None = None, words: str = "", *, excused: bool = False
) -> Act:
    round.act_count += 1
    act = Act(round.act_count, kind, seat, card, words[:QUOTE_LENGTH], round.conduct[seat].moves, excused=excused)
    if kind in ("play", "draw") and round.options.waits_for_done and seat not in round.computers:
        act = act._replace(grace=DONE_SECONDS)
    act = act._replace(until=min(deadlines(round, act)), muted=tuple(each.seat for each in round.muted))
    round.acts += (act,)
    return act


def least_grace(round: MaoRound, act: Act) -> int:
    return round.options.grace if act.grace is None else act.grace


def grace(round: MaoRound, act: Act, seat: int) -> int:
    """For how many seconds after the act the seat may still speak."""
    return least_grace(round, act) + _PROLONGED_BY * act.typing.count(seat)


def in_grace(round: MaoRound, act: Act, seat: int) -> bool:
    return act.until is not None and act.until <= grace(round, act, seat) and seat in speakers(round, act)


def speakers(round: MaoRound, act: Act) -> range:
    """The seats that some rule might ask for words."""
    return round.seats if act.kind in MOVES or act.kind == "penalty" else range(act.seat, act.seat + 1)


def patience(round: MaoRound) -> int:
    """For how many seconds the referee leaves a fault to the people."""
    return 0 if round.options.referee == "always" or round.alone else CATCH_SECONDS


def verdict_at(round: MaoRound, act: Act, seat: int) -> int:
    """When the referee steps in. A card that went back needs no grace."""
    return (0 if act.kind in SLIPS else grace(round, act, seat)) + patience(round)


def catchable_from(round: MaoRound, act: Act, seat: int) -> int:
    """When the computers may give a penalty."""
    return patience(round) if act.kind in SLIPS else grace(round, act, seat)


def closes_at(round: MaoRound, act: Act, seat: int) -> int:
    seconds = grace(round, act, seat)
    if round.win and (round.win.act, round.win.seat) == (act.number, seat):
        return seconds + (COMPUTERS_CATCH_SECONDS if round.alone else LAST_CARD_SECONDS)
    if round.options.referee == "always":
        return seconds
    if act.kind in SLIPS:
        return max(seconds, patience(round) + COMPUTERS_CATCH_SECONDS)
    if act.seat in round.computers and _is_left_to_the_referee(round):
        return seconds
    return seconds + max(patience(round), COMPUTERS_CATCH_SECONDS)


def _is_left_to_the_referee(round: MaoRound) -> bool:
    """Whether it penalises all missing words as the grace ends, so that the computers would find none."""
    helps_at_once = round.options.referee == "helps" and round.alone
    return helps_at_once and all(each.author is None for each in round.rules)


def has_reached(act: Act, deadline: int) -> bool:
    return act.until is None or act.until > deadline


def deadlines(round: MaoRound, act: Act) -> set[int]:
    # Seats with the same grace have the same deadlines, unless one is going out.
    winner = round.win and round.win.seat
    seats = {(act.typing.count(seat), seat == winner): seat for seat in speakers(round, act)}.values()
    # A verdict at once is given by the move itself.
    verdicts = {verdict_at(round, act, seat) for seat in seats} - {0}
    return verdicts | {moment(round, act, seat) for seat in seats for moment in (grace, closes_at)}


def is_win_decided(round: MaoRound) -> bool:
    """Whether the time to fault the last card, and the winner's acts before it, is over."""
    win = round.win
    assert win is not None
    own = (act for act in round.acts if act.seat == win.seat and act.number <= win.act)
    return all(has_reached(act, closes_at(round, act, win.seat)) for act in own)


def is_verdict_awaited(round: MaoRound) -> bool:
    """Whether some person's card has yet to be judged. Computers wait for that, so that it is judged on top."""
    plays = (act for act in round.acts if act.kind == "play" and act.seat not in round.computers)
    return any(not has_reached(act, verdict_at(round, act, act.seat)) for act in plays)


def note_sign(round: MaoRound, seat: int, sign: Sign) -> None:
    signs = next((each.signs for each in round.speaking if each.seat == seat), 0)
    fall_silent(round, seat)
    round.speaking += (Speaker(seat, _SIGN_SECONDS[sign], signs + 1),)


def fall_silent(round: MaoRound, seat: int) -> None:
    round.speaking = tuple(each for each in round.speaking if each.seat != seat)


def mute(round: MaoRound, seat: int, seconds: int) -> None:
    serial = next((each.serial for each in round.muted if each.seat == seat), 0)
    unmute(round, seat)
    round.muted += (Muted(seat, seconds, serial + 1),)
    for act in graced(round, seat):
        if seat not in act.muted:
            round.set_act(act._replace(muted=(*act.muted, seat)))


def unmute(round: MaoRound, seat: int) -> None:
    round.muted = tuple(each for each in round.muted if each.seat != seat)


def prolonged(round: MaoRound, act: Act) -> Act:
    """The act at its deadline, with more time for each speaking seat whose grace would end."""
    ending = (each.seat for each in round.speaking if each.seat in speakers(round, act))
    longest = least_grace(round, act) + MOST_PROLONGED
    seats = tuple(seat for seat in ending if act.until == grace(round, act, seat) < longest)
    return act._replace(typing=act.typing + seats) if seats else act


def graced(round: MaoRound, seat: int) -> list[Act]:
    """The acts for which the seat may still speak, oldest first."""
    return [act for act in round.acts if in_grace(round, act, seat)]


def awaiting_done(round: MaoRound, seat: int) -> list[Act]:
    return [act for act in graced(round, seat) if act.seat == seat and act.grace is not None]


def add_words(round: MaoRound, seat: int, words: str, about: Act | None) -> Act:
    """Put words with the speaker's own act in its grace, a move if there is one, or else make an act of them.

    If the speaker has told which act they are `about`, they go with no other.
    """
    open_acts = graced(round, seat)
    own = [act for act in open_acts if act.seat == seat and act.kind != "stand-in"]
    follows = max((each.number for each in open_acts if each.kind in MOVES), default=0)
    if about and about in own:
        own = [about]
    elif about and about.kind in MOVES:
        own, follows = [act for act in own if act.kind == "say" and act.follows == about.number], about.number
    act = max(own, key=lambda act: (act.kind in MOVES, act.number)) if own else record(round, "say", seat)
    act = act._replace(words=(f"{act.words}, {words}" if act.words else words)[:QUOTE_LENGTH], follows=follows)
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
    if sum([act.until is not None for act in round.acts]) <= OPEN_ACTS:
        return None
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
    closed = [0] * len(round.hands)
    for act in reversed(round.acts):
        closed[act.seat] += act.until is None
        last_card = round.win is not None and act.number in (round.win.act, round.win.since)
        if (
            act.until is not None
            or last_card
            or (closed[act.seat] <= CLOSED_ACTS and is_recent(round, act.seat, act.moves))
        ):
            kept.append(act)
    round.acts = tuple(reversed(kept))
