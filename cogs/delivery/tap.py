"""One interaction: who did what, and the ways to answer it."""

import asyncio
import re
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import discord

from cogs.delivery import discord_api
from cogs.delivery.discord_api import Token, Undelivered
from cogs.delivery.venue import Venue
from cogs.ui.components import Form, Screen, screen
from cogs.ui.i18n import Words, language_of
from cogs.ui.ids import Address, address_of
from engine.base.cards import Card, card
from engine.base.events import Refused

T = TypeVar("T")

_MENUS = [discord.ComponentType[kind].value for kind in ("select", "user_select", "channel_select")]


class Invitee(NamedTuple):
    id: int
    is_bot: bool
    is_here: bool  # As far as Discord tells, they can see the channel.


class Tap:
    """Discord takes one first answer, within three seconds. Each method here works before or after that."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.custom_id: str = self._data.get("custom_id", "")
        self.table_id, self.action, self.args = address_of(self.custom_id) or Address(0, "", ())
        self.user = interaction.user.id
        self.where = Venue.of(interaction)
        self.venue = self.where.id
        self.channel = interaction.channel_id or 0
        self.words = Words(language_of(interaction.locale.value))
        message = interaction.message
        self.message = message.id if message else None  # The id of the tapped message.
        self.on_notice = bool(message and message.content)  # A ping or an invitation, which must never be updated.
        self.on_private = (
            message is not None and (message.flags.ephemeral or self.where.is_own_dm) and not self.on_notice
        )
        self.picks = self._data.get("component_type") in _MENUS  # It came from a menu.
        self.received = asyncio.get_running_loop().time()
        self.latency: float | None = None  # Seconds until Discord took the first answer.
        self.failed = False  # The first answer came too late or did not arrive, so the person saw an error.
        self._first: asyncio.Event | None = None  # Set once the first answer has been delivered, or has failed.
        self._thinking = False

    @property
    def name(self) -> str:
        return self.interaction.user.display_name

    @property
    def moderator(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_messages or permissions.manage_guild or permissions.administrator

    @property
    def manages(self) -> bool:
        """Whether the person may change the venue's settings. In a private chat, everyone may."""
        permissions = self.interaction.permissions
        return not self.where.is_server or permissions.manage_guild or permissions.administrator

    @property
    def slowmode(self) -> int:
        """The seconds that the channel makes a member wait between two messages."""
        return getattr(self.interaction.channel, "slowmode_delay", 0)

    @property
    def in_private_thread(self) -> bool:
        return isinstance(channel := self.interaction.channel, discord.Thread) and channel.is_private()

    @property
    def in_voice_chat(self) -> bool:
        return isinstance(self.interaction.channel, discord.VoiceChannel | discord.StageChannel)

    @property
    def values(self) -> list[str]:
        """What was chosen from a menu."""
        return list(self._data.get("values", ()))

    @property
    def people(self) -> list[Invitee]:
        """Those whom a menu of people, a command's option or a member's menu has named."""
        resolved, found = self._data.get("resolved", {}), []
        for id, user in resolved.get("users", {}).items():
            member = resolved.get("members", {}).get(id)
            granted = discord.Permissions(int(member.get("permissions", -1)) if member else 0)
            is_unknown = member is None and (self.where.by_taps or not self.where.is_server)
            is_here = is_unknown or granted.view_channel or granted.administrator
            found.append(Invitee(int(id), user.get("bot", False), is_here))
        return found

    @property
    def fields(self) -> dict[str, Any]:
        """What was entered in a form, by id: a string for a text box, a list for a menu."""
        inputs = (label["component"] for label in self._data.get("components", ()) if "component" in label)
        return {each["custom_id"]: each.get("values", each.get("value") or "") for each in inputs}

    @property
    def stamp(self) -> int:
        """The stamp of the screen that was tapped."""
        message = self.interaction.message
        return (getattr(message.components[0], "id", None) or 0) if message and message.components else 0

    @property
    def answered(self) -> bool:
        return self._first is not None

    @property
    def _data(self) -> Mapping[str, Any]:
        return self.interaction.data or {}

    def note_for(self, refusal: str | None) -> str:
        """What to tell the person about a move: nothing if it was made, or would have changed nothing."""
        return "" if refusal is None or refusal == "unchanged" else self.words.refusal(refusal)

    def arg(self, place: int) -> str:
        """An argument from the component's id. This and the readers below refuse what no screen could have sent."""
        if place >= len(self.args):
            raise Refused("unknown-button")
        return self.args[place]

    def number(self, place: int) -> int:
        return _number(self.arg(place))

    def card(self, place: int) -> Card:
        try:
            return card(self.arg(place))
        except ValueError:
            raise Refused("unknown-button") from None

    def chosen_number(self) -> int:
        return _number("".join(self.values[:1]))

    def one_of(self, offered: Sequence[T]) -> T:
        """The one of `offered` that was chosen from the menu."""
        for each in offered:
            if [str(each)] == self.values:
                return each
        raise Refused("unknown-button")

    async def acknowledge(self) -> Token:
        """Say only that the tap arrived. The token then edits the tapped message."""
        if await self._is_first():
            self._thinking = self.message is None
            if self.picks:  # A pick stays on show until its message is updated, and cannot be made again.
                await self._answer_first(discord_api.reset_menus(self.interaction))
            else:
                await self._answer_first(discord_api.defer(self.interaction, thinking=self._thinking))
        return self._token(self.message)

    async def update(self, shown: Screen) -> Token:
        """Replace the tapped message; after a command or on a ping, answer privately."""
        if self.message is None or self.on_notice:
            return await self.send_private(shown)
        if await self._is_first():
            await self._answer_first(discord_api.update(self.interaction, shown))
            return self._token(self.message)
        return await discord_api.edit(self._token(self.message), shown)

    async def send_private(self, shown: Screen | str) -> Token:
        """Send a new private message."""
        shown = screen(shown) if isinstance(shown, str) else shown
        if self.picks:
            await self.acknowledge()
        if await self._is_first():
            return self._token(await self._answer_first(discord_api.reply(self.interaction, shown, private=True)))
        if self._thinking:
            self._thinking = False
            return await discord_api.edit(self._token(None), shown)
        return await discord_api.follow_up(self._token(None), shown, private=True)

    async def announce(self, shown: Screen, *, loud: bool = False) -> Token:
        """Send a new public message, or fail with `kept-private`. Only a loud one notifies those who hear all."""
        if self.where.keeps_private:
            raise Undelivered("kept-private", "the person may not use external apps here")
        if await self._is_first():
            answer = discord_api.reply(self.interaction, shown, private=False, loud=loud)
            return self._token(await self._answer_first(answer))
        if self._thinking:
            await self.send_private(self.words("done"))  # The first follow-up would fill the private placeholder.
        return await discord_api.follow_up(self._token(None), shown, private=False, loud=loud)

    async def dismiss(self) -> None:
        """Delete the tapped message, if it is private."""
        if self.on_private:
            await discord_api.delete(await self.acknowledge())

    async def ask(self, form: Form) -> None:
        """Open a modal. That can only be the first answer, so do nothing slow before it."""
        if await self._is_first():
            await self._answer_first(discord_api.ask(self.interaction, form))
        else:
            await self.send_private(self.words("try-again"))

    def finish(self) -> None:
        """A token keeps its interaction alive for a quarter of an hour, so drop what is bulky."""
        self.interaction.message = self.interaction.data = None

    def _token(self, message: int | None) -> Token:
        return Token(self.interaction, self.received, message)

    async def _is_first(self) -> bool:
        while (first := self._first) is not None:
            await first.wait()
            if self._first is first:
                return False
        self._first = asyncio.Event()
        return True

    async def _answer_first(self, answer: Awaitable[T]) -> T:
        first = self._first
        assert first is not None
        try:
            delivered = await answer
            self.latency = asyncio.get_running_loop().time() - self.received
            return delivered
        except Undelivered as error:
            self.failed = error.why in ("too-late", "outage")
            if error.why == "rejected":
                self._first = None  # Discord still waits for an answer that it can accept.
            raise
        finally:
            first.set()


def _number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,19}", text):
        raise Refused("unknown-button")
    return int(text)
