"""Makes clauses of the parts that belong together, in every way that makes sense."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from pydantic import ValidationError

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.card_sets import WITH_JOKER, shortest
from engine.mao.rules.model.conditions import And, Condition, Is, Not
from engine.mao.rules.model.phrases import Figure
from engine.mao.rules.model.rule import MAX_OUTCOMES, Clause, Mode
from engine.mao.rules.model.terms import Cards, Node
from engine.mao.rules.reader.assembly import legality
from engine.mao.rules.reader.assembly.group import Group, Option, Worked
from engine.mao.rules.reader.assembly.meanings import settled
from engine.mao.rules.reader.assembly.situations import flat
from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding.parts import Part, is_social
from engine.mao.rules.reader.finding.speech import OWN_CARDS
from engine.mao.rules.syntax.drafts import all_of, need
from engine.mao.rules.syntax.errors import ParseError

_MOST_OPTIONS = 5


def options(parts: Sequence[Part], personal: bool) -> list[Option]:
    """`personal` says that the text speaks of the player who plays, as "you" or "whoever", and of no "they"."""
    found = []
    for meant, meant_parts in settled(parts, "rule"):
        with suppress(ParseError, ValidationError):  # The parts make no sense together in these meanings.
            for own, clauses in _worked(Group(meant_parts), personal):
                reasons = (*meant, *own, *(each for clause in clauses for each in _shape(clause)))
                found.append(Option(cost_of(reasons), reasons, clauses))
    return sorted(found, key=lambda option: option.cost)[:_MOST_OPTIONS]


def _worked(group: Group, personal: bool) -> Iterator[Worked]:
    if group.stands:
        return _standing(group)
    if group.legality in ("only", "must"):
        return legality.demands(group)
    return legality.limits(group) if group.legality and not group.does else _effects(group, personal)


def _effects(group: Group, personal: bool) -> Iterator[Worked]:
    need(0 < len(group.does) <= MAX_OUTCOMES)
    situations, exceptions, reasons = group.situations()
    conditions = flat(situations) + exceptions
    if not (conditions or group.trigger or group.mode or "otherwise" in group.marks):
        need(all(_says_a_figure(part.outcome) for part in group.does))  # "Say the sum" needs no occasion.
    if group.trigger in ("draw", "penalty"):
        need(all(each.this == WITH_JOKER for each in situations))
    permits = [o.OutOfTurn() if group.legality == "out-of-turn" else o.Permit()] if group.legality else []
    if group.legality:
        reasons += (f"{group.legality} beside an effect, on any card is {situations[0].top == WITH_JOKER}",)
    own = shortest(situations[0].this)
    for chosen in product(*_subjects(group, personal)):
        then = [part.by(subject) for part, (subject, _) in zip(group.does, chosen, strict=True)]
        kinds = {(each.type, getattr(each, "role", None)) for each in then}
        repeated = ["two of a kind for one player"] * (len(set(then)) - len(kinds))
        clause = group.clause(conditions, [*permits, *(_about(outcome, own) for outcome in then)])
        yield (*reasons, *repeated, *(each for _, why in chosen for each in why)), (clause,)


def _says_a_figure(outcome: o.Outcome) -> bool:
    return isinstance(outcome, o.Say) and isinstance(outcome.phrase[0], Figure)


def _subjects(group: Group, personal: bool) -> Iterator[list[tuple[Any, Reasons]]]:
    """Whom each outcome may be about."""
    does = group.does
    for before, part in zip((None, *does), does, strict=False):
        need(not part.verbless or len(does) == 1)
        if part.subject == "everyone" and group.mode:  # As in "until the next ace, everyone says beep with each card".
            yield [("everyone", ()), ("player", ("everyone means each player",))]
        elif part.subject is not None or not part.has_a_subject:
            yield [(part.subject, ())]
        elif before and before.subject not in (None, "player"):
            yield [(before.subject, ()), ("player", ("the subject changes back",))]
        elif part.kind == "say" or is_social(part) or (personal and part.kind != "plus"):
            yield [("player", ())]
        else:
            yield [(each, (f"{part.kind} by {each}, personal is {personal}",)) for each in ("player", "next")]


def _standing(group: Group) -> Iterator[Worked]:
    need(group.legality in (None, "regardless", "must") and group.trigger in (None, "play") and not group.does)
    situations, exceptions, reasons = group.situations()
    outcomes = [outcome for part in group.stands for outcome in part.outcomes]
    if situations[0].this == WITH_JOKER or situations[0].this & group.stands[0].cards:
        yield reasons, (group.clause(flat(situations) + exceptions, outcomes),)
    else:  # "When a 6 is played, hearts count as spades" lasts from then on.
        need(len(situations) == 1 and not group.mode)
        group.mode = Mode(start=all_of(situations[0].conditions() + exceptions))
        yield (*reasons, "an alias from then on"), (group.clause([], outcomes),)


def _shape(clause: Clause) -> Iterator[str]:
    """Reasons that say how usual such a clause is."""
    conditions = clause.when.of if isinstance(clause.when, And) else (clause.when,) if clause.when else ()
    occasion = " ".join((clause.on, *["stretch"] * bool(clause.during), *sorted(map(_sort, conditions))))
    yield f"clause on {occasion}"
    yield f"clause with {' '.join(sorted({each.type for each in clause.then}))}"
    for outcome in clause.then:
        yield f"clause on {occasion} with {outcome.type}"
        if isinstance(outcome, o.Permit | o.Forbid):
            share = f"{_share(outcome.cards)} on {_share(outcome.on)}"
            yield f"{outcome.type} {share} {'sometimes' if clause.when or clause.during else 'always'}"


def _sort(condition: Condition) -> str:
    if isinstance(condition, Is):
        return f"card{condition.card if isinstance(condition.card, int) else ''}"
    return f"not-{_sort(condition.of)}" if isinstance(condition, Not) else condition.type


def _share(cards: Cards) -> str:
    size = len(cards.members)
    return "all" if size == len(WITH_JOKER) else "most" if size > 30 else "some"


def _about(node: Any, cards: Cards) -> Any:
    """The node with the clause's own cards in the place that was kept for them."""
    if isinstance(node, tuple):
        return tuple(_about(each, cards) for each in node)
    if not isinstance(node, Node):
        return node
    if node == OWN_CARDS:
        return cards
    changed = {name: new for name, value in node if (new := _about(value, cards)) != value}
    return node.model_copy(update=changed) if changed else node
