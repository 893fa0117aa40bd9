"""The patterns for when a rule applies."""

from typing import Any

from engine.mao.rules.model.conditions import Chosen, Compare, Condition, Fact, Gap, Is, Last, Same
from engine.mao.rules.model.terms import TOP, Amount, Calculation, Measure, Run, Spot, Tally, Total, Value
from engine.mao.rules.reader.cards import EVERY, CardSet, described
from engine.mao.rules.reader.chart import PART, loose, sequence, tight
from engine.mao.rules.reader.parts import Bound, Check, Event, Holds, Mark, Named, Part, Until
from engine.mao.rules.syntax.drafts import all_of, negation

_WIDEST_GAP = 12
_FEATURES = ("rank", "suit", "colour", "parity", "card")
SUM = Calculation(left=Value(), operator="+", right=Value(card=TOP))


def within(amount: Amount, bound: Bound) -> Condition:
    least, most = bound
    if least == most:
        return Compare(left=amount, right=least)
    tests: list[Condition] = [Compare(left=amount, relation=">=", right=least)] if least or most is None else []
    return all_of(tests if most is None else [*tests, Compare(left=amount, relation="<=", right=most)])


def _beyond(way: str, number: int) -> Bound | None:
    return (number + 1, None) if way == "higher" else (0, number - 1) if way == "lower" and number else None


def _span(number: int, number2: int) -> Bound | None:
    return (number, number2) if number < number2 else None


def _gap(gap: tuple[str, Bound], spot: Spot = TOP, wraps: bool = False) -> Gap:
    way, (least, most) = gap
    fields = {"least": least if way == "away" else max(1, least), "most": most or _WIDEST_GAP}
    return Gap.model_validate({"way": way, **fields, "other": spot, "wraps": wraps})


def _apart(apart: Bound, spot: Spot = TOP, wraps: bool = False) -> Gap:
    return _gap(("away", apart), spot, wraps)


def _either_way(way: str, way2: str, bound: Bound | None = None, bound2: Bound | None = None) -> Bound | None:
    return bound if {way, way2} == {"higher", "lower"} and bound2 in (None, bound) else None


def _same(feature: Any, spot: Spot = TOP) -> Same:
    return Same(feature=feature, other=spot)


def _both(feature: str, feature2: str) -> str | None:
    return "card" if {feature, feature2} == {"rank", "suit"} else None


def _parity(amount: Amount, trait: str) -> Condition:
    return Compare(left=Calculation(left=amount, operator="mod", right=2), right=int(trait == "odd"))


def _last(bound: Bound, alike: Any) -> Condition | None:
    """So many cards in a row, of a set or alike in a feature."""
    if bound[1] not in (bound[0], None):
        return None
    return _same(alike) if bound[0] == 2 and alike in _FEATURES else Last(count=bound[0], are=alike)


def _run(nth: int, alike: Any) -> Condition | None:
    return Compare(left=Run(of=alike), right=nth) if nth > 1 and not str(alike).startswith(("ris", "fall")) else None


def _limit(limit: int, alike: Any) -> tuple[Part, ...]:
    return Check(Last(count=limit + 1, are=alike)), Mark("forbid")


def _tally(nth: int, cards: CardSet = EVERY, every: bool = False) -> tuple[Part, ...] | None:
    test = Check(Compare(left=Tally(of=described(cards)), relation="multiple" if every else "=", right=nth))
    return (test,) if cards == EVERY else (Named(cards), test)


def _from_to(cards: CardSet, cards2: CardSet) -> tuple[Part, ...]:
    return Named(cards, "top"), Named(cards2)


def _changes_to(cards: CardSet, feature: Any = "suit") -> tuple[Part, ...] | None:
    kinds = described(cards).kinds
    if not kinds or any(kind.rank for kind in kinds):
        return None
    by_colour = kinds[0].suit in ("red", "black")
    return Named(cards), Check(negation(Same(feature="colour" if by_colour else feature)))


def _between(cards: CardSet, cards2: CardSet) -> tuple[Part, ...]:
    return Named(cards, "after"), Until(cards2)


def _leaves(finish: int) -> tuple[Part, ...]:
    return (Holds((finish, finish), before=False),)


_NUMBERS = (
    tight("bound", "exactly|only? number", lambda number: (number, number)),
    sequence("bound", "least number", lambda number: (number, None)),
    sequence("bound", "most number", lambda number: (0, number)),
    sequence("bound", "way number", _beyond, -0.3),
    tight("bound", "number card|steps? or_more", lambda number: (number, None)),
    tight("bound", "number card|steps? or_less", lambda number: (0, number)),
    sequence("bound", "between? number to number2", _span),
    sequence("bound", "between number and number2", _span),
    tight("bound", "number or number2", lambda number, number2: (number, number2) if number + 1 == number2 else None),
    tight("bound", "bound joiner number", lambda bound, number: (bound[0], number) if bound[1] == number - 1 else None),
    tight("held", "bound card", lambda bound: bound),
    sequence("held", "only? a card", lambda: (1, 1), 0.1),
    tight("held", "not card", lambda: (0, 0)),
)

