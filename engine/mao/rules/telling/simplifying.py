"""Rewrites a rule into the simplest structure that behaves alike, and makes a rule of such a structure."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeVar, cast

from engine.base.cards import ACE, card_of
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.card_sets import HALVES, WITH_JOKER, WITHOUT_JOKER, Pack, named
from engine.mao.rules.model.conditions import And, Compare, Condition, Gap, Is, Last, Not, Or, Same
from engine.mao.rules.model.rule import MAX_OUTCOMES, Clause, Mode, Rule, Trigger, exactly_when, except_when, walk
from engine.mao.rules.model.terms import ANY, PAIR_SUM, THIS, TOP, Calculation, Cards, Kind, Node, Total, Value

Stated = o.Outcome | o.FollowedBy
Fit = tuple[Literal["when", "unless"], Condition]  # A card fits exactly when, or unless, the condition holds.
_N = TypeVar("_N", bound=Node)

_LAWS = o.Permit, o.Forbid, o.OutOfTurn, o.CountAs, o.FollowedBy
_RED_ODD_LOW = card_of(ACE, "H")


class Part(NamedTuple):
    """A clause, with its trigger and condition as one `occasion`, and its outcomes as a sentence states them."""

    during: Mode | None
    otherwise: bool
    occasion: tuple[Trigger, Condition | None]
    then: tuple[Stated, ...]


def parts_of(rule: Rule) -> tuple[Part, ...]:
    parts: list[Part] = []
    for clause, following in zip(rule.clauses, (*rule.clauses[1:], None), strict=True):
        when = clause.when and simplified(clause.when, WITH_JOKER)
        then = _restated(map(_renamed_outcome, o.as_stated(clause.then)))
        if when and not (following and following.otherwise):
            when, then = _as_law(when, then)
        part = Part(clause.during and _renamed(clause.during, WITH_JOKER), clause.otherwise, (clause.on, when), then)
        laws = _restated(parts[-1].then + then) if parts and _are_laws(parts[-1]) and _are_laws(part) else ()
        if 0 < len(laws) <= MAX_OUTCOMES:
            part = parts.pop()._replace(then=laws)
        parts.append(part)
    return tuple(parts)


def rule_of_parts(parts: Iterable[Part]) -> Rule:
    clauses = []
    for during, otherwise, (on, when), stated in parts:
        clauses.append(Clause(on=on, during=during, otherwise=otherwise, when=when, then=_outcomes(stated)))
    return Rule(clauses=tuple(clauses))


def fit_of(rule: Rule) -> Fit | None:
    """Which cards fit, if the rule says that of every card and says nothing else."""
    when = rule.clauses[0].when
    if when and rule == rule_of_fit(("when", when)):
        return "when", simplified(when, WITHOUT_JOKER)
    if when and rule == rule_of_fit(("unless", when)):
        when = simplified(when, WITHOUT_JOKER)
        return ("when", opposite(when)) if _is_always_known(when) else ("unless", when)
    return None


def rule_of_fit(fit: Fit) -> Rule:
    return exactly_when(fit[1]) if fit[0] == "when" else except_when(fit[1])


def opposite(condition: Condition) -> Condition:
    """In the puzzle, for a condition that is always true or false."""
    if branches := branches_of(condition):
        return Or(of=tuple(And(of=(case, opposite(then))) for case, then in branches))
    return simplified(condition, WITHOUT_JOKER, negated=True)


def branches_of(condition: Condition) -> tuple[tuple[Is, Condition], ...]:
    """In the puzzle, the two cases of "on these cards this, and on the rest that"."""
    match condition:
        case Or(of=(And(of=(Is(card=1) as one, then)), And(of=(Is(card=1) as other, otherwise)))):
            if (one.cards.members ^ other.cards.members) >= WITHOUT_JOKER:
                return (one, then), (other, otherwise)
    return ()


def simplified(condition: Condition, pack: Pack, negated: bool = False) -> Condition:
    """The condition with each "not" on a single test, and with one test for all that it asks of the same card."""
    if isinstance(condition, Not):
        return simplified(condition.of, pack, not negated)
    if isinstance(condition, And | Or):
        parts = [simplified(part, pack, negated) for part in condition.of]
        return _joined(And if isinstance(condition, And) != negated else Or, parts, pack)
    match condition:
        case Is(card=spot):
            members = pack - condition.cards.members if negated else pack & condition.cards.members
        case Compare(left=Value(card=spot), relation=relation, right=int(limit)) if relation != "multiple":
            members = frozenset(card for card in WITHOUT_JOKER if (_order(card.rank, limit) in relation) != negated)
        case Compare(left=Total(count=2)) if pack == WITHOUT_JOKER:  # A total counts a joker as 0.
            return simplified(condition.model_copy(update={"left": PAIR_SUM}), pack, negated)
        case _:
            spot, members = THIS, frozenset()
    if cards := named(members, pack):
        return Is(card=spot, cards=cards)
    return Not(of=_renamed(condition, pack)) if negated else _renamed(condition, pack)


def _order(value: int, limit: int) -> str:
    return "=" if value == limit else "<" if value < limit else ">"


def _joined(joiner: type[And] | type[Or], parts: list[Condition], pack: Pack) -> Condition:
    tests: list[Condition] = []
    for test in parts:
        for place, earlier in enumerate(tests):
            if isinstance(test, Is) and isinstance(earlier, Is) and test.card == earlier.card:
                one, other = test.cards.members, earlier.cards.members
                if cards := named(pack & (one & other if joiner is And else one | other), pack):
                    tests[place] = Is(card=test.card, cards=cards)
                    break
        else:
            tests.append(test)
    if len(tests) == 1:
        return tests[0]
    joined = joiner(of=tuple(sorted(tests, key=_place_in_and if joiner is And else _place_in_or)))
    if pack == WITH_JOKER or not (branches := branches_of(joined)):
        return joined
    if branches[0][1] == branches[1][1]:
        return branches[0][1]
    cases = [(case, _knowing(case, then)) for case, then in branches]
    return cases[0][1] if cases[0][1] == cases[1][1] else Or(of=tuple(And(of=case) for case in cases))


def _knowing(case: Is, then: Condition) -> Condition:
    """On a red card, "the same colour" is simply "red"."""
    for feature, halves in HALVES.items():
        for alike, unlike in (halves, halves[::-1]):
            if case.cards.members <= alike.members and then in (same := Same(feature=feature), Not(of=same)):
                return Is(cards=alike if then == same else unlike)
    return then


def _place_in_and(test: Condition) -> bool:
    return not (isinstance(test, Is) and test.card == TOP)


def _place_in_or(test: Condition) -> bool:
    """Of two cases, the one that people name first leads: red, odd, low or alike."""
    match test:
        case And(of=(Is(card=1, cards=cards), _)):
            return _RED_ODD_LOW not in cards.members
        case And(of=(Not() | Compare(right=0), _)):
            return True
    return False


def _is_always_known(condition: Condition) -> bool:
    """Whether it surely is true or false in a line that has only one card."""
    for node in walk(condition):
        match node:
            case Is(card=0 | 1) | Same(card=0, other=1) | Gap(card=0, other=1) | Last(count=2) | Value(card=0 | 1):
                pass
            case And() | Or() | Not() | Cards() | Kind() | Calculation(operator="+"):
                pass
            case Compare(right=int(number)) if number:
                pass
            case _:
                return False
    return True


def _renamed(node: _N, pack: Pack) -> _N:
    """The node with the shortest name for each set of cards in it."""
    if isinstance(node, Cards):
        return cast(_N, named(node.members & pack, pack) or node)
    inner = {name: _renamed(value, pack) for name, value in vars(node).items() if isinstance(value, Node)}
    return node.model_copy(update=inner)


def _outcomes(stated: Iterable[Stated]) -> tuple[o.Outcome, ...]:
    return tuple(each for pair in stated for each in (pair if isinstance(pair, o.FollowedBy) else (pair,)))


def _restated(stated: Iterable[Stated]) -> tuple[Stated, ...]:
    """Renaming or joining outcomes can bring the two halves of a "must be followed by" together."""
    return tuple(o.as_stated(_outcomes(stated)))


def _renamed_outcome(outcome: Stated) -> Stated:
    if not isinstance(outcome, o.FollowedBy):
        return _renamed(outcome, WITH_JOKER)
    permit = _renamed(outcome.permit, WITH_JOKER)
    is_a_list = permit.cards.kinds and not permit.cards.but
    return o.followed_by(permit.on, permit.cards if is_a_list else outcome.permit.cards)


def _as_law(when: Condition, then: tuple[Stated, ...]) -> tuple[Condition | None, tuple[Stated, ...]]:
    """Turns "when a 7 is played on a 7, it may not be played" into "a 7 may not be played on a 7"."""
    tests = when.of if isinstance(when, And) else (when,)
    cards = {test.card: test.cards for test in tests if isinstance(test, Is) and test.card in (THIS, TOP)}
    match then:
        case (o.Permit() | o.Forbid() as law,) if len(cards) == len(tests):
            played = named(law.cards.members & cards.get(THIS, ANY).members, WITH_JOKER)
            on = named(law.on.members & cards.get(TOP, ANY).members, WITH_JOKER)
            if played and on:
                return None, (type(law)(cards=played, on=on),)
    return when, then


def _are_laws(part: Part) -> bool:
    return part[:3] == (None, False, ("play", None)) and all(isinstance(each, _LAWS) for each in part.then)
