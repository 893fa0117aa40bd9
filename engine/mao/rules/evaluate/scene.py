"""One deed while it is being judged: what the rules can see, and what they have demanded so far."""

from engine.base.cards import Card
from engine.mao.rules.evaluate.memory import Laid, Marks, Memory, Task
from engine.mao.rules.model.verdict import Deed, Duty, Effect


class Scene:
    __slots__ = (
        "allowed", "card", "counters", "deed", "drawn", "duties", "effects", "forgiven", "laid", "marks", "memory",
        "out_of_turn", "owed", "rule", "ruler", "suits", "suspender", "tasks",
    )  # fmt: skip

    def __init__(self, memory: Memory, deed: Deed, laid: Laid | None, marks: Marks) -> None:
        self.memory, self.deed, self.laid = memory, deed, laid
        self.card: Card | None = laid.card if laid else None
        self.marks = marks  # These include the card being played; `memory.marks` do not.
        self.rule = 0  # The index of the rule that is being applied.
        self.allowed = True
        self.out_of_turn = False
        self.ruler: int | None = None  # The newest rule that permitted or forbade the card.
        self.duties: list[Duty] = []
        self.effects: list[Effect] = []
        self.tasks: tuple[Task, ...] = ()
        self.drawn: int | None = None
        self.owed = 0
        self.forgiven = False
        self.counters, self.suits, self.suspender = memory.counters, memory.suits, memory.suspender

    @property
    def cards(self) -> int:
        """How many cards the player draws. A rule that sets a smaller count does not reduce a debt."""
        if self.deed.kind != "draw":
            return 0
        return max(0 if self.forgiven else self.memory.debt, 1 if self.drawn is None else self.drawn)

    def last(self, count: int) -> list[Card]:
        """Up to `count` of the latest cards, oldest first."""
        cards = [self.card] if self.card else []
        return (cards + [laid.card for laid in self.memory.recent[: count - len(cards)]])[::-1]