_SPOTS = (
    sequence("spot", "top play?", lambda: TOP),
    tight("spot", "last", lambda: TOP, 0.4),
    sequence("spot", "beneath", lambda: TOP + 1),
    sequence("spot", "first_card of? round?", lambda: "first"),
    sequence("spot", "last play? cards", lambda cards: described(cards)),
    sequence("spot", "number card|turn? back", lambda number: number),
)

_COMPARISONS = (
    sequence("feature", "feature and feature2", _both),
    sequence("feature", "feature and same feature2", _both),
    loose("alike", "same feature", lambda feature: feature),
    sequence("alike", "same card", lambda: "card", 0.2),
    tight("alike", "number:1 feature", lambda feature: feature, 0.3),
    tight("run", "same", lambda: "rank", 0.4),
    tight("alike", "pair", lambda: "rank"),
    tight("alike", "identical", lambda: "card"),
    loose("alike", "identical feature:card", lambda: "card"),
    loose("test", "alike spot?", lambda alike, spot=TOP: _same(alike, spot)),
    sequence("test", "same spot", lambda spot: _same("card", spot), 0.4),
    sequence("test", "same spot", lambda spot: _same("match", spot), 0.5),
    loose("test", "different|change feature spot?", lambda feature, spot=TOP: negation(_same(feature, spot))),
    tight("test", "changed", lambda changed: negation(_same(changed))),
    sequence("apart", "bound steps|card|feature:rank? way or|and bound2? steps? way2", _either_way),
    sequence("apart", "bound steps|card|feature:rank? away", lambda bound: bound),
    sequence("apart", "within number steps?", lambda number: (0, number)),
    loose("apart", "difference bound between?", lambda bound: bound),
    tight("apart", "adjacent", lambda: (1, 1)),
    loose("test", "apart spot? wraps? feature:rank?", _apart),
    sequence("gap", "bound steps|card|feature:rank? way", lambda way, bound: (way, bound)),
    sequence("gap", "way by bound", lambda way, bound: (way, bound)),
    tight("gap", "exactly? a steps way", lambda way: (way, (1, 1))),
    tight("gap", "exactly a way", lambda way: (way, (1, 1))),
    tight("gap", "a way", lambda way: (way, (1, 1)), 0.5),
    tight("gap", "way", lambda way: (way, (1, None)), 0.2),
    tight("gap", "step", lambda step: (step, (1, 1))),
    loose("test", "gap spot? wraps? feature:rank?", _gap),
    loose("test", "sum bound spot? feature:rank?", lambda bound: within(SUM, bound)),
    sequence("latest", "last|top number card", lambda number: number),
    tight("latest", "both_cards", lambda: 2, 0.2),
    loose("test", "sum bound latest", lambda bound, latest: within(Total(count=latest), bound)),
    loose("test", "sum trait:even|trait:odd spot?", lambda trait: _parity(SUM, trait)),
    sequence("test", "trait:even|trait:odd of? card hand|left", lambda trait: _parity(Measure(of="hand"), trait)),
    loose("test", "hand_size trait:even|trait:odd", lambda trait: _parity(Measure(of="hand"), trait)),
    loose("test", "hand_size bound", lambda bound: within(Measure(of="hand"), bound), 0.2),
    loose("test", "chosen feature", lambda feature: Chosen(kind=feature)),
    loose("test", "hand_size feature:rank same?", lambda: Compare(left=Value(), right=Measure(of="hand"))),
)

