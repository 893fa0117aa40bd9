"""Follows a round by its public events, and keeps a case for each deed."""

from collections import Counter
from collections.abc import Sequence

from engine.base.cards import Card
from engine.base.events import Event
from engine.mao.players import listening, order, prediction
from engine.mao.players.briefing import Briefing
from engine.mao.players.memory import Charge, ComputerMemory, DeedKind, Following, Noted, SeenDeed, seats_in
from engine.mao.players.observation import Observation, piled
from engine.mao.players.social import results
from engine.mao.rules import Verdict, rulebook

_RECENT = 96  # This many dues, faults and penalties cover every act that can still be penalised or appealed.
_TRIES, _ANSWERED = 12, 3
_CERTAIN = 0.999
_ABOUT_WORDS = ("speak", "rule", "other", "honour", "name-new", "repeat")
# Each of these events multiplies the probability that a seat is on turn by its factor.
_RULED_OUT, _GOOD_CARD_BACK, _BAD_CARD_BACK, _CALLED_SLOW = 1e-9, 0.06, 0.6, 300


def watch(mind: ComputerMemory, events: Sequence[Event], briefing: Briefing, capacity: int) -> None:
    """Take in all that has happened up to the briefing. Any deal among the events is that of its round."""
    if mind.round:
        mind.round.language, mind.round.names = briefing.language, briefing.view.names
    shown: Counter[int] = Counter()  # A play tells the size of its player's hand, and so of any extra cards in it.
    for event in events:
        if event.kind == "deal":
            _begin(mind, event, briefing)
            shown.clear()
        elif mind.round and event.seat is not None and event.seat < len(mind.round.counts):
            if event.kind == "play":
                shown[event.seat] += event.number + 1 - mind.round.counts[event.seat]
            _see(mind, mind.round, event, event.seat, briefing.view.absent)
        elif mind.round and event.kind == "top" and event.card:
            _show_top(mind.round, event.card)
    for case in mind.cases:
        if case.open and case.act not in briefing.open_acts:
            case.open, case.fresh = False, True
    if round := mind.round:
        _count_cards(mind, round, events, briefing.view.counts, shown)
        if briefing.view.turn is not None:
            round.courses = order.on_turn(round.courses, briefing.view.turn)
        del round.dues[:-_RECENT], round.noted[:-_RECENT], round.charges[:-_RECENT]
    _forget(mind, capacity)


def _begin(mind: ComputerMemory, deal: Event, briefing: Briefing) -> None:
    assert deal.seat is not None and deal.card
    for case in mind.cases:
        case.act, case.open, case.fresh = 0, False, case.fresh or case.open
    mind.era += briefing.unknown != mind.unknown
    if set(mind.unknown) - set(briefing.unknown):
        mind.strike, mind.asks_new = mind.era, False
    mind.unknown = briefing.unknown
    options = briefing.view.options
    mind.round = Following(
        seat=briefing.seat,
        language=briefing.language,
        known=briefing.known,
        watched=briefing.watched and not options.voice,
        strict=options.talking == "banned" and options.referee == "always" and briefing.watched and not options.voice,
        memory=rulebook(briefing.known).begin(deal.card, deal.number),
        counts=[options.hand] * deal.number,
        courses=(order.Course(1, order.TurnOrder((deal.seat + 1) % deal.number)),),
        has_races=options.has_races,
        names=briefing.view.names,
    )


def _count_cards(
    mind: ComputerMemory, round: Following, events: Sequence[Event], counts: tuple[int, ...], shown: Counter[int]
) -> None:
    """No event reports cards that a rule deals. If only one move was made since the last count, it dealt any extras."""
    moves = [each for each in events if each.kind in ("play", "draw", "appeal")]
    extra = tuple(seen - expected for seen, expected in zip(counts, round.counts, strict=True))
    has_another_cause = bool(round.aims) and any(extra)
    if len(moves) == 1 and 0 not in counts and not has_another_cause and (case := mind.case(moves[0].act)):
        case.dealt = extra
    if round.aims and 0 not in counts:
        results.note_counts(mind, round, [cards + shown[seat] for seat, cards in enumerate(extra)])
    round.counts = list(counts)


