"""Which moves are refused. Breaking a rule is never one of them, and no answer to a player depends on a secret.

The limits here stop one hostile player from wrecking a round. Honest play stays well inside them.
"""

from engine.mao.round import clocks, drawers, moves
from engine.mao.round.referee import acts, honour, penalties
from engine.mao.round.state import Act, Appealable, MaoRound

MAX_WORDS = 1000  # Characters in one breath. A longer chat message is cut instead.
MAX_CHARGE = 80  # Characters of an accuser's own.
UTTERANCES = 12  # By one seat between two of the table's moves.
SLIP_LIMIT = 12  # Likewise.
UNDECIDED = 4  # One accuser's penalties on one player that are held or open to appeal.


def why_not(round: MaoRound, move: moves.Move) -> str | None:
    """The code for why `move` is refused, or None."""
    if round.over:
        return "round-over"
    if isinstance(move, moves.Timeout):
        return None if clocks.is_running(round, move) else "not-due"
    if move.seat not in round.seats:
        return "no-such-seat"
    match move:
        case moves.Play() | moves.Draw():
            return _why_not_move(round, move)
        case moves.StandIn(seat):
            return None if seat == clocks.awaited(round) else "not-due"
        case moves.Say():
            return _why_not_say(round, move)
        case moves.SayLater(seat, words):
            return _why_not_say(round, moves.Say(seat, words))
        case moves.Speaking():
            return "talk-is-free" if round.paused else None
        case moves.CloseDrawer(seat, about):
            return None if (drawer := drawers.drawer_of(round, seat)) and drawer.act == about else "unchanged"
        case moves.Accuse():
            return _why_not_accuse(round, move)
        case moves.Appeal():
            return None if appealed(round, move) else "nothing-to-appeal"
        case moves.PointOfOrder() | moves.EndPointOfOrder():
            return _why_not_order(round, move)
        case moves.SetDictator():
            return None if round.options.variant == "dictator" else "no-dictator"
    return None


def _why_not_move(round: MaoRound, move: moves.Play | moves.Draw) -> str | None:
    if round.order:
        return "point-of-order"
    if round.win:
        return "last-card-waits"
    if len(move.words) > MAX_WORDS:
        return "too-long"
    if isinstance(move, moves.Draw):
        return None
    if move.card not in round.hands[move.seat]:
        return "not-in-hand"
    return "too-many-tries" if round.conduct[move.seat].slips >= SLIP_LIMIT else None


def _why_not_say(round: MaoRound, say: moves.Say) -> str | None:
    if not say.words.strip():
        return "no-words"
    if say.chat and (round.options.voice or round.paused):
        return "talk-is-free"
    if say.corrected and not acts.graced(round, say.seat):
        return "no-grace"
    if not say.chat and len(say.words) > MAX_WORDS:
        return "too-long"
    return "too-many-words" if round.conduct[say.seat].said >= UTTERANCES else None


def _why_not_order(round: MaoRound, move: moves.PointOfOrder | moves.EndPointOfOrder) -> str | None:
    if isinstance(move, moves.EndPointOfOrder):
        return None if round.order and round.order.seat == move.seat else "not-your-point-of-order"
    if round.order:
        return "point-of-order"
    if round.win:
        return "last-card-waits"
    return "point-of-order-used" if round.conduct[move.seat].called_order else None


def appealed(round: MaoRound, appeal: moves.Appeal) -> Appealable | None:
    own = (each for each in reversed(round.appealable) if each.seat == appeal.seat)
    return next((each for each in own if appeal.act in (None, each.act)), None)


def charged_act(round: MaoRound, move: moves.Accuse) -> Act | None:
    """The act that an accusation is about. For delay it is the accused's stall, which may not be on record yet."""
    act = round.act(move.act)
    accused = penalties.accused_by(move, act) if act else move.accused
    if move.fault != "delay" or accused is None or accused not in round.seats:
        return act
    since = round.stamp[0] if round.stamp else 0
    stalls = (each for each in round.acts if (each.kind, each.seat) == ("stall", accused) and each.number > since)
    return next(stalls, None) or Act(round.act_count + 1, "stall", accused, None, "", round.conduct[accused].moves)


def _why_not_accuse(round: MaoRound, move: moves.Accuse) -> str | None:
    if round.paused:
        return "point-of-order"
    if round.options.variant == "dictator" and move.seat != round.dictator:
        return "dictator-only"
    if move.rule is not None and not round.keeps(move.seat, round.in_force(move.rule)):
        return "not-your-rule"
    if move.fault == "other" and not move.text.strip():
        return "no-words"
    if len(move.text) > (MAX_WORDS if move.fault == "speak" else MAX_CHARGE):
        return "too-long"
    act = charged_act(round, move)
    if act is None:
        return "too-late"
    accused = penalties.accused_by(move, act)
    if accused not in acts.speakers(round, act):
        return "no-such-seat"
    if move.fault == "honour" and not honour.is_queried(round, accused, act.number, move.rule):
        return "not-your-rule" if move.rule is None else "too-late"
    if round.options.is_slow and not _is_own_doing(act, accused):
        return "slow-table"
    # Only the accuser's own held accusations may count: nobody else's have been seen.
    held = [each for each in round.held if (each.seat, each.accused) == (move.seat, accused)]
    if any(each.act == act.number for each in held):
        return "already-accused"
    if reason := penalties.why_not_land(round, move, act):
        return reason
    open_to_appeal = sum((each.accuser, each.seat) == (move.seat, accused) for each in round.appealable)
    return "too-fast" if len(held) + open_to_appeal >= UNDECIDED and not penalties.is_seen(act, accused) else None


def _is_own_doing(act: Act, accused: int) -> bool:
    """Whether the accused must have been there for it."""
    return act.seat == accused and (act.kind not in ("stall", "penalty") or bool(act.words))
