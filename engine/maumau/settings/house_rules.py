"""House rules as typed data, with the same names in TOML, in presets and in recorded rounds."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter, field_validator, model_validator

from engine.maumau.settings.card_rule import GROUPS, CardRule
from engine.maumau.settings.card_table import CardTable, compile_cards, runde_ranks
from engine.settings.errors import InvalidSetting
from engine.settings.model import GameSettings
from engine.settings.units import Seconds

LONGEST_CALL = 14  # A row of call buttons must fit across a phone.

Points = Annotated[int, Field(ge=0, le=1000)]
_Word = Annotated[str, Field(min_length=1, max_length=LONGEST_CALL)]

_CARD_RULE = TypeAdapter(CardRule)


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
    seconds: Seconds = Field(default=5, ge=3, le=60)
    stand_in: Seconds = Field(default=90, ge=15, le=86_400)


class Calls(_Group, frozen=True):
    when: Literal["both", "second_last", "last", "none"] = "both"
    penalty: int = Field(default=1, ge=1, le=5)
    check: Literal["players", "referee"] = "players"
    grace: Seconds = Field(default=5, ge=0, le=15)
    false_catch: Literal["wait", "card"] = "wait"
    word: _Word | None = None  # In place of "Mau". People type it, so escape it.
    last_word: _Word | None = None  # In place of "Mau Mau". If only `word` is set, that serves for both.

    @property
    def has_two_words(self) -> bool:
        return self.word is None or self.last_word not in (None, self.word)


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
    def by_sign(self) -> dict[str, int]:
        return self.model_dump()


class Scoring(_Group, frozen=True):
    values: Values = Values()
    jack_doubles: bool = True
    play_on: bool = False
    bonus: Literal["none", "places", "hands"] = "none"
    mode: Literal["winner", "penalty"] = "winner"
    round_to: Literal[1, 5, 10] = 1


class MatchLength(_Group, frozen=True):
    rounds: int | None = Field(default=None, ge=1, le=100)  # Unset: one round, or as many as `target` takes.
    target: int | None = Field(default=None, ge=1, le=100_000)
    knockout: bool = False
    reset: Annotated[int, Field(ge=0, le=100_000)] | Literal["off"] = "off"


class HouseRules(GameSettings, frozen=True):
    """Change them with `engine.settings.presets.changed`: `model_copy` would carry stale caches over."""

    kind = "maumau"

    deck: Literal[32, 36, 52] = 32
    jokers: int = Field(default=0, ge=0, le=4)
    hand: int = Field(default=5, ge=1, le=10)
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
    match: MatchLength = MatchLength()
    packs: int | None = Field(default=None, ge=1, le=6)
    hand_for_two: int | None = Field(default=None, ge=1, le=10)
    draws: Annotated[int, Field(ge=1, le=10)] | Literal["until_fit"] = 1
    drawn: Literal["may", "must", "any"] = "may"
    opening: Literal["stays", "replaced", "played", "dealers_card"] = "stays"
    several: Literal["never", "plain", "all"] = "never"
    four_again: bool = False
    revive: Literal["never", "chain", "lap"] = "never"
    cards: dict[str, dict[str, Any]] = Field(default={})  # By a name in `GROUPS`: the fields that it sets.

    @field_validator("cards")
    @classmethod
    def _check_cards(cls, cards: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        """Put the entries in the order in which they apply, and drop the fields that are unset."""
        if unknown := cards.keys() - GROUPS.keys():
            raise InvalidSetting("unknown-card", f"cards.{min(unknown)}")
        checked = {}
        for name in filter(cards.__contains__, GROUPS):
            if given := {field: value for field, value in cards[name].items() if value is not None}:
                rule = _CARD_RULE.validate_python(given)
                checked[name] = {
                    field: getattr(rule, field) for field in CardRule.__dataclass_fields__ if field in given
                }
        return checked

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
                raise InvalidSetting("excluded", key, other=other, needed=needed)
        return self

    def __hash__(self) -> int:
        return hash(self.as_json)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A worker process gets the keys alone, and finds the table in its own cache."""
        return HouseRules.model_validate_json, (self.as_json,)

    @cached_property
    def as_json(self) -> str:
        return self.model_dump_json()

    @cached_property
    def card_table(self) -> CardTable:
        return compile_cards(self)

    @cached_property
    def runde_ranks(self) -> frozenset[int]:
        return runde_ranks(self.card_table) if self.runde else frozenset()
