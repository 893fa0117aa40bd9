"""The gateway websocket: sessions, shards, resuming and event dispatch."""

import asyncio
import contextlib
import json
from collections import deque
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag

from aiohttp import WSMsgType, web

from tests.fake_discord import payloads
from tests.fake_discord.model import MESSAGE_CONTENT_FLAG, Channel, Guild, Json
from tests.fake_discord.state import State

HEARTBEAT_INTERVAL_MS = 41_250
REPLAY_BUFFER = 1000


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    REQUEST_MEMBERS = 8
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Intent(IntFlag):
    NONE = 0
    GUILDS = 1 << 0
    GUILD_MESSAGES = 1 << 9
    GUILD_MESSAGE_TYPING = 1 << 11
    DM_MESSAGES = 1 << 12
    MESSAGE_CONTENT = 1 << 15


@dataclass
class Session:
    id: str
    shard: int
    shard_count: int
    intents: int
    outbox: asyncio.Queue[str] | None  # None while disconnected
    sequence: int = 0
    replay: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=REPLAY_BUFFER))

    def serves(self, guild: Guild | None) -> bool:
        return ((guild.id >> 22) % self.shard_count if guild else 0) == self.shard

    def send(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.replay.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, state: State) -> None:
        self.url = ""
        self.sessions: dict[int, Session] = {}  # by shard
        self.identifies = 0
        self.resumes = 0
        self.up = asyncio.Event()  # Clear it, and new connections wait.
        self.up.set()
        self.flowing = asyncio.Event()  # Clear it, and connections stay open but deliver nothing until it is set.
        self.flowing.set()
        self.deaf = False  # A goodbye gets no answer.
        self._state = state
        self._sockets: set[web.WebSocketResponse] = set()

    @property
    def connected(self) -> bool:
        """True when every shard the bot announced has a live socket."""
        live = [s for s in self.sessions.values() if s.outbox]
        return bool(live) and len(live) >= live[0].shard_count

    def session_for(self, guild: Guild | None) -> Session | None:
        return next((s for s in self.sessions.values() if s.serves(guild)), None)

    def dispatch(self, guild: Guild | None, event: str, data: Json, needs: Intent = Intent.NONE) -> None:
        session = self.session_for(guild)
        if session and session.intents & needs == needs:
            session.send(event, data)

    def announce_guild(self, guild: Guild) -> None:
        state = self._state
        if guild.id not in state.without_bot:
            known = (channel for channel in state.channels.values() if channel.id not in state.without_bot)
            self.dispatch(guild, "GUILD_CREATE", payloads.guild(guild, known, len(state.accounts) + 1), Intent.GUILDS)

    def announce(self, channel: Channel, event: str, data: Json, needs: Intent = Intent.GUILDS) -> None:
        """Dispatch an event of a channel, if the bot hears that channel."""
        if self._state.hears(channel):
            self.dispatch(channel.guild, event, data, needs)

    async def drop(self) -> None:
        """Cut every connection with a close code that lets the bot resume."""
        for session in self.sessions.values():
            session.outbox = None
        await asyncio.gather(*(socket.close(code=4000) for socket in list(self._sockets)))

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        await self.up.wait()
        socket = web.WebSocketResponse(compress=False, timeout=1, autoclose=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        outbox: asyncio.Queue[str] = asyncio.Queue()
        outbox.put_nowait(json.dumps({"op": Op.HELLO, "d": {"heartbeat_interval": HEARTBEAT_INTERVAL_MS}}))
        writer = asyncio.create_task(_write(outbox, socket, self.flowing))
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    continue
                if self._asks_too_much(received := json.loads(frame.data)):
                    self.identifies += 1
                    await socket.close(code=4014)
                else:
                    self._receive(received, outbox)
            while self.deaf and request.transport:  # noqa: ASYNC110 (aiohttp has no event for a lost connection)
                await asyncio.sleep(0.05)
        finally:
            writer.cancel()
            self._sockets.discard(socket)
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
        return socket

    def _asks_too_much(self, frame: Json) -> bool:
        wanted = frame["op"] == Op.IDENTIFY and frame["d"].get("intents", 0) & Intent.MESSAGE_CONTENT
        return bool(wanted) and not self._state.application_flags & MESSAGE_CONTENT_FLAG

    def _receive(self, frame: Json, outbox: asyncio.Queue[str]) -> None:
        match frame["op"]:
            case Op.HEARTBEAT:
                # A zero-time ack can overtake discord.py's note of the send and spoil its latency.
                ack = json.dumps({"op": Op.HEARTBEAT_ACK})
                asyncio.get_running_loop().call_later(0.02, outbox.put_nowait, ack)
            case Op.IDENTIFY:
                self._identify(frame["d"], outbox)
            case Op.RESUME:
                self._resume(frame["d"], outbox)
            case Op.REQUEST_MEMBERS:
                self._send_members(frame["d"])

    def _identify(self, data: Json, outbox: asyncio.Queue[str]) -> None:
        shard, count = data.get("shard") or (0, 1)
        self.identifies += 1
        session = Session(f"session{self.identifies}", shard, count, data.get("intents", 0), outbox)
        self.sessions = {n: s for n, s in self.sessions.items() if s.shard_count == count} | {shard: session}
        guilds = [g for g in self._state.guilds.values() if session.serves(g) and g.id not in self._state.without_bot]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.BOT),
            "application": {"id": str(payloads.BOT.id), "flags": self._state.application_flags},
            "guilds": [{"id": str(g.id), "unavailable": True} for g in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, count],
        }
        session.send("READY", ready)
        for guild in guilds:
            self.announce_guild(guild)

    def _resume(self, data: Json, outbox: asyncio.Queue[str]) -> None:
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        seen = data["seq"] or 0
        if session is None or session.sequence - seen > REPLAY_BUFFER:
            outbox.put_nowait(json.dumps({"op": Op.INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.replay:
            if sequence > seen:
                outbox.put_nowait(frame)
        session.send("RESUMED", {})

    def _send_members(self, data: Json) -> None:
        guild = self._state.guilds[int(data["guild_id"])]
        if guild.id in self._state.without_bot:
            return
        accounts = (payloads.BOT, *self._state.accounts.values())
        members = [payloads.member(a) for a in accounts if "user_ids" not in data or a.id in data["user_ids"]]
        chunk = {"guild_id": str(guild.id), "members": members, "chunk_index": 0, "chunk_count": 1}
        self.dispatch(guild, "GUILD_MEMBERS_CHUNK", chunk | {"nonce": data.get("nonce")})


async def _write(outbox: asyncio.Queue[str], socket: web.WebSocketResponse, flowing: asyncio.Event) -> None:
    with contextlib.suppress(ConnectionError):
        while True:
            frame = await outbox.get()
            await flowing.wait()
            await socket.send_str(frame)
