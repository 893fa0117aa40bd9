"""Joins the parts of a race or of a pick into outcomes, and takes away what only frames a rule about people."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.social import Gesture, Race, Result
from engine.mao.rules.reader.assembly.frames import Placed, without
from engine.mao.rules.reader.costs import Reasons
from engine.mao.rules.reader.finding.chart import places
from engine.mao.rules.reader.finding.parts import Does, Event, Holds, Mark, Named, Part, Until, is_outcome, is_social
from engine.mao.rules.reader.words.tokens import Token
from engine.mao.rules.syntax.drafts import need

_FIRST, _LAST, _KEEPS, _LEADS = Mark("first"), Mark("last"), Mark("keeps"), Mark("leads")
_PICK, _PRICE, _UNREPEATED = Mark("pick"), Mark("price"), Mark("unrepeated")
_MARKS = (_FIRST, _LAST, _KEEPS, _LEADS, _PICK, _PRICE, _UNREPEATED)


def joined(placed: list[Placed], tokens: Sequence[Token]) -> tuple[Reasons, list[Placed]]:
    """Raises `ParseError` or `ValidationError` if a mark has nothing to bear on."""
    parts = [each.part for each in placed]
    kinds = {part.kind for part in parts if isinstance(part, Does)}
    is_race = _FIRST in parts or _LAST in parts
    need(is_race or (_KEEPS not in parts and _LEADS not in parts))
    need(_PRICE not in parts or (any(map(is_social, parts)) and not is_race))
    need(_UNREPEATED not in parts or "new" in kinds)
    if "task" in kinds:  # Any words can be a task, so it must not explain away the rest of another rule.
        others = [part for part in parts if is_outcome(part) and not (isinstance(part, Does) and part.kind == "say")]
        need(len(others) == 1)
    need(not _takes_its_penalty_for_its_occasion(placed, tokens))
    reasons: Reasons = ()
    if is_race:
        need(_PICK not in parts)
        reasons, placed = _race(placed)
    elif _PICK in parts:
        reasons, placed = _pick(placed)
    elif kinds == {"ban"}:
        placed = _with_a_start(_without_going_out(placed))
    return reasons, without(placed, *_MARKS)


def unheeded(placed: Sequence[Placed], tokens: Sequence[Token]) -> int:
    """The tokens of a penalty that the rule cannot have, such as "draw 2", a bit for each."""
    priced = (at for each in placed if each.part == _PRICE for at in places(each.mask))
    return sum(1 << at for at in priced if tokens[at].has("draw", "gets", "number"))


def _takes_its_penalty_for_its_occasion(placed: list[Placed], tokens: Sequence[Token]) -> bool:
    """In "whoever laughs draws a card", the draw follows the deed with no "when" of its own."""
    deeds = [each for each in placed if is_social(each.part)]
    for event in (each for each in placed if each.part in (Event("draw"), Event("penalty"))):
        opening = tokens[event.start].has("when", "at", "on", "after", "before")
        is_borrowed = any(event.start < each.place < event.place for each in placed)
        if any(deed.place < event.place for deed in deeds) and (is_borrowed or not opening):
            return True
    return False


def _race(placed: list[Placed]) -> tuple[Reasons, list[Placed]]:
    parts = [each.part for each in placed]
    need(_FIRST not in parts or _LAST not in parts)
    does = [part for part in parts if isinstance(part, Does)]
    answers = [part for part in does if part.kind in ("say", "gesture")]
    results = {_result(part, _LAST in parts) for part in parts if part in (_KEEPS, _LEADS) or _is_result(part)}
    need(len({part.outcome for part in answers}) == 1 and len(results) <= 1 and (results or _LAST in parts))
    result, count = next(iter(results), ("draws", 1))
    race = Race(answer=_answer(answers[0].outcome), result=result, count=count)
    need((race.place == "last") == (_LAST in parts))
    reasons = (
        f"a race with {answers[0].kind}",
        f"a race that {result if results else 'has no result'}",
        *(f"a race's {part.kind} is by {_sort(part.subject)}" for part in does),
    )
    whole = replace(answers[0], outcome=race, subject=None, kind="race", verbless=False)
    kept = (each for each in placed if each.part is answers[0] or not isinstance(each.part, Does))
    return reasons, [each._replace(part=whole) if each.part is answers[0] else each for each in kept]


def _is_result(part: Part) -> bool:
    return isinstance(part, Does) and part.kind not in ("say", "gesture")


def _answer(outcome: Any) -> Gesture | str:
    if isinstance(outcome, Gesture):
        return outcome
    need(len(outcome.phrase) == 1 and isinstance(outcome.phrase[0], str) and not outcome.others)
    return str(outcome.phrase[0])


def _result(part: Any, is_last: bool) -> tuple[Result, int]:
    if part == _KEEPS:
        return "gets-card", 1
    if part == _LEADS or part.outcome == o.Again():
        return "gets-turn", 1
    if part.outcome == o.Skip():
        return "misses-turn", 1
    need(isinstance(part.outcome, o.Draw) and isinstance(part.outcome.count, int))
    if is_last:
        need(part.subject in (None, "player"))
        return "draws", part.outcome.count
    need(part.subject in (None, "player", "previous", "others", "everyone"))
    return "others-draw" if part.subject in ("others", "everyone") else "player-draws", part.outcome.count


def _pick(placed: list[Placed]) -> tuple[Reasons, list[Placed]]:
    changed = [(each, _for_the_picked(each.part)) for each in placed]
    outcomes = [outcome for _, outcome in changed if outcome]
    need(outcomes)
    reasons = tuple(f"a pick with {outcome.type}" for outcome in outcomes)
    return reasons, [each._replace(part=Does(outcome)) if outcome else each for each, outcome in changed]


def _for_the_picked(part: Part) -> o.Outcome | None:
    if not isinstance(part, Does):
        return None
    if isinstance(part.outcome, o.Draw) and part.subject in (None, "player"):
        return o.Draw(role="picked", count=part.outcome.count)
    if part.outcome == o.Skip():
        return o.MissTurn(seat=o.Picked())
    if part.outcome == o.Again():
        return o.ExtraTurn(seat=o.Picked())
    return o.SwapHands(seat=o.Picked()) if part.outcome == o.SwapHands() else None


def _without_going_out(placed: list[Placed]) -> list[Placed]:
    """What a rule demands is always exempt, so a ban need not say "unless you go out"."""
    for at, (one, other) in enumerate(pairwise(placed)):
        if one.part == Mark("unless") and isinstance(other.part, Holds) and other.part.bound == (0, 0):
            return placed[:at] + placed[at + 2 :]
    return placed


def _with_a_start(placed: list[Placed]) -> list[Placed]:
    """With nothing else to start it, "silence until the next 7" starts at a 7."""
    conditions = [each for each in placed if not isinstance(each.part, Does | Mark)]
    match conditions:
        case [Placed(part=Until(end=frozenset() as cards)) as end]:
            return [end._replace(part=Named(cards, "after")), *placed]
    return placed


def _sort(subject: Any) -> str:
    return subject if isinstance(subject, str) else "nobody" if subject is None else "a seat"
