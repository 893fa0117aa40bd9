"""The structures that have an everyday wording, in whichever language.

Each symbol has forms, which are tried in order. A form has a name and one or more templates that mean the same, and
reading builds the first of them. Each hole is filled by the symbol of its name, or by the one that `SYMBOLS` gives.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, get_args

from engine.base.cards import SUITS
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model import terms as t
from engine.mao.rules.model.base import IN_DEBT
from engine.mao.rules.model.conditions import And, Compare, Fact, Gap, Is, Last, Not, Or, Same, Shape
from engine.mao.rules.model.phrases import Name
from engine.mao.rules.model.rule import Mode
from engine.mao.rules.model.terms import ANY, TOP, Cards, Kind
from engine.mao.rules.model.verdict import ChoiceKind
from engine.mao.rules.telling.card_sets import SPANS
from engine.mao.rules.telling.simplifying import branches_of, opposite
from engine.mao.rules.telling.templates import Hole, Like, Via, several, such_that

SYMBOLS = {
    "on": "cards", "other": "cards", "last": "kind", "most": "number", "upto": "rank", "other_suit": "suit",
    "other_move": "move", "last_phrase": "phrase", "start": "cue", "end": "cue",
    "second": "part", "third": "part", "b": "sign", "c": "sign", "d": "sign",
}  # fmt: skip

_CARDS, _ON, _OTHER = map(Hole, ("cards", "on", "other"))
_MOVE, _OTHER_MOVE, _MOVES = map(Hole, ("move", "other_move", "moves"))
_NUMBER, _NUMERAL, _COUNT, _SEAT, _WORDS = map(Hole, ("number", "numeral", "count", "seat", "words"))
_PLAYED, _ON_TOP = Like(Is, cards=_CARDS), Like(Is, card=TOP, cards=_ON)
_ALWAYS = "play", None
_RED, _BLACK, _ODD, _EVEN = Cards.of(suit="red"), Cards.of(suit="black"), Cards.of("odd"), Cards.of("even")
_HALVES: dict[t.Feature, tuple[Cards, Cards]] = {"colour": (_RED, _BLACK), "parity": (_ODD, _EVEN)}
_SPAN_OF = {kinds: span for span, kinds in SPANS.items()}
_OUT = Compare(left=t.Measure(of="hand"), right=0)
_RELATIONS = {"=": "exactly", "<": "under", ">": "over", "<=": "most", ">=": "least"}

Form = tuple[str, tuple[Any, ...]]


def _form(name: str, *templates: Any) -> Form:
    return name, templates


def _words_for(*values: str) -> list[Form]:
    return [_form(value, value) for value in values]


def _and(*tests: Any) -> Like:
    return Like(And, of=tests)


def _either(*cases: tuple[Any, Any]) -> Like:
    return Like(Or, of=tuple(_and(*case) for case in cases))


def _is_compound(kind: Kind) -> bool:
    return bool(kind.rank and kind.suit)


def _is_one_card(kind: Kind) -> bool:
    return isinstance(kind.rank, int) and kind.suit in SUITS


def _needs_articles(kinds: tuple[Kind, ...]) -> bool:
    """Without them, "red 9s or 10s" would mean red 10s, and "aces of spades" would be several."""
    return any(map(_is_compound if kinds[1:] else _is_one_card, kinds))


def _span(ends: tuple[int, int]) -> tuple[Kind, ...]:
    if ends not in SPANS:
        raise ValueError("a span has three ranks or more")
    return SPANS[ends]


def _rest(cards: Cards) -> Cards | None:
    return None if bool(cards.kinds) == bool(cards.but) else Cards(kinds=cards.but, but=cards.kinds)


def _say(role: Any, words: Any = _WORDS) -> Via:
    def split(say: object) -> object:
        return (say.role, (say.phrase, *say.others)) if isinstance(say, o.Say) else None

    def join(parts: Any) -> o.Say:
        role, (phrase, *others) = parts
        return o.Say(role=role, phrase=phrase, others=tuple(text for each in others for text in each))

    return Via((role, words), split, join)


def _followed(on: Any, cards: Any) -> Via:
    def split(pair: object) -> object:
        return (pair.permit.on, pair.permit.cards) if isinstance(pair, o.FollowedBy) else None

    return Via((on, cards), split, lambda parts: o.followed_by(*parts))


def _count_as(cards: Any, target: Any) -> Via:
    def split(alias: object) -> object:
        if not isinstance(alias, o.CountAs) or alias.shift:
            return None
        return alias.cards, Cards.of(alias.rank, alias.suit)

    def join(parts: tuple[Cards, Cards]) -> o.CountAs:
        (kind,) = parts[1].kinds
        return o.CountAs.model_validate({"cards": parts[0], "rank": kind.rank, "suit": kind.suit})

    return Via((cards, target), split, join)


def _cycle(steps: Callable[[Any], Iterable[tuple[Cards, Cards]]], join: Callable[[Any], Any]) -> Via:
    """Each suit leads to the next. It is told from clubs."""
    suits = {Cards.of(suit=suit): suit for suit in SUITS}

    def split(value: Any) -> object:
        pairs = list(steps(value))
        following = {suits.get(one): suits.get(other) for one, other in pairs}
        order: list[Any] = ["C"]
        for _ in SUITS:
            order.append(following.get(order[-1]))
        return tuple(order[1:4]) if len(pairs) == 4 and set(order) == set(SUITS) and order[4] == "C" else None

    def joined(rest: Any) -> Any:
        order = [Cards.of(suit=suit) for suit in ("C", *rest)]
        return join([(order[at], order[(at + 1) % 4]) for at in range(4)])

    return Via((Hole("b"), Hole("c"), Hole("d")), split, joined)


def _steps_of_laws(laws: tuple[Any, ...]) -> Iterable[tuple[Cards, Cards]]:
    return ((law.permit.on, law.permit.cards) if isinstance(law, o.FollowedBy) else (ANY, ANY) for law in laws)


def _steps_of_cases(condition: object) -> Iterable[tuple[Cards, Cards]]:
    for case in condition.of if isinstance(condition, Or) else ():
        match case:
            case And(of=(Is(card=1, cards=on), Is(card=0, cards=cards))):
                yield on, cards
            case _:
                yield ANY, ANY


def _cases_of_steps(steps: list[tuple[Cards, Cards]]) -> Or:
    return Or(of=tuple(And(of=(Is(card=TOP, cards=on), Is(cards=cards))) for on, cards in steps))


def _by_turns(one: Any, other: Any) -> Via:
    cases = ((Like(Is, card=TOP, cards=on), Like(Is, cards=cards)) for on, cards in ((one, other), (other, one)))
    return such_that(_either(*cases), branches_of)


def _both_ways(one: Any, other: Any, build: Callable[[Any, Any], Any]) -> list[tuple[Any, Any]]:
    return [(build(one, other), build(other, one)), (build(other, one), build(one, other))]


def _law(node: type[t.Node], cards: Any, on: Any) -> Like:
    return Like(node, cards=cards, on=on)


def _alternating(feature: t.Feature) -> Form:
    one, other = _HALVES[feature]
    bans = _both_ways(one, other, lambda cards, _: o.Forbid(cards=cards, on=cards))
    return _form(feature, (("play", Same(feature=feature)), (o.Forbid(),)), *((_ALWAYS, laws) for laws in bans))


def _gap(way: str) -> list[Form]:
    gap = partial(Like, Gap, way=way)
    return [
        _form(way, gap()),
        _form(f"{way}-by", gap(least=_NUMBER, most=_NUMBER)),
        _form(f"{way}-within", gap(least=0, most=_NUMBER)),
        _form(f"{way}-least", gap(least=_NUMBER)),
        _form(f"{way}-range", gap(least=_NUMBER, most=Hole("most"))),
    ]


def _part(occasion: Any, then: Any, during: Any = None) -> tuple[Any, ...]:
    return during, False, occasion, then


def _clause(during: Any) -> Via:
    """A part as its stretch, and the rest of it as a clause."""
    return Via(
        (during, Hole("clause")),
        lambda part: None if part[1] else (part[0], tuple(part[2:])),
        lambda parts: (parts[0], False, *parts[1]),
    )


def _tally(cards: Any, relation: str = "=", right: Any = _NUMBER) -> Like:
    return Like(Compare, left=Like(t.Tally, of=cards), relation=relation, right=right)


def _place(remainder: int) -> Compare:
    return Compare(left=t.Calculation(left=t.Tally(of=ANY), operator="mod", right=2), right=remainder)


_PAIR = t.Total(count=2), t.Calculation(left=t.Value(), operator="+", right=t.Value(card=TOP))
_TOP_TWO = Like(Same, feature=Hole("feature"), card=TOP, other=2)
_ALL_BUT = Like(Cards, but=Hole("listed"))
_ONE_NOUN = Like(Cards, kinds=(Hole("noun"),))
_OUTCOMES = [
    _form("say", _say("player")),
    _form("says", _say(Hole("role"))),
    _form("all-say", _say(Hole("crowd"))),
    _form("draw", Like(o.Draw, count=_COUNT)),
    _form("draws", Like(o.Draw, role=Hole("role"), count=_COUNT)),
    _form("all-draw", Like(o.Draw, role=Hole("crowd"), count=_COUNT)),
    _form("skip", o.Skip()),
    _form("skip-some", Like(o.Skip, count=_NUMERAL)),
    _form("reverse", o.Reverse()),
    _form("again", o.Again()),
    *(_form(f"choose-{kind}", o.Choose(kind=kind)) for kind in get_args(ChoiceKind)),
    _form("swap-hands", Like(o.SwapHands, seat=_SEAT)),
    _form("pass-hands", Like(o.PassHands, side=Hole("side"))),
    _form("give-card", Like(o.GiveCard, role=Hole("role"))),
    _form("flip", o.Flip()),
    _form("miss", o.MissTurn(seat=o.Neighbour(side="player"))),
    _form("misses", Like(o.MissTurn, seat=_SEAT)),
    _form("extra-turn", Like(o.ExtraTurn, seat=_SEAT)),
    _form("swap-suits", Like(o.SwapSuits, one=Hole("suit"), other=Hole("other_suit"))),
    _form("suspend", o.Suspend()),
]

FORMS: dict[str, list[Form]] = {
    # A rule at a table.
    "rule": [
        _form(
            "stack",
            (
                _part(("play", _PLAYED), (Like(o.Owe, count=_COUNT),)),
                _part(
                    ("play", IN_DEBT),
                    (Like(o.Forbid, cards=Via(_CARDS, _rest, _rest)),),
                ),
            ),
        ),
        _form(
            "wish",
            (_part(_ALWAYS, (Like(o.Permit, cards=_CARDS),)), _part(("play", _PLAYED), (o.Choose(),))),
        ),
        _form(
            "turns",
            (
                _part(("play", Like(Same, feature=Hole("halves"))), (o.Forbid(),)),
                (None, True, _ALWAYS, (o.Permit(),)),
            ),
        ),
        _form("one", (Hole("part"),)),
        _form("two", (Hole("part"), Hole("second"))),
        _form("three", (Hole("part"), Hole("second"), Hole("third"))),
    ],
    "part": [
        _form("plain", _clause(None)),
        _form("otherwise", (None, True, _ALWAYS, Hole("outcomes"))),
        _form("ever", _clause(Like(Mode, start=Hole("start")))),
        _form("for", _clause(Like(Mode, start=Hole("start"), end=_NUMERAL))),
        _form("until", _clause(Like(Mode, start=Hole("start"), end=Hole("end")))),
    ],
    "cue": [_form("cards", _PLAYED), *_words_for("draw", "penalty")],
    "clause": [
        *map(_alternating, _HALVES),
        _form("cycle", (_ALWAYS, _cycle(_steps_of_laws, lambda steps: tuple(o.followed_by(*each) for each in steps)))),
        _form("swapped", (_ALWAYS, _both_ways(_CARDS, _OTHER, _count_as)[0])),
        _form("mutual", (_ALWAYS, _both_ways(_CARDS, _OTHER, partial(_law, o.Permit))[0])),
        _form("apart", (_ALWAYS, _both_ways(_CARDS, _OTHER, partial(_law, o.Forbid))[0])),
        _form("laws", (_ALWAYS, Hole("laws"))),
        _form("out-only", (("play", _OUT), (Like(o.Forbid, cards=_ALL_BUT),))),
        _form("out-not", (("play", _OUT), (Like(o.Forbid, cards=_CARDS),))),
        _form("out-any", (("play", _OUT), (o.Permit(),))),
        _form("never", (("play", Hole("streak")), (o.Forbid(),))),
        _form("must", (("play", Like(Not, of=_MOVE)), (o.Forbid(),))),
        _form("must-on", (("play", _and(_ON_TOP, Like(Not, of=_MOVE))), (o.Forbid(),))),
        _form("must-not", (("play", _MOVES), (o.Forbid(),))),
        _form("may", (("play", _MOVES), (o.Permit(),))),
        _form("jump-in", (("play", _MOVE), (o.OutOfTurn(),))),
        _form("while", (("play", Hole("state")), Hole("laws"))),
        *(
            _form(f"name-{of}", (("play", Like(Is, cards=_ONE_NOUN)), (o.Say(phrase=(Name(of=of),)),)))
            for of in get_args(ChoiceKind)
        ),
        _form("power", (("play", _PLAYED), (Hole("power"),))),
        _form("say", (Hole("deed"), (_say("player"),))),
        _form("card", (("play", _PLAYED), Hole("outcomes"))),
        _form("deed", (Hole("deed"), Hole("outcomes"))),
        _form("event", (("play", Hole("event")), Hole("outcomes"))),
    ],
    "laws": [_form("one", (Hole("law"),)), _form("more", several(Hole("law"), Hole("laws")))],
    "law": [
        _form("wild", Like(o.Permit, cards=_CARDS)),
        _form("open", Like(o.Permit, on=_ON)),
        _form("permit", _law(o.Permit, _CARDS, _ON)),
        _form("only", Like(o.Forbid, cards=_ALL_BUT)),
        _form("forbid", Like(o.Forbid, cards=_CARDS)),
        _form("only-for", _law(o.Forbid, _ALL_BUT, _ON)),
        _form("only-on", _law(o.Forbid, _CARDS, _ALL_BUT)),
        _form("forbid-on", _law(o.Forbid, _CARDS, _ON)),
        _form("followed", _followed(_ON, _CARDS)),
        _form("out-of-turn", Like(o.OutOfTurn, cards=_CARDS)),
        _form("count-as", _count_as(_CARDS, _OTHER)),
        _form("count-higher", Like(o.CountAs, cards=_CARDS, shift=_NUMBER)),
        _form("count-lower", Like(o.CountAs, cards=_CARDS, shift=Via(_NUMBER, int.__neg__, int.__neg__))),
    ],
    # A rule of the puzzle.
    "fit": [
        _form("when", ("when", Hole("fits"))),
        _form(
            "top-two",
            (
                "unless",
                _either(
                    (_TOP_TWO, Via(_MOVE, opposite, opposite)),
                    (Like(Not, of=_TOP_TWO), Via(_OTHER_MOVE, opposite, opposite)),
                ),
            ),
        ),
    ],
    "fits": [
        *(_form(feature, Not(of=Same(feature=feature)), _by_turns(*_HALVES[feature])) for feature in _HALVES),
        _form("turns", _by_turns(_CARDS, _OTHER)),
        _form("cycle", _cycle(_steps_of_cases, _cases_of_steps)),
        _form("only", _PLAYED),
        _form(
            "depending",
            such_that(_either((_ON_TOP, _MOVE), (Like(Is, card=TOP, cards=_OTHER), _OTHER_MOVE)), branches_of),
        ),
        _form("places", _either((_place(1), _MOVE), (_place(0), _OTHER_MOVE))),
        _form("move", _MOVE),
        _form("both", _and(_MOVE, _OTHER_MOVE)),
        _form("either", Like(Or, of=(_MOVE, _OTHER_MOVE))),
    ],
    # Occasions.
    "deed": [
        *(_form(trigger, (trigger, None)) for trigger in ("play", "draw", "turn", "penalty")),
        _form("draw-on", ("draw", _ON_TOP)),
        _form("draw-again", ("draw", Fact(that="draw"))),
        _form("on", ("play", _ON_TOP)),
        _form("out", ("play", _OUT)),
        _form("down-to", ("play", Like(Compare, left=t.Measure(of="hand"), right=Hole("held")))),
        _form(
            "left", ("play", Like(Compare, left=t.Measure(of="hand"), relation=Hole("relation"), right=Hole("held")))
        ),
        *(_form(f"after-{that}", ("play", Fact(that=that))) for that in ("draw", "skip", "reverse", "own")),
        _form("moves", ("play", _MOVES)),
    ],
    "moves": [
        _form("one", _MOVE),
        _form("cards-on", _and(_ON_TOP, _PLAYED)),
        _form("on", _and(_ON_TOP, _MOVE)),
        _form(
            "changes-to",
            _and(Like(Is, cards=Like(Cards, kinds=(Like(Kind, suit=Hole("suit")),))), Not(of=Same(feature="suit"))),
        ),
        _form("both", _and(_MOVE, _OTHER_MOVE)),
        _form("either", Like(Or, of=(_MOVE, _OTHER_MOVE))),
    ],
    "move": [
        _form("play", _PLAYED),
        *(_form(f"same-{feature}", Same(feature=feature)) for feature in (*get_args(t.Feature), "card")),
        *(_form(f"other-{feature}", Not(of=Same(feature=feature))) for feature in get_args(t.Feature)),
        *(form for way in ("higher", "lower", "away") for form in _gap(way)),
        _form("sum", *(Like(Compare, left=pair, right=_NUMBER) for pair in _PAIR)),
        _form("multiple", *(Like(Compare, left=pair, relation="multiple", right=_NUMBER) for pair in _PAIR)),
    ],
    "state": [
        *(_form(that, Fact(that=that)) for that in ("clockwise", "anticlockwise")),
        _form(
            "holding", Like(Compare, left=t.Measure(of="hand-before"), relation=Hole("relation"), right=Hole("held"))
        ),
    ],
    "streak": [
        _form("cards", Like(Last, count=_NUMERAL, are=such_that(_CARDS, lambda are: isinstance(are, Cards)))),
        *(_form(are, Like(Last, count=_NUMERAL, are=are)) for are in (*get_args(t.Feature), *get_args(Shape))),
    ],
    "event": [
        _form("streak", Hole("streak")),
        _form(
            "run",
            Like(Compare, left=Like(t.Run, of=such_that(_CARDS, lambda of: isinstance(of, Cards))), right=_NUMERAL),
        ),
        _form("run-suit", Like(Compare, left=t.Run(of="suit"), right=_NUMERAL)),
        _form("every", _tally(ANY, "multiple", Hole("ordinal"))),
        _form("nth", _and(Like(Is, cards=_ONE_NOUN), _tally(_ONE_NOUN))),
        _form("total", Like(Compare, left=Like(t.Total, count=_NUMERAL), relation=Hole("relation"), right=_NUMBER)),
    ],
    "relation": [_form(name, relation) for relation, name in _RELATIONS.items()],
    "held": [_form("one", 1), _form("some", such_that(_NUMBER, bool))],
    "feature": _words_for(*get_args(t.Feature)),
    "halves": _words_for(*_HALVES),
    # Outcomes. A power is one that is told of the card, as in "kings skip the next player".
    "outcomes": [_form("one", (Hole("outcome"),)), _form("more", several(Hole("outcome"), Hole("outcomes")))],
    "outcome": _OUTCOMES,
    "power": _OUTCOMES,
    "count": [_form("one", 1), _form("some", _NUMBER)],
    "role": _words_for("next", "previous"),
    "crowd": _words_for("others", "everyone"),
    "side": _words_for("left", "right", "next", "previous"),
    "seat": [
        _form("role", Like(o.Neighbour, side=Hole("role"))),
        *(_form(side, o.Neighbour(side=side)) for side in ("left", "right")),
    ],
    "words": [
        *(_form(of, ((Name(of=of),),)) for of in get_args(ChoiceKind)),
        _form("top", ((Name(card=TOP),),)),
        _form("phrases", Hole("phrases")),
    ],
    "phrases": [
        _form("one", (Hole("phrase"),)),
        _form("two", (Hole("phrase"), Hole("last_phrase"))),
        _form("more", several(Hole("phrase"), such_that(Hole("phrases"), lambda rest: rest[1:]))),
    ],
    # Cards.
    "cards": [
        _form("listed", Like(Cards, kinds=Hole("listed"))),
        _form("all-but", _ALL_BUT),
        _form(
            "but",
            Like(Cards, kinds=(such_that(Hole("noun"), lambda kind: not _is_one_card(kind)),), but=Hole("listed")),
        ),
    ],
    "listed": [
        _form("span", Via((Hole("rank"), Hole("upto")), _SPAN_OF.get, _span)),
        _form("kinds", such_that(Hole("kinds"), lambda kinds: not _needs_articles(kinds))),
        _form("articles", Hole("kinds")),
    ],
    "kinds": [
        _form("one", (Hole("kind"),)),
        _form("two", (Hole("kind"), Hole("last"))),
        _form("more", several(Hole("kind"), such_that(Hole("kinds"), lambda rest: rest[1:]))),
    ],
    "kind": [
        *(_form(shade, Kind(suit=shade)) for shade in get_args(t.Colour)),
        _form("suit", Like(Kind, suit=Hole("suit"))),
        _form("noun", Hole("noun")),
    ],
}
