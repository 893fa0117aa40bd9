"""People who play both games over the wire. They know only what their messages show, in English.

    table = await Table.open(world, "maumau", seats=3)
    await table.play_out()

For a pace of your own, call `table.step()`, or tap what `table.next_tap()` returns.
"""

import asyncio
import itertools
import re
from typing import NamedTuple

from tests.fake_discord.screen import Button, Message
from tests.process.hosting import OPEN_MAO
from tests.wording import english, msg, quoted, shows

_CARD = re.compile(r"[♣♥♠♦] (?:10|[2-9JQKA])|🃏")
_NAME = re.compile(r"\w+")
_READING_SECONDS = 1.05  # At Mao, a tap on a hand that changed less than a second ago does not count.
_BACK, _REFRESH, _SAY, _TYPE, _DONE = (english(f"button-{key}") for key in ("back", "refresh", "say", "type", "done"))
_ON_A_HAND = {_REFRESH, _BACK, _TYPE}
_PAGE, _PAGE_WITHOUT_A_FIT = msg("button-page"), msg("button-page", fitting=0)
_numbers = itertools.count(1)


class Tap(NamedTuple):
    """A button as someone saw it. Sending it later makes a stale tap, and sending it twice a doubled one."""

    player: "Player"
    message: Message
    button: Button

    async def send(self):
        reply = await self.player.user.click(self.message, self.button)
        if reply.modal:  # A form opens only for the one phrase that these players ever say.
            return await self.player.user.submit(reply.modal, {"words": "Mao"})
        return reply


class Player:
    def __init__(self, user, channel):
        self.user, self.channel, self.name = user, channel, user.name

    @property
    def hand(self):
        """Their private hand, or None until they have one."""
        own = (message for message in reversed(self.user.visible(self.channel)) if self._is_own(message))
        return next((message for message in own if _ON_A_HAND & {each.label for each in message.buttons}), None)

    def _is_own(self, message):
        return message.ephemeral or (self.channel.recipient and message.raw["author"]["bot"])

    @property
    def cards(self):
        return [button.label for button in _cards(self.hand)]

    @property
    def told(self):
        """The text of their latest private message."""
        return [message for message in self.user.visible(self.channel) if message.ephemeral][-1].text

    def tap(self, name, on=None):
        """`name` is the key of a button's label, or else the label itself or the button's id."""
        on = on or self.hand
        return Tap(self, on, on.button(english(name) if english.has(name) else name))

    def next_tap(self):
        """What they would tap now. None unless their hand says that they are to move."""
        if (hand := self.hand) is None:
            return None
        enabled = {button.label: button for button in hand.buttons if not button.disabled}
        button = _at_mao(hand, enabled) if {_SAY, _TYPE} & enabled.keys() else _at_maumau(hand, enabled)
        return button and Tap(self, hand, button)


def _has(message, key):
    return message is not None and any(button.label == english(key) for button in message.buttons)


def _cards(hand):
    return [button for button in hand.buttons if _CARD.match(button.label)]


def _at_maumau(hand, enabled):
    if _BACK in enabled:
        return next((button for label, button in enabled.items() if label.strip() == "♥"), enabled[_BACK])
    cards = _cards(hand)
    if fitting := [card for card in cards if not card.disabled]:
        call = enabled.get(english("button-mau")) or enabled.get(english("button-maumau"))
        return call if call and len(cards) <= 2 and call.style != "success" else fitting[0]
    pages = (button for label, button in enabled.items() if label == _PAGE and label != _PAGE_WITHOUT_A_FIT)
    other_page = next(pages, None)
    return other_page or enabled.get(english("button-pass")) or enabled.get(english("button-draw"))


def _at_mao(hand, enabled):
    cards = _cards(hand)
    if not cards:
        lasts = (found["card"] for found in msg("drawer-own-play").find_all(hand.text))
        has_said = any(shows(hand, msg("strip-play", card=card, name=_NAME) + " " + quoted("Mao")) for card in lasts)
        return enabled.get(_DONE if has_said else _TYPE)
    return cards[0] if shows(hand, "hand-turn") else None


