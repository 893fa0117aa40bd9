"""Works out what a race or a pick did, from the sizes of the hands and from who moves next."""

from collections.abc import Sequence

from engine.base.events import Event
from engine.mao.players import order
from engine.mao.players.memory import Aim, ComputerMemory, Due, Following, Result
from engine.mao.players.order import Does
from engine.mao.rules.model.terms import MAX_COUNT

# The weight of a result other than the one that it expects, by the source of that expectation.
_DOUBTS = {"known": 1e-6, "sure": 0.01, "guess": 0.3}
_ON_TURNS: dict[str, tuple[Does, ...]] = {
    "first": ("gets-turn",),
    "last": ("misses-turn",),
    "pick": ("miss-turn", "extra-turn"),
}
_CLEAR = 0.9
_LAPS = 2  # A lost turn or an extra one has had its effect by then.


def note_race(mind: ComputerMemory, round: Following, event: Event, seat: int) -> None:
    due = next((each for each in round.dues if each.act == event.about and each.is_race), None)
    _aim(mind, round, Aim(event.about, "last" if event.detail == "last" else "first", seat), due, None)


def note_pick(mind: ComputerMemory, round: Following, act: int, mover: int, picked: int, due: Due | None) -> None:
    _aim(mind, round, Aim(act, "pick", picked), due, mover)


def _aim(mind: ComputerMemory, round: Following, aim: Aim, due: Due | None, mover: int | None) -> None:
    round.aims.append(aim)
    shown = {case.result.does for case in mind.cases if case.result}
    if due and due.source != "known" and due.does not in shown:
        due = None  # A belief has to name some result, even before one has been seen.
    if due is None or due.source == "guess":
        round.muddled = _LAPS * len(round.counts)
    kinds, doubt = _ON_TURNS[aim.by], _DOUBTS[due.source] if due else 1
    expected = due.does if due and due.does in kinds else ""
    weights: dict[Does, float] = {each: 1 if each == expected else doubt for each in ("", *kinds)}
    is_latest = round.moves[-1:] == (aim.act,)
    round.courses = order.aimed(round.courses, len(round.counts), weights, aim.act, aim.seat, mover, is_latest)


def note_counts(mind: ComputerMemory, round: Following, extra: Sequence[int]) -> None:
    """`extra` is each seat's cards that nothing else explains."""
    aims, round.aims = round.aims, []
    if len({(each.act, each.by) for each in aims}) != 1 or not (case := mind.case(aims[0].act)):
        # With several causes, nobody can tell which did what.
        round.aims = [each for each in aims if each.by == "first" and each.act == round.choosing]
        return
    act, by, _ = aims[0]
    if by == "first" and act == round.choosing and not any(extra):
        round.aims = aims  # A card that was won is handed over once it is covered.
        return
    if any(extra):
        result = _shown(by, {each.seat for each in aims}, case.sight.deed.seat, extra)
    else:
        result = None if by == "pick" else Result(_ON_TURNS[by][0])
    if result:
        case.result, case.fresh = result, True
        round.muddled *= not any(extra)
    if result or not any(extra):
        round.courses = order.counted(round.courses, act, changed_hands=any(extra))


def note_turns(mind: ComputerMemory, round: Following) -> None:
    """A seat has moved, which may show that the player who was picked lost a turn or got one."""
    weight, _, _, (act, does) = round.courses[0]
    case = mind.case(act) if weight > _CLEAR and does in _ON_TURNS["pick"] else None
    if case and case.result != Result(does):
        case.result, case.fresh = Result(does), True


def _shown(by: str, seats: set[int], mover: int, extra: Sequence[int]) -> Result | None:
    count, takers = max(extra), {seat for seat, each in enumerate(extra) if each}
    if by == "pick" and takers == {mover, *seats} and not sum(extra):
        return Result("swap-hands")
    if not 0 < count <= MAX_COUNT or any(each not in (0, count) for each in extra):
        return None
    if by != "first":
        return Result("draw" if by == "pick" else "draws", count) if takers == seats else None
    if takers == seats:
        return Result("gets-card") if count == 1 else None
    if takers == {mover}:
        return Result("player-draws", count)
    return Result("others-draw", count) if takers == set(range(len(extra))) - seats else None
