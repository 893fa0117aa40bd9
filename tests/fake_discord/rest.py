"""The REST routes. Each takes the path's parameters and the body, and returns JSON or None (204)."""

from collections.abc import Callable, Mapping
from typing import Any

from tests.fake_discord import payloads
from tests.fake_discord.gateway import Gateway, Intent
from tests.fake_discord.interactions import Interactions
from tests.fake_discord.messages import Messages
from tests.fake_discord.model import Account, ApiError, Body, Channel, Json, StoredMessage
from tests.fake_discord.state import State

Params = Mapping[str, str]
Handler = Callable[[Params, Body], Any]
_INSTALLS = "integration_types_config"


class Rest:
    def __init__(
        self, state: State, gateway: Gateway, messages: Messages, interactions: Interactions, shards: int
    ) -> None:
        self._state, self._gateway, self._shards = state, gateway, shards
        self._messages, self._interactions = messages, interactions
        self._by_nonce: dict[str, StoredMessage] = {}

    def routes(self) -> list[tuple[str, str, Handler]]:
        messages, interactions, state = self._messages, self._interactions, self._state
        table: list[tuple[str, str, Handler]] = [
            ("GET", "/users/@me", lambda p, b: payloads.user(payloads.BOT)),
            ("GET", "/users/@me/guilds", self._guilds),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", r"/users/{user:\d+}", lambda p, b: payloads.user(self._account(p["user"]))),
            ("GET", r"/guilds/{guild}/members/{user:\d+}", lambda p, b: payloads.member(self._account(p["user"]))),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway", lambda p, b: {"url": self._gateway.url}),
            ("GET", "/gateway/bot", self._gateway_bot),
            ("GET", "/applications/{app}/emojis", lambda p, b: {"items": state.emojis}),
            ("POST", "/applications/{app}/emojis", self._create_emoji),
            ("DELETE", "/applications/{app}/emojis/{emoji}", self._delete_emoji),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", "/webhooks/{app}/{token}", lambda p, b: interactions.follow_up(p["token"], b).data),
            ("GET", r"/channels/{channel:\d+}", lambda p, b: payloads.channel(state.reachable(p["channel"]))),
            ("PUT", r"/channels/{channel:\d+}/thread-members/@me", self._join_thread),
            ("GET", r"/guilds/{guild:\d+}/threads/active", self._active_threads),
            ("GET", r"/channels/{channel:\d+}/messages", self._history),
            ("POST", r"/channels/{channel:\d+}/messages", self._create_message),
            ("POST", r"/channels/{channel:\d+}/threads", self._create_thread),
            ("POST", r"/channels/{channel:\d+}/messages/{message:\d+}/threads", self._create_thread),
        ]
        for path in ("/applications/{app}/commands", r"/applications/{app}/guilds/{guild:\d+}/commands"):
            table += [
                ("GET", path, lambda p, b: state.commands.get(_scope(p), [])),
                ("PUT", path, self._put_commands),
            ]
        for path in ("/webhooks/{app}/{token}/messages/{message}", r"/channels/{channel:\d+}/messages/{message:\d+}"):
            table += [
                ("GET", path, lambda p, b: self._message(p).data),
                ("PATCH", path, self._edit_message),
                ("DELETE", path, lambda p, b: messages.delete(self._message(p))),
            ]
        return table

    def dm_channel(self, account: Account) -> Channel:
        channel = next((c for c in self._state.channels.values() if c.recipient == account), None)
        channel = channel or Channel(self._state.new_id(), f"dm-{account.name}", None, type=1, recipient=account)
        self._state.channels[channel.id] = channel
        return channel

    def _account(self, user_id: str) -> Account:
        if account := self._state.accounts.get(int(user_id)):
            return account
        raise ApiError(404, 10013, "Unknown User")

    def _message(self, params: Params) -> StoredMessage:
        if "token" in params:
            return self._interactions.message(params["token"], params["message"])
        message = self._state.message(self._state.reachable(params["channel"]), params["message"])
        if message.only_for:  # an ephemeral is reachable through its interaction's token only
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def _guilds(self, params: Params, body: Body) -> list[Json]:
        own = (id for id in sorted(self._state.guilds) if id not in self._state.without_bot)
        page = [id for id in own if id > int(params.get("after", 0))][: int(params.get("limit", 200))]
        members = self._state.members or len(self._state.accounts) + 1
        return [
            {"id": str(id), "name": self._state.guilds[id].name, "approximate_member_count": members} for id in page
        ]

    def _open_dm(self, params: Params, body: Body) -> Json:
        return payloads.channel(self.dm_channel(self._account(body.json["recipient_id"])))

    def _gateway_bot(self, params: Params, body: Body) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._gateway.url, "shards": self._shards, "session_start_limit": starts}

    def _callback(self, params: Params, body: Body) -> Json | None:
        response = self._interactions.callback(params["token"], body)
        return response if params.get("with_response", "").lower() in ("1", "true") else None

    def _create_message(self, params: Params, body: Body) -> Json:
        """Discord remembers a nonce only for a few minutes, and this for good."""
        channel, nonce = self._state.reachable(params["channel"]), body.json.get("nonce")
        if not body.json.get("enforce_nonce"):
            return self._messages.create(channel, body).data
        if nonce not in self._by_nonce:
            self._by_nonce[nonce] = self._messages.create(channel, body)
        return self._by_nonce[nonce].data

    def _history(self, params: Params, body: Body) -> list[Json]:
        """The first public messages after an id, the newest of them first."""
        stored = self._state.messages[self._state.reachable(params["channel"]).id].values()
        later = [each.data for each in stored if not each.only_for and each.id > int(params["after"])]
        return later[: int(params["limit"])][::-1]

    def _active_threads(self, params: Params, body: Body) -> Json:
        own = (c for c in self._state.channels.values() if c.parent_id and c.guild.id == int(params["guild"]))
        return {"threads": list(map(payloads.channel, own)), "members": []}

    def _edit_message(self, params: Params, body: Body) -> Json:
        if "token" in params:
            return self._interactions.edit(params["token"], params["message"], body).data
        self._interactions.check_menus(message := self._message(params), body)
        return self._messages.edit(message, body).data

    def _application(self, params: Params, body: Body) -> Json:
        return payloads.application(self._state.application_flags) | self._state.application

    def _join_thread(self, params: Params, body: Body) -> None:
        thread = self._state.channel(params["channel"])
        if not self._state.may_join_private_threads:
            self._state.reachable(thread.id)
        self._messages.add_bot(thread)

    def _put_commands(self, params: Params, body: Body) -> list[Json]:
        scope = _scope(params)
        for command in body.json:
            if command.get("contexts") is None or command.get("integration_types") is None:
                self._state.violate("command_everywhere", f"{command['name']} does not say where it is offered")
            elif not set(map(str, command["integration_types"])) <= self._application({}, body)[_INSTALLS].keys():
                self._state.refuse_invalid([("install_not_allowed", command["name"])], "commands")
        ids = {c["name"]: c["id"] for c in self._state.commands.get(scope, [])}
        common = {"type": 1, "description": "", "version": "1", "application_id": str(payloads.BOT.id)}
        if scope:
            common["guild_id"] = str(scope)
        commands = [common | c | {"id": ids.get(c["name"]) or str(self._state.new_id())} for c in body.json]
        self._state.commands[scope] = commands
        return commands

    def _create_emoji(self, params: Params, body: Body) -> Json:
        name = body.json["name"]
        if any(emoji["name"] == name for emoji in self._state.emojis):
            raise ApiError(400, 50035, f"Invalid Form Body: the emoji name {name} is taken")
        emoji = {"id": str(self._state.new_id()), "name": name, "animated": False, "available": True}
        self._state.emojis.append(emoji)
        return emoji

    def _delete_emoji(self, params: Params, body: Body) -> None:
        self._state.emojis[:] = [emoji for emoji in self._state.emojis if emoji["id"] != params["emoji"]]

    def _create_thread(self, params: Params, body: Body) -> Json:
        parent = self._state.reachable(params["channel"])
        if parent.type not in (0, 5) or (parent.type == 5) != (body.json.get("type") == 10):
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        starter = self._message(params) if "message" in params else None
        if starter and starter.id in self._state.channels:
            raise ApiError(400, 160004, "A thread has already been created for this message")
        thread_id, kind = (starter.id, 11) if starter else (self._state.new_id(), body.json.get("type", 12))
        thread = Channel(thread_id, body.json["name"], parent.guild, kind, parent.id)
        self._state.channels[thread.id] = thread
        data = payloads.channel(thread)
        self._gateway.dispatch(thread.guild, "THREAD_CREATE", data | {"newly_created": True}, Intent.GUILDS)
        return data


def _scope(params: Params) -> int | None:
    return int(params["guild"]) if "guild" in params else None
