"""The patterns for when a rule applies."""

from itertools import pairwise
from typing import Any

from engine.mao.rules.model.card_sets import HALVES, WITH_JOKER, WITHOUT_JOKER, shortest
from engine.mao.rules.model.conditions import Chosen, Compare, Condition, Fact, Gap, Is, Last, Same
from engine.mao.rules.model.outcomes import Forbid, followed_by
from engine.mao.rules.model.terms import (
    PAIR_SUM,
    TOP,
    Amount,
    Calculation,
    Measure,
    Run,
    Spot,
    Tally,
    Total,
    Value,
)
from engine.mao.rules.reader.finding.cards import CardSet, members
from engine.mao.rules.reader.finding.chart import PART, loose, sequence, tight
from engine.mao.rules.reader.finding.parts import Bound, Check, Event, Holds, Mark, Named, Part, Stands, Until
from engine.mao.rules.syntax.drafts import all_of, negation

_WIDEST_GAP = 12
_FEATURES = ("rank", "suit", "colour", "parity", "card")
_TAKING_TURNS = {frozenset(halves): feature for feature, halves in HALVES.items()}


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


def _total(summed: int = 2) -> Amount:
    return PAIR_SUM if summed == 2 else Total(count=summed)


def _last(bound: Bound, alike: Any) -> Condition | None:
    """So many cards in a row, of a set or alike in a feature."""
    if bound[1] not in (bound[0], None):
        return None
    return _same(alike) if bound[0] == 2 and alike in _FEATURES else Last(count=bound[0], are=alike)


def _run(nth: int, alike: Any) -> Condition | None:
    return Compare(left=Run(of=alike), right=nth) if nth > 1 and not str(alike).startswith(("ris", "fall")) else None


def _by_one(shape: str) -> str:
    return "rising-by-one" if shape.startswith(("rising", "higher")) else "falling-by-one"


def _limit(limit: int, alike: Any) -> tuple[Part, ...]:
    return Check(Last(count=limit + 1, are=alike)), Mark("forbid")


def _tally(nth: int, cards: CardSet = WITH_JOKER, every: bool = False) -> tuple[Part, ...] | None:
    test = Check(Compare(left=Tally(of=shortest(cards)), relation="multiple" if every else "=", right=nth))
    return (test,) if cards == WITH_JOKER else (Named(cards), test)


def _from_to(cards: CardSet, cards2: CardSet) -> tuple[Part, ...]:
    return Named(cards, "top"), Named(cards2)


def _changes_to(cards: CardSet, feature: Any = "suit") -> tuple[Part, ...] | None:
    kinds = shortest(cards).kinds
    if not kinds or any(kind.rank for kind in kinds):
        return None
    by_colour = kinds[0].suit in ("red", "black")
    return Named(cards), Check(negation(Same(feature="colour" if by_colour else feature)))


def stretch_between(cards: CardSet, cards2: CardSet) -> tuple[Part, ...]:
    return Named(cards, "after"), Until(cards2)


def _leaves(finish: int) -> tuple[Part, ...]:
    return (Holds((finish, finish), before=False),)


def _series(series: tuple[CardSet, ...], sort: CardSet) -> tuple[CardSet, ...] | None:
    """Sorts of card that share none, and then the same ones again."""
    order = tuple(dict.fromkeys(series))
    is_new = order == series and not any(sort & each for each in series)
    return (*series, sort) if is_new or (order[1:] and sort == order[len(series) % len(order)]) else None


def _cycle(series: tuple[CardSet, ...]) -> tuple[Part, ...] | None:
    """Sorts that divide the pack between them take turns, as in "red, black" or "♠ ♥ ♣ ♦"."""
    order = tuple(map(shortest, dict.fromkeys(series)))
    if sum(len(each.members) for each in order) != len(WITHOUT_JOKER):
        return None
    if feature := _TAKING_TURNS.get(frozenset(order)):
        return Check(_same(feature)), Mark("forbid")
    if len(order) == 2:
        return (Stands(tuple(Forbid(cards=each, on=each) for each in order), WITHOUT_JOKER),)
    return (Stands(tuple(each for pair in pairwise((*order, order[0])) for each in followed_by(*pair)), WITHOUT_JOKER),)


