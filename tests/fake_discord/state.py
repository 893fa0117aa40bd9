"""Everything the fake Discord knows. It lives in the test's process, so it outlives the bot's."""

import asyncio
import time
from collections import defaultdict

from tests.fake_discord.model import (
    CONNECT,
    Account,
    ApiError,
    Channel,
    Guild,
    Interaction,
    Json,
    Request,
    StoredMessage,
    Violation,
)

DISCORD_EPOCH_MS = 1_420_070_400_000


class State:
    def __init__(self) -> None:
        self.accounts: dict[int, Account] = {}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.messages: defaultdict[int, dict[int, StoredMessage]] = defaultdict(dict)  # by channel id
        self.interactions: dict[str, Interaction] = {}  # by token
        self.commands: dict[int | None, list[Json]] = {}  # by guild id; None is global
        self.emojis: list[Json] = []
        self.requests: list[Request] = []
        self.violations: list[Violation] = []
        self.application_flags = 0
        self.members = 0  # How many each guild claims to have, if that is not just the accounts.
        self.application: Json = {}  # What its owner has changed in the developer portal.
        self.without_bot: set[int] = set()  # The guilds and private threads that the bot's user is not in.
        self.may_join_private_threads = False  # Reports differ on whether a bot can add itself.
        self.forced_ephemeral: set[int] = set()  # Channels where answers are, though no permission foretells it.
        self.locked: set[int] = set()  # Threads.
        self.denied: defaultdict[int, int] = defaultdict(int)  # by channel id: the permissions that the bot lacks
        self.form_ids: set[tuple[int, str]] = set()  # Which user has been shown which.
        self.checks_messages = True  # Against Discord's limits.
        self.changes: defaultdict[int, asyncio.Event] = defaultdict(asyncio.Event)  # by channel id; each is set once
        self._last_id = 0

    def new_id(self) -> int:
        """A snowflake of the present moment: discord.py derives token expiry from it."""
        now = (int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22
        self._last_id = max(self._last_id + 1, now)
        return self._last_id

    def violate(self, kind: str, detail: str) -> Violation:
        self.violations.append(Violation(time.monotonic(), kind, detail))
        return self.violations[-1]

    def refuse_invalid(self, problems: list[tuple[str, str]], where: str) -> None:
        """Record each problem, then fail the request the way Discord would."""
        for kind, detail in problems:
            self.violate(kind, f"{detail} ({where})")
        if problems:
            raise ApiError(400, 50035, f"Invalid Form Body: {problems}")

    def hears(self, channel: Channel) -> bool:
        """Whether the bot gets the channel's events and may use its routes."""
        outside = channel.id in self.without_bot or (channel.guild and channel.guild.id in self.without_bot)
        return not (outside or channel.friends) and not (channel.type == 2 and self.denied[channel.id] & CONNECT)

    def reachable(self, channel_id: int | str) -> Channel:
        """The channel of a channel route."""
        if not self.hears(channel := self.channel(channel_id)):
            if channel.installer:
                self.violate("no_channel_route", channel.name)
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def keeps_private(self, channel: Channel) -> bool:
        """Whether every answer there is made ephemeral."""
        denies = channel.guild and channel.guild.installer and not channel.guild.allows_external_apps
        return bool(denies) or channel.id in self.forced_ephemeral

    def refuse_if_locked(self, channel: Channel) -> None:
        if channel.id in self.locked:
            raise ApiError(403, 160005, "Thread is locked")

    def channel(self, channel_id: int | str) -> Channel:
        if found := self.channels.get(int(channel_id)):
            return found
        raise ApiError(404, 10003, "Unknown Channel")

    def message(self, channel: Channel, message_id: int | str) -> StoredMessage:
        if found := self.messages[channel.id].get(int(message_id)):
            return found
        raise ApiError(404, 10008, "Unknown Message")
