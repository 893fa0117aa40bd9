"""The records the fake Discord keeps."""

import asyncio
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import Any

Json = dict[str, Any]

ACK_DEADLINE_S = 3.0
TOKEN_LIFETIME_S = 15 * 60.0
USER_APP_FOLLOW_UPS = 5
GLOBAL_LIMIT = 50  # Requests a second.
BOT_TOKEN = "OTAwMDAwMDAwMDAwMDAwMDAx.rigrig.this-is-not-a-real-token-at-all"
CONNECT = 1 << 20  # The permission.
MESSAGE_CONTENT_FLAG = 1 << 19  # Of an application whose owner has switched that intent on.


class Flag(IntFlag):
    EPHEMERAL = 1 << 6
    LOADING = 1 << 7
    SILENT = 1 << 12
    V2 = 1 << 15


class Trigger(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    MODAL_SUBMIT = 5


class Callback(IntEnum):
    MESSAGE = 4
    DEFER = 5
    DEFER_UPDATE = 6
    UPDATE = 7
    MODAL = 9


class ApiError(Exception):
    """Answered to the bot as Discord's JSON error."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    locale: str = "en-US"
    admin: bool = False
    bot: bool = False


@dataclass(frozen=True)
class Guild:
    id: int
    name: str
    locale: str = "en-US"
    installer: Account | None = None  # If set, the application is this person's and not the server's.
    allows_external_apps: bool = True


@dataclass(frozen=True)
class Channel:
    """A text channel (type 0), a DM (1, 3), a voice channel (2), an announcement channel (5) or a thread (10 to 12)."""

    id: int
    name: str
    guild: Guild | None
    type: int = 0
    parent_id: int | None = None
    recipient: Account | None = None  # In the bot's own DM.
    friends: tuple[Account, ...] = ()  # In a DM without the bot. Only the first has installed the application.

    @property
    def installer(self) -> Account | None:
        """The person through whom alone the application is here."""
        return self.friends[0] if self.friends else self.guild and self.guild.installer


@dataclass
class StoredMessage:
    """`data` and `files` are replaced on an edit, never mutated, so snapshots can share them."""

    id: int
    channel: Channel
    data: Json
    only_for: Account | None = None
    files: dict[str, bytes] = field(default_factory=dict)


@dataclass
class Body:
    """A request body: its JSON and its uploads by file name."""

    json: Any = None
    files: dict[str, bytes] = field(default_factory=dict)


@dataclass
class Request:
    time: float
    method: str
    path: str
    body: Body = field(default_factory=Body)
    status: int | None = None
    known: bool = True

    @property
    def line(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def is_global(self) -> bool:
        """Whether it counts against the bot's 50 requests a second."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


@dataclass
class Violation:
    time: float
    kind: str
    detail: str


@dataclass
class Interaction:
    id: int
    trigger: Trigger
    label: str
    user: Account
    channel: Channel
    source: StoredMessage | None
    created: float
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    callback: Callback | None = None
    latency: float | None = None
    original: StoredMessage | None = None
    modal: Json | None = None
    followup_ids: set[int] = field(default_factory=set)
    missed: Violation | None = None
    edited: bool = False
    follow_ups: int = 0
    picks: bool = False  # It is a choice from a select.

    @property
    def token(self) -> str:
        return f"rigtoken{self.id}"
