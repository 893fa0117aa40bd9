"""What the fake Discord can be told to do wrong."""

import asyncio
import math
import re
from dataclasses import dataclass, field

from tests.fake_discord.model import Request

# Patterns for a request's "METHOD /path".
ANSWERS = r"POST /interactions/"
TOKEN_EDITS = r"PATCH /webhooks/"
CHANNEL_WRITES = r"(POST|PATCH|DELETE) /channels/"
COMMAND_SYNC = r"PUT /applications/\d+/commands"


@dataclass
class Fault:
    """Strikes the requests that match `pattern`, `times` times or until `end` is called."""

    pattern: str
    status: int | None = None  # Answer with this instead.
    code: int = 0  # Discord's own, in an error's body.
    retry_after: float = 0.05  # For a 429.
    everywhere: bool = False  # The 429 is for the global limit.
    ban: bool = False  # The 429 comes from the firewall in front of Discord.
    hang: bool = False  # Hold the request until the fault ends.
    lands: bool = False  # The request takes effect first, and only its answer is held or spoilt.
    times: float = math.inf
    struck: list[Request] = field(default_factory=list)
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    def strikes(self, request: Request) -> bool:
        if self.ended.is_set() or len(self.struck) >= self.times or not re.match(self.pattern, request.line):
            return False
        self.struck.append(request)
        return True

    def end(self) -> None:
        self.ended.set()
