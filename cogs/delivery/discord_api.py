"""All that the bot sends to Discord goes through here. Every failure comes out as Undelivered.

Only a Notice notifies anyone, and a new table in a private chat. Every other public message is sent as silent.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, Literal, NamedTuple, NoReturn, TypeVar
from weakref import WeakKeyDictionary

import aiohttp
import discord

from cogs.delivery.holds import Holds
from cogs.ui.components import Button, Form, Payload, Screen, Upload
from cogs.ui.ids import marked
from cogs.ui.style import Faces, Style, tiles_among
from cogs.ui.suits import with_legible_suits

T = TypeVar("T")
Why = Literal[
    "too-late",
    "token-dead",
    "message-gone",
    "channel-gone",
    "no-access",
    "locked",
    "rejected",
    "outage",
    "kept-private",
]

_TOKEN_SECONDS = 15 * 60 - 20
_FRESH_TOKEN_SECONDS = 10 * 60
_PATIENCE_SECONDS = 30
_SPARE_FOLLOW_UPS = 4  # Without the bot's user, a tap allows five. One is kept for the tap's own answer.
_FOLLOW_UP_PAUSES = (2, 5, 15)
_FOLLOW_UP_WAIT_SECONDS = (
    60  # A channel's limit lasts this long. After a longer wait, the message would be out of date.
)
_BY_CODE: dict[int, Why] = {
    10003: "channel-gone",
    10008: "message-gone",
    50083: "message-gone",  # An archived thread takes no edits, but a new message reopens it.
    10015: "token-dead",
    50027: "token-dead",
    10062: "too-late",
    40060: "too-late",
    160005: "locked",
    200000: "rejected",
}
_BY_STATUS: dict[int, Why] = {400: "rejected", 401: "token-dead", 403: "no-access", 404: "message-gone"}


_faces: WeakKeyDictionary[discord.Client, Faces] = WeakKeyDictionary()
_early_listeners: ContextVar[list[Callable[[], None]]] = ContextVar("early_listeners")


class Undelivered(Exception):
    """Carries no URL and no body: they hold tokens and hands."""

    def __init__(self, why: Why, detail: str, wait: float = 0) -> None:
        super().__init__(f"{why} ({detail})")
        self.why = why
        self.wait = wait  # The seconds for which Discord will not take the request.
        self.by_channel = False  # The request took a channel route, and not a token.


class Token(NamedTuple):
    """The right to edit one message for a while, outside the bot's global request limit."""

    interaction: discord.Interaction
    received: float  # When the interaction arrived, by the event loop's clock.
    message: int | None  # The id of the message that it edits, where known.
    follow_up: bool = False

    @property
    def alive(self) -> bool:
        return self.seconds_left > 0

    @property
    def seconds_left(self) -> float:
        return self.received + _TOKEN_SECONDS - asyncio.get_running_loop().time()

    @property
    def fresh(self) -> bool:
        """Whether it has so long left that it need not be renewed."""
        return asyncio.get_running_loop().time() - self.received < _FRESH_TOKEN_SECONDS

    @property
    def has_spare_follow_up(self) -> bool:
        return self.alive and self.interaction.extras.get("followed", 0) < _SPARE_FOLLOW_UPS

    @property
    def blocked(self) -> bool:
        """Whether a follow-up is under way. discord.py would make an edit wait for it, even through a 429."""
        return bool(self.interaction.extras.get("follow_ups"))


class Notice(NamedTuple):
    """A plain message that notifies these people. A phone shows no text for a mention inside a layout."""

    users: tuple[int, ...]
    text: str
    buttons: tuple[Button, ...] = ()