_NUMBERS = (
    sequence("way", "way:higher low", lambda: "lower"),
    sequence("way", "way:higher high", lambda: "higher"),
    sequence("hand_size", "how_many card you? have? have2? left|hand", lambda: True),
    tight("bound", "exactly|only? number", lambda number: (number, number)),
    sequence("bound", "least number", lambda number: (number, None)),
    sequence("bound", "most number", lambda number: (0, number)),
    sequence("bound", "way number", _beyond),
    tight("bound", "number card|steps? or_more", lambda number: (number, None)),
    tight("bound", "number card|steps? or_less", lambda number: (0, number)),
    sequence("bound", "between? number to number2", _span),
    sequence("bound", "between number and number2", _span),
    tight("bound", "number or number2", lambda number, number2: (number, number2) if number + 1 == number2 else None),
    tight("bound", "bound joiner number", lambda bound, number: (bound[0], number) if bound[1] == number - 1 else None),
    tight("held", "bound card", lambda bound: bound),
    sequence("held", "only? a card", lambda: (1, 1)),
    sequence("held", "only? number:1 card?", lambda: (1, 1)),
    tight("held", "not card", lambda: (0, 0)),
)

_SPOTS = (
    sequence("spot", "top play?", lambda: TOP),
    tight("spot", "last anaphor?", lambda: TOP),
    sequence("spot", "card|anaphor before it?", lambda: TOP),
    sequence("spot", "pile", lambda: TOP),
    sequence("spot", "beneath|finish:1", lambda: TOP + 1),
    sequence("spot", "first_card of? round?", lambda: "first"),
    sequence("spot", "last play? cards", lambda cards: shortest(cards)),
    sequence("spot", "number card|turn? back", lambda number: number),
)

_COMPARISONS = (
    sequence("feature", "feature and feature2", _both),
    sequence("feature", "feature and same feature2", _both),
    loose("alike", "same feature", lambda feature: feature),
    sequence("alike", "same card", lambda: "card"),
    tight("alike", "of a feature", lambda feature: feature),
    tight("alike", "number:1 feature", lambda feature: feature),
    tight("run", "same", lambda: "rank"),
    tight("alike", "pair", lambda: "rank"),
    tight("alike", "identical", lambda: "card"),
    loose("alike", "identical feature:card", lambda: "card"),
    loose("test", "alike spot?", lambda alike, spot=TOP: _same(alike, spot)),
    sequence("test", "same spot", lambda spot: _same("card", spot)),
    sequence("test", "same spot", lambda spot: _same("match", spot), " match"),
    loose("test", "different|change feature spot?", lambda feature, spot=TOP: negation(_same(feature, spot))),
    loose("test", "same or_more spot? feature:rank?", lambda spot=TOP: negation(Gap(way="lower", other=spot))),
    loose("test", "same or_less spot? feature:rank?", lambda spot=TOP: negation(Gap(way="higher", other=spot))),
    sequence("recolouring", "from? colour to|onto|on colour2", lambda colour, colour2: colour != colour2 or None),
    sequence("both_ways", "recolouring or|and recolouring2", lambda: True),
    loose("test", "both_ways change|fits? it|feature:colour?", lambda: negation(_same("colour"))),
    tight("test", "changed", lambda changed: negation(_same(changed))),
    sequence("apart", "bound steps|card|feature:rank? way or|and bound2? steps? way2", _either_way),
    sequence("apart", "bound steps|card|feature:rank? away", lambda bound: bound),
    tight("apart", "away bound", lambda bound: bound),
    sequence("apart", "bound steps? way or_more|or_less", lambda bound: bound),
    sequence("apart", "bound steps? from", lambda bound: bound),
    sequence("apart", "within number steps?", lambda number: (0, number)),
    loose("apart", "difference bound between?", lambda bound: bound),
    tight("apart", "adjacent", lambda: (1, 1)),
    loose("test", "apart spot? wraps? feature:rank?", _apart),
    sequence("gap", "bound steps|card|feature:rank? way", lambda way, bound: (way, bound)),
    sequence("gap", "plus bound", lambda bound: ("higher", bound)),
    sequence("gap", "way by bound", lambda way, bound: (way, bound)),
    tight("gap", "exactly? a steps way", lambda way: (way, (1, 1))),
    tight("gap", "exactly a way", lambda way: (way, (1, 1))),
    tight("gap", "a way", lambda way: (way, (1, 1))),
    tight("gap", "way", lambda way: (way, (1, None))),
    tight("gap", "step", lambda step: (step, (1, 1))),
    loose("test", "gap spot? wraps? feature:rank?", _gap),
    sequence("summed", "card|it|you? and|plus spot", lambda: 2),
    sequence("summed", "spot and|plus card|it|you?", lambda: 2),
    sequence("divisor", "multiple number", lambda number: number),
    sequence("divisor", "number multiple", lambda number: number),
    sequence("latest", "last|top number card", lambda number: number),
    sequence("latest", "number last|top card", lambda number: number),
    sequence("latest", "last|top number", lambda number: number),
    tight("latest", "both_cards", lambda: 2),
    tight("summed", "latest", lambda latest: latest),
    tight("summed", "number card", lambda number: number if 2 <= number <= 4 else None),
    tight("summed", "spot", lambda spot: 2 if spot == TOP else None),
    loose("total", "sum summed? feature:rank? sum2?", _total),
    sequence("total", "card|it|you? plus spot", lambda: PAIR_SUM),
    loose("test", "total bound", lambda total, bound: within(total, bound)),
    loose("test", "total divisor", lambda total, divisor: Compare(left=total, relation="multiple", right=divisor)),
    loose("test", "total trait:even|trait:odd", lambda total, trait: _parity(total, trait)),
    sequence("test", "trait:even|trait:odd of? card hand|left", lambda trait: _parity(Measure(of="hand"), trait)),
    loose("test", "hand_size trait:even|trait:odd", lambda trait: _parity(Measure(of="hand"), trait)),
    loose("test", "hand_size bound", lambda bound: within(Measure(of="hand"), bound)),
    loose("test", "chosen feature", lambda feature: Chosen(kind=feature)),
    loose("test", "hand_size feature:rank same|as_many?", lambda: Compare(left=Value(), right=Measure(of="hand"))),
)

