"""A Mao table's options as typed data, with the same names in TOML and in presets."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

MAX_RULES = 40


class Options(BaseModel, frozen=True, extra="forbid"):
    hand: Literal[7, 3, 5] = 7
    jokers: int = Field(default=0, ge=0, le=3)
    variant: Literal["classic", "dictator", "democracy"] = "classic"
    referee: Literal["helps", "on_appeal", "always", "never"] = "helps"
    delay: Annotated[int, Field(ge=5, le=300)] | Literal["off"] = 30
    grace: int = Field(default=10, ge=0, le=30)
    show_turn: bool = False
    talking: Literal["banned", "free"] = "banned"
    voice: bool = False
    secret_rules: int | None = Field(default=None, ge=0, le=5)  # Unset: two for a lone human, else none.
    base: tuple[str, ...] | None = Field(default=None, max_length=MAX_RULES)  # Sentences. Unset: the standard list.


PRESETS = {
    "mao": Options(),
    "mao-first-time": Options(referee="always", show_turn=True, talking="free", hand=5),
    "mao-strict": Options(delay=10, referee="on_appeal"),
}
