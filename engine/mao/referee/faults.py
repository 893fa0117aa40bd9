"""The referee's hidden record of faults."""

from engine.mao.referee import acts
from engine.mao.state import Fault, MaoRound, with_item, without

FAULTS = 48  # Kept for each seat: more than one play can make under forty rules.


def note(round: MaoRound, seat: int, act: int, fault: str, rule: int | None, words: str = "") -> None:
    own = [each for each in round.faults if each.seat == seat]
    if len(own) >= FAULTS:
        strike(round, own[0])
    round.faults += (Fault(seat, act, fault, rule, round.conduct[seat].moves, words),)
    if rule is not None:
        count(round, seat, rule)


def count(round: MaoRound, seat: int, rule: int) -> None:
    """For the reveal."""
    tally = dict(round.tally)
    counts = tally.get(rule, (0,) * len(round.hands))
    tally[rule] = with_item(counts, seat, counts[seat] + 1)
    round.tally = tuple(tally.items())


def strike(round: MaoRound, fault: Fault) -> None:
    round.faults = without(round.faults, fault)


def forget_old(round: MaoRound) -> None:
    open_acts = {act.number for act in round.acts if act.until is not None}
    round.faults = tuple(
        each for each in round.faults if each.act in open_acts or acts.is_recent(round, each.seat, each.moves)
    )


def oldest(round: MaoRound, seat: int, accuser: int, rule: int | None) -> Fault | None:
    """The fault that a penalty is tied to. If the penalty names a rule, faults under that rule come first."""
    own = [each for each in round.faults if each.seat == seat]
    if round.options.variant == "democracy":
        own = [each for each in own if round.keeps(accuser, round.in_force(each.rule))]
    return min(own, key=lambda each: (rule is not None and each.rule != rule, each.act), default=None)


def is_guarded(round: MaoRound, fault: Fault) -> bool:
    """Whether the referee penalises the fault if nobody else does."""
    options, rule = round.options, round.in_force(fault.rule)
    if options.referee == "always":
        return True
    if rule is None or rule.kind == "base":
        return options.referee == "helps" or options.variant == "democracy"
    if rule.kind == "secret":
        return True
    return options.referee == "helps" and (rule.author is None or rule.author in round.absent)
