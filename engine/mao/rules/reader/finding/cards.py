"""The patterns for sets of cards, such as "a red 9 or 10"."""

from collections.abc import Container
from typing import Any

from engine.base.cards import KING, SUITS, Card
from engine.mao.rules.model.card_sets import MEMBERS, SHADES, WITH_JOKER
from engine.mao.rules.model.terms import Kind
from engine.mao.rules.reader.finding.chart import sequence, tight
from engine.mao.rules.syntax.drafts import Mention, listed_kinds

CardSet = frozenset[Card]
Mentions = tuple[Mention, ...]

_ARTICLE = "a|the|every|another?"


def members(kinds: Mentions) -> CardSet:
    return frozenset().union(*(MEMBERS[kind] for kind in listed_kinds(*kinds)))


def ranks(wanted: Container[int]) -> CardSet | None:
    return frozenset(card for card in WITH_JOKER if card.suit and card.rank in wanted) or None


def _one(rank: Any = None, suit: Any = None, rank_first: bool = True) -> Mentions:
    return (Mention(Kind(rank=rank, suit=suit), True, rank_first),)


def _both_shades(shade: str, shade2: str, rank: Any) -> Mentions | None:
    alike = (shade in SUITS) == (shade2 in SUITS)
    return (*_one(rank, shade), *_one(rank, shade2)) if alike else None


def _longer(commas: Mentions, kind: Mentions, a: bool = False) -> Mentions:
    return (*commas, *(mention._replace(bare=mention.bare and not a) for mention in kind))


def _run_on(kinds: Mentions, rank: int) -> Mentions | None:
    """Ranks with nothing between them, as in "J Q K"."""
    return (*kinds, *_one(rank)) if all(each.kind.suit is None and each.kind.rank != rank for each in kinds) else None


def _range(rank: int, rank2: int) -> CardSet | None:
    """An ace at the top of a range, as in "10 to ace", comes after the king."""
    return ranks((*range(rank, KING + 1), 1) if rank2 == 1 < rank else range(rank, rank2 + 1))


def _beyond(way: str, rank: int) -> CardSet | None:
    return ranks({"higher": range(rank + 1, KING + 1), "lower": range(rank)}.get(way, ()))


def _both(cards: CardSet, cards2: CardSet) -> CardSet | None:
    return None if cards <= cards2 or cards2 <= cards else cards & cards2 or None


PATTERNS = (
    tight("shade", "suit|colour", lambda suit: suit),
    tight("kind", "rank", lambda rank: _one(rank)),
    tight("kind", "rank card", lambda rank: _one(rank)),
    tight("kind", "trait card?", lambda trait: _one(trait)),
    tight("kind", "shade feature:suit? card?", lambda shade: _one(suit=shade)),
    tight("kind", "shade rank|trait card?", lambda shade, rank: _one(rank, shade, rank_first=False)),
    tight("kind", "rank|trait card? of? shade card?", lambda rank, shade: _one(rank, shade)),
    tight("kind", "shade or|and shade2 rank|trait card?", _both_shades),
    tight("kind", "shade|trait anaphor", lambda shade: _one(suit=shade) if shade in SHADES else _one(shade)),
    sequence("kind", "card of|at? feature:rank? rank", lambda rank: _one(rank)),
    sequence("kind", "card of|at feature? shade", lambda shade: _one(suit=shade)),
    tight("kind", "feature:rank rank", lambda rank: _one(rank)),
    tight("kinds", "kind", lambda kind: kind),
    tight("joiner", "comma? or|and", lambda: True),
    tight("joiner", "comma", lambda: True),
    tight("kinds", "kinds rank", _run_on),
    tight("commas", "kind", lambda kind: kind),
    tight("commas", f"commas comma {_ARTICLE} kind", _longer),
    tight("kinds", f"commas comma {_ARTICLE} kind", _longer),
    tight("kinds", f"commas comma? or|and {_ARTICLE} kind", _longer),
    tight("kinds", f"kinds or|and {_ARTICLE} kind", lambda kinds, kind, a=False: _longer(kinds, kind, a)),
    tight("range", "rank to a|the? rank2", _range),
    sequence("range", "between rank and rank2", _range),
    tight("range", "rank card? or_more", lambda rank: ranks(range(rank, KING + 1))),
    tight("range", "rank card? or_less", lambda rank: ranks(range(rank + 1))),
    sequence("range", "least rank", lambda rank: ranks(range(rank, KING + 1))),
    sequence("range", "most rank", lambda rank: ranks(range(rank + 1))),
    sequence("range", "way than rank", _beyond),
    sequence("range", "way rank", _beyond),
    sequence("range", "multiple number", lambda number: (number > 1 and ranks(range(0, KING + 1, number))) or None),
    sequence("range", "number multiple", lambda number: (number > 1 and ranks(range(0, KING + 1, number))) or None),
    tight("range", "high card|feature:rank|anaphor?", lambda high: ranks(range(high, KING + 1))),
    tight("range", "low card|feature:rank|anaphor?", lambda low: ranks(range(low + 1))),
    sequence("range", "high|low card|feature:rank? comma|then|is? example|so? range", lambda range: range),
    sequence("cards", "anything|card|feature:rank? is? range", lambda range: range),
    sequence("cards", "card at|of feature:rank? range", lambda range: range),
    tight("cards", "kinds", members),
    tight("cards", "kinds of shade", lambda kinds, shade: members(kinds) & MEMBERS[Kind(suit=shade)] or None),
    tight("cards", "trait cards", lambda trait, cards: MEMBERS[Kind(rank=trait)] & cards or None),
    sequence("cards", "cards of? range", lambda cards, range: cards & range or None),
    tight("cards", "range of? shade", lambda range, shade: range & MEMBERS[Kind(suit=shade)] or None),
    sequence("cards", "cards card? is|of cards2", _both),
    tight("cards", "range cards", lambda range, cards: _both(range, cards)),
    tight("cards", "non cards", lambda cards: WITH_JOKER - cards or None),
    sequence("cards", "anything|card except cards", lambda cards: WITH_JOKER - cards or None),
    sequence(
        "cards", "cards comma? except at? cards2", lambda cards, cards2: (cards & cards2 and cards - cards2) or None
    ),
)
