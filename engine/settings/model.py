"""The base class of a game's settings."""

from collections.abc import Collection
from typing import ClassVar, Self

from pydantic import BaseModel


class GameSettings(BaseModel, frozen=True, extra="forbid"):
    kind: ClassVar[str]  # The game's name in `engine.games`.

    @property
    def sentences(self) -> tuple[str, ...]:
        """What people wrote into the settings. Each has an author, who can have it deleted, and may be a secret."""
        return ()

    def without_sentences(self, sentences: Collection[str]) -> Self:
        return self
