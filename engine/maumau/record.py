"""Recorded rounds: the deal and the moves, from which `apply` gives everything else."""

from typing import NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from engine.cards import Card
from engine.maumau.house_rules import HouseRules
from engine.maumau.legality import legal_moves
from engine.maumau.moves import Play, TurnMove
from engine.maumau.notation import read_move
from engine.maumau.play import apply, set_up
from engine.maumau.state import MauMauRound
from engine.protocol import Refused
from engine.round import MAX_PLAYERS, MIN_PLAYERS, Hand


class Record(BaseModel, frozen=True):
    id: str | int = ""
    rules: HouseRules = HouseRules()
    hands: tuple[Hand, ...] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS, repr=False)
    top: Card
    stock: tuple[Card, ...] = Field(repr=False)
    moves: tuple[str, ...] = ()
    dealer: int | None = Field(default=None, ge=0)  # Unset: the last seat.
    seed: int = Field(default=0, repr=False)  # Decides every shuffle of the pile.

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        if not all(self.hands):
            raise ValueError("every hand needs at least one card")
        if self.dealer is not None and self.dealer >= len(self.hands):
            raise ValueError(f"dealer must be a seat from 0 to {len(self.hands) - 1}")
        return self

    def opening(self) -> MauMauRound:
        dealer = len(self.hands) - 1 if self.dealer is None else self.dealer
        return set_up(self.rules, self.hands, self.top, self.stock, dealer, self.seed)


class Replay(NamedTuple):
    round: MauMauRound
    offers: tuple[str, ...]  # Before each move: the seat on turn and what it might do.


class IllegalMove(Exception):
    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index, self.reason = index, reason


def replay(record: Record) -> Replay:
    round, offers = record.opening(), []
    for index, text in enumerate(record.moves):
        offers.append(" ".join([f"{round.turn}:", *dict.fromkeys(map(_offer, legal_moves(round)))]))
        try:
            round, _ = apply(round, read_move(text))
        except (Refused, ValueError) as error:
            raise IllegalMove(index, str(error)) from None
    return Replay(round, tuple(offers))


def _offer(move: TurnMove) -> str:
    return move.card + "!" * move.runde if isinstance(move, Play) else type(move).__name__.lower()
