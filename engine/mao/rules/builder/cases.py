"""Finds a short, ordinary situation with cards in which rules do what is looked for. This runs in a worker.

First every card is tried on every top card, the most ordinary pairs first. If that finds nothing, made-up rounds are
played, and what they find is cut down to the fewest earlier deeds. A case is always a whole round from its first card,
so nothing that matters to it is hidden. Where a rule bans talk, the deed of a case may be talk.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from random import Random
from typing import Literal, NamedTuple

from engine.base.cards import ACE, JACK, JOKER, Card, pack
from engine.mao.rules import Deed, Duty, Effect, Memory, Rule, Rulebook, comparison, rulebook
from engine.mao.rules.model.conditions import Fact, Gap, Is, Last, Same
from engine.mao.rules.model.outcomes import PassHands
from engine.mao.rules.model.rule import Mode, walk
from engine.mao.rules.model.social import Social
from engine.mao.rules.model.terms import TOP, Changes, Measure, Node, Run, Since, Tally, Total, Value

Detail = Literal["earlier", "hand", "direction", "players", "own"]

PLAYERS, HAND = 4, 5
_PACK = pack()
_BUSY_RANKS = (7, 8, JACK, ACE)  # The base rules use these and the spades, which would muddle a case.
_LONGEST = 14  # Nobody would read more earlier deeds.
_DEEDS = 12_000
_PAIRS_COMPARED, _ROUNDS_COMPARED = 60, 12


class Case(NamedTuple):
    """A round from its first card up to a deed by seat 0."""

    first: Card
    before: tuple[Deed, ...]
    deed: Deed
    players: int = PLAYERS

    @property
    def top(self) -> Card:
        return next((deed.card for deed in reversed(self.before) if deed.card), self.first)


class Demand(NamedTuple):
    """What a player would notice of a verdict. Equal demands look alike, whichever rule made them."""

    allowed: bool = True
    duties: tuple[Duty, ...] = ()
    effects: tuple[Effect, ...] = ()
    cards: int = 0  # How many a draw takes.
    out_of_turn: bool = False
    owed: int = 0  # What it adds to the debt.
    counts_as: Card | None = None
    swaps_suits: bool = False
    suspends: bool = False
    tasks: tuple[Social, ...] = ()  # For talk, these are the bans in force.


Score = Callable[[Sequence[Demand]], int]  # How well a case with these demands serves. 0 is not at all.


class Search:
    """Judges cases under several sets of rules at once. With `fitting`, it asks only whether a card fits."""

    def __init__(self, rule_sets: Iterable[tuple[Rule, ...]], players: int = PLAYERS, *, fitting: bool = False) -> None:
        self._books, self._players, self._fitting = tuple(map(rulebook, rule_sets)), players, fitting
        rules = [rule for book in self._books for rule in book.rules]
        self.details = frozenset(detail for rule in rules for node in walk(rule) for detail in _details(node))
        self._reach = max(map(reach, rules), default=TOP)

    def demands(self, case: Case) -> tuple[Demand, ...] | None:
        """None if the case cannot arise under all the rules, or lacks an earlier card that one of them looks at."""
        memories: Sequence[Memory] | None = [book.begin(case.first, case.players) for book in self._books]
        for deed in case.before:
            memories = memories and self._after(memories, deed)
        return self._judged(memories, case.deed) if memories and self._is_long_enough(case.before) else None

    def best(self, score: Score) -> Case | None:
        """Talk is tried first, since a ban never shows in a play."""
        bans_talk = not self._fitting and any(book.bans_talk for book in self._books)
        return (self.best_of_kind(score, talk=True) if bans_talk else None) or self.best_of_kind(score, talk=False)

    def best_of_kind(self, score: Score, *, talk: bool) -> Case | None:
        def value(case: Case) -> int:
            if talk and "earlier" in self.details and not any(deed.card for deed in case.before):
                return 0  # A 7 that was turned up starts no silence, which nobody would expect.
            return score(demands) if (demands := self.demands(case)) else 0

        found = list(islice(filter(value, self._pairs(talk)), _PAIRS_COMPARED))
        is_settled_by_top = talk and not self.details and self._reach <= TOP
        if not (found or is_settled_by_top):
            cases = islice(filter(value, self._rounds(score, talk)), _ROUNDS_COMPARED)
            found = [_shortened(case, value) for case in cases]
        return min(found, key=lambda case: (len(case.before), _oddness(case), -value(case)), default=None)

    def _pairs(self, talk: bool) -> Iterator[Case]:
        if self._reach > TOP:
            return
        pairs = _ordinary_pairs(self._fitting)
        if talk:
            tops = *dict(pairs), JOKER
            yield from (Case(top, (), Deed("talk", 0, HAND, True), self._players) for top in tops)
        else:
            yield from (Case(top, (), Deed("play", 0, HAND, True, card), self._players) for top, card in pairs)

    def _rounds(self, score: Score, talk: bool) -> Iterator[Case]:
        random, players = Random(0), None if "players" in self.details else self._players
        usual = comparison.walk(random, _DEEDS // 4, players, usual=True)
        for table, place, _, is_usual in (*usual, *comparison.walk(random, _DEEDS, players)):
            if place % (_LONGEST + 1) == 0:
                clockwise = "direction" not in self.details or random.random() < 0.5
                case = Case(table.first, (), Deed("draw", 0, HAND, clockwise), table.players)
                memories: Sequence[Memory] = [book.begin(case.first, case.players) for book in self._books]
            deed = comparison.make_up(table, random, is_usual, case.top, 0, 1 if clockwise else -1)
            if self._fitting and not (deed.card and deed.card.suit and case.first.suit):
                continue
            case = case._replace(deed=deed._replace(kind="talk", card=None) if talk else deed)
            if self._is_long_enough(case.before) and score(self._judged(memories, case.deed)):
                yield case
            # An earlier penalty is the player's own, since no rule asks about another's.
            is_own = self._fitting or deed.kind == "penalty" or ("own" in self.details and random.random() < 0.5)
            earlier = deed._replace(seat=0 if is_own else 1, hand=HAND)
            if after := self._after(memories, earlier):
                memories, case = after, case._replace(before=(*case.before, earlier))

    def _is_long_enough(self, before: Sequence[Deed]) -> bool:
        return 1 + sum(deed.kind == "play" for deed in before) >= self._reach

    def _after(self, memories: Sequence[Memory], deed: Deed) -> list[Memory] | None:
        verdicts = [book.judge(memory, deed) for book, memory in zip(self._books, memories, strict=True)]
        return [each.memory for each in verdicts] if all(each.allowed for each in verdicts) else None

    def _judged(self, memories: Sequence[Memory], deed: Deed) -> tuple[Demand, ...]:
        pairs = zip(self._books, memories, strict=True)
        if self._fitting:
            return tuple(Demand(book.judge(memory, deed).allowed) for book, memory in pairs)
        return tuple(_demand(book, memory, deed) for book, memory in pairs)


def reach(rule: Rule) -> int:
    """How many cards must lie on the pile before all that the rule looks at exist."""
    return max((spot for node in walk(rule) for spot in _spots(node) if isinstance(spot, int)), default=TOP)


def _spots(node: Node) -> tuple[object, ...]:
    if isinstance(node, Same | Gap):
        return node.card, node.other
    if isinstance(node, Total | Last):
        return (node.count - 1,)
    return (node.card,) if isinstance(node, Is | Value) else ()


def _details(node: Node) -> Iterator[Detail]:
    """What a case must tell for this part of a rule, besides the card and the top card."""
    match node:
        case Measure(of="hand" | "hand-before"):
            yield "hand"
        case Measure(of="players"):
            yield "players"
        case Fact(that="clockwise" | "anticlockwise") | PassHands(side="next" | "previous"):
            yield "direction"
        case Fact(that="own"):
            yield "own"
        case Measure() | Fact() | Mode() | Run() | Changes() | Tally() | Since():
            yield "earlier"
        case _ if not all(isinstance(spot, int) for spot in _spots(node)):
            yield "earlier"


def _demand(book: Rulebook, memory: Memory, deed: Deed) -> Demand:
    verdict = book.judge(memory, deed)
    if not verdict.allowed:
        return Demand(allowed=False)
    after, laid = verdict.memory, verdict.memory.recent[0]
    return Demand(
        duties=tuple(sorted(each._replace(rule=0) for each in verdict.duties)),
        effects=tuple(sorted(each._replace(rule=0, seat=0) for each in verdict.effects)),
        cards=verdict.cards,
        out_of_turn=verdict.out_of_turn,
        owed=max(0, after.debt - (0 if deed.kind == "draw" else memory.debt)),
        counts_as=laid.card if deed.card and laid.card != laid.printed else None,
        swaps_suits=after.suits != memory.suits,
        suspends=after.suspender != memory.suspender,
        tasks=tuple(sorted((each.outcome for each in verdict.tasks), key=Node.model_dump_json)),
    )


def _shortened(case: Case, value: Callable[[Case], int]) -> Case:
    while shorter := next(filter(value, _cuts(case)), None):
        case = shorter
    return case


def _cuts(case: Case) -> Iterator[Case]:
    """The case from a later first card on, and then without each single deed."""
    before = case.before
    for at in reversed(range(len(before))):
        if card := before[at].card:
            yield case._replace(first=card, before=before[at + 1 :])
    yield from (case._replace(before=before[:at] + before[at + 1 :]) for at in range(len(before)))


def _oddness(case: Case) -> int:
    """Jokers and twins are at few tables."""
    cards = [case.first, *(deed.card for deed in (*case.before, case.deed) if deed.card)]
    return len(cards) - len({card for card in cards if card.suit})


def is_busy(card: Card) -> bool:
    return card.rank in _BUSY_RANKS or card.suit == "S"


@cache
def _ordinary_pairs(fitting: bool) -> list[tuple[Card, Card]]:
    """Each top card with each card. At a table, those that match come first."""

    def oddness(pair: tuple[Card, Card]) -> tuple[bool, bool, int, bool]:
        top, card = pair
        is_in_order = fitting or top.suit == card.suit or top.rank == card.rank
        return top == card, not is_in_order, sum(map(is_busy, pair)), top.rank == card.rank

    pairs = list(product(_PACK, _PACK))
    Random(0).shuffle(pairs)
    return sorted(pairs, key=oddness)