def _see(mind: ComputerMemory, round: Following, event: Event, seat: int, absent: tuple[int, ...]) -> None:
    match event.kind:
        case "play":
            round.counts[seat] = event.number + 1
            _move(mind, round, event, seat, "play", absent)
            round.counts[seat] -= 1
        case "draw":
            _move(mind, round, event, seat, "draw", (*absent, seat) if event.detail == "stand-in" else absent)
            round.counts[seat] += event.number
        case "returned" | "no-draw":
            _slip(mind, round, event, seat)
        case "say":
            # People answer late, so the words may be for any of the last few deeds.
            recent = (case.act for case in mind.cases[-_ANSWERED:] if case.open)
            about = [case for act in dict.fromkeys((event.act, event.about, *recent)) if (case := mind.case(act))]
            listening.listen(mind, round, seat, event, about if event.act else [])
        case "penalty":
            _penalty(mind, round, event, seat, absent)
        case "hint":
            round.counts[seat] += 1
        case "race":
            results.note_race(mind, round, event, seat)
            listening.note_placing(mind, round, seat, event)
        case "hint":
            round.counts[seat] += 1
        case "appeal" if event.detail == "bad-call":
            _overturn(mind, round, event.about)


def _move(
    mind: ComputerMemory, round: Following, event: Event, seat: int, kind: DeedKind, silent: tuple[int, ...]
) -> None:
    if event.card and prediction.may_cut_in(round, seat, event.card):
        round.courses, round.tries = order.cut_in(round.courses, seat), []
    else:
        _confirm_turn(mind, round, seat)
    if len(twists := round.courses[0].twists) == order.HINDSIGHT and (earlier := mind.case(round.moves[0])):
        earlier.twist, earlier.fresh = "?" if round.muddled and twists[0] else twists[0], True
    round.muddled = max(0, round.muddled - 1)
    case, verdict = _open_case(mind, round, round.sight(kind, seat, event.card), event.act, silent)
    case.unfree = seat == round.seat or seat in silent
    mind.new_turns += not case.unfree
    if event.card:
        round.pile, round.choosing = piled(round.pile, event.card), event.act
    round.moves, round.prodded = (*round.moves, event.act)[-order.HINDSIGHT :], False
    listening.listen(mind, round, seat, event, [case])
    if event.about:
        listening.listen_back(mind, round, seat, event, case)
    # As in the round, a pick that comes with the move acts before the turn is passed on.
    round.courses = order.moved_on(
        round.courses, len(round.counts), verdict.effects, *prediction.twist(mind, case.sight)
    )


def _open_case(
    mind: ComputerMemory, round: Following, sight: Observation, act: int, silent: tuple[int, ...]
) -> tuple[SeenDeed, Verdict]:
    fits, verdict = round.book.judge(round.memory, sight.deed).allowed, round.verdict(sight)
    round.memory = verdict.memory
    case = SeenDeed(sight, mind.era, act, fits, open=True, watched=round.watched, strict=round.strict, unclear=silent)
    case.fresh = True
    mind.cases.append(case)
    for effect in verdict.effects:
        for taker in seats_in(effect.role, sight) if effect.kind == "draw" and not effect.picked else ():
            round.counts[taker] += effect.number
    round.dues += (due for due in prediction.dues(mind, sight, verdict, act) if due.seat not in silent)
    return case, verdict


def _slip(mind: ComputerMemory, round: Following, event: Event, seat: int) -> None:
    chance = order.chances(round.courses, len(round.counts))[seat]
    factor = _RULED_OUT
    if event.card:
        sight = round.sight("play", seat, event.card)
        fits = round.book.judge(round.memory, sight.deed).allowed
        round.tries = [*round.tries[-_TRIES:], SeenDeed(sight, mind.era, fits=fits, stood=False, fresh=True)]
        factor = _GOOD_CARD_BACK if prediction.is_allowed(mind, sight, fits) else _BAD_CARD_BACK
    round.courses = order.reweighed(round.courses, seat, factor)
    early = event.card is None or chance < 1 - _CERTAIN
    round.noted.append(Noted(event.act, seat, "turn" if early else "card" if chance > _CERTAIN else "slip"))
    listening.meet_dues(mind, round, seat, event.text, event.act)


