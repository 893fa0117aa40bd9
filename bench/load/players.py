"""Simulated players. They know only what their messages show, and parse as little of that as they can."""

import asyncio
import math
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from random import Random

from bench.load.world import LoadWorld
from cogs.ui.components import ButtonColour
from cogs.ui.ids import component_id
from tests.fake_discord.components import BUTTON, CONTAINER, TEXT_DISPLAY
from tests.fake_discord.driver import User
from tests.fake_discord.model import Body, Callback, Flag, Json, StoredMessage, Trigger

_SEATING_AT_ONCE = 20
_MOST_TAPS_FOR_A_MOVE = 6
# Each finds a seat's mark for being on turn, and its number of cards.
_IN_COUNTS = re.compile(r"(\*\*|)\w+\u00a0\((\d+)\)")
_ON_THE_BOARD = re.compile(r"\w(\*\*|) · (\d+) card")


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)  # Infinite for a tap that got no answer within 3 s.
    deferred: int = 0
    moves: int = 0  # Plays, draws and passes that were answered with the next state.
    rounds: int = 0
    due: Counter[str] = field(default_factory=Counter)  # Refreshes, by kind of message.
    fresh: Counter[str] = field(default_factory=Counter)  # The refreshes that arrived before the next move.

    @property
    def late(self) -> int:
        return self.latencies.count(math.inf)

    def percentile_ms(self, share: float) -> float:
        return sorted(self.latencies)[math.ceil(share * len(self.latencies)) - 1] * 1000

    def share(self, kind: str) -> float:
        return self.fresh[kind] / self.due[kind] if self.due[kind] else math.nan


class Party:
    """The people in one channel."""

    def __init__(self, world: LoadWorld, seats: int) -> None:
        self.world, self.channel = world, world.new_channel()
        self.users = [world.user(f"{letter}{len(world.state.channels)}") for letter in "ABCD"[:seats]]
        self.tally = Tally()
        self.busy = False

    async def tap(self, user: User, message: StoredMessage, button: Json) -> bool:
        """Tap a button. Returns whether the bot answered by updating the message, without deferring."""
        tally, data = self.tally, {"custom_id": button["custom_id"], "component_type": BUTTON}
        sent = await self.world.interactions.send(Trigger.COMPONENT, "tap", user.account, self.channel, message, data)
        tally.latencies.append(sent.latency or math.inf)
        tally.deferred += sent.callback is Callback.DEFER_UPDATE
        return sent.callback is Callback.UPDATE

    async def sit_down(self) -> None:
        raise NotImplementedError

    async def move(self) -> None:
        raise NotImplementedError


class Clicker(Party):
    """One person who taps the single button of the do-nothing bot."""

    async def sit_down(self) -> None:
        reply = await self.users[0].slash(self.channel, "maumau start")
        self._message = self.world.state.message(self.channel, reply.message.id)
        self._button = _buttons(self._message)[0]

    async def move(self) -> None:
        await self.tap(self.users[0], self._message, self._button)


