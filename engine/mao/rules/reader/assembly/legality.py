"""Makes the clauses that say which cards may be played."""

from collections.abc import Iterator
from contextlib import suppress

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.card_sets import WITH_JOKER, shortest
from engine.mao.rules.model.conditions import Same
from engine.mao.rules.model.rule import Clause
from engine.mao.rules.reader.assembly.group import Group, Worked
from engine.mao.rules.reader.assembly.situations import Situation, any_of, flat
from engine.mao.rules.reader.finding.parts import Check, Holds, Mark, Named, Part, kind_of
from engine.mao.rules.syntax.drafts import need, negation
from engine.mao.rules.syntax.errors import ParseError


def limits(group: Group) -> Iterator[Worked]:
    """Cards that may, or may not, be played."""
    situations, exceptions, reasons = group.situations()
    need(situations != [Situation()] or exceptions or group.mode or "otherwise" in group.marks)
    if len(situations) > 1 and any(each.tests for each in situations):
        situations, exceptions = [Situation()], flat(situations) + exceptions
    conditions = situations[0].tests + exceptions
    # An identical card fits anyway, so to allow it "at any time" can only mean out of turn.
    if group.legality == "out-of-turn" or (group.legality == "permit" and conditions == [Same(feature="card")]):
        tops = [condition for each in situations for condition in Situation(top=each.top).conditions()]
        yield (
            reasons,
            (group.clause(tops + conditions, [o.OutOfTurn(cards=shortest(each.this)) for each in situations]),),
        )
        return
    kind = o.Forbid if group.legality == "forbid" else o.Permit
    then = [kind(cards=shortest(each.this), on=shortest(each.top)) for each in situations]
    yield reasons, (group.clause(conditions, then),)
    first = situations[0]
    if kind is o.Permit and len(situations) == 1 and len(WITH_JOKER) // 2 < len(first.this) < len(WITH_JOKER):
        ban = o.Forbid(cards=shortest(WITH_JOKER - first.this), on=shortest(first.top))
        yield (*reasons, "to allow all but some is to ban those"), (group.clause(conditions, [ban]),)


def demands(group: Group) -> Iterator[Worked]:
    """With "only" or "must", some conditions are a demand. A play that meets just the others is banned."""
    word, parts = group.legality, group.parts
    at = parts.index(Mark("only" if word == "only" else "must"))
    places = [place for place, part in enumerate(parts) if isinstance(part, Named | Holds | Check)]
    after = [place for place in places if place > at]
    spans = {(place, place + 1): (f"{word} demands {_sort(parts, place, at)}",) for place in places}
    if after[1:]:
        spans[after[0], len(parts)] = (f"{word} demands all, with 'or' is {Mark('or') in parts[at:]}",)
    for (start, end), how in spans.items():
        others = (f"{how[0]} beside {_sort(parts, each, at)}" for each in places if not start <= each < end)
        reasons = (*how, *others)
        with suppress(ParseError):
            for more, clauses in _demand(group, parts[:start] + parts[end:], parts[start:end]):
                yield reasons + more, clauses


def _sort(parts: list[Part], place: int, mark: int) -> str:
    part = parts[place]
    stressed = isinstance(part, Named) and part.stressed
    return f"{'stressed ' * stressed}{kind_of(part)} {'before' if place < mark else 'after'}"


def _demand(group: Group, setting: list[Part], demand: list[Part]) -> Iterator[Worked]:
    """A demand forbids what does not meet it. It may also let in what does, whether or not that matches."""
    (situations, exceptions, reasons), (wanted, more, why) = group.situations(setting), group.situations(demand)
    need(len(situations) == 1 and not more)
    given, first = situations[0], wanted[0]
    need(all(each.this & given.this and each.top & given.top for each in wanted))
    conditions, on = given.tests + exceptions, shortest(given.top)
    generous: tuple[Clause, ...]
    if len(wanted) == 1 and not first.tests and first.top == WITH_JOKER and given.this == WITH_JOKER:
        cards = shortest(first.this)
        pair = o.followed_by(on, cards)
        form = "cards on some" if given.top != WITH_JOKER else "cards on all"
        if cards.but or not cards.kinds:
            pair, form = pair._replace(ban=o.Forbid(cards=shortest(WITH_JOKER - first.this), on=on)), "most cards"
        strict, generous = (group.clause(conditions, pair[:1]),), (group.clause(conditions, pair),)
    elif len(wanted) == 1 and not first.tests and first.this == WITH_JOKER and given.top == WITH_JOKER:
        ban = o.Forbid(cards=shortest(given.this), on=shortest(WITH_JOKER - first.top))
        permit = o.Permit(cards=shortest(given.this), on=shortest(first.top))
        form, strict, generous = (
            "top cards",
            (group.clause(conditions, [ban]),),
            (group.clause(conditions, [ban, permit]),),
        )
    else:
        form, cards = "tests", shortest(given.this)
        strict = (group.clause([*conditions, negation(any_of(wanted))], [o.Forbid(cards=cards, on=on)]),)
        generous = (*strict, group.clause([*conditions, any_of(wanted)], [o.Permit(cards=cards, on=on)]))
    if "regardless" not in group.marks:
        yield (*reasons, *why, f"{group.legality} {form} that match"), strict
    if "still" not in group.marks:
        yield (*reasons, *why, f"{group.legality} {form} regardless is {'regardless' in group.marks}"), generous
