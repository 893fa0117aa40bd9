"""Makes clauses of the parts that belong together, in every way that makes sense, each at a cost."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from typing import Any, NamedTuple

from pydantic import ValidationError

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.conditions import Condition, Is, Same
from engine.mao.rules.model.rule import MAX_OUTCOMES, Clause, Mode, Trigger
from engine.mao.rules.model.terms import Cards, Node
from engine.mao.rules.reader.cards import EVERY, CardSet, described
from engine.mao.rules.reader.outcomes import OWN_CARDS
from engine.mao.rules.reader.parts import Check, Does, Event, Holds, Mark, Named, Part, Stands, Until
from engine.mao.rules.reader.situations import Situation, any_of, flat, situations_of
from engine.mao.rules.syntax.drafts import all_of, need, negation
from engine.mao.rules.syntax.errors import ParseError

# Of these marks, the first that a clause has decides.
LEGALITY = ("only", "forbid", "must", "out-of-turn", "permit", "regardless", "may")
_GOES_OUT = Holds((0, 0), before=False)
_MAX_MEANINGS = 8  # Of the ambiguous parts of one clause, taken together.


class Option(NamedTuple):
    cost: float
    clauses: tuple[Clause, ...]


def options(parts: Sequence[Part], personal: bool) -> list[Option]:
    """`personal` says that the text speaks of the player who plays, with a word such as "you" or "whoever"."""
    found = []
    for settled in islice(product(*(_meanings(parts, at) for at in range(len(parts)))), _MAX_MEANINGS):
        cost, meant = sum(each for each, _ in settled), [part for _, part in settled]
        with suppress(ParseError, ValidationError):  # The parts make no sense together in these meanings.
            found += [Option(cost + more, clauses) for more, clauses in _Group(meant, personal).options()]
    return sorted(found, key=lambda option: option.cost)[:4]


def _meanings(parts: Sequence[Part], at: int) -> list[tuple[float, Part]]:
    """What an ambiguous part may mean beside the others."""
    part = parts[at]
    limits = any(isinstance(each, Mark) and each.word in LEGALITY for each in parts)
    if isinstance(part, Holds) and part.before is None and part.bound != (0, 0):
        return [(0.6 * limits, replace(part, before=False)), (0.6 * (not limits), replace(part, before=True))]
    if not isinstance(part, Named) or part.where == "top":
        return [(0, part)]
    this, top = replace(part, where="this"), replace(part, where="top")
    others = [each for each in parts if each is not part]
    if part.where == "this":
        # In "if a 5 is played, the next card must be red", the 5 is the top card.
        later = [each.word for each in parts[at:] if isinstance(each, Mark)]
        if limits and "next" in later:
            return [(0, top)]
        return [(0, this), (0.7, top)] if {"only", "must", "forbid"} & set(later) else [(0, this)]
    if part.where == "after" and any(isinstance(each, Until) for each in parts):
        return [(0, part)]
    if limits or any(isinstance(each, Event) or (isinstance(each, Named) and each.where == "this") for each in others):
        return [(0, top)]
    compared = any(isinstance(each, Check | Stands) for each in others)
    return [(0.5 * compared, this), ((0.8 if part.where == "on" else 0.6) * (not compared), top)]


class _Group:
    def __init__(self, parts: list[Part], personal: bool) -> None:
        self._parts, self._personal = parts, personal
        self._marks = [part.word for part in parts if isinstance(part, Mark)]
        self._does = [part for part in parts if isinstance(part, Does)]
        self._stands = [part for part in parts if isinstance(part, Stands)]
        self._legality = next((word for word in LEGALITY if word in self._marks), None)
        self._cost = 0.0
        self._mode: Mode | None = None
        self._trigger: Trigger | None = None

    def options(self) -> Iterator[Option]:
        if self._does and self._legality == "only":  # "Skip, but only on red" limits the outcome and not the cards.
            self._marks.remove("only")
            self._legality, self._cost = None, 0.2
        self._check_marks()
        self._find_mode()
        self._find_trigger()
        if self._stands:
            yield from self._aliases()
        elif self._legality in ("only", "must"):
            yield from self._demands()
        elif self._legality and not self._does:
            yield from self._limits()
        else:
            yield from self._effects()

    def _check_marks(self) -> None:
        marks = set(self._marks)
        need(marks.isdisjoint(("failure", "fine", "without", "stack")))
        need(self._legality or marks.isdisjoint(("next", "still")))
        need("otherwise" not in self._marks[1:] and ("otherwise" not in marks or self._parts[0] == Mark("otherwise")))
        need(not self._does or marks.isdisjoint(("forbid", "only", "must", "next")))
        need("must" not in marks or self._legality == "must")

    def _find_mode(self) -> None:
        """A mode starts with the nearest cards or event before its end, and rather with those after an "after"."""
        ends = [part for part in self._parts if isinstance(part, Until)]
        if not ends:
            return
        need(len(ends) == 1)
        starts = [part for part in self._parts if isinstance(part, Named) or part in (Event("draw"), Event("penalty"))]
        if ends[0].end is None and not starts[(not self._does and not self._stands) :]:
            self._parts.remove(ends[0])  # "From now on" is how long every rule lasts.
            return
        need(starts)
        start = next((part for part in starts if isinstance(part, Named) and part.where == "after"), starts[0])
        self._parts = [part for part in self._parts if part is not start and part is not ends[0]]
        cue: Any = Is(cards=described(start.cards)) if isinstance(start, Named) else getattr(start, "trigger", None)
        end: Any = ends[0].end
        end = cue if end == "again" else Is(cards=described(end)) if isinstance(end, frozenset) else end
        self._mode = Mode(start=cue, end=end)

    def _find_trigger(self) -> None:
        triggers = {part.trigger for part in self._parts if isinstance(part, Event)}
        if len(triggers) > 1:
            triggers.discard("play")
        need(len(triggers) <= 1)
        self._trigger = next(iter(triggers), None)

    def _situations(self, parts: Sequence[Part]) -> tuple[list[Situation], list[Condition]]:
        situations, exceptions, cost = situations_of(parts, self._marks)
        self._cost += cost
        return situations, exceptions

    def _clause(self, conditions: list[Condition], then: Sequence[o.Outcome]) -> Clause:
        return Clause(
            on=self._trigger or "play",
            during=self._mode,
            otherwise="otherwise" in self._marks,
            when=all_of(conditions) if conditions else None,
            then=tuple(dict.fromkeys(then)),
        )

    def _effects(self) -> Iterator[Option]:
        need(self._does)
        situations, exceptions = self._situations(self._parts)
        conditions = flat(situations) + exceptions
        need(conditions or self._trigger or self._mode or "otherwise" in self._marks)
        if self._trigger in ("draw", "penalty"):
            need(all(each.this == EVERY for each in situations))
        permit = o.OutOfTurn() if self._legality == "out-of-turn" else o.Permit()
        if self._legality == "may" and EVERY in (situations[0].this, situations[0].top):
            self._cost += 1  # In "a king lets you play again", "may" belongs to the other outcome.
        for cost, then in self._outcomes(situations[0].this):
            yield Option(self._cost + cost, (self._clause(conditions, [permit, *then] if self._legality else then),))

    def _outcomes(self, cards: CardSet) -> Iterator[tuple[float, list[o.Outcome]]]:
        need(len(self._does) <= MAX_OUTCOMES)
        choices = []
        before: Does | None = None
        for part in self._does:
            need(not part.verbless or len(self._does) == 1)
            if part.subject is not None or part.kind == "other":
                choices.append([(part.subject, 0.0)])
            elif before and before.kind != "other" and before.subject not in (None, "player"):
                choices.append([(before.subject, 0.0), ("player", 0.6)])
            elif part.kind == "miss" and not self._personal:
                choices.append([("next", 0.0), ("player", 0.6)])
            else:
                choices.append(list(part.usual[:1] if self._personal and part.usual[0][0] == "player" else part.usual))
            before = part
        for chosen in product(*choices):
            then = [part.by(subject) for part, (subject, _) in zip(self._does, chosen, strict=True)]
            kinds = {(each.type, getattr(each, "role", None)) for each in then}
            repeated = len(set(then)) - len(kinds)  # Two draws, or two phrases, for one player.
            yield repeated + sum(cost for _, cost in chosen), [_about(outcome, described(cards)) for outcome in then]

    def _aliases(self) -> Iterator[Option]:
        need(self._legality in (None, "regardless") and self._trigger in (None, "play"))
        situations, exceptions = self._situations(self._parts)
        aliases = [outcome for part in self._stands for outcome in part.outcomes]
        first = situations[0]
        if first.this != EVERY and not first.this & self._stands[0].cards:
            # "When a 6 is played, hearts count as spades" lasts from then on.
            need(len(situations) == 1 and not self._mode and not self._does)
            self._mode = Mode(start=all_of(first.conditions() + exceptions))
            yield Option(self._cost + 0.3, (self._clause([], aliases),))
        else:
            need(not self._does)
            yield Option(self._cost, (self._clause(flat(situations) + exceptions, aliases),))

    def _limits(self) -> Iterator[Option]:
        """Cards that may, or may not, be played."""
        situations, exceptions = self._situations(self._parts)
        need(situations != [Situation()] or exceptions or self._mode or "otherwise" in self._marks)
        if len(situations) > 1 and any(each.tests for each in situations):
            situations, exceptions = [Situation()], flat(situations) + exceptions
        conditions = situations[0].tests + exceptions
        if self._legality == "forbid" and situations[0].this == EVERY != situations[0].top and not conditions:
            self._cost += 0.8  # Hardly anyone bans every card.
        # An identical card fits anyway, so to allow it "at any time" can only mean out of turn.
        out_of_turn = self._legality == "out-of-turn" or (
            self._legality == "permit" and conditions == [Same(feature="card")]
        )
        then: list[o.Outcome] = []
        for each in situations:
            if out_of_turn:
                then.append(o.OutOfTurn(cards=described(each.this)))
                conditions = Situation(top=each.top).conditions() + conditions
            else:
                kind = o.Forbid if self._legality == "forbid" else o.Permit
                then.append(kind(cards=described(each.this), on=described(each.top)))
        yield Option(self._cost, (self._clause(conditions, then),))

    def _demands(self) -> Iterator[Option]:
        """With "only" or "must", some conditions are a demand. A play that meets just the others is banned."""
        at = self._parts.index(Mark("only" if self._legality == "only" else "must"))
        places = [place for place, part in enumerate(self._parts) if isinstance(part, Named | Holds | Check)]
        after = [place for place in places if place > at]
        demands = {}
        if after:
            whole = len(after) == 1 or len(after) < len(places) or Mark("or") in self._parts[at:]
            demands[after[0], len(self._parts)] = 0.0 if whole else 1.5
            for place in after if len(after) > 1 else ():
                demands[place, place + 1] = self._unlikeliness(place, after) + 0.3 * whole
        elif self._legality == "only" and at - 1 in places:
            demands[at - 1, at] = 0.4
        for (start, end), cost in demands.items():
            base = self._cost
            with suppress(ParseError):
                yield from self._demand(self._parts[:start] + self._parts[end:], self._parts[start:end], cost)
            self._cost = base

    def _unlikeliness(self, place: int, after: list[int]) -> float:
        """Of several conditions after "only" or "must", the demand is a comparison, or else the card to be played."""
        part = self._parts[place]
        if isinstance(part, Check | Holds):
            return 0.8 * (part == _GOES_OUT)
        if any(isinstance(self._parts[other], Check | Holds) and self._parts[other] != _GOES_OUT for other in after):
            return 0.6
        named = [each for other in after if isinstance(each := self._parts[other], Named)]
        if self._legality == "only" and not any(each.stressed for each in named):
            # "Only play red on a king" limits the king, and "only play a king on red" limits the king too.
            return 0.1 if part is max(reversed(named), key=lambda each: len(each.cards)) else 0.5
        return 0.1 if isinstance(part, Named) and part.where == "this" else 0.5

    def _demand(self, setting: list[Part], demand: list[Part], cost: float) -> Iterator[Option]:
        situations, exceptions = self._situations(setting)
        wanted, more = self._situations(demand)
        need(len(situations) == 1 and not more)
        given, first = situations[0], wanted[0]
        need(all(each.this & given.this and each.top & given.top for each in wanted))
        conditions, on = given.tests + exceptions, described(given.top)
        lets_in = "regardless" in self._marks
        generous: tuple[Clause, ...]
        if len(wanted) == 1 and not first.tests and first.top == EVERY and given.this == EVERY:
            cards = described(first.this)
            plain = bool(cards.kinds) and not cards.but
            pair = o.followed_by(on, cards)
            if not plain:
                pair = pair._replace(ban=o.Forbid(cards=described(EVERY - first.this), on=on))
            strict, generous = (self._clause(conditions, pair[:1]),), (self._clause(conditions, pair),)
            lets_in = lets_in or (self._legality == "must" and plain and given.top != EVERY)
        elif len(wanted) == 1 and not first.tests and first.this == EVERY and given.top == EVERY:
            ban = o.Forbid(cards=described(given.this), on=described(EVERY - first.top))
            permit = o.Permit(cards=described(given.this), on=described(first.top))
            strict, generous = (self._clause(conditions, [ban]),), (self._clause(conditions, [ban, permit]),)
        else:
            cards = described(given.this)
            strict = (self._clause([*conditions, negation(any_of(wanted))], [o.Forbid(cards=cards, on=on)]),)
            generous = (*strict, self._clause([*conditions, any_of(wanted)], [o.Permit(cards=cards, on=on)]))
        if given == Situation() and not (first.tests or exceptions or self._mode) and EVERY in (first.this, first.top):
            cost += 0.5 if first.this == EVERY else 1  # Such a rule would shut out most of the pack for good.
        lets_in = lets_in and "still" not in self._marks
        yield Option(self._cost + cost, generous if lets_in else strict)
        if {"regardless", "still"}.isdisjoint(self._marks):
            yield Option(self._cost + cost + 0.45, strict if lets_in else generous)


def _about(node: Any, cards: Cards) -> Any:
    """The node with the clause's own cards in the place that was kept for them."""
    if isinstance(node, tuple):
        return tuple(_about(each, cards) for each in node)
    if not isinstance(node, Node):
        return node
    if node == OWN_CARDS:
        return cards
    return node.model_copy(update={name: _about(value, cards) for name, value in node})