class Players(Party):
    """Mau-Mau players who play the first card that fits, make their calls, and always want a rematch."""

    def __init__(self, world: LoadWorld, seats: int) -> None:
        super().__init__(world, seats)
        self.board = world.messages.create(self.channel, Body({"flags": Flag.V2}))
        self.moves = 0
        self._hands: dict[User, StoredMessage] = {}
        self._last = self.users[-1]  # Whoever was answered last has the most recent hand.
        self._moved = False

    async def sit_down(self) -> None:
        """Each taps My hand on the table, whose id is that of its channel."""
        messages = self.world.state.messages[self.channel.id].values()
        for user in self.users:
            await self.tap(user, self.board, {"custom_id": component_id(self.channel.id, "hand")})
            while not (hand := next((each for each in messages if each.only_for is user.account), None)):
                if not await self.world.change_in(self.channel, 30):
                    raise TimeoutError("My hand brought no hand")
            self._hands[user] = hand

    async def move(self) -> None:
        """Make one move, with the taps that it needs: a call, a wish, or ↻ on a hand that has not been refreshed."""
        if self._moved:
            self._note_what_is_fresh()
        self._moved = False
        for _ in range(_MOST_TAPS_FOR_A_MOVE):
            user, button = self._next_tap()
            before = _counter(self._hands[user])
            if not await self.tap(user, self._hands[user], button):
                return
            self._last = user
            after = _counter(self._hands[user])
            if _action(button) in ("card", "wish", "draw", "pass") and after != before:
                self._moved = after is not None
                self.moves += 1
                self.tally.moves += 1
                self.tally.rounds += after is None
                return

    def _next_tap(self) -> tuple[User, Json]:
        news = self._hands[self._last]
        if _counter(news) is None:
            user = self.users[(self.users.index(self._last) + 1) % len(self.users)]
            offered = _offered(self._hands[user])
            return user, offered.get("deal") or offered["refresh"]
        user = self._on_turn()
        hand = self._hands[user]
        offered = _offered(hand)
        if _counts(hand) != _counts(news):
            return user, offered.get("refresh") or offered["back"]
        if "wish" in offered:
            return user, offered["wish"]
        if "card" in offered:
            held = sum(_action(button) == "card" for button in _buttons(hand))
            call = (offered.get("mau") or offered.get("maumau")) if held <= 2 else None
            return user, call if call and call["style"] != ButtonColour.GREEN else offered["card"]
        return user, next(offered[action] for action in ("pass", "draw", "refresh") if action in offered)

    def _on_turn(self) -> User:
        counts = _counts(self._hands[self._last])
        return next(user for user in self.users if f"**{user.name}" in counts)

    def _note_what_is_fresh(self) -> None:
        news, on_turn = _counts(self._hands[self._last]), self._on_turn()
        fresh = [("tables", _IN_COUNTS.findall(news) == _ON_THE_BOARD.findall(_text(self.board)))]
        for user, hand in self._hands.items():
            if user is not self._last:
                fresh.append(("next hands" if user is on_turn else "other hands", _counts(hand) == news))
        for kind, is_fresh in fresh:
            self.tally.due[kind] += 1
            self.tally.fresh[kind] += is_fresh


async def seat(parties: Iterable[Party]) -> None:
    async def seat_waiting() -> None:
        for party in waiting:
            await party.sit_down()

    waiting = iter(parties)
    await asyncio.gather(*(seat_waiting() for _ in range(_SEATING_AT_ONCE)))


async def play(parties: list[Party], rate: float, seconds: float) -> Tally:
    """Open loop: each table's moves fall due at its own fixed times, however slow the bot is.

    Only a table that still waits for the answer to its last tap lets a move go by.
    """
    tally, period, random = _new_tally(parties), len(parties) / rate, Random(0)
    phases = sorted(random.uniform(0, period) for _ in parties)
    start = time.monotonic()
    async with asyncio.TaskGroup() as moves:
        for lap in range(math.ceil(seconds / period)):
            for phase, party in zip(phases, parties, strict=True):
                if (due := lap * period + phase) >= seconds:
                    break
                if (wait := start + due - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                if not party.busy:
                    party.busy = True
                    moves.create_task(_move(party))
    return tally


async def play_rounds(parties: list[Party], rounds: int) -> Tally:
    """Closed loop: each table moves again as soon as it has its answer."""

    async def keep_moving(move: Callable[[], Awaitable[None]]) -> None:
        while tally.rounds < rounds:
            await move()

    tally = _new_tally(parties)
    await asyncio.gather(*(keep_moving(party.move) for party in parties))
    return tally


def _new_tally(parties: list[Party]) -> Tally:
    tally = Tally()
    for party in parties:
        party.tally = tally
    return tally


async def _move(party: Party) -> None:
    await party.move()
    party.busy = False


def _parts(message: StoredMessage) -> list[Json]:
    """A hand has no frame around its parts."""
    outer = message.data["components"]
    return outer[0]["components"] if outer[0]["type"] == CONTAINER else outer


def _buttons(message: StoredMessage) -> list[Json]:
    inner = [each for part in _parts(message) for each in (*part.get("components", ()), part.get("accessory", part))]
    return [each for each in inner if each["type"] == BUTTON]


def _action(button: Json) -> str:
    return button["custom_id"].split(":")[2]


def _offered(hand: StoredMessage) -> dict[str, Json]:
    """The first button for each action."""
    return {_action(button): button for button in reversed(_buttons(hand)) if not button.get("disabled")}


def _counter(hand: StoredMessage) -> str | None:
    """The id of the hand's Draw button, which changes with each move of its owner. None between rounds."""
    return next((button["custom_id"] for button in _buttons(hand) if _action(button) == "draw"), None)


def _text(message: StoredMessage) -> str:
    firsts = (part.get("components", [part])[0] for part in _parts(message))
    return "\n".join(each["content"] for each in firsts if each["type"] == TEXT_DISPLAY)


def _counts(hand: StoredMessage) -> str:
    """The hand's last line, with everyone's number of cards and whose turn it is. Every move changes it."""
    return _text(hand).rpartition("\n")[2]
