"""The referee's hidden record of faults."""

from engine.mao.round.moves import Accuse
from engine.mao.round.referee import acts
from engine.mao.round.state import Fault, MaoRound, with_item, without

FAULTS = 48  # Kept for each seat: more than one play can make under forty rules.


def note(round: MaoRound, fault: Fault) -> None:
    own = [each for each in round.faults if each.seat == fault.seat]
    if len(own) >= FAULTS:
        strike(round, own[0])
    round.faults += (fault._replace(moves=round.conduct[fault.seat].moves),)
    if fault.rule is not None and not fault.blocked:
        count(round, fault.seat, fault.rule)


def take_back(round: MaoRound, fault: Fault) -> None:
    """It has turned out to be none."""
    strike(round, fault)
    if fault.rule is not None:
        count(round, fault.seat, fault.rule, -1)


def count(round: MaoRound, seat: int, rule: int, change: int = 1) -> None:
    """For the reveal."""
    tally = dict(round.tally)
    counts = tally.get(rule, (0,) * len(round.hands))
    tally[rule] = with_item(counts, seat, counts[seat] + change)
    round.tally = tuple(each for each in tally.items() if any(each[1]))


def strike(round: MaoRound, fault: Fault) -> None:
    round.faults = without(round.faults, fault)


def forget_old(round: MaoRound) -> None:
    open_acts = {act.number for act in round.acts if act.until is not None}
    round.faults = tuple(
        each for each in round.faults if each.act in open_acts or acts.is_recent(round, each.seat, each.moves)
    )


def tied_to(round: MaoRound, seat: int, move: Accuse) -> Fault | None:
    """The fault that a penalty pays for: the one that the accuser meant, or else the nearest to it, or the oldest."""
    own = [each for each in round.faults if each.seat == seat]
    if round.options.variant == "democracy":
        own = [it for it in own if round.keeps(move.seat, round.in_force(it.rule)) or _is_left_to_all(round, it)]

    def distance(fault: Fault) -> tuple[bool, bool, bool, bool, int]:
        other_rule = move.rule is not None and fault.rule != move.rule
        return other_rule, not is_meant(fault, move), not is_named(fault, move), fault.act != move.act, fault.act

    return min(own, key=distance, default=None)


def is_meant(fault: Fault, move: Accuse) -> bool:
    """Whether the accuser had the act right, and the kind of fault."""
    kind = "speak" if fault.fault.startswith(("name-", "repeat")) else fault.fault
    return fault.act == move.act and move.fault in (kind, "rule", "other")


def is_named(fault: Fault, move: Accuse) -> bool:
    """Whether the accuser has named the very words, or the choice, that were missing."""
    return move.fault == "speak" and is_meant(fault, move) and move.text == (fault.words or fault.fault)


def is_guarded(round: MaoRound, fault: Fault) -> bool:
    """Whether the referee penalises the fault if nobody else does."""
    options, rule = round.options, round.in_force(fault.rule)
    if round.is_dictated:
        return False
    if options.referee == "always":
        return True
    if _is_left_to_all(round, fault):
        return False
    if rule is None or rule.kind == "base":
        return options.referee == "helps" or options.variant == "democracy"
    if rule.kind == "secret":
        return True
    return options.referee == "helps" and rule.author in (None, *round.absent, *round.computers)


def _is_left_to_all(round: MaoRound, fault: Fault) -> bool:
    return fault.fault == "talk" and not fault.phrase and round.options.referee == "helps"