_RUNS = (
    tight("run", "cards", lambda cards: shortest(cards)),
    tight("run", "alike", lambda alike: alike),
    sequence("run", "shape|way:higher|way:lower by number:1", _by_one),
    loose("run", "shape in_turn|shape:rising-by-one", lambda shape: _by_one(shape)),
    tight("run", "shape", lambda shape: shape),
    loose("run", "shape shape2", lambda shape, shape2: f"{shape2}-by-one" if shape == "rising-by-one" else None),
    sequence("many", "bound times|card?", lambda bound: bound),
    tight("many", "repeats", lambda repeats: (repeats, repeats)),
    loose("test", "in_row many run top?", lambda many, run: _last(many, run)),
    loose("test", "in_row many run", lambda many, run: _run(many[0], run), " nth"),
    loose("test", "many >alike|shape", lambda many, alike: _last(many, alike)),
    loose("test", "latest run in_row?", lambda latest, run: _last((latest, latest), run)),
    loose("test", "in_row nth run", lambda nth, run: _run(nth, run)),
    loose("test", "in_row many run nth", lambda many, run, nth: _run(nth, run) if many[0] == nth else None),
    loose("test", "in_row nth run", lambda nth, run: _last((nth, nth), run), " last"),
    loose("test", "nth >alike", _run),
    loose("test", "in_row alike", lambda alike: _same(alike)),
    loose("test", "alike repeats:2", lambda alike: _same(alike)),
    loose("test", "in_row cards", lambda cards: Last(count=2, are=shortest(cards))),
    loose("test", "many >shape in_row", lambda many, shape: _last(many, shape)),
    sequence("test", "alike on|onto|after alike2", lambda alike, alike2: _same(alike) if alike == alike2 else None),
    loose("test", "repeats:2 >cards in_row", lambda cards: Last(count=2, are=shortest(cards))),
    tight("test", "shape", lambda shape: _last((3, 3), shape)),
    sequence("limit", "most|only number times|card?", lambda number: number),
    loose(PART, "limit run in_row may?", lambda limit, run: _limit(limit, run)),
    loose(PART, "limit alike may?", _limit),
    sequence("counted", "nth play? cards", lambda nth, cards: (nth, cards)),
    sequence("counted", "nth card", lambda nth: (nth, WITH_JOKER)),
    tight(PART, "counted", lambda counted: _tally(*counted)),
    tight(PART, "every counted", lambda counted: _tally(counted[0], counted[1], every=True)),
)

_TABLE = (
    tight("test", "direction? is? clockwise", lambda clockwise: Fact(that=clockwise)),
    loose("test", "clockwise direction", lambda clockwise: Fact(that=clockwise)),
    loose("test", "just draw someone|role:previous?", lambda: Fact(that="draw")),
    loose("test", "drew someone|role:previous? after|just?", lambda: Fact(that="draw")),
    loose("test", "after >draw someone|role:previous?", lambda: Fact(that="draw")),
    loose("test", "after|just >skip|miss someone|role:previous?", lambda: Fact(that="skip")),
    loose("test", "after|just >reverse", lambda: Fact(that="reverse")),
    loose("test", "after|just >penalty", lambda: Fact(that="penalty")),
    sequence("test", "on|onto|covers own last? top|card|play", lambda: Fact(that="own")),
    sequence("test", "bound player", lambda bound: within(Measure(of="players"), bound)),
    loose(PART, "held hand|left|have hand2? only?", lambda held: (Holds(held),)),
    sequence(PART, "bound left|hand", lambda bound: (Holds(bound),)),
    sequence(PART, "down_to held|bound left? hand?", lambda held: (Holds(held),)),
    sequence(PART, "at held", lambda held: (Holds(held),)),
    tight(PART, "bound card", lambda bound: (Holds(bound),)),
    loose(PART, "held had|before hand|left|have? only?", lambda held: (Holds(held, before=True),)),
    sequence(PART, "on|at? finish", _leaves),
    loose(PART, "finish:0 round|play", _leaves),
    sequence(PART, "finish round? on|at cards", lambda finish, cards: (*_leaves(finish), Named(cards))),
)

