"""Climb, a third game that exists only in the tests. It shows all that a new game has to bring.

Play a card that is at least as high as the top card, or any card on a king. Otherwise draw one. The first out wins.
"""

from dataclasses import dataclass

from pydantic import Field

from cogs.core.base import Cog, action
from cogs.table.screens.game import GameScreens
from cogs.ui import common
from cogs.ui.components import lines, row, rows, screen
from cogs.ui.ids import component_id
from engine.base.cards import KING, Card, pack
from engine.base.events import Event, Refused, Wait
from engine.base.round import Round, RoundView, deal_out
from engine.settings.model import GameSettings
from engine.table.game import Game, GameView
from engine.table.moves import PING_SECONDS, Move, PersonsMove, Ping, count_move, dealt_seat
from engine.table.state import GameState

MESSAGES = """
game-climb = Climb
preset-climb = Usual
preset-climb-hint = Three cards each
button-climb-draw = Draw
refused-too-low = That card is too low.
"""


class Rules(GameSettings, frozen=True):
    kind = "climb"

    hand: int = Field(default=3, ge=1, le=4)


@dataclass(kw_only=True, repr=False)
class ClimbRound(Round):
    rules: Rules

    def fits(self, card):
        return self.top.rank == KING or card.rank >= self.top.rank


@dataclass(kw_only=True, repr=False)
class State(GameState):
    rules: Rules
    round: ClimbRound | None = None


def take_turn(step, seat, card, *, stand_in=False):
    round = step.table.game.round = step.table.game.round.copy()
    if seat != round.turn:
        raise Refused("not-your-turn")
    if card is None:
        round.give(seat, 1)
    elif card in round.hands[seat] and round.fits(card):
        round.lay(seat, card)
    else:
        raise Refused("too-low")
    if not round.hands[seat]:
        round.places, round.over = (seat,), True
    round.turn = round.after(seat)
    step.events.append(Event("play" if card else "draw", seat, card))
    step.on_turn = True
    count_move(step, seat, stand_in=stand_in)


class Turn(PersonsMove):
    counter: str
    card: Card | None

    def carry_out(self, step):
        take_turn(step, dealt_seat(step.table, self.by, self.counter), self.card)


class AutomaticTurn(Move):
    seat: int

    def carry_out(self, step):
        round = step.table.game.round
        card = next(filter(round.fits, round.hands[self.seat]), None)
        take_turn(step, self.seat, card, stand_in=step.table.players[self.seat].present)


class Climb(Game):
    STATE = State

    def deal(self, step):
        table, rules = step.table, step.table.game.rules
        hands, top, stock = deal_out(pack(), len(table.players), rules.hand, step.seed)
        turn = (table.dealer + 1) % len(hands)
        table.game.round = ClimbRound(rules=rules, hands=hands, stock=stock, pile=(top,), turn=turn, seed=step.seed)

    def view(self, table, person, seat, *, brief):
        round = table.game.round
        seen = round and RoundView(
            seat=seat,
            hand=() if seat is None else round.hands[seat],
            counts=tuple(map(len, round.hands)),
            top=round.top,
            turn=round.turn,
            places=round.places,
            blocked=False,
        )
        return GameView(rules=table.game.rules, round=seen)

    def dealt_rules(self, table):
        return (table.game.round or table.game).rules

    def awaited(self, table):
        return table.game.round.turn if table.phase == "playing" else None

    def stand_in(self, seat):
        return AutomaticTurn(seat)

    def stand_in_seconds(self, table):
        return 60

    def waits(self, table):
        seat = self.awaited(table)
        return [Wait(PING_SECONDS, Ping(seat), table.turns)] if seat is not None and table.players[seat].present else []


class ClimbScreens(GameScreens):
    def board(self):
        return screen(self._status(), row(common.button(self.table, self.style, "hand")))

    def hand(self, hand_state):
        table, style = self.table, self.style
        cards = [
            style.card_button(card, component_id(table.id, "climb", table.counter, card))
            for card in self.game.round.hand
        ]
        draw = common.button(table, style, "climb-draw", table.counter)
        controls = row(draw, common.button(table, style, "refresh"), common.button(table, style, "more"))
        return screen(lines((self._status(), hand_state.note)), *rows(cards, 4), controls)

    def round_details(self, seat):
        return []

    def _status(self):
        round = self.game.round
        seats = common.seat_lines(self.table, self.style, round.counts, round.turn)
        return lines((f"## {self.style.card(round.top)}", *seats))


class ClimbPlay(Cog):
    @action("climb")
    async def play(self, tap):
        await self.take_turn(tap, Turn(tap.user, tap.arg(0), tap.card(1)))

    @action("climb-draw")
    async def draw(self, tap):
        await self.take_turn(tap, Turn(tap.user, tap.arg(0), None))


PARTS = (Rules, Climb, ClimbScreens, ClimbPlay)