def _confirm_turn(mind: ComputerMemory, round: Following, seat: int) -> None:
    """The seat has been on turn since the last move, so its cards that went back were the wrong ones."""
    round.courses = order.on_turn(round.courses, seat)
    results.note_turns(mind, round)
    mind.cases += (each for each in round.tries if each.sight.deed.seat == seat)
    round.tries = []
    round.noted = [
        each._replace(fault="card" if each.seat == seat else "turn") if each.fault == "slip" else each
        for each in round.noted
    ]


def _penalty(mind: ComputerMemory, round: Following, event: Event, seat: int, absent: tuple[int, ...]) -> None:
    # The words of `name-new` are a category, and no phrase to be said.
    is_choice = event.detail.startswith("name-") and event.detail != "name-new"
    named = is_choice or (event.detail == "speak" and bool(event.text))
    round.charges.append(Charge(event.act, seat, event.other, event.about, event.detail, named))
    mind.asks_new |= event.detail in ("name-new", "repeat")
    if named:
        listening.note_missing(mind, round, seat, event)
    elif _is_for_talk(event.detail):
        listening.note_talk(mind, round, seat, event.about, needless=True)
    elif event.detail in _ABOUT_WORDS and (case := mind.case(event.about)):
        case.unclear, case.fresh = (*case.unclear, seat), True
    elif event.detail == "bad-call" and (case := mind.case(event.about)):
        case.watched = case.fresh = True  # The referee checked the deed and found no fault.
    else:
        _hint_at_turn(mind, round, event, seat)
    if event.act:
        excused = event.quoted == "penalty" or 0 in round.counts
        everyone = tuple(range(len(round.counts)))
        _open_case(mind, round, round.sight("penalty", seat), event.act, everyone if excused else absent)
        round.counts[seat] += 1


def _is_for_talk(fault: str) -> bool:
    return fault == "talk" or fault.startswith("ban-")


def _hint_at_turn(mind: ComputerMemory, round: Following, event: Event, seat: int) -> None:
    ruling = event.detail if event.other is None and event.about > max(round.moves, default=0) else ""
    if event.detail == "timer" or ruling == "card":
        _confirm_turn(mind, round, seat)
    elif ruling == "turn":
        round.courses = order.reweighed(round.courses, seat, _RULED_OUT)
    elif event.detail == "delay":
        round.courses = order.reweighed(round.courses, seat, _CALLED_SLOW)
    round.prodded |= seat == round.seat and event.detail in ("timer", "delay")


def _overturn(mind: ComputerMemory, round: Following, act: int) -> None:
    for charge in [each for each in round.charges if each.act == act]:
        round.counts[charge.seat] = max(0, round.counts[charge.seat] - 1)
        if _is_for_talk(charge.fault):
            listening.note_talk(mind, round, charge.seat, charge.about, needless=False)
        elif case := mind.case(charge.about):
            # The referee checked the deed and found no fault, so silence on it counts as evidence.
            case.unclear = tuple(each for each in case.unclear if each != charge.seat)
            case.watched = case.fresh = True


def _show_top(round: Following, card: Card) -> None:
    round.memory = round.book.flipped(round.memory, card)
    round.pile, round.choosing = piled(round.pile, card), 0


def _forget(mind: ComputerMemory, capacity: int) -> None:
    """Drop the oldest cases. Those that the known rules explain go first, as long as they fill half the capacity."""
    excess = len(mind.cases) - capacity
    if excess > 0:
        explained = [id(case) for case in mind.cases if _is_explained(case)]
        dropped = set(explained[: max(0, min(excess, len(explained) - capacity // 2))])
        mind.cases = [case for case in mind.cases if id(case) not in dropped][-capacity:]


def _is_explained(case: SeenDeed) -> bool:
    return case.fits == case.stood and case.twist in ("", "?") and not case.marks and not any(case.dealt or ())
