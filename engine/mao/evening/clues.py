"""Where to look for a rule. A clue names the evidence, and never what the rule demands.

A rule has a broad hint, which says what sort of thing matters and where its work shows. If the rule looks at
particular cards or features, a second hint names those.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.base.cards import JACK, SUITS, Suit
from engine.mao.rules import BASE_RULES, Rule
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.conditions import Chosen, Fact, Gap, Is, Last, Same
from engine.mao.rules.model.rule import walk
from engine.mao.rules.model.social import BanTalk, Gesture, HonourTask, NameNew, Race
from engine.mao.rules.model.terms import ANY, THIS, TOP, Cards, Changes, Kind, Measure, Node, Run, Spot, Total, Value

_MOST_FEATURES = 2  # More would come close to spelling the condition out.
_TRAITS = {"odd": "parity", "even": "parity", "face": "faces", "number": "faces"}
_LIKENESSES = {"rank": "values", "suit": "suits", "colour": "colours", "parity": "parity"}


class Hint(NamedTuple):
    """Each clue is worded by the message `clue-NAME`. The rank or the suit is that of the cards which a clue names."""

    clues: tuple[str, ...]
    rank: int | None = None
    suit: Suit | None = None

    @property
    def is_about_own_card(self) -> bool:
        """Whether the evidence is in the plays of those cards, and not in the plays that follow them."""
        return self.clues[0] in ("this-rank", "this-suit")


# The standard base rules that a player can break. They have no numbers to tell broad hints apart, so theirs are sharp.
_, _JACK, _SEVEN, _SPADES, _LAST_CARD = BASE_RULES
_FOR_BASE_RULES = {
    _JACK: (Hint(("this-rank", "player"), rank=JACK),),
    _SEVEN: (Hint(("this-rank", "player"), rank=7), Hint(("on-rank",), rank=7)),
    _SPADES: (Hint(("this-suit", "player"), suit="S"),),
    _LAST_CARD: (Hint(("held", "player")),),
}


def hints_for(rule: Rule) -> tuple[Hint, ...]:
    """One or two, the sharper one last."""
    if rule in _FOR_BASE_RULES:
        return _FOR_BASE_RULES[rule]
    looked_at = list(dict.fromkeys(_cards_looked_at(rule)))
    broad = Hint((_occasion(rule, looked_at), _sign(rule.clauses[0].then[0])))
    sharp = _particular_cards(looked_at) or Hint(tuple(dict.fromkeys(_features(rule, looked_at)))[:_MOST_FEATURES])
    return (broad, sharp) if set(sharp.clues) - set(broad.clues) else (broad,)


def _deciding(rule: Rule) -> Iterator[Node]:
    """The parts that decide when the rule applies. A card that a phrase only names is not among them."""
    for clause in rule.clauses:
        yield from walk(clause.when) if clause.when else ()
        yield from (each for each in clause.then if isinstance(each, o.Permit | o.Forbid | o.OutOfTurn | o.CountAs))


def _cards_looked_at(rule: Rule) -> Iterator[tuple[Spot, Cards]]:
    for node in _deciding(rule):
        if isinstance(node, Is):
            yield node.card, node.cards
        if isinstance(node, o.Permit | o.Forbid | o.OutOfTurn | o.CountAs) and node.cards != ANY:
            yield THIS, node.cards
        if isinstance(node, o.Permit | o.Forbid) and node.on != ANY:
            yield TOP, node.on


def _occasion(rule: Rule, looked_at: list[tuple[Spot, Cards]]) -> str:
    first, nodes = rule.clauses[0], list(_deciding(rule))
    spots = {spot for spot, _ in looked_at}
    spots.update(node.card for node in nodes if isinstance(node, Same | Gap | Value))
    spots.update(node.other for node in nodes if isinstance(node, Same | Gap))
    if first.during:
        return "stretch"
    if first.on in ("draw", "penalty", "talk"):
        return first.on
    if any(isinstance(node, Last | Run | Changes | Total) for node in nodes) or spots - {THIS, TOP}:
        return "row"
    if TOP in spots:
        return "pair" if THIS in spots else "beneath"
    if kinds := [kind for _, cards in looked_at for kind in (*cards.kinds, *cards.but)]:
        by_rank, by_suit = any(kind.rank for kind in kinds), any(kind.suit for kind in kinds)
        return "card" if by_rank and by_suit else "rank" if by_rank else "suit"
    if spots:
        return "rank"
    if any(isinstance(node, Measure) and node.of in ("hand", "hand-before") for node in nodes):
        return "held"
    return "before" if any(isinstance(node, Fact | Chosen) for node in nodes) else "general"


def _sign(outcome: o.Outcome) -> str:
    """Where the outcome shows. Each answer covers several outcomes, so it tells none."""
    match outcome:
        case o.Say() | Gesture() | NameNew() | HonourTask():
            return "player" if outcome.role == "player" else "others"
        case Race():
            return "others"
        case _ if isinstance(outcome, o.Choose | BanTalk) or o.takes_a_pick(outcome):
            return "player"
        case o.Skip() | o.Reverse() | o.Again() | o.MissTurn() | o.ExtraTurn() | o.OutOfTurn():
            return "turns"
        case o.Draw() | o.Owe() | o.Forgive() | o.SwapHands() | o.PassHands() | o.GiveCard():
            return "hands"
        case o.Forbid() | o.Permit() | o.CountAs() | o.SwapSuits():
            return "returned"
    return "next"


def _particular_cards(looked_at: list[tuple[Spot, Cards]]) -> Hint | None:
    """For a rule that looks at one rank or one suit, and at no other cards."""
    match looked_at:
        case [(spot, Cards(kinds=(Kind(rank=rank, suit=suit),), but=()))] if spot in (THIS, TOP):
            place = "this" if spot == THIS else "on"
            if isinstance(rank, int):
                return Hint((f"{place}-rank",), rank=rank)
            return next((Hint((f"{place}-suit",), suit=each) for each in SUITS if each == suit), None)
    return None


def _features(rule: Rule, looked_at: list[tuple[Spot, Cards]]) -> Iterator[str]:
    for _, cards in looked_at:
        for kind in (*cards.kinds, *cards.but):
            if kind.rank in _TRAITS:
                yield _TRAITS[kind.rank]
            if kind.suit in ("red", "black"):
                yield "colours"
    for node in _deciding(rule):
        match node:
            case Same(feature=str(feature)) | Last(are=str(feature)) | Run(of=str(feature)) | Changes(of=feature):
                yield _LIKENESSES.get(feature, "values")
            case Gap():
                yield "distance"
            case Total():
                yield "values"
