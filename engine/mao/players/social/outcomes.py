"""The race or the pick that best states what some cases showed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from engine.mao.players.memory import Result, SeenDeed
from engine.mao.rules.model import social
from engine.mao.rules.model.outcomes import Draw, ExtraTurn, MissTurn, Outcome, Picked, SwapHands
from engine.mao.rules.model.social import FOR_THE_LAST, Gesture, Race
from engine.mao.rules.model.terms import Value

PICK = Draw(role="picked")  # What a pick is taken to do until the table shows more.
_AIMED: dict[str, Outcome] = {
    each.type: each for each in (SwapHands(seat=Picked()), MissTurn(seat=Picked()), ExtraTurn(seat=Picked()))
}


def race(answer: str | Gesture, cases: Sequence[SeenDeed], *, last: bool) -> Race:
    results = [each for each in get_args(social.Result) if (each in FOR_THE_LAST) == last]
    does, count = _usual(cases, results) or Result("draws" if last else "gets-turn")
    return Race.model_validate({"answer": answer, "result": does, "count": count})


def pick(cases: Sequence[SeenDeed]) -> Outcome:
    does, count = _usual(cases, ("draw", *_AIMED)) or Result("draw")
    if does != "draw":
        return _AIMED[does]
    drawn = [(case.result.cards, case.sight.deed.card) for case in cases if case.result and case.result.does == does]
    varies = len({cards for cards, _ in drawn}) > 1
    by_value = varies and all(card and cards == card.rank for cards, card in drawn)
    return Draw(role="picked", count=Value() if by_value else count)


def _usual(cases: Sequence[SeenDeed], among: Iterable[str]) -> Result | None:
    """Of results that are as common, the latest."""
    kinds = set(among)
    seen = Counter(case.result for case in reversed(cases) if case.result and case.result.does in kinds)
    return max(seen, key=seen.__getitem__, default=None)