_RUNS = (
    tight("run", "cards", lambda cards: described(cards)),
    tight("run", "alike", lambda alike: alike),
    tight("run", "shape", lambda shape: shape),
    loose("run", "shape shape2", lambda shape, shape2: f"{shape2}-by-one" if shape == "rising-by-one" else None),
    sequence("many", "bound times|card?", lambda bound: bound),
    tight("many", "repeats", lambda repeats: (repeats, repeats)),
    loose("test", "in_row many run top?", lambda many, run: _last(many, run)),
    loose("test", "in_row many run", lambda many, run: _run(many[0], run), 0.6),
    loose("test", "many >alike|shape", lambda many, alike: _last(many, alike), 0.25),
    loose("test", "latest run in_row?", lambda latest, run: _last((latest, latest), run)),
    loose("test", "in_row nth run", lambda nth, run: _run(nth, run)),
    loose("test", "in_row nth run", lambda nth, run: _last((nth, nth), run), 0.6),
    loose("test", "nth >alike", _run, 0.25),
    loose("test", "in_row alike", lambda alike: _same(alike), 0.2),
    loose("test", "alike repeats:2", lambda alike: _same(alike), 0.2),
    loose("test", "in_row cards", lambda cards: Last(count=2, are=described(cards)), 0.3),
    tight("test", "shape", lambda shape: _last((3, 3), shape), 0.6),
    sequence("limit", "most|only number times|card?", lambda number: number),
    loose(PART, "limit run in_row may?", lambda limit, run: _limit(limit, run)),
    loose(PART, "limit alike may?", _limit, 0.2),
    sequence("counted", "nth play? cards", lambda nth, cards: (nth, cards)),
    sequence("counted", "nth card", lambda nth: (nth, EVERY)),
    tight(PART, "counted", lambda counted: _tally(*counted), 0.3),
    tight(PART, "every counted", lambda counted: _tally(counted[0], counted[1], every=True), 0.1),
)

_TABLE = (
    tight("test", "direction? is? clockwise", lambda clockwise: Fact(that=clockwise)),
    loose("test", "clockwise direction", lambda clockwise: Fact(that=clockwise)),
    loose("test", "just draw someone|role:previous?", lambda: Fact(that="draw"), 0.1),
    loose("test", "drew someone|role:previous? after|just?", lambda: Fact(that="draw"), 0.1),
    loose("test", "after >draw someone|role:previous?", lambda: Fact(that="draw"), 0.7),
    loose("test", "after|just >skip|miss someone|role:previous?", lambda: Fact(that="skip"), 0.3),
    loose("test", "after|just >reverse", lambda: Fact(that="reverse"), 0.3),
    loose("test", "after|just >penalty", lambda: Fact(that="penalty"), 0.7),
    sequence("test", "on|onto own top|card", lambda: Fact(that="own")),
    sequence("test", "bound player", lambda bound: within(Measure(of="players"), bound), 0.5),
    loose(PART, "held hand|left|have hand2? only?", lambda held: (Holds(held),), 0.1),
    sequence(PART, "bound left|hand", lambda bound: (Holds(bound),), 0.3),
    sequence(PART, "down_to held|bound left? hand?", lambda held: (Holds(held),), 0.1),
    sequence(PART, "at held", lambda held: (Holds(held),), 0.3),
    tight(PART, "bound card", lambda bound: (Holds(bound),), 1.1),
    loose(PART, "held had|before hand|left|have? only?", lambda held: (Holds(held, before=True),), 0.05),
    sequence(PART, "on|at? finish", _leaves, 0.1),
    sequence(PART, "finish on cards", lambda finish, cards: (*_leaves(finish), Named(cards)), 0.1),
)

_PLAYS = (
    tight(PART, "cards", lambda cards: (Named(cards),), 0.3),
    sequence(PART, "at|play|when cards", lambda cards: (Named(cards),), 0.2),
    sequence(PART, "only cards", lambda cards: (Mark("only"), Named(cards, stressed=True)), 0.4),
    sequence(PART, "on cards", lambda cards: (Named(cards, "on"),), 0.2),
    sequence(PART, "play card? on cards", lambda cards: (Named(cards, "top"),), 0.15),
    sequence(PART, "onto|follows cards", lambda cards: (Named(cards, "top"),), 0.15),
    loose(PART, "covers cards", lambda cards: (Named(cards, "top"),), 0.2),
    sequence("beside", "cards at cards2", _from_to),
    loose(PART, "covers|follows beside", lambda beside: beside, 0.1),
    sequence(PART, "card after cards", lambda cards: (Named(cards, "top"),), 0.15),
    sequence(PART, "cards blocks cards2", lambda cards, cards2: (*_from_to(cards, cards2), Mark("forbid")), 0.3),
    sequence(PART, "anything on|onto|after|follows cards", lambda cards: (Named(cards, "top"),), 0.3),
    sequence(PART, "after you|someone? play? cards", lambda cards: (Named(cards, "after"),), 0.2),
    loose(PART, "top cards top2?", lambda cards: (Named(cards, "top"),), 0.2),
    sequence(PART, "top is? not is2? cards", lambda cards: (Named(EVERY - cards, "top"),), 0.2),
    loose(PART, "followed_by <cards", lambda cards: (Named(cards, "top"),), 0.1),
    sequence(PART, "cards and? next_up|to cards2", _from_to, 0.5),
    sequence("shift", "from cards to|onto|on cards2", _from_to),
    loose(PART, "shift change|changed? feature?", lambda shift: shift, 0.35),
    sequence(PART, "cards before cards2", _from_to, 0.5),
    loose(PART, "change >cards feature?", _changes_to, 0.3),
    loose(PART, "change <cards feature?", _changes_to, 0.8),
    sequence("towards", "to|on|onto cards", lambda cards: cards),
    loose(PART, "change towards feature?", lambda towards, feature="suit": _changes_to(towards, feature)),
    loose(PART, "changed towards", lambda changed, towards: _changes_to(towards, changed)),
    sequence(PART, "change feature? cards to cards2", _from_to),
    sequence(PART, "cards on|onto|after|follows another|same", lambda cards: _from_to(cards, cards), 0.3),
    sequence(PART, "not is? cards", lambda cards: (Named(EVERY - cards),), 0.8),
    sequence(PART, "except on|onto cards", lambda cards: (Mark("unless"), Named(cards, "top")), 0.2),
    tight(PART, "test", lambda test: (Check(test),), 0.1),
    loose(PART, "test not", lambda test: (Check(negation(test)),), 0.5),
    loose(PART, "first_card cards", lambda cards: (Check(Is(card="first", cards=described(cards))),), 0.3),
    loose(PART, "beneath cards", lambda cards: (Check(Is(card=TOP + 1, cards=described(cards))),), 0.3),
    sequence(PART, "on? every card|turn|play", lambda: (Event("play"),), -0.05),
    sequence(PART, "on? each_card", lambda: (Event("play"),)),
    sequence(PART, "play anything", lambda: (Event("play"),), 0.1),
    loose(PART, "play card when", lambda: (Event("play"),), 0.3),
    tight(PART, "anything", lambda: (Event("play"),), 0.45),
    tight(PART, "always", lambda: (Event("play"),), 0.5),
)

