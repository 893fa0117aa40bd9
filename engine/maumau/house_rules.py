"""House rules as typed data, with the same names in TOML, in presets and in recorded rounds."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from engine.cards import ACE, ALL_CARDS, JACK, KING, QUEEN, RANKS, Card, card_of
from engine.settings.errors import BadRules

Power = Literal["skip", "again", "may_again", "reverse", "stop", "king_only", "draw"]
Points = Annotated[int, Field(ge=0, le=1000)]


class _Group(BaseModel, frozen=True, extra="forbid"):
    pass


class Seven(_Group, frozen=True):
    draw: Literal[2, 1, 0] = 2
    stack: bool = True
    with_eight: bool = False
    after_draw: Literal["end", "any", "drawn"] = "end"


class Eight(_Group, frozen=True):
    effect: Literal["skip", "again", "draw", "none"] = "skip"
    stack: bool = False


class Nine(_Group, frozen=True):
    effect: Literal["none", "may_again", "reverse", "draw", "stop"] = "none"


class Jack(_Group, frozen=True):
    wish: bool = True
    wild: Literal["always", "plain", "never"] = "always"
    on_jack: bool = False
    finishes: bool = True


class Queen(_Group, frozen=True):
    effect: Literal["none", "king_only", "draw"] = "none"
    stack: bool = False
    after_draw: Literal["end", "any"] = "end"


class King(_Group, frozen=True):
    heart_draws: bool = False


class Ace(_Group, frozen=True):
    effect: Literal["none", "may_again", "again", "reverse", "skip"] = "none"


class Clock(_Group, frozen=True):
    seconds: int = Field(default=5, ge=3, le=60)
    stand_in: int = Field(default=90, ge=15, le=86_400)


class Calls(_Group, frozen=True):
    when: Literal["both", "second_last", "last", "none"] = "both"
    penalty: Literal[1, 2] = 1
    check: Literal["players", "referee"] = "players"
    grace: int = Field(default=5, ge=0, le=15)
    false_catch: Literal["wait", "card"] = "wait"


class Values(_Group, frozen=True, serialize_by_alias=True):
    two: Points = Field(default=1, alias="2")
    three: Points = Field(default=1, alias="3")
    four: Points = Field(default=1, alias="4")
    five: Points = Field(default=1, alias="5")
    six: Points = Field(default=1, alias="6")
    seven: Points = Field(default=1, alias="7")
    eight: Points = Field(default=2, alias="8")
    nine: Points = Field(default=3, alias="9")
    ten: Points = Field(default=4, alias="10")
    jack: Points = Field(default=20, alias="J")
    queen: Points = Field(default=5, alias="Q")
    king: Points = Field(default=6, alias="K")
    ace: Points = Field(default=11, alias="A")
    joker: Points = Field(default=20, alias="X")

    @cached_property
    def by_rank(self) -> dict[int, int]:
        return {RANKS.get(sign, 0): points for sign, points in self.model_dump().items()}


class Scoring(_Group, frozen=True):
    values: Values = Values()
    jack_doubles: bool = True
    play_on: bool = False
    bonus: Literal["none", "places", "hands"] = "none"


class Match(_Group, frozen=True):
    rounds: int | None = Field(default=None, ge=1, le=100)  # Unset: one round, or as many as `target` takes.
    target: int | None = Field(default=None, ge=1, le=100_000)


class HouseRules(_Group, frozen=True):
    """Change them with `engine.presets.changed`: `model_copy` would carry stale caches over."""

    deck: Literal[32, 36, 52] = 32
    jokers: int = Field(default=0, ge=0, le=3)
    hand: int = Field(default=5, ge=3, le=7)
    refill: Literal["shuffle", "turn_over"] = "shuffle"
    must_play: bool = False
    play_drawn: bool = True
    seven: Seven = Seven()
    eight: Eight = Eight()
    nine: Nine = Nine()
    jack: Jack = Jack()
    queen: Queen = Queen()
    king: King = King()
    ace: Ace = Ace()
    reverse_skips_with_two: bool = True
    start_card: bool = True
    grace_lap: bool = False
    runde: bool = False
    final_draw: bool = False
    five_seconds: bool = False
    clock: Clock = Clock()
    talk: Literal["free", "no_questions", "silent"] = "free"
    calls: Calls = Calls()
    scoring: Scoring = Scoring()
    match: Match = Match()

    @model_validator(mode="after")
    def _check_needs(self) -> Self:
        seven = self.seven
        needs = (
            (self.jokers > 0 and self.deck != 52, "jokers", "deck", "52"),
            (seven.with_eight and seven.draw == 0, "seven.with_eight", "seven.draw", "2"),
            (seven.with_eight and not seven.stack, "seven.with_eight", "seven.stack", "true"),
            (seven.with_eight and self.eight.effect != "draw", "seven.with_eight", "eight.effect", '"draw"'),
            (seven.after_draw == "drawn" and seven.draw != 1, "seven.after_draw", "seven.draw", "1"),
            (seven.after_draw == "drawn" and seven.stack, "seven.after_draw", "seven.stack", "false"),
        )
        for unmet, key, other, needed in needs:
            if unmet:
                raise BadRules("excluded", key, other=other, needed=needed)
        return self

    @cached_property
    def powers(self) -> dict[Card, Power]:
        """The effect of each card that has one. A jack's and a joker's are not listed: they concern fitting."""
        by_rank: dict[int, Power | Literal["none"]] = {
            7: "draw" if self.seven.draw else "none",
            8: self.eight.effect,
            9: self.nine.effect,
            QUEEN: self.queen.effect,
            ACE: self.ace.effect,
        }
        powers = {card: power for card in ALL_CARDS if (power := by_rank.get(card.rank, "none")) != "none"}
        if self.king.heart_draws:
            powers[card_of(KING, "H")] = "draw"
        return powers

    def debt_of(self, card: Card) -> int:
        """What a card whose power is `draw` adds to the debt."""
        return {7: self.seven.draw, QUEEN: 3, KING: 3}.get(card.rank, 1)

    def is_special(self, card: Card) -> bool:
        return card in self.powers or card.rank == JACK or card.suit is None

    @cached_property
    def runde_ranks(self) -> frozenset[int]:
        special = {card.rank for card in ALL_CARDS if self.is_special(card)}
        if self.queen.effect == "king_only":
            special.add(KING)
        return frozenset(RANKS.values()) - special if self.runde else frozenset()


PRESETS = {
    "standard": HouseRules(),
    "school": HouseRules(must_play=True, eight=Eight(effect="none"), scoring=Scoring(jack_doubles=False)),
    "basic": HouseRules(
        must_play=True,
        seven=Seven(stack=False),
        jack=Jack(wild="plain"),
        play_drawn=False,
        calls=Calls(when="last"),
        hand=6,
    ),
    "blitz": HouseRules(five_seconds=True, talk="silent", calls=Calls(check="referee")),
    "tavern": HouseRules(
        nine=Nine(effect="reverse"),
        ace=Ace(effect="again"),
        king=King(heart_draws=True),
        runde=True,
        final_draw=True,
        scoring=Scoring(play_on=True, bonus="places"),
        match=Match(target=200),
    ),
}
