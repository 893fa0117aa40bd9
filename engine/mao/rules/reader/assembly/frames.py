"""Takes away what frames a rule, and leaves the rule: its penalty, and what it says does not happen."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.mao.rules.reader.costs import Reasons
from engine.mao.rules.reader.finding.covers import Cover
from engine.mao.rules.reader.finding.parts import Does, Mark, Part, Stands, is_outcome

_FINE, _FAILURE, _DENIED, _FORBID, _UNLESS = map(Mark, ("fine", "failure", "denied", "forbid", "unless"))  # type: ignore[arg-type]


class Placed(NamedTuple):
    part: Part
    start: int
    place: int
    end: int
    mask: int


def unframed(cover: Cover) -> Iterator[tuple[Reasons, list[Placed]]]:
    """The cover's parts in their order, in each way that their frames can be taken."""
    finds = sorted(cover.parts, key=lambda find: find.place)
    placed = [Placed(part, find.start, find.place, find.end, find.mask) for find in finds for part in find.value]
    placed = without(placed, _DENIED)
    parts = [each.part for each in placed]
    acts = any(isinstance(part, Does | Stands) for part in parts)
    if _FINE not in parts:
        if _FAILURE not in parts:
            yield (), placed
        elif acts and _FORBID in parts:  # No king without saying it.
            yield ("a ban on failing",), without(placed, _FAILURE, _FORBID)
    elif acts:  # Failing to say it costs a card.
        negations = sum(part in (_FAILURE, _FORBID, _UNLESS) for part in parts)
        if negations or not _would_be_forbidden(parts):
            kept = without(placed, _FINE, _FAILURE, _FORBID, _UNLESS)
            yield (f"a penalty for a duty, negated {negations} times",), kept
    elif _FAILURE in parts:  # Failing to play higher costs a card.
        yield ("a penalty for a demand",), _with(without(placed, _FINE), _FAILURE, Mark("must"))
    elif any(map(is_outcome, parts)):  # It is forbidden, and costs a card.
        yield (f"a penalty beside a ban is {_FORBID in parts}",), without(placed, _FINE)
    else:  # Red on red costs a card.
        first = next(each for each in placed if each.part == _FINE)
        yield (
            ("a penalty for a play",),
            _with([each for each in placed if each.part != _FINE or each is first], _FINE, _FORBID),
        )


def _would_be_forbidden(parts: list[Part]) -> bool:
    """Outside a race, a gesture that costs a card is no duty, as in "whoever laughs at a queen gets a penalty"."""
    return Mark("last") not in parts and any(isinstance(part, Does) and part.kind == "gesture" for part in parts)


def without(placed: list[Placed], *marks: Mark) -> list[Placed]:
    return [each for each in placed if each.part not in marks]


def _with(placed: list[Placed], old: Mark, new: Mark) -> list[Placed]:
    return [each._replace(part=new) if each.part == old else each for each in placed]
