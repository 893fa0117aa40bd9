"""Judges one deed, described by the pile before it, under one rule on top of plain matching."""

from collections.abc import Iterator
from typing import Literal, NotRequired, Self, TypedDict

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from engine.base.cards import Card
from engine.base.events import Language
from engine.mao.rules.evaluate.judging import Rulebook, rulebook
from engine.mao.rules.evaluate.memory import Memory, Verdict
from engine.mao.rules.model.outcomes import SwapSuits
from engine.mao.rules.model.rule import Rule, walk
from engine.mao.rules.model.social import COUNTED, HonourTask, NameNew, Race, Social
from engine.mao.rules.model.verdict import Deed, Effect, Role

_HAND = 5  # The hand size of a case that gives none.


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    pile: tuple[Card, ...] = Field(min_length=1)  # Oldest first, from the turned-up card.
    play: Card | None = None
    action: Literal["play", "draw", "talk"] = "play"
    hand_after: int = Field(default=_HAND, ge=0)
    players: int = Field(default=4, ge=2, le=12)
    before: tuple[Literal["draw", "penalty", "skip", "reverse"], ...] = ()  # Since the top card was laid.
    expect: JsonValue = None  # This is ignored, so that a case may come with its answer.

    @model_validator(mode="after")
    def _is_one_deed(self) -> Self:
        if (self.play is None) != (self.action != "play"):
            raise ValueError('give either "play" with a card, or "action": "draw" or "talk"')
        return self


class Demands(TypedDict):
    allowed: bool
    says: NotRequired[dict[Role, list[str]]]
    effects: NotRequired[list[str]]


def demands(rule: Rule, case: Case, language: Language = "en") -> Demands:
    """What the rule demands of the deed and of a penalty just before it. The player sits in seat 0."""
    book = rulebook((rule,))
    clockwise = case.before.count("reverse") % 2 == 0
    moves_before = len(case.pile) - 1 + case.before.count("draw") + case.before.count("skip")
    seats = (seat % case.players for seat in range(-moves_before, 0))
    memory, verdicts = _after_pile(book, case, seats), []
    for event in case.before:
        if event == "draw":
            memory = book.accepted(memory, Deed("draw", next(seats), _HAND, clockwise))
        elif event == "penalty":
            verdicts.append(book.judge(memory, Deed("penalty", 0, case.hand_after, clockwise)))
            memory = verdicts[-1].memory
        else:
            memory = memory._replace(skipped=True) if event == "skip" else memory._replace(turned=True)
    deed = Deed(case.action, 0, case.hand_after + (case.action == "play"), clockwise, case.play)
    if case.action == "draw":
        deed = deed._replace(hand=max(0, case.hand_after - book.judge(memory, deed).cards))
    verdicts.append(verdict := book.judge(memory, deed))

    answer = Demands(allowed=verdict.allowed)
    for duty in (duty for each in verdicts for duty in each.duties):
        phrases = " | ".join((duty.wordings.in_language(language), *duty.wordings.others))
        answer.setdefault("says", {}).setdefault(duty.role, []).append(phrases)
    effects = [_written(effect) for each in verdicts for effect in each.effects]
    effects += (_task_written(task.outcome, language) for each in verdicts for task in each.tasks)
    effects += ["out of turn"] * verdict.out_of_turn
    if effects := [*_paid(memory, verdict), *effects, *_lasting(rule, memory, verdict.memory)]:
        answer["effects"] = effects
    return answer


def _after_pile(book: Rulebook, case: Case, seats: Iterator[int]) -> Memory:
    """The memory after the pile was played. A draw is assumed before a card that is only allowed after one."""
    memory = book.begin(case.pile[0], case.players)
    for card in case.pile[1:]:
        deed = Deed("play", next(seats), _HAND + 1, True, card)
        if not book.judge(memory, deed).allowed:
            drawn = book.accepted(memory, Deed("draw", deed.seat, _HAND, True))
            memory = drawn if book.judge(drawn, deed).allowed else memory
        memory = book.accepted(memory, deed)
    return memory


def _paid(before: Memory, verdict: Verdict) -> Iterator[str]:
    if verdict.cards > 1 or (verdict.cards and before.debt):
        yield f"draw player {verdict.cards}"


def _lasting(rule: Rule, before: Memory, after: Memory) -> Iterator[str]:
    """The effects that are not in a verdict, because the rulebook applies them to its own memory."""
    for swap in walk(rule):
        if isinstance(swap, SwapSuits) and _swaps(swap, before, after):
            yield "swap suits " + " ".join(sorted((swap.one, swap.other)))
    if after.suspender != before.suspender:
        yield "suspend rules"


def _swaps(swap: SwapSuits, before: Memory, after: Memory) -> bool:
    return after.suits[before.suits.index(swap.one)] == swap.other


def _task_written(outcome: Social, language: Language) -> str:
    match outcome:
        case Race():
            count = f" {outcome.count}" if outcome.result in COUNTED else ""
            return f"race {outcome.place} {outcome.result}{count}: {outcome.wordings.in_language(language)}"
        case NameNew():
            return f"name new {outcome.role}: {outcome.category}"
        case HonourTask():
            return f"honour task {outcome.role}: {outcome.task}"
    return f"ban words: {' | '.join(outcome.words)}" if outcome.words else f"ban {outcome.of}"


def _written(effect: Effect) -> str:
    return {
        "skip": f"skip {effect.number}",
        "draw": f"draw {'picked' if effect.picked else effect.role} {effect.number}",
        "choose": f"choose {effect.choice}",
        "swap-hands": f"swap hands {effect.whom}",
        "pass-hands": f"pass hands {'left' if effect.number > 0 else 'right'}",
        "give-card": f"give card {effect.role}",
        "flip": "flip deck",
        "miss-turn": f"miss turn {effect.whom}",
        "extra-turn": f"extra turn {effect.whom}",
    }.get(effect.kind, effect.kind)