_PLAYS = (
    tight(PART, "cards", lambda cards: (Named(cards),)),
    sequence(PART, "at|play|when cards", lambda cards: (Named(cards),)),
    sequence(PART, "only cards", lambda cards: (Mark("only"), Named(cards, stressed=True))),
    sequence(PART, "on cards", lambda cards: (Named(cards, "on"),)),
    sequence(PART, "play card? on cards", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "play card|anything? after|onto cards", lambda cards: (Named(cards, "top"),)),
    loose(PART, "cards on|of pile", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "card|next_card on|onto cards", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "onto|follows cards", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "covers|follows cards at cards2", lambda cards, cards2: (Mark("must"), *_from_to(cards, cards2))),
    loose(PART, "covers cards", lambda cards: (Named(cards, "top"),)),
    sequence("beside", "cards at cards2", _from_to),
    loose(PART, "covers|follows beside", lambda beside: beside),
    sequence(PART, "card after cards", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "cards blocks cards2", lambda cards, cards2: (*_from_to(cards, cards2), Mark("forbid"))),
    sequence(PART, "anything on|onto|after|follows cards", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "after you|someone? play? cards", lambda cards: (Named(cards, "after"),)),
    loose(PART, "top cards top2?", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "top is? not is2? cards", lambda cards: (Named(WITH_JOKER - cards, "top"),)),
    loose(PART, "followed_by <cards", lambda cards: (Named(cards, "top"),)),
    sequence(PART, "different than cards", lambda cards: (Named(WITH_JOKER - cards),)),
    sequence(PART, "cards and? next_up|to cards2", _from_to),
    sequence("shift", "from cards to|onto|on cards2", _from_to),
    loose(PART, "shift change|changed? feature?", lambda shift: shift),
    sequence(PART, "cards before cards2", _from_to),
    loose(PART, "change >cards feature?", _changes_to),
    loose(PART, "change <cards feature?", _changes_to),
    sequence("towards", "to|on|onto cards", lambda cards: cards),
    loose(PART, "change towards feature?", lambda towards, feature="suit": _changes_to(towards, feature)),
    loose(PART, "changed towards", lambda changed, towards: _changes_to(towards, changed)),
    sequence(PART, "change feature? cards to cards2", _from_to),
    sequence(PART, "cards on|onto|after|follows another|same anaphor?", lambda cards: _from_to(cards, cards)),
    sequence(PART, "not is? cards", lambda cards: (Named(WITH_JOKER - cards),)),
    sequence(PART, "except on|onto cards", lambda cards: (Mark("unless"), Named(cards, "top"))),
    tight(PART, "test", lambda test: (Check(test),)),
    sequence(PART, "play|fits test", lambda test: (Mark("must"), Check(test))),
    sequence(PART, "then test", lambda test: (Mark("must"), Check(test))),
    sequence(PART, "not test", lambda test: (Check(negation(test)),)),
    sequence(PART, "comma? or_more", lambda: (Mark("or"), Check(Gap(way="higher")))),
    sequence(PART, "comma? or_less", lambda: (Mark("or"), Check(Gap(way="lower")))),
    loose(PART, "test not", lambda test: (Check(negation(test)),)),
    loose(PART, "first_card cards", lambda cards: (Check(Is(card="first", cards=shortest(cards))),)),
    loose(PART, "beneath cards", lambda cards: (Check(Is(card=TOP + 1, cards=shortest(cards))),)),
    sequence(PART, "on? every card|turn|play", lambda: (Event("play"),)),
    sequence(PART, "on? each_card", lambda: (Event("play"),)),
    sequence(PART, "play anything", lambda: (Event("play"),)),
    loose(PART, "play card when", lambda: (Event("play"),)),
    tight(PART, "anything", lambda: (Event("play"),)),
    tight(PART, "always", lambda: (Event("play"),)),
)

