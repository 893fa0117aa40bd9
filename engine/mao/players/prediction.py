"""What a player expects of a deed, by the rules it knows and those it believes in."""

from collections.abc import Iterator
from typing import Literal, cast

from engine.base.cards import Card
from engine.mao.players.memory import Belief, ComputerMemory, Due, Following, seats_in
from engine.mao.players.observation import Observation, wordings_of
from engine.mao.players.order import Does, Twist, twists_among
from engine.mao.round.state import MAO
from engine.mao.rules import Verdict
from engine.mao.rules.model.outcomes import Choose, Forbid, Permit, Say, takes_a_pick
from engine.mao.rules.model.social import Gesture, Race


def overruling(mind: ComputerMemory, sight: Observation, fits: bool) -> Belief | None:
    """The belief that forbids a card which the known rules allow, or the other way round."""
    kind = Forbid if fits else Permit
    return next((each for each in mind.beliefs if isinstance(each.then, kind) and each.applies(sight)), None)


def is_allowed(mind: ComputerMemory, sight: Observation, fits: bool) -> bool:
    return fits == (overruling(mind, sight, fits) is None)


def may_cut_in(round: Following, seat: int, card: Card) -> bool:
    """Whether a known rule lets the seat play this card out of turn."""
    book = round.book
    return book.has_play_out_of_turn and book.judge(round.memory, round.sight("play", seat, card).deed).out_of_turn


def dues(mind: ComputerMemory, sight: Observation, verdict: Verdict, act: int = 0) -> Iterator[Due]:
    """The words that the deed should call for. `verdict` is what the known rules demand; the beliefs add to it."""
    deed = sight.deed
    for duty in verdict.duties:
        yield from (Due(act, seat, duty.wordings, "known") for seat in seats_in(duty.role, sight))
    yield from (Due(act, deed.seat, each.choice, "known") for each in verdict.effects if each.kind == "choose")
    picked = [each.kind for each in verdict.effects if each.picked]
    if picked:  # One name serves them all. An effect on turns is the one that it has to follow.
        yield Due(act, deed.seat, "player", "known", does=max(picked, key=lambda kind: kind.endswith("-turn")))
    for _, task in verdict.tasks:
        if isinstance(task, Race):
            yield from _answers(mind, task, sight, act, "known")
    for belief in mind.beliefs:
        then = belief.then
        source: Literal["sure", "guess"] = "sure" if belief.sure else "guess"
        if isinstance(then, Choose) and belief.applies(sight):
            yield Due(act, deed.seat, then.kind, source)
        elif isinstance(then, Say | Gesture) and belief.applies(sight) and (wordings := wordings_of(then, sight)):
            yield from (Due(act, seat, wordings, source) for seat in seats_in(then.role, sight))
        elif isinstance(then, Race) and belief.applies(sight):
            yield from _answers(mind, then, sight, act, source)
        elif takes_a_pick(then) and not picked and belief.applies(sight):
            yield Due(act, deed.seat, "player", source, does=cast(Does, then.type))
    if deed.kind == "play" and deed.hand == 1:
        yield Due(act, deed.seat, MAO, "known")


def _answers(
    mind: ComputerMemory, race: Race, sight: Observation, act: int, source: Literal["known", "sure", "guess"]
) -> Iterator[Due]:
    """The player does not race, but may join in."""
    if mind.round and mind.round.has_races:
        yield from (Due(act, seat, race.wordings, source, does=race.result) for seat in range(sight.players))


def twist(mind: ComputerMemory, sight: Observation) -> tuple[Twist, float]:
    """What the move should do to the order, and the weight of each alternative."""
    if not mind.unknown:
        return "", 1e-6
    for belief in mind.beliefs:
        for each in twists_among(sight.players):
            if belief.then.type == each and belief.applies(sight):
                return each, 0.005 if belief.sure else 0.1
    seen = any(case.era == mind.era and case.twist == "" and is_like(case.sight, sight) for case in mind.cases)
    return "", 0.004 if seen else 0.03


def is_like(one: Observation, other: Observation) -> bool:
    """Whether both are the same kind of deed and, if they are plays, of the same rank."""
    mine, theirs = one.deed, other.deed
    return (mine.kind, mine.card and mine.card.rank) == (theirs.kind, theirs.card and theirs.card.rank)
