"""The structures that have an everyday wording, in whichever language.

Each symbol has forms, which are tried in order. A form has a name and one or more templates that mean the same, and
reading builds the first of them. Each hole is filled by the symbol of its name, or by the one that `SYMBOLS` gives.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from engine.base.cards import SUITS
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model import social as s
from engine.mao.rules.model import terms as t
from engine.mao.rules.model.base import IN_DEBT
from engine.mao.rules.model.card_sets import HALVES
from engine.mao.rules.model.conditions import And, Compare, Fact, Gap, Is, Last, Not, Or, Same, Shape
from engine.mao.rules.model.phrases import Name
from engine.mao.rules.model.rule import Mode
from engine.mao.rules.model.terms import ANY, PAIR_SUM, TOP, Cards, Kind
from engine.mao.rules.model.verdict import ChoiceKind
from engine.mao.rules.telling import views
from engine.mao.rules.telling.simplifying import branches_of, opposite
from engine.mao.rules.telling.templates import Hole, Like, Via, several, such_that

SYMBOLS = {
    "on": "cards", "other": "cards", "last": "kind", "most": "number", "upto": "rank", "other_suit": "suit",
    "other_move": "move", "last_phrase": "phrase", "last_text": "text", "start": "cue", "end": "cue",
    "second": "part", "third": "part", "b": "sign", "c": "sign", "d": "sign",
}  # fmt: skip

_CARDS, _ON, _OTHER = map(Hole, ("cards", "on", "other"))
_MOVE, _OTHER_MOVE, _MOVES = map(Hole, ("move", "other_move", "moves"))
_NUMBER, _NUMERAL, _COUNT, _SEAT, _WORDS = map(Hole, ("number", "numeral", "count", "seat", "words"))
_ACT, _TEXT = Hole("act"), Hole("text")
_PLAYED, _ON_TOP = Like(Is, cards=_CARDS), Like(Is, card=TOP, cards=_ON)
_ALWAYS = "play", None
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


def _by_turns(one: Any, other: Any) -> Via:
    cases = ((Like(Is, card=TOP, cards=on), Like(Is, cards=cards)) for on, cards in ((one, other), (other, one)))
    return such_that(_either(*cases), branches_of)


def _both_ways(law: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    return law(_CARDS, _OTHER), law(_OTHER, _CARDS)


def _law(node: type[t.Node], cards: Any, on: Any) -> Like:
    return Like(node, cards=cards, on=on)


def _bans_on_alike(feature: t.Feature) -> Form:
    """Unlike a ban on the same colour or parity, these let a joker follow a joker."""
    bans = tuple(o.Forbid(cards=half, on=half) for half in HALVES[feature])
    return _form(feature, bans, bans[::-1])


def _gap(way: str) -> list[Form]:
    gap = partial(Like, Gap, way=way)
    return [
        _form(way, gap()),
        _form(f"{way}-by", gap(least=_NUMBER, most=_NUMBER)),
        _form(f"{way}-within", gap(least=0, most=_NUMBER)),
        _form(f"{way}-least", gap(least=_NUMBER)),
        _form(f"{way}-range", gap(least=_NUMBER, most=Hole("most"))),
    ]


def _part(occasion: Any, then: Any) -> tuple[Any, ...]:
    return None, False, occasion, then


def _tally(cards: Any, relation: str = "=", right: Any = _NUMBER) -> Like:
    return Like(Compare, left=Like(t.Tally, of=cards), relation=relation, right=right)


def _place(remainder: int) -> Compare:
    return Compare(left=t.Calculation(left=t.Tally(of=ANY), operator="mod", right=2), right=remainder)


def _by_anyone(name: str, node: type[t.Node], /, **fields: Any) -> list[Form]:
    """The forms of an outcome for the player, for a neighbour and for a crowd."""
    roles = {name: "player", f"{name}-role": Hole("role"), f"{name}-crowd": Hole("crowd")}
    return [_form(key, Like(node, role=role, **fields)) for key, role in roles.items()]


def _listing(one: str, more: str) -> list[Form]:
    return [
        _form("one", (Hole(one),)),
        _form("two", (Hole(one), Hole(f"last_{one}"))),
        _form("more", several(Hole(one), such_that(Hole(more), lambda rest: rest[1:]))),
    ]


_TOP_TWO = Like(Same, feature=Hole("feature"), card=TOP, other=2)
_ALL_BUT = Like(Cards, but=Hole("listed"))
_ONE_NOUN = Like(Cards, kinds=(Hole("noun"),))
_OUTCOMES = [
    _form("say", views.say("player", _WORDS)),
    _form("says", views.say(Hole("role"), _WORDS)),
    _form("all-say", views.say(Hole("crowd"), _WORDS)),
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
_SOCIAL = [
    *_by_anyone("gesture", s.Gesture, name=_ACT),
    *_by_anyone("name-new", s.NameNew, category=_TEXT),
    *_by_anyone("task", s.HonourTask, task=_TEXT),
    _form("race", views.race(Hole("answer"), Hole("result"))),
    _form("pick-draws", Like(o.Draw, role="picked", count=_COUNT)),
    _form("pick-misses", o.MissTurn(seat=o.Picked())),
    _form("pick-extra-turn", o.ExtraTurn(seat=o.Picked())),
    _form("pick-swap-hands", o.SwapHands(seat=o.Picked())),
]

FORMS: dict[str, list[Form]] = {
    # A rule at a table. A law says what may be played or what a card counts as, and needs no occasion.
    "rule": [
        _form(
            "stack",
            (
                _part(("play", _PLAYED), (Like(o.Owe, count=_COUNT),)),
                _part(
                    ("play", IN_DEBT),
                    (Like(o.Forbid, cards=views.all_but(_CARDS)),),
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
        _form("plain", views.clause(None)),
        _form("otherwise", (None, True, _ALWAYS, Hole("outcomes"))),
        _form("ever", views.clause(Like(Mode, start=Hole("start")))),
        _form("for", views.clause(Like(Mode, start=Hole("start"), end=_NUMERAL))),
        _form("until", views.clause(Like(Mode, start=Hole("start"), end=Hole("end")))),
    ],
    "cue": [_form("cards", _PLAYED), *_words_for("draw", "penalty")],
    "clause": [
        _form("turns", (("play", Like(Same, feature=Hole("halves"))), (o.Forbid(),))),
        _form("turns-but-jokers", (_ALWAYS, Hole("bans"))),
        _form("cycle", (_ALWAYS, views.CYCLE_OF_LAWS)),
        _form("swapped", (_ALWAYS, _both_ways(views.count_as))),
        _form("mutual", (_ALWAYS, _both_ways(partial(_law, o.Permit)))),
        _form("apart", (_ALWAYS, _both_ways(partial(_law, o.Forbid)))),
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
        _form("draw-more", (such_that(Hole("deed"), lambda deed: deed[0] == "draw"), (Like(o.Draw, count=_NUMERAL),))),
        _form("power", (("play", _PLAYED), (Hole("power"),))),
        _form("say", (Hole("deed"), (views.say("player", _WORDS),))),
        _form("gesture", (Hole("deed"), (Like(s.Gesture, name=_ACT),))),
        _form("task", (Hole("deed"), (Like(s.HonourTask, task=_TEXT),))),
        _form("card", (("play", _PLAYED), Hole("outcomes"))),
        _form("deed", (Hole("deed"), Hole("outcomes"))),
        _form("event", (("play", Hole("event")), Hole("outcomes"))),
        _form("talk", (("talk", None), Hole("talks"))),
        _form("talk-on", (("talk", _ON_TOP), Hole("talks"))),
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
        _form("followed", views.followed(_ON, _CARDS)),
        _form("out-of-turn", Like(o.OutOfTurn, cards=_CARDS)),
        _form("count-as", views.count_as(_CARDS, _OTHER)),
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
        *(_form(feature, Not(of=Same(feature=feature)), _by_turns(*HALVES[feature])) for feature in HALVES),
        _form("turns", _by_turns(_CARDS, _OTHER)),
        _form("cycle", views.CYCLE_OF_CASES),
        _form("only", _PLAYED),
        _form(
            "not-on", Like(Or, of=(Like(Is, card=TOP, cards=views.others(_ON)), Like(Is, cards=views.others(_CARDS))))
        ),
        _form(
            "depending",
            such_that(_either((_ON_TOP, _MOVE), (Like(Is, card=TOP, cards=_OTHER), _OTHER_MOVE)), branches_of),
        ),
        _form("places", _either((_place(1), _MOVE), (_place(0), _OTHER_MOVE))),
        _form("move", _MOVE),
        _form("both", _and(_MOVE, _OTHER_MOVE)),
        _form("either", Like(Or, of=(_MOVE, _OTHER_MOVE))),
    ],
    # Occasions. A deed follows "when you", a move is a way to play a card, and an event stands before a colon.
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
        *(_form(f"same-{feature}", Same(feature=feature)) for feature in get_args(t.Feature)),
        _form("same-card", Same(feature="card")),
        *(_form(f"other-{feature}", Not(of=Same(feature=feature))) for feature in get_args(t.Feature)),
        *(form for way in ("higher", "lower", "away") for form in _gap(way)),
        _form("sum", Like(Compare, left=PAIR_SUM, right=_NUMBER)),
        _form("multiple", Like(Compare, left=PAIR_SUM, relation="multiple", right=_NUMBER)),
    ],
    "state": [
        *(_form(that, Fact(that=that)) for that in ("clockwise", "anticlockwise")),
        _form(
            "holding", Like(Compare, left=t.Measure(of="hand-before"), relation=Hole("relation"), right=Hole("held"))
        ),
    ],
    "streak": [
        _form("cards", Like(Last, count=_NUMERAL, are=_CARDS)),
        *(_form(are, Like(Last, count=_NUMERAL, are=are)) for are in (*get_args(t.Feature), *get_args(Shape))),
    ],
    "event": [
        _form("streak", Hole("streak")),
        _form(
            "run",
            Like(Compare, left=Like(t.Run, of=_CARDS), right=_NUMERAL),
        ),
        _form("run-suit", Like(Compare, left=t.Run(of="suit"), right=_NUMERAL)),
        _form("every", _tally(ANY, "multiple", Hole("ordinal"))),
        _form("nth", _and(Like(Is, cards=_ONE_NOUN), _tally(_ONE_NOUN))),
        _form("total", Like(Compare, left=Like(t.Total, count=_NUMERAL), relation=Hole("relation"), right=_NUMBER)),
    ],
    "relation": [_form(name, relation) for relation, name in _RELATIONS.items()],
    "held": [_form("one", 1), _form("some", such_that(_NUMBER, bool))],
    "feature": _words_for(*get_args(t.Feature)),
    "bans": list(map(_bans_on_alike, HALVES)),
    "halves": _words_for(*HALVES),
    # Outcomes. A power is one that is told of the card, as in "kings skip the next player".
    "outcomes": [_form("one", (Hole("outcome"),)), _form("more", several(Hole("outcome"), Hole("outcomes")))],
    "outcome": [*_OUTCOMES, *_SOCIAL],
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
    "phrases": _listing("phrase", "phrases"),
    # Rules about people. An act is a gesture's name, and a text is its author's own words, without blanks.
    "act": [_form("common", Hole("gesture")), _form("own", _TEXT)],
    "answer": [_form("gesture", Like(s.Gesture, name=_ACT)), _form("say", _TEXT)],
    "result": [_form(result, (result, _COUNT if result in s.COUNTED else 1)) for result in get_args(s.Result)],
    "talks": [_form("one", (Hole("talk"),)), _form("more", several(Hole("talk"), Hole("talks")))],
    "talk": [
        *(_form(of, s.BanTalk(of=of)) for of in get_args(s.Talk) if of != "words"),
        _form("words", Like(s.BanTalk, of="words", words=Hole("texts"))),
    ],
    "texts": _listing("text", "texts"),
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
        _form("span", views.SPAN),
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
