"""The state of a table. It is saved whole after every move, so it stays small: the record lives in the events."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from engine.mao.evening import Evening
from engine.maumau.match import Match
from engine.players.maumau import Level
from engine.protocol import Event, Language, Refused

Phase = Literal["lobby", "playing", "between", "closed"]
Suits = Literal["french", "german"]
Motion = Literal["stop", "out", "strike"]

AWAY_AFTER = 2  # Turns in a row that the stand-in took.


@dataclass(frozen=True, kw_only=True, slots=True, repr=False)
class Player:
    """Everything here is public."""

    id: int  # A person's user id. Computer players count down from -1.
    name: str = ""
    level: Level | None = None  # Only a computer player has one.
    score: int = 0
    moves: int = 0  # In this round.
    missed: int = 0
    left: bool = False  # The seat is kept until the next deal, so that nobody else's number changes.
    ready: bool = False  # For the next deal.
    pings: bool = True
    new: bool = False  # To Mao.

    @property
    def away(self) -> bool:
        return self.missed >= AWAY_AFTER

    @property
    def present(self) -> bool:
        """A person who is at the table."""
        return self.level is None and not self.left and not self.away


class Vote(NamedTuple):
    by: int
    motion: Motion
    target: int = 0  # A player's id, or a rule's number.


@dataclass(kw_only=True, repr=False)
class Table:
    """As in a round, every field but `game` is immutable, and a reducer changes only its own copy."""

    id: int
    guild: int
    channel: int
    game: Annotated[Match | Evening, Field(discriminator="kind")]
    language: Language
    suits: Suits = "french"
    players: tuple[Player, ...]  # By seat. Those beyond the round's hands wait for the next deal.
    host: int
    phase: Phase = "lobby"
    version: int = 0
    dealt: int = 0  # The number of this round.
    dealer: int = -1
    turns: int = 0  # How often play has passed to another seat.
    touched: int = 0  # The version that a person last made.
    log: tuple[Event, ...] = ()  # The last few.
    deal_asked: bool = False
    votes: tuple[Vote, ...] = ()
    banned: tuple[int, ...] = ()
    paused: bool = False
    resting: bool = False
    put_away: bool = False

    @property
    def in_round(self) -> int:
        """How many seats were dealt in."""
        return len(self.game.round.hands) if self.game.round else 0

    @property
    def running(self) -> bool:
        """Whether clocks and computer players run."""
        return not (self.phase == "closed" or self.paused or self.resting or self.put_away)

    def find(self, player_id: int) -> int | None:
        """The seat of a player, even of one who has left."""
        return next((seat for seat, player in enumerate(self.players) if player.id == player_id), None)

    def seat_of(self, player_id: int) -> int | None:
        seat = self.find(player_id)
        return None if seat is None or self.players[seat].left else seat

    def seated(self, player_id: int) -> int:
        seat = self.seat_of(player_id)
        if seat is None:
            raise Refused("not-seated")
        return seat

    def staying(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    def present(self) -> list[Player]:
        return [player for player in self.players if player.present]

    def counter(self, seat: int) -> str:
        """Changes with the seat's every move, and with every deal. A hand's buttons carry it."""
        return f"{self.dealt}.{self.players[seat].moves}"

    def change(self, seat: int, **changes: Any) -> None:
        self.players = (*self.players[:seat], replace(self.players[seat], **changes), *self.players[seat + 1 :])

    def change_all(self, **changes: Any) -> None:
        self.players = tuple(replace(player, **changes) for player in self.players)
