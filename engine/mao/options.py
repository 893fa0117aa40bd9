"""A Mao table's options as typed data, with the same names in TOML and in presets."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field

from engine.settings.keys import Seconds
from engine.settings.model import GameSettings

MAX_RULES = 40
_USUAL_DELAY = 30


class Options(GameSettings, frozen=True):
    kind = "mao"

    hand: Literal[7, 3, 5] = 7
    jokers: int = Field(default=0, ge=0, le=3)
    variant: Literal["classic", "dictator", "democracy"] = "classic"
    referee: Literal["helps", "on_appeal", "always", "never"] = "helps"
    delay: Annotated[Seconds, Field(ge=5, le=300)] | Literal["off"] | None = None  # Unset: no clock when alone.
    grace: Seconds = Field(default=5, ge=0, le=30)
    show_turn: bool = False
    talking: Literal["banned", "free"] = "banned"
    voice: bool = False
    secret_rules: int | None = Field(default=None, ge=0, le=5)  # Unset: two for a lone human, else none.
    base: tuple[str, ...] | None = Field(default=None, max_length=MAX_RULES, repr=False)  # Unset: the standard rules.
    stand_in: Seconds = Field(default=90, ge=15, le=86_400)  # With `delay` off.

    @property
    def turn_seconds(self) -> int | Literal["off"]:
        """How long a turn may take before the timer gives a card."""
        return self.delay or _USUAL_DELAY

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.base or ()

    def without_sentences(self, sentences: Collection[str]) -> Self:
        """If none of a group's own base rules is left, the standard ones apply."""
        left = tuple(text for text in self.sentences if text not in sentences)
        return self.model_copy(update={"base": left or None}) if self.base else self

    @property
    def longest_turn(self) -> float:
        return self.stand_in if self.delay == "off" else 0

    @property
    def has_equal_roles(self) -> bool:
        return self.variant != "dictator"

    @property
    def waits_for_done(self) -> bool:
        """Whether a person's card or draw is judged when they say that they are done, and not after the grace."""
        return self.is_slow or self.grace == 0

    @property
    def has_races(self) -> bool:
        """A race needs everyone there, with time to answer, and answers that the bot can time."""
        return not (self.waits_for_done or self.voice)

    def idle_keys(self) -> Collection[str]:
        return () if self.delay == "off" else ("stand_in",)

    @classmethod
    def preset_files(cls) -> Mapping[str, Mapping[str, object]]:
        gentle = {"referee": "always", "show_turn": True, "talking": "free"}
        return {
            "mao": {},
            "mao-first-time": {**gentle, "hand": 5},
            "mao-strict": {"delay": 10, "referee": "on_appeal"},
            "mao-slow": {**gentle, "delay": "off", "grace": 0, "stand_in": 86_400},
        }


PRESETS = Options.presets()