_EVENTS = (
    loose("drawing", "draw count:1? stuck? stock? someone?", lambda: True),
    loose(PART, "drawing <when", lambda: (Event("draw"),)),
    sequence(PART, "at|on|after|before you? must? drawing", lambda: (Event("draw"),)),
    sequence(PART, "and you must? drawing comma|then", lambda: (Event("draw"),)),
    tight(PART, "drawing", lambda: (Event("draw"),)),
    tight(PART, "stuck", lambda: (Event("draw"),)),
    sequence(PART, "when you|someone? not may? play|fits", lambda: (Event("draw"),)),
    sequence(PART, "play or drawing", lambda: (Event("turn"),)),
    sequence(PART, "drawing or play", lambda: (Event("turn"),)),
    loose(PART, "penalty <when draw|gets|give? someone?", lambda: (Event("penalty"),)),
    sequence(PART, "at|on|after you|someone? is? draw|gets|give? penalty", lambda: (Event("penalty"),)),
    loose(PART, "penalty draw|gets?", lambda: (Event("penalty"),)),
    sequence("twice_fined", "number:2|nth:2|repeats:2|another penalty", lambda: True),
    sequence("twice_fined", "penalty repeats:2|again", lambda: True),
    sequence("in_a_turn", "of|at|on same|a|number:1 turn", lambda: True),
    loose(
        PART, "twice_fined in_row|in_a_turn when? draw|gets?", lambda: (Event("penalty"), Check(Fact(that="penalty")))
    ),
    # This only repeats a count, as in "two in a row, and the second says".
    tight(PART, "the nth player?", lambda: ()),
    sequence(PART, "when|after someone", lambda: ()),
    sequence(PART, "after drawing|drew", lambda: (Event("draw"),)),
    sequence(PART, "after you? play|it", lambda: ()),
    sequence(PART, "someone have|is|must|may? play", lambda: ()),
    sequence(PART, "someone at|have held", lambda held: (Holds(held),)),
    sequence(PART, "play|just someone", lambda: ()),
    sequence("till", "until to? role:next|someone|you? play?", lambda: True),
    sequence(PART, "till a|another? cards is? play?", lambda cards: (Until(cards),)),
    sequence(PART, "between number:1? cards and role:next anaphor?", lambda cards: stretch_between(cards, cards)),
    sequence(PART, "till role:next cards", lambda cards: (Until(cards),)),
    sequence(PART, "till card is? drawing", lambda: (Until("draw"),)),
    sequence(PART, "till drawing", lambda: (Until("draw"),)),
    sequence(PART, "till must|is? drawing", lambda: (Until("draw"),)),
    sequence(PART, "till penalty", lambda: (Until("penalty"),)),
    sequence(PART, "till change feature", lambda feature: (Until(negation(_same(feature))),)),
    sequence(PART, "till feature is? change", lambda feature: (Until(negation(_same(feature))),)),
    sequence(PART, "until another|role:next|again anaphor?", lambda: (Until("again"),)),
    sequence(PART, "between number:1? cards and role:next cards2", stretch_between),
    sequence(PART, "between cards and cards2", stretch_between),
    sequence(PART, "role:next number card|turn|play|player", lambda number: (Until(number),)),
    sequence(PART, "at number card|turn|play", lambda number: (Until(number),)),
    sequence(PART, "number card|turn long", lambda number: (Until(number),)),
    sequence(PART, "once|from|after play? of? cards have? is? play2?", lambda cards: (Named(cards, "after"),)),
    sequence(PART, "once you|someone? play? cards", lambda cards: (Named(cards, "after"), Until(None))),
    tight(PART, "forever", lambda: (Until(None),)),
)

_TURNS = (
    tight("sort", "kind", lambda kind: members(kind) & WITHOUT_JOKER),
    tight("sort", "range", lambda range: range),
    tight("sort", "number:1|nth:2 sort", lambda sort: sort),
    tight("step_on", "comma|then|or|and|next_up|to|way:higher comma|then|and|next_up?", lambda: True),
    sequence("series", "sort step_on? sort2", lambda sort, sort2: _series((sort,), sort2)),
    tight("series", "series step_on? a|the? sort", _series),
    loose(
        PART, "series in_turn|change|different|direction? direction|again? feature? between? and_so_on? always?", _cycle
    ),
    loose(PART, "in_turn feature", lambda feature: (Check(_same(feature)), Mark("forbid"))),
)

TERMS = (*_NUMBERS, *_SPOTS)
PATTERNS = (*_COMPARISONS, *_RUNS, *_TABLE, *_PLAYS, *_EVENTS, *_TURNS)
