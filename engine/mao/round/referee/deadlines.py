"""What happens as time passes: graces end, the referee steps in, and a last card wins or fails."""

from engine.base.events import Event
from engine.mao.round import turns
from engine.mao.round.referee import acts, duties, faults, honour, penalties, races
from engine.mao.round.state import SLIPS, Act, Fault, MaoRound, Win


def pass_deadline(round: MaoRound, events: list[Event], act: Act) -> None:
    now = act.until
    assert now is not None
    round.set_act(act := acts.prolonged(round, act))
    ended = [seat for seat in acts.speakers(round, act) if acts.grace(round, act, seat) <= now]
    duties.close(round, act, ended)
    penalties.land_held(round, events, act.number, ended)
    step_in(round, events, act, now)
    until = min((each for each in acts.deadlines(round, act) if each > now), default=None)
    act = round.act(act.number) or act
    round.set_act(act._replace(elapsed=now, until=until, moves=round.conduct[act.seat].moves))


def end_graces(round: MaoRound, events: list[Event], seat: int) -> None:
    """The seat is done, so those of its moves that have waited for that are judged."""
    acts.fall_silent(round, seat)
    while waiting := acts.awaiting_done(round, seat):
        act = waiting[0]
        pass_deadline(round, events, act._replace(grace=act.elapsed, typing=(), until=act.elapsed))


def step_in(round: MaoRound, events: list[Event], act: Act, now: int) -> None:
    """The referee penalises those faults of the act that it guards, once the players have had their chance."""
    for fault in [each for each in round.faults if each.act == act.number]:
        win = round.win
        # A fault of an earlier turn does not stop a win, so it is only named. "Last card" waits for `_settle_win`.
        earlier_turn = win is not None and win.seat == fault.seat and act.number <= win.since
        if win and earlier_turn and fault.words in (duties.missing_words(round, each) for each in win.unsaid):
            continue
        if faults.is_guarded(round, fault) and _left_until(round, act, fault) <= now:
            faults.strike(round, fault)
            penalties.referee(round, events, fault, with_card=not (earlier_turn or fault.blocked))


def _left_until(round: MaoRound, act: Act, fault: Fault) -> int:
    """A computer gets the first chance under its own rule. The referee only makes up for one that is late."""
    rule = round.in_force(fault.rule)
    if rule and rule.author in round.computers and act.kind not in SLIPS and round.options.referee == "helps":
        return acts.closes_at(round, act, fault.seat)
    return acts.verdict_at(round, act, fault.seat)


def settle(round: MaoRound, events: list[Event]) -> None:
    """Whatever follows by itself from the move just made."""
    while not round.over and (act := acts.overdue(round)):
        pass_deadline(round, events, act)
    if round.races or round.claims:
        races.settle(round, events)
    if round.win:
        _settle_win(round, events, round.win)
    if (order := round.order) and not order.begun:
        earlier = (act for act in round.acts if act.number <= order.act)
        if not any(acts.in_grace(round, act, seat) for act in earlier for seat in round.seats):
            round.order = order._replace(begun=True)
            events.append(Event("pause", order.seat))
    if round.over:
        round.acts = round.owed = round.faults = round.held = round.appealable = round.speaking = round.muted = ()
        round.races = round.later = round.claims = round.answers = round.sentences = ()
    acts.forget_old(round)
    faults.forget_old(round)
    duties.forget_old(round)
    honour.forget_old(round)


def _settle_win(round: MaoRound, events: list[Event], win: Win) -> None:
    seat = win.seat
    last_card = round.act(win.act)
    assert last_card is not None
    appeals = sum(each.seat == seat and each.act > win.act for each in round.appealable)
    if not acts.is_win_decided(round) or 0 < len(round.hands[seat]) <= appeals:
        return
    blocked = {act.number for act in round.acts if seat in act.muted}
    owed = next((each for each in win.unsaid if each.act not in blocked), None)
    if owed and not round.hands[seat] and not round.is_dictated:
        words = duties.missing_words(round, owed)
        round.faults = tuple(each for each in round.faults if (each.act, each.words) != (owed.act, words))
        penalties.referee(round, events, Fault(seat, owed.act, "speak", owed.rule, words=words))
    round.win = None
    if round.hands[seat]:
        conduct = round.conduct[seat]
        round.set_conduct(seat, conduct._replace(stopped=conduct.stopped or win.challenged))
        turns.end_turn(round, events, round.book, seat, win.effects, last_card.card, win.picked)
    else:
        round.places, round.over = (seat,), True
        events.append(Event("win", seat))
