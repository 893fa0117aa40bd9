"""How a temperament shows at Mao. It bends the level's chances, and picks among the cards that seem allowed."""

from collections.abc import Callable
from typing import NamedTuple

from engine.base.cards import Card
from engine.base.events import Temperament
from engine.mao.rules import Verdict


class Manner(NamedTuple):
    """`accuses` and `appeals` are roots of the level's zeal, so the levels keep their order and `hard` never fails."""

    likes: Callable[[Card, Card, Verdict], bool]  # A card on a top card, given what the known rules make of it.
    dares: float = 1  # A factor on the chance that it tries a card which it thinks forbidden.
    accuses: float = 1
    appeals: float = 1


def _attacks(card: Card, top: Card, verdict: Verdict) -> bool:
    return verdict.memory.debt > 0 or any(each.kind != "choose" for each in verdict.effects)


MANNERS: dict[Temperament | None, Manner] = {
    None: Manner(lambda card, top, verdict: False),
    "bold": Manner(_attacks, dares=2, appeals=3),
    "careful": Manner(lambda card, top, verdict: not verdict.duties, dares=0.5, accuses=0.6, appeals=0.6),
    "mischievous": Manner(lambda card, top, verdict: card.suit != top.suit, dares=1.5),
    "strict": Manner(lambda card, top, verdict: card.suit == top.suit, accuses=3),
}