_EVENTS = (
    loose("drawing", "draw count:1? stuck? stock? someone?", lambda: True),
    loose(PART, "drawing <when", lambda: (Event("draw"),), 0.1),
    sequence(PART, "at|on|after|before you? must? drawing", lambda: (Event("draw"),), 0.1),
    sequence(PART, "and you must? drawing comma|then", lambda: (Event("draw"),), 0.3),
    tight(PART, "drawing", lambda: (Event("draw"),), 0.7),
    tight(PART, "stuck", lambda: (Event("draw"),), 0.3),
    sequence(PART, "when you|someone? not may? play|fits", lambda: (Event("draw"),), 0.5),
    sequence(PART, "play or drawing", lambda: (Event("turn"),)),
    sequence(PART, "drawing or play", lambda: (Event("turn"),)),
    loose(PART, "penalty <when draw|gets|give? someone?", lambda: (Event("penalty"),), 0.1),
    sequence(PART, "at|on|after you|someone? is? draw|gets|give? penalty", lambda: (Event("penalty"),), 0.1),
    loose(PART, "penalty draw|gets?", lambda: (Event("penalty"),), 0.5),
    # This only repeats a count, as in "two in a row, and the second says".
    tight(PART, "the nth player?", lambda: (), 0.5),
    sequence(PART, "when|after someone", lambda: ()),
    sequence(PART, "after you? play|it", lambda: (), 0.4),
    sequence(PART, "someone have|is|must|may? play", lambda: (), 0.1),
    sequence(PART, "someone at|have held", lambda held: (Holds(held),), 0.2),
    sequence(PART, "play|just someone", lambda: (), 0.1),
    sequence("till", "until to? role:next|someone|you? play?", lambda: True),
    sequence(PART, "till cards", lambda cards: (Until(cards),)),
    sequence(PART, "till role:next cards", lambda cards: (Until(cards),)),
    sequence(PART, "till drawing", lambda: (Until("draw"),)),
    sequence(PART, "till must|is? drawing", lambda: (Until("draw"),)),
    sequence(PART, "till penalty", lambda: (Until("penalty"),)),
    sequence(PART, "till change feature", lambda feature: (Until(negation(_same(feature))),)),
    sequence(PART, "till feature is? change", lambda feature: (Until(negation(_same(feature))),)),
    sequence(PART, "until another|role:next|again", lambda: (Until("again"),), 0.3),
    sequence(PART, "between cards and role:next cards2", _between),
    sequence(PART, "between cards and cards2", _between, 0.6),
    sequence(PART, "role:next number card|turn|play|player", lambda number: (Until(number),), 0.2),
    sequence(PART, "at number card|turn|play", lambda number: (Until(number),), 0.15),
    sequence(PART, "number card|turn long", lambda number: (Until(number),)),
    sequence(PART, "once you|someone? play? cards", lambda cards: (Named(cards, "after"), Until(None)), 0.55),
    tight(PART, "forever", lambda: (Until(None),), 0.1),
)

TERMS = (*_NUMBERS, *_SPOTS)
PATTERNS = (*_COMPARISONS, *_RUNS, *_TABLE, *_PLAYS, *_EVENTS)