class _Layout(discord.ui.LayoutView):
    """Carries a Screen through discord.py. Being finished, it stays out of the library's view store."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen

    def to_components(self) -> list[dict[str, Any]]:
        return self._screen.payload()

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False


class _Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=form.title, custom_id=form.id)
        self._form = form

    def to_dict(self) -> Payload:
        return self._form.payload()

    def is_finished(self) -> bool:
        return True


def _content(client: discord.Client, screen: Screen, files_as: Literal["files", "attachments"]) -> dict[str, Any]:
    view = _Layout(with_legible_suits(screen, tiles_among(_faces.get(client, {}))))
    files = [discord.File(io.BytesIO(part.data), part.name) for part in screen.parts if isinstance(part, Upload)]
    return {"view": view, files_as: files} if files else {"view": view}


def _new_message(client: discord.Client, shown: Screen | Notice) -> dict[str, Any]:
    return _plain_content(shown) if isinstance(shown, Notice) else _content(client, shown, "files")


def _pings(shown: Screen | Notice) -> bool:
    return isinstance(shown, Notice) and bool(shown.users)


def _plain_content(notice: Notice) -> dict[str, Any]:
    view = discord.ui.View(timeout=None)
    for button in notice.buttons:
        colour = discord.ButtonStyle(button.colour)
        view.add_item(discord.ui.Button(style=colour, label=button.label, custom_id=button.id))
    view.stop()  # A finished view stays out of the library's view store.
    mentions = discord.AllowedMentions(users=[discord.Object(user) for user in notice.users])
    return {"content": notice.text, "view": view, "allowed_mentions": mentions}


@contextmanager
def if_accepted_early(listener: Callable[[], None]) -> Iterator[None]:
    """Call the listener if Discord accepts a request made in this block, but discord.py holds back the result.

    It does so when a request uses up a rate limit, and returns only once the limit has been reset, seconds later.
    """
    listeners = [listener]
    outer = _early_listeners.set(listeners)
    try:
        yield
    finally:
        listeners.clear()  # Tasks that were started in the block have a copy of the context, and so of this list.
        _early_listeners.reset(outer)


def request_trace(holds: Holds) -> aiohttp.TraceConfig:
    """For the client's HTTP session, which interactions use too. `if_accepted_early` and the holds depend on it."""

    async def on_response(session: object, context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.response.ok and ended.response.headers.get("X-RateLimit-Remaining") == "0":
            for listener in _early_listeners.get(()):
                listener()

    trace = aiohttp.TraceConfig()
    holds.watch(trace)
    trace.on_request_end.append(on_response)
    return trace


async def deliver(request: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await request
    except discord.HTTPException as error:
        why = _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, "outage")
        raise Undelivered(why, f"HTTP {error.status}, code {error.code}") from None
    except discord.RateLimited as error:
        raise Undelivered("outage", f"told to wait {error.retry_after:.0f} s", error.retry_after) from None
    except (aiohttp.ClientError, OSError) as error:
        raise Undelivered("outage", type(error).__name__) from None


async def tame_if_rejected(send: Callable[[Style], Awaitable[T]], style: Style) -> T:
    """AutoMod may object to a nickname, so a rejected message is sent again without what people typed."""
    try:
        return await send(style)
    except Undelivered as error:
        if error.why != "rejected":
            raise
    return await send(style._replace(tame=True))


async def defer(interaction: discord.Interaction, *, thinking: bool) -> None:
    await deliver(interaction.response.defer(ephemeral=thinking, thinking=thinking))


async def update(interaction: discord.Interaction, screen: Screen) -> None:
    await deliver(interaction.response.edit_message(**_content(interaction.client, screen, "attachments")))


async def reset_menus(interaction: discord.Interaction) -> None:
    """Answer by updating the tapped message with what it shows already, which puts its menus back."""
    assert interaction.message is not None
    view = discord.ui.LayoutView.from_message(interaction.message, timeout=None)
    view.stop()
    await deliver(interaction.response.edit_message(view=view))


async def reply(interaction: discord.Interaction, screen: Screen, *, private: bool, loud: bool = False) -> int | None:
    content, silent = _content(interaction.client, screen, "files"), not (private or loud)
    sent = await deliver(interaction.response.send_message(**content, ephemeral=private, silent=silent))
    if sent.is_ephemeral() and not private:
        await _take_back(interaction.delete_original_response())
    return sent.message_id


async def _take_back(deletion: Awaitable[None]) -> NoReturn:
    """Discord has shown a public message to the tapper alone, who would think that the others see it too."""
    with suppress(Undelivered):
        await deliver(deletion)
    raise Undelivered("kept-private", "a public message was made ephemeral")


async def ask(interaction: discord.Interaction, form: Form) -> None:
    """A phone shows a form's first contents again whenever its id recurs, so each opening has its own."""
    await deliver(interaction.response.send_modal(_Modal(form._replace(id=marked(form.id, interaction.id)))))


async def follow_up(token: Token, shown: Screen | Notice, *, private: bool, loud: bool = False) -> Token:
    """A further message after the first answer. A channel takes few of them, so one that fails is tried again."""
    interaction, pauses, silent = token.interaction, iter(_FOLLOW_UP_PAUSES), not (private or loud or _pings(shown))
    for count in ("follow_ups", "followed"):  # Those under way, and all so far.
        interaction.extras[count] = interaction.extras.get(count, 0) + 1
    try:
        while True:
            content = _new_message(interaction.client, shown)
            try:
                sent = await deliver(interaction.followup.send(**content, ephemeral=private, silent=silent, wait=True))
                if sent.flags.ephemeral and not private:
                    await _take_back(interaction.followup.delete_message(sent.id))
                return token._replace(message=sent.id, follow_up=True)
            except Undelivered as error:
                pause = next(pauses, None)
                if error.why != "outage" or pause is None or error.wait > _FOLLOW_UP_WAIT_SECONDS:
                    raise
                await asyncio.sleep(max(pause, error.wait))
    finally:
        interaction.extras["follow_ups"] -= 1


async def edit(token: Token, screen: Screen) -> Token:
    interaction = token.interaction
    content = _content(interaction.client, screen, "attachments")
    if token.follow_up and token.message:
        await deliver(interaction.followup.edit_message(token.message, **content))
        return token
    edited = await deliver(interaction.edit_original_response(**content))
    return token._replace(message=edited.id)


async def delete(token: Token) -> None:
    if token.follow_up and token.message:
        await deliver(token.interaction.followup.delete_message(token.message))
    else:
        await deliver(token.interaction.delete_original_response())


class Channels:
    """The channel routes. They count against the global limit, so all tables share one pace."""

    def __init__(self, client: discord.Client, per_second: float, holds: Holds | None = None) -> None:
        self._client, self.per_second, self.holds = client, per_second, holds or Holds()
        self._next_free = 0.0
        self._waiting = asyncio.Lock()  # One sleeps at a time, or all would wake together after a busy moment.

    @property
    def faces(self) -> Faces:
        """The emojis that have been uploaded. Every message of this client is sent with the suits among them."""
        return _faces.get(self._client, {})

    @faces.setter
    def faces(self, faces: Faces) -> None:
        _faces[self._client] = faces

    async def wait_for_turn(self) -> None:
        """Call this before each request. Draw the message afterwards, since the table may change meanwhile."""
        while True:
            while left := self.holds.seconds_left:  # noqa: ASYNC110 (nothing ends a hold early)
                await asyncio.sleep(left)
            await self._keep_pace()
            if not self.holds.seconds_left:
                return

    async def _keep_pace(self) -> None:
        async with self._waiting:
            now = asyncio.get_running_loop().time()
            start = max(self._next_free, now - 0.1)  # A tenth of a second's worth may go at once.
            self._next_free = start + 1 / self.per_second
            if start > now:
                await asyncio.sleep(start - now)

    async def post(self, channel: int, shown: Screen | Notice, nonce: str | None = None) -> int:
        """For a few minutes, Discord answers a repeated nonce with the first message, and makes no other."""
        content, where = _new_message(self._client, shown), self._client.get_partial_messageable(channel)
        content |= {"silent": not _pings(shown), "nonce": nonce}
        message: discord.Message = await self.deliver(where.send(**content))
        return message.id

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        content = _content(self._client, screen, "attachments")
        await self.deliver(self._message(channel, message).edit(**content))

    async def delete(self, channel: int, message: int) -> None:
        await self.deliver(self._message(channel, message).delete())

    async def deliver(self, request: Awaitable[T]) -> T:
        """Await any request that is made with the bot's own token."""
        try:
            return await deliver(request)
        except Undelivered as error:
            error.by_channel = True
            if isinstance(error.__context__, TimeoutError):
                # discord.py halts all requests during a global 429, and for ever if our time-out cuts its sleep
                # short. No public call lifts the halt, so this sets a private attribute.
                self._client.http._global_over.set()
            raise

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)