class Table:
    """`patience` is how long the players look at a table where nothing moves before they refresh their hands."""

    def __init__(self, world, game="maumau", seats=2, *, guild=None, patience=1.0, channel=None):
        number = next(_numbers)
        self.world, self.game, self.patience = world, game, patience
        self.channel = channel or world.channel(f"table-{number}", guild)
        self.players = [Player(world.user(f"{name}{number}"), self.channel) for name in "ABCDEFGHIJKL"[:seats]]

    @classmethod
    async def open(cls, world, game="maumau", seats=2, *, guild=None, patience=1.0, channel=None, deal=True, **options):
        """Open a table in a new channel, with new people. `options` go to `/maumau start`. A server holds 50 tables."""
        table = cls(world, game, seats, guild=guild, patience=patience, channel=channel)
        host, *guests = table.players
        options = {"preset": OPEN_MAO} | options if game == "mao" else options
        await host.user.slash(table.channel, "maumau start", game=game, **options)
        await table.until(lambda: table.board and host.hand)
        for guest in guests:
            await guest.tap("button-join", table.board).send()
            await table.until(lambda guest=guest: guest.hand and guest.name in table.board.text)
        if deal:
            await table.deal()
        return table

    @property
    def board(self):
        """The public message."""
        seen = reversed(self.players[0].user.visible(self.channel))
        public = (message for message in seen if not message.ephemeral and message.raw["author"]["bot"])
        return next((message for message in public if not message.text.startswith("<@")), None)

    @property
    def over(self):
        """Whether the board shows the end of a round."""
        return _has(self.board, "button-rematch") or _has(self.board, "button-next-round")

    async def until(self, condition, patience=30.0):
        """Wait until the channel's messages make the condition true."""
        deadline = asyncio.get_running_loop().time() + patience
        while not (value := condition()):
            if not await self.world.change_in(self.channel, deadline - asyncio.get_running_loop().time()):
                raise TimeoutError(f"waited in vain at {self.board} with {[each.hand for each in self.players]}")
        return value

    async def deal(self):
        """Deal a round, from the lobby or after a round of Mau-Mau."""
        if self.over:
            for player in self.players:
                key = "button-rematch" if _has(self.board, "button-rematch") else "button-next-round"
                await player.tap(key, self.board).send()
        else:
            await self.players[0].tap("button-deal", self.board).send()
        await self.until(lambda: not self.over and all(player.cards for player in self.players))

    def next_tap(self):
        return next((tap for player in self.players if (tap := player.next_tap())), None)

    async def step(self, send=Tap.send):
        """Make the next tap through `send`, and return its reply. None if there was only waiting to do."""
        if self.game == "mao" and self.next_tap():
            await asyncio.sleep(_READING_SECONDS)
        if tap := self.next_tap():
            reply = await send(tap)
            if reply.kind == "defer_update" and tap.player.hand.raw is tap.message.raw:
                await self.world.change_in(self.channel, self.patience)
            return reply
        if not await self.world.change_in(self.channel, self.patience) and not self.over:
            await self.refresh()
        return None

    async def refresh(self):
        """After a restart, or once its token has expired, a hand changes only when it is tapped."""
        await self._all_tap("button-refresh", "button-done", "button-hide")  # An open drawer has no ↻.

    async def show_cards(self):
        """Refresh every hand, and close any suit picker, as a restart would."""
        await self._all_tap("button-back")
        await self.refresh()

    async def _all_tap(self, *keys):
        taps = (player.tap(key) for player in self.players for key in keys if _has(player.hand, key))
        await asyncio.gather(*(tap.send() for tap in taps))

    async def play(self, taps):
        """Make this many taps, or fewer if the round ends."""
        while taps and not self.over:
            taps -= await self.step() is not None

    async def play_out(self, send=Tap.send):
        while not self.over:
            await self.step(send)
