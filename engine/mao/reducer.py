"""The reducer: deal a round of Mao, and apply one move after another."""

from engine.cards import Card, in_order, pack
from engine.mao import turns
from engine.mao.language import Verdict
from engine.mao.legality import MAX_WORDS, SLIP_LIMIT, appealed, why_not
from engine.mao.moves import (
    Accuse,
    Appeal,
    Draw,
    EndPointOfOrder,
    Move,
    OpenSay,
    Play,
    PointOfOrder,
    Say,
    SetAbsent,
    SetDictator,
    StandIn,
    Timeout,
)
from engine.mao.options import Options
from engine.mao.referee import acts, duties, faults, penalties
from engine.mao.referee import deadlines as referee
from engine.mao.speech.heard import note_said
from engine.mao.state import NOTHING_HEARD, Act, ActKind, Conduct, Heard, InForce, MaoRound, Order, Win, book_of
from engine.protocol import Event, Language, Refused
from engine.round import Hand, deal_out

__all__ = ["NOTHING_HEARD", "apply", "cards_for", "deal", "set_up", "why_not"]

PLAYERS_PER_PACK = 3
_UTTERANCES_FOR_THE_MENU = 3  # By one seat between two moves; more would let a flood of words take it over.


def cards_for(options: Options, players: int) -> tuple[Card, ...]:
    return pack(52, options.jokers) * -(-players // PLAYERS_PER_PACK)


def deal(
    options: Options,
    rules: tuple[InForce, ...],
    players: int,
    dealer: int,
    seed: int,
    language: Language = "en",
    new: tuple[int, ...] = (),
    dictator: int | None = None,
    heard: Heard = NOTHING_HEARD,
) -> MaoRound:
    """`rules` are all that are in force, the base rules among them, oldest first. `heard` is the last round's."""
    hands, top, stock = deal_out(cards_for(options, players), players, options.hand, seed)
    round = set_up(options, rules, hands, top, stock, dealer, seed)
    round.language, round.new, round.heard = language, tuple(new), heard
    if options.variant == "dictator" and dictator is not None:
        round.dictator = dictator
    return round


def set_up(
    options: Options,
    rules: tuple[InForce, ...],
    hands: tuple[Hand, ...],
    top: Card,
    stock: Hand,
    dealer: int,
    seed: int,
) -> MaoRound:
    """Start a round from cards that are already dealt."""
    players = len(hands)
    return MaoRound(
        options=options,
        rules=rules,
        language="en",
        memory=book_of(rules).begin(top, players),
        conduct=(Conduct(doubt=(0,) * players),) * players,
        dictator=dealer if options.variant == "dictator" else None,
        hands=tuple(map(in_order, hands)),
        stock=stock,
        pile=(top,),
        turn=(dealer + 1) % players,
        seed=seed,
    )


def apply(round: MaoRound, move: Move) -> tuple[MaoRound, tuple[Event, ...]]:
    """The round after `move`, and what the table saw. Never changes its input; raises Refused."""
    if reason := why_not(round, move):
        raise Refused(reason)
    after = round.copy()
    events: list[Event] = []
    if isinstance(move, Play):
        _play(after, events, move)
    elif isinstance(move, Draw | StandIn):
        _draw(after, events, move)
    elif isinstance(move, Timeout):
        _time_out(after, events, move)
    else:
        _interject(after, events, move)
    referee.settle(after, events)
    return after, tuple(events)


def _play(round: MaoRound, events: list[Event], move: Play) -> None:
    seat, card = move.seat, move.card
    _set_absent(round, seat, False)
    if seat != round.turn:
        _slip(round, events, move, "turn")
        return
    book = round.book
    verdict = book.judge(round.memory, turns.deed(round, seat, card))
    if not verdict.allowed:
        _slip(round, events, move, "card", None if verdict.broke is None else round.written[verdict.broke].number)
        return
    if len(round.hands[seat]) == 1:
        round.win = Win(seat, round.act_count + 1, round.conduct[seat].last_move, verdict.effects)
    act = _begin_move(round, "play", seat, card, move.words, verdict)
    round.choosing = act.number
    turns.lay(round, seat, card)
    events.append(Event("play", seat, card, number=len(round.hands[seat]), text=move.words, act=act.number))
    duties.drop_late(round)
    _speak(round, act, move.words)
    if not round.win:
        turns.end_turn(round, events, book, seat, verdict.effects, card)
    round.sort_hand(seat)


def _draw(round: MaoRound, events: list[Event], move: Draw | StandIn) -> None:
    seat = move.seat
    if isinstance(move, Draw):
        _set_absent(round, seat, False)
        if seat != round.turn:
            _slip(round, events, move, "turn")
            return
    words, detail = (move.words, "") if isinstance(move, Draw) else ("", move.kind)
    book = round.book
    verdict = book.judge(round.memory, turns.deed(round, seat))
    act = _begin_move(round, move.kind, seat, None, words, verdict)
    drawn = turns.draw(round, seat, verdict.cards)
    events.append(Event("draw", seat, number=drawn, text=words, detail=detail, act=act.number))
    duties.drop_late(round)
    _speak(round, act, words)
    turns.end_turn(round, events, book, seat, verdict.effects, None)
    round.sort_hand(seat)


def _begin_move(round: MaoRound, kind: ActKind, seat: int, card: Card | None, words: str, verdict: Verdict) -> Act:
    act = acts.record(round, kind, seat, card, words)
    round.conduct = tuple(each._replace(said=0, slips=0) if each.said or each.slips else each for each in round.conduct)
    round.set_conduct(seat, round.conduct[seat]._replace(moves=act.moves + 1, last_move=act.number))
    round.memory, round.stamp, round.delays = verdict.memory, (act.number, seat), 0
    duties.raise_for(round, act, verdict)
    return act


def _slip(round: MaoRound, events: list[Event], move: Play | Draw, fault: str, rule: int | None = None) -> None:
    """A card goes back, or a draw gives nothing."""
    seat, conduct = move.seat, round.conduct[move.seat]
    if conduct.slips >= SLIP_LIMIT:
        return  # Only draws get this far: refusing them would leave the player on turn with no move.
    round.set_conduct(seat, conduct._replace(slips=conduct.slips + 1))
    card = move.card if isinstance(move, Play) else None
    act = acts.record(round, "returned" if card else "no-draw", seat, card, move.words)
    faults.note(round, seat, act.number, fault, rule)
    events.append(Event(act.kind, seat, card, text=move.words, act=act.number))
    # Words meant for a card that went back are no second fault.
    duties.listen(round, seat, move.words)


def _speak(round: MaoRound, act: Act, words: str) -> None:
    if words:
        round.heard = note_said(round.heard, words, chat=False)
        duties.judge_talk(round, act, duties.listen(round, act.seat, words, act.number))


def _say(round: MaoRound, events: list[Event], say: Say) -> None:
    seat, words, conduct = say.seat, say.words[:MAX_WORDS], round.conduct[say.seat]
    round.set_conduct(seat, conduct._replace(said=conduct.said + 1))
    said = Event("say", seat, text=words, detail="chat" if say.chat else "")
    rest = duties.listen(round, seat, words)
    if round.paused:
        events.append(said)
        return
    act = acts.add_words(round, seat, words)
    events.append(said._replace(act=act.number, about=act.follows))
    if conduct.said < _UTTERANCES_FOR_THE_MENU and (act.follows or act.kind == "penalty" or not say.chat):
        round.heard = note_said(round.heard, words, chat=say.chat)
    duties.judge_talk(round, act, rest)


def _interject(round: MaoRound, events: list[Event], move: Move) -> None:
    match move:
        case Say():
            _say(round, events, move)
        case OpenSay(seat):
            acts.extend(round, seat)
        case Accuse() if act := round.act(move.act):
            penalties.accuse(round, events, move, act)
        case Appeal() if case := appealed(round, move):
            penalties.appeal(round, events, case)
        case PointOfOrder(seat):
            round.order = Order(seat, round.act_count)
            round.set_conduct(seat, round.conduct[seat]._replace(called_order=True))
            events.append(Event("point-of-order", seat))
        case EndPointOfOrder():
            _resume(round, events)
        case SetAbsent(seat, absent):
            _set_absent(round, seat, absent)
        case SetDictator(seat):
            round.dictator, round.held = seat, tuple(each for each in round.held if each.seat == seat)


def _time_out(round: MaoRound, events: list[Event], timeout: Timeout) -> None:
    match timeout.clock:
        case "grace" if act := round.act(timeout.act):
            referee.pass_deadline(round, events, act)
        case "appeal":
            round.appealable = tuple(each for each in round.appealable if each.act != timeout.act)
        case "point-of-order":
            _resume(round, events)
        case "delay":
            round.delays += 1
            penalties.penalise(round, events, Event("penalty", round.turn, detail="timer"))


def _resume(round: MaoRound, events: list[Event]) -> None:
    if round.order:
        events.append(Event("resume", round.order.seat))
    round.order = None
    round.conduct = tuple(each._replace(said=0) for each in round.conduct)


def _set_absent(round: MaoRound, seat: int, absent: bool) -> None:
    round.absent = tuple(each for each in round.seats if (absent if each == seat else each in round.absent))
    if absent:
        # "Mao" and "last card" stay owed, or leaving would be a way to win without them.
        round.owed = tuple(each for each in round.owed if each.seat != seat or duties.is_mao(each) or each.last_card)
