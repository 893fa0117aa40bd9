"""One deed while it is being judged: what the rules can see, and what they have demanded so far."""

from engine.cards import Card
from engine.mao.language.evaluate.memory import Laid, Marks, Memory
from engine.mao.language.model.verdict import Deed, Duty, Effect


class Scene:
    __slots__ = (
        "allowed", "card", "counters", "deed", "drawn", "duties", "effects", "forgiven", "laid", "marks", "memory",
        "owed", "rule", "ruler", "suits", "suspender",
    )  # fmt: skip

    def __init__(self, memory: Memory, deed: Deed, laid: Laid | None, marks: Marks) -> None:
        self.memory, self.deed, self.laid = memory, deed, laid
        self.card: Card | None = laid.card if laid else None
        self.marks = marks  # With the card being played; the memory's are without it.
        self.rule = 0  # The one being applied.
        self.allowed = True
        self.ruler: int | None = None  # The newest rule that spoke on legality.
        self.duties: list[Duty] = []
        self.effects: list[Effect] = []
        self.drawn: int | None = None
        self.owed = 0
        self.forgiven = False
        self.counters, self.suits, self.suspender = memory.counters, memory.suits, memory.suspender

    @property
    def cards(self) -> int:
        """How many cards the deed takes. No rule's count lets a player off a debt."""
        if self.deed.kind != "draw":
            return 0
        return max(0 if self.forgiven else self.memory.debt, 1 if self.drawn is None else self.drawn)

    def last(self, count: int) -> list[Card]:
        """Up to `count` of the latest cards, oldest first."""
        cards = [self.card] if self.card else []
        return (cards + [laid.card for laid in self.memory.recent[: count - len(cards)]])[::-1]
