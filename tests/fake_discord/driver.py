"""The API for test scripts: a World with channels, and Users who act in it."""

from __future__ import annotations

import asyncio
import contextlib
import time
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from tests.fake_discord import inputs, payloads
from tests.fake_discord.components import BUTTON
from tests.fake_discord.fake_discord import Delay, FakeDiscord
from tests.fake_discord.gateway import Intent
from tests.fake_discord.model import Account, Body, Channel, Guild, Json, Request, StoredMessage, Trigger, Violation
from tests.fake_discord.screen import Button, DriverError, Input, Message, Modal, Reply


async def until(condition: Callable[[], Any], patience: float = 30.0) -> Any:
    """Wait for the condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"the condition is still false after {patience} s")
        await asyncio.sleep(0.01)
    return value


class World(FakeDiscord):
    """Use as `async with World() as world`."""

    def __init__(self, *, rate_limit: bool = True, rest_delay: Delay = 0.0, shards: int = 1) -> None:
        super().__init__(rate_limit=rate_limit, rest_delay=rest_delay, shards=shards)
        self.home, self.bot_id = self.guild("Home"), payloads.BOT.id

    async def __aenter__(self) -> World:
        await self.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    @property
    def violations(self) -> list[Violation]:
        return self.state.violations

    @property
    def requests(self) -> list[Request]:
        return self.state.requests

    @property
    def unknown_routes(self) -> list[Request]:
        return [request for request in self.requests if not request.known]

    def peak_global_rate(self, since: float = 0.0) -> int:
        """The most requests within one second that counted against the global limit."""
        times = [request.time for request in self.requests if request.is_global and request.time >= since]
        return max((bisect_left(times, start + 1) - place for place, start in enumerate(times)), default=0)

    def guild(self, name: str, locale: str = "en-US", *, has_bot: bool = True) -> Guild:
        """Successive guilds land on successive shards. One without the bot's user still has its commands."""
        guild = Guild((200_000_000_000 + len(self.state.guilds)) << 22, name, locale)
        self.state.guilds[guild.id] = guild
        if not has_bot:
            self.state.without_bot.add(guild.id)
        self.gateway.announce_guild(guild)
        return guild

    def guild_without_app(self, installer: User, *, allows_external_apps: bool = True) -> Guild:
        """One that has never added the application, and where only this member has it."""
        guild = self.guild("Without the app", has_bot=False)
        self.state.guilds[guild.id] = replace(
            guild, installer=installer.account, allows_external_apps=allows_external_apps
        )
        return self.state.guilds[guild.id]

    def private_chat(self, *friends: User) -> Channel:
        """A DM of two, or a group DM. Only the first friend has the application."""
        accounts = tuple(friend.account for friend in friends)
        chat = Channel(self.state.new_id(), "chat", None, 1 if len(friends) == 2 else 3, friends=accounts)
        self.state.channels[chat.id] = chat
        return chat

    def channel(self, name: str = "general", guild: Guild | None = None, *, type: int = 0) -> Channel:
        channel = Channel(self.state.new_id(), name, guild or self.home, type)
        self.state.channels[channel.id] = channel
        self.gateway.announce(channel, "CHANNEL_CREATE", payloads.channel(channel))
        return channel

    def thread(self, parent: Channel, *, private: bool = False) -> Channel:
        """A thread that a person has made. The bot is not in a private one."""
        thread = Channel(self.state.new_id(), "thread", parent.guild, 12 if private else 11, parent.id)
        self.state.channels[thread.id] = thread
        if private:
            self.state.without_bot.add(thread.id)
        self.gateway.announce(thread, "THREAD_CREATE", payloads.channel(thread))
        return thread

    def lock(self, thread: Channel, locked: bool = True) -> None:
        (self.state.locked.add if locked else self.state.locked.discard)(thread.id)
        self.gateway.announce(thread, "THREAD_UPDATE", payloads.channel(thread, locked=locked))

    def threads(self, parent: Channel) -> list[Channel]:
        return [c for c in self.state.channels.values() if c.parent_id == parent.id]

    def user(self, name: str, locale: str = "en-US", admin: bool = False) -> User:
        """A member of every guild."""
        account = Account(self.state.new_id(), name, locale, admin)
        self.state.accounts[account.id] = account
        return User(self, account)

    def delete(self, message: Message) -> None:
        """Remove a message, as a moderator would."""
        self.messages.delete(self.state.message(message.channel, message.id))

    def age_tokens(self, seconds: float) -> None:
        """Make all interaction tokens so far older. The bot's own clock does not move."""
        self.interactions.age_tokens(seconds)

    async def change_in(self, channel: Channel, patience: float) -> bool:
        """Wait until a message there is posted, edited or deleted. False if none was in time."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(patience):
                return await self.state.changes[channel.id].wait()
        return False


class User:
    def __init__(self, world: World, account: Account) -> None:
        self.world, self.account = world, account
        self.id, self.name, self.mention = account.id, account.name, f"<@{account.id}>"

    @property
    def dm(self) -> Channel:
        return self.world.rest.dm_channel(self.account)

    def visible(self, channel: Channel) -> list[Message]:
        """Public messages and this user's ephemerals, oldest first."""
        return [Message.of(m) for m in self.world.state.messages[channel.id].values() if self._sees(m)]

    def refresh(self, message: Message) -> Message:
        """The message as it is now."""
        return Message.of(self._stored(message))

    async def slash(self, channel: Channel, command: str, /, **options: Any) -> Reply:
        data = inputs.command_data(self._commands_in(channel), command, {k: _plain(v) for k, v in options.items()})
        return await self._interact(Trigger.COMMAND, f"/{command}", channel, None, data)

    async def member_menu(self, channel: Channel, name: str, target: User) -> Reply:
        data = inputs.member_menu_data(self._commands_in(channel), name, target.account)
        return await self._interact(Trigger.COMMAND, name, channel, None, data)

    async def click(self, message: Message, button: Button | str) -> Reply:
        """Clicking in an old snapshot is a stale click: the old custom_id on the present message."""
        button = message.button(button) if isinstance(button, str) else button
        if button.disabled or button.custom_id is None:
            raise DriverError(f"{button} cannot be clicked")
        data = {"custom_id": button.custom_id, "component_type": BUTTON}
        label = f"click {button.label or button.emoji}"
        return await self._interact(Trigger.COMPONENT, label, message.channel, self._stored(message), data)

    async def choose(self, message: Message, select: Input | str, *picks: Any) -> Reply:
        select = message.select(select) if isinstance(select, str) else select
        if select.disabled:
            raise DriverError(f"{select} is disabled")
        data = inputs.select_data(select, _plain(picks))
        label = f"choose {data['values']}"
        return await self._interact(Trigger.COMPONENT, label, message.channel, self._stored(message), data)

    async def submit(self, modal: Modal, values: Mapping[str, Any] | None = None) -> Reply:
        data = inputs.modal_data(modal, {k: _plain(v) for k, v in (values or {}).items()})
        return await self._interact(Trigger.MODAL_SUBMIT, f"submit {modal.title}", modal.channel, modal.source, data)

    def say(self, channel: Channel, text: str) -> Message:
        return Message.of(self.world.messages.create(channel, Body({"content": text}), author=self.account))

    def correct(self, message: Message, text: str) -> None:
        """Edit one of their own messages."""
        self.world.messages.edit(self._stored(message), Body({"content": text}))

    def start_typing(self, channel: Channel) -> None:
        data = {"channel_id": str(channel.id), "user_id": str(self.id), "timestamp": int(time.time())}
        if channel.guild:
            data |= {"guild_id": str(channel.guild.id), "member": payloads.member(self.account)}
        self.world.gateway.announce(channel, "TYPING_START", data, Intent.GUILD_MESSAGE_TYPING)

    def _commands_in(self, channel: Channel) -> list[Json]:
        if channel.installer not in (None, self.account):
            return []
        registered, install = self.world.state.commands, int(channel.installer is not None)
        context = 0 if channel.guild else 2 if channel.friends else 1
        commands = (registered.get(channel.guild.id, []) if channel.guild else []) + registered.get(None, [])
        return [
            each
            for each in commands
            if context in (each.get("contexts") or [context]) and install in (each.get("integration_types") or [0])
        ]

    def _sees(self, message: StoredMessage) -> bool:
        return (message.only_for or message.channel.recipient) in (None, self.account)

    def _stored(self, message: Message) -> StoredMessage:
        stored = self.world.state.messages[message.channel.id].get(message.id)
        if stored is None or not self._sees(stored):
            raise DriverError(f"{self.name} cannot see {message}")
        return stored

    async def _interact(
        self, trigger: Trigger, label: str, channel: Channel, source: StoredMessage | None, data: Json
    ) -> Reply:
        record = await self.world.interactions.send(trigger, label, self.account, channel, source, data)
        if record.callback is None:
            return Reply("none")
        message = Message.of(record.original) if record.original else None
        modal = Modal(record.modal, channel, source) if record.modal else None
        return Reply(record.callback.name.lower(), record.latency, message, modal)


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.account if isinstance(value, User) else value
