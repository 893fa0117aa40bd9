"""`maumau`: run the bot."""

import argparse
import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot import new_bot
from cli import main
from cli.failure import Failure
from cli.settings import add_config_argument, settings_from
from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import request_trace
from cogs.delivery.holds import Holds
from config import ConfigError, Settings
from storage.db.database import StorageError

_NO_TOKEN = (
    "no Discord token is set. Create an application at https://discord.com/developers/applications, "
    "copy the token from its Bot page, and set DISCORD_TOKEN"
)
_BAD_TOKEN = "Discord refused the token. Reset it on the Bot page of the developer portal"
_BY_CLOSE_CODE = {
    4004: _BAD_TOKEN,
    4010: "Discord refused the shards; check discord.shard_count and discord.shard_ids",
    4011: "the bot is in too many servers for its shards; raise discord.shard_count",
}
_SHUTDOWN_SECONDS = 4.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    parser.add_argument("--or-demo", action="store_true", help="start the demo if no token is set")


def run(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments)
    if settings.discord.token is None:
        if not arguments.or_demo:
            raise Failure(f"{_NO_TOKEN}. `maumau demo` needs none")
        print(f"maumau: {_NO_TOKEN}.\nUntil then, here is the demo.\n", flush=True)
        return main(["demo", f"--config={arguments.config}"] if arguments.config else ["demo"])
    set_up_logging(settings.log.level)
    try:
        asyncio.run(_serve(settings, settings.discord.token.get_secret_value()))
    except discord.LoginFailure:
        raise Failure(_BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise Failure(
            "Discord refused the Message Content intent. Switch it on on the Bot page of the developer portal, "
            'or set discord.message_content = "auto"'
        ) from None
    except discord.ConnectionClosed as closed:
        raise Failure(_BY_CLOSE_CODE.get(closed.code, f"Discord closed the connection (code {closed.code})")) from None
    except discord.HTTPException as error:
        raise Failure(f"Discord is not working (HTTP {error.status}); try again later", status=1) from None
    except (aiohttp.ClientError, OSError) as error:
        raise Failure(f"cannot reach Discord ({type(error).__name__})", status=1) from None
    except ConfigError as error:
        raise Failure(str(error)) from None
    except StorageError as error:
        raise Failure(str(error), status=1) from None
    return 0


def set_up_logging(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    logging.getLogger().handlers[0].addFilter(_name_the_exception_only)
    # Only our own logger follows the setting: at lower levels the libraries log tokens, hands and whole states.
    logging.getLogger("maumau").setLevel(level.upper())
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _name_the_exception_only(record: logging.LogRecord) -> bool:
    """A library's traceback would end in a message that may quote a URL, and so a token."""
    if record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({type(record.exc_info[1]).__name__})", None
        record.exc_info = None
    return True


def _log_stray_failure(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The loop's own handler would quote the exception, and the arguments of the call that raised it."""
    log_failure("in the event loop", context.get("exception") or RuntimeError())


async def _serve(settings: Settings, token: str) -> None:
    asyncio.get_running_loop().set_exception_handler(_log_stray_failure)
    _cancel_on_signal()
    with suppress(asyncio.CancelledError):
        while True:
            try:
                return await _log_in_and_serve(settings, token)
            except discord.RateLimited as limited:  # Ending here would have a supervisor start the bot again at once.
                await asyncio.sleep(limited.retry_after)


async def _log_in_and_serve(settings: Settings, token: str) -> None:
    async with new_bot(settings, reads_chat=await _may_read_chat(settings, token)) as bot:
        await bot.login(token)
        _tune_interpreter()
        try:
            await bot.connect()
        except AttributeError:
            if bot.ws is not None:
                raise
            raise ConnectionError from None  # discord.py tries to resume a connection that it never had.


def _tune_interpreter() -> None:
    # Each collection holds up every table, and play leaves hardly any cycles for it to find.
    gc.freeze()  # Modules and locales stay for good, so they need not be looked through.
    gc.set_threshold(20_000)
    # SQLite's thread waits for a busy loop after each statement. At the usual 5 ms, saves queue up behind refreshes.
    sys.setswitchinterval(0.0005)


def _cancel_on_signal() -> None:
    serving = asyncio.current_task()
    assert serving is not None
    last_resort = threading.Timer(_SHUTDOWN_SECONDS, _cut_short)
    last_resort.daemon = True

    def stop() -> None:
        if not last_resort.is_alive():
            last_resort.start()
            serving.cancel()

    with suppress(NotImplementedError):  # Windows has no such handlers, and ends the process outright.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)


def _cut_short() -> None:
    """End the process at once. Every move is on disk before it is shown, so nothing is lost."""
    logging.getLogger("maumau").warning("The shutdown took too long, and was cut short.")
    os._exit(1)


async def _may_read_chat(settings: Settings, token: str) -> bool:
    """Asking for the intent without the portal's switch would close the gateway, so check the switch first."""
    if settings.discord.message_content != "auto":
        return settings.discord.message_content == "on"
    async with discord.Client(intents=discord.Intents(guilds=True), http_trace=request_trace(Holds())) as client:
        await client.login(token)
        flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited
