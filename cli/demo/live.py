"""simcord is made for tests: its time stands still, and it takes one action at a time on a page that does not change.

This module and live.js make it run like Discord. They reach into its private parts, which is why it is pinned exactly.
"""

import asyncio
from collections import Counter
from collections.abc import Hashable, Mapping
from contextlib import AbstractContextManager
from contextvars import Context, ContextVar
from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import discord
from aiohttp import web
from simcord import ChannelHandle, Env, MemberActor, interactions
from simcord._clock import Clock
from simcord._dpy_internals import real_monotonic
from simcord._runtime import _CallbackRecord
from simcord._settlement import _active_callbacks
from simcord.actors import _component_interaction
from simcord.backend import Backend
from simcord.backend.errors import SetupError
from simcord.backend.models import Interaction, Message
from simcord.components import walk_components
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from cli.demo.preview import ChannelPreview, own_file
from cogs.ui.i18n import Words
from engine.locales import LANGUAGES

_ANSWER_SECONDS = 10
_BUTTON, _MENU = 2, 3
_DM = "dm"  # In place of a channel's id: the viewer's own DM with the bot.
_DEFAULT_LANGUAGE = "en-US"
# By Discord's name for it, each language that the bot speaks.
_LANGUAGES = {
    next(each.value for each in discord.Locale if each.value.partition("-")[0] == language): language
    for language in LANGUAGES
}
_FIRST_NUMBER = 1_000_000  # This is above the numbers that the bot gives its components.


class _WallClock(Clock):
    def __init__(self) -> None:
        self._epoch, self._started = datetime.now(UTC), real_monotonic()

    @property
    def elapsed(self) -> float:  # type: ignore[override]
        return real_monotonic() - self._started


class LiveEnv(Env):
    """Timers follow the wall clock, and an action waits only for its answer, since the bot is seldom idle."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot)
        self.backend.clock = _WallClock()
        self._unanswered: list[Interaction] = []
        self._register_dispatch_observer(self._unanswered.append)
        self.languages: dict[int, str] = {}  # The Discord language of each person who has chosen one.

    def completing_interactions(self) -> AbstractContextManager[object]:
        """simcord gives everyone English, and the bot no right to attach files in a DM."""
        bare = interactions.base_payload

        def complete(backend: Backend, **given: Any) -> tuple[Interaction, dict[str, Any]]:
            record, payload = bare(backend, **given)
            payload["locale"] = self.languages.get(record.user_id, _DEFAULT_LANGUAGE)
            if given["guild_id"] is None:
                payload["app_permissions"] = str(discord.Permissions(attach_files=True).value)
            return record, payload

        return patch.object(interactions, "base_payload", complete)

    def _schedule_timer(self, record: _CallbackRecord, *_: Any) -> None:
        def fire() -> None:
            if record.handle and not record.handle.cancelled():
                record.handle._run()

        assert self._runtime and record.when is not None
        when = real_monotonic() + record.when - self._virtual_time
        record.real_handle = self._runtime.call_at(when, fire, context=Context())

    async def _settle_internal(self, **_: Any) -> None:
        _active_callbacks(self._settlement_state())  # Forgets the cancelled timers.
        deadline = real_monotonic() + _ANSWER_SECONDS
        while self._unanswered:
            if self._unanswered[0].responded or real_monotonic() > deadline:
                del self._unanswered[0]
            else:
                await asyncio.sleep(0.005)


class LivePreview(ChannelPreview):
    """Pages follow the bot, can change channel, and have every tap delivered to the control that it was aimed at."""

    def __init__(self, env: LiveEnv, channel: ChannelHandle, people: tuple[MemberActor, ...], port: int) -> None:
        self._channel = ContextVar("channel", default=channel)  # The channel of the page being served.
        super().__init__(env, channel, people, port)
        self._languages, self._guild = env.languages, people[0].guild
        self._server = _Server(self, port)
        self._one_at_a_time = asyncio.Lock()
        self._published: dict[str, int] = {}  # By page, the transcript's length when it was last published.
        self._numbers: dict[Hashable, int] = {}
        self._choices: Counter[str] = Counter()  # By custom id, how often a menu has been used.
        self._controls: dict[tuple[int, str], tuple[Message, dict[str, Any]]] = {}  # By viewer and key.

    @property
    def channel(self) -> ChannelHandle:
        return self._channel.get()

    @channel.setter
    def channel(self, channel: ChannelHandle) -> None:
        self._channel.set(channel)

    def _channels(self) -> dict[str, ChannelHandle]:
        own = (each for each in self.env.backend.channels.values() if each.guild_id)
        return {str(each.id): ChannelHandle(self.env, self._guild, each) for each in own}

    def _channel_of(self, page: _Page) -> ChannelHandle:
        return self._channels().get(str(page.channel_id)) or self._member(page.viewer.id).user.dm_channel

    def _member(self, person: object) -> MemberActor:
        member: MemberActor = super()._viewer(person)
        return member

    def _viewer(self, viewer_id: Any) -> Any:
        """In a DM, simcord lets a person act only as a user, and not as a server's member."""
        member = self._member(viewer_id)
        return member if self.channel.guild else member.user

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        self.channel = next(iter(self._channels().values()))  # A kept-alive connection may remember another.
        return super()._open_page(viewer_id, target_id)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """A page that is focused on a message would not show later ones."""

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        if self._published.get(page.id) != len(self.env.backend.transcript):
            self._advance_presentation_time()
            self._publish(page, reason="refresh")
        channels = {id: f"#{each.name}" for id, each in self._channels().items()}
        return super()._page_payload(page) | {
            "tabs": channels | {_DM: "DM"},
            "tab": str(page.channel_id) if str(page.channel_id) in channels else _DM,
            "languages": {locale: Words(language)("language-name") for locale, language in _LANGUAGES.items()},
            "language": self._languages.get(page.viewer.id, _DEFAULT_LANGUAGE),
        }

    def _publish(self, page: _Page, **why: Any) -> None:
        self._published[page.id] = len(self.env.backend.transcript)
        for message in self.env.backend.messages.get(page.channel_id, {}).values():
            if message.visible_to(page.viewer.id):
                self._number_controls(page, message)
        super()._publish(page, **why)

    def _number_controls(self, page: _Page, message: Message) -> None:
        """The page knows a control by its number, which simcord gives by position. Give it by custom id."""
        for control in walk_components(message.components):
            if control["type"] in (_BUTTON, _MENU) and (custom_id := control.get("custom_id")):
                # The page also keeps a menu's choice by its number, and would not send the same choice twice.
                chosen = tuple(each["value"] for each in control.get("options", ()) if each.get("default"))
                name = custom_id, chosen, self._choices[custom_id]
                control["id"] = self._numbers.setdefault(name, _FIRST_NUMBER + len(self._numbers))
                self._controls[page.viewer.id, f"message:{message.id}:component:{control['id']}"] = message, control

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:
            page = self._get_page(context_id)
            self.channel = self._channel_of(page)
            if isinstance(body, Mapping):
                body = {**body, "published_revision": page.revision}  # The bot judges what is stale.
            return await super()._action(context_id, body)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind == "viewer":
            self._move(page, self._member(body.get("viewer_id")), body)
        shown = self._controls.get((page.viewer.id, str(body.get("control_key"))))
        if kind not in ("click", "select") or not shown:
            return super()._prepare_action(page, kind, body)
        message, control = shown
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] == _MENU:
            data["values"] = body.get("values")
            self._choices[control["custom_id"]] += 1

        async def deliver(action: _Action, cursor: int) -> dict[str, Any]:
            tap = _component_interaction(page.viewer, message, data)
            return await self._run_interaction_action(page, action, cursor, tap)

        return deliver

    def _move(self, page: _Page, person: MemberActor, body: Mapping[str, Any]) -> None:
        """The page is about to be this person's, perhaps in another channel or language."""
        self.channel = self._channels().get(str(body.get("tab", page.channel_id))) or person.user.dm_channel
        page.channel_id = self.channel.id
        if str(body.get("language")) in _LANGUAGES:
            self._languages[person.id] = body["language"]

    def _target_id(self, target_id: Any, viewer: Any = None, *, denied_fallback: bool = False) -> int | None:
        try:
            return super()._target_id(target_id, viewer, denied_fallback=denied_fallback)
        except SetupError:
            return None  # The message went while the tap was on its way.


class _Server(PreviewServer):
    _STATIC_FILES = PreviewServer._STATIC_FILES | {"/live.js": "app.js"}

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/live.js":
            response.text = own_file("live.js")
        elif request.path == "/preview.css":
            response.text = str(response.text) + own_file("cards.css") + own_file("live.css")
        elif request.path == "/app.js":
            for module in ("actions", "commands", "composer", "select-drafts", "session"):
                response.text = str(response.text).replace(f'"./{module}.js"', '"./live.js"')
        return response
