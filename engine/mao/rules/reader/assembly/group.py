"""The parts that make one clause, with its trigger and its stretch taken out of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.card_sets import shortest
from engine.mao.rules.model.conditions import Condition, Is
from engine.mao.rules.model.rule import Clause, Mode, Trigger
from engine.mao.rules.reader.assembly.situations import Situation, situations_of
from engine.mao.rules.reader.costs import Reasons
from engine.mao.rules.reader.finding.parts import LEGALITY, Does, Event, Mark, Named, Part, Stands, Until
from engine.mao.rules.syntax.drafts import all_of, need

Worked = tuple[Reasons, tuple[Clause, ...]]


class Option(NamedTuple):
    cost: float
    reasons: Reasons
    clauses: tuple[Clause, ...]


class Group:
    """Raises `ParseError` if the parts make no sense together."""

    def __init__(self, parts: list[Part]) -> None:
        self.parts = parts
        self.marks = [part.word for part in parts if isinstance(part, Mark)]
        self.does = list(dict.fromkeys(part for part in parts if isinstance(part, Does)))
        self.stands = [part for part in parts if isinstance(part, Stands)]
        self.legality = next((word for word in LEGALITY if word in self.marks), None)
        if self.does and self.legality == "only":  # "Skip, but only on red" limits the outcome and not the cards.
            self.marks.remove("only")
            self.legality = None
        self._check_marks()
        self.mode = self._mode()
        self.trigger = self._trigger()

    def situations(self, parts: Sequence[Part] | None = None) -> tuple[list[Situation], list[Condition], Reasons]:
        return situations_of(self.parts if parts is None else parts, self.marks)

    def clause(self, conditions: list[Condition], then: Sequence[o.Outcome]) -> Clause:
        return Clause(
            on=self.trigger or "play",
            during=self.mode,
            otherwise="otherwise" in self.marks,
            when=all_of(conditions) if conditions else None,
            then=tuple(dict.fromkeys(then)),
        )

    def _check_marks(self) -> None:
        marks = set(self.marks)
        need("stack" not in marks and (self.legality or marks.isdisjoint(("next", "still"))))
        need("otherwise" not in self.marks[1:] and ("otherwise" not in marks or self.parts[0] == Mark("otherwise")))
        need(not self.does or marks.isdisjoint(("forbid", "only", "must", "next")))
        need("must" not in marks or self.legality == "must")

    def _mode(self) -> Mode | None:
        """A mode starts with the nearest cards or event before its end, and rather with those after an "after"."""
        ends = [part for part in self.parts if isinstance(part, Until)]
        if not ends:
            return None
        need(len(ends) == 1)
        starts = [part for part in self.parts if isinstance(part, Named) or part in (Event("draw"), Event("penalty"))]
        if ends[0].end is None and not starts[(not self.does and not self.stands) :]:
            return None  # "From now on" is how long every rule lasts.
        need(starts)
        start = next((part for part in starts if isinstance(part, Named) and part.where == "after"), starts[0])
        self.parts = [part for part in self.parts if part is not start]
        cue: Any = Is(cards=shortest(start.cards)) if isinstance(start, Named) else getattr(start, "trigger", None)
        end: Any = ends[0].end
        return Mode(
            start=cue, end=cue if end == "again" else Is(cards=shortest(end)) if isinstance(end, frozenset) else end
        )

    def _trigger(self) -> Trigger | None:
        triggers = {part.trigger for part in self.parts if isinstance(part, Event)}
        if any(part.kind == "ban" for part in self.does):
            triggers.add("talk")
        if len(triggers) > 1:
            triggers.discard("play")
        need(len(triggers) <= 1)
        return next(iter(triggers), None)
