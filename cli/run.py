"""`maumau`: run the bot."""

import argparse
import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot import new_bot
from cli import main
from cli.failure import Failure
from cli.settings import add_config_argument, settings_from
from config import ConfigError, Settings
from storage.database import StorageError

_NO_TOKEN = (
    "no Discord token is set. Create an application at https://discord.com/developers/applications, "
    "copy the token from its Bot page, and set DISCORD_TOKEN"
)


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
        raise Failure("Discord refused the token. Reset it on the Bot page of the developer portal") from None
    except discord.PrivilegedIntentsRequired:
        raise Failure(
            "Discord refused the Message Content intent. Switch it on on the Bot page of the developer portal, "
            'or set discord.message_content = "auto"'
        ) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        raise Failure(f"cannot reach Discord ({type(error).__name__})", status=1) from None
    except ConfigError as error:
        raise Failure(str(error)) from None
    except StorageError as error:
        raise Failure(str(error), status=1) from None
    return 0


def set_up_logging(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    # Only ours: at lower levels the libraries log tokens, hands and whole states.
    logging.getLogger("maumau").setLevel(level.upper())
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _serve(settings: Settings, token: str) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    with suppress(NotImplementedError):  # Windows has no such handlers, and ends the process outright.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    with suppress(asyncio.CancelledError):
        async with new_bot(settings, reads_chat=await _may_read_chat(settings, token)) as bot:
            await bot.start(token)


async def _may_read_chat(settings: Settings, token: str) -> bool:
    """Asking for the intent without the portal's switch would close the gateway, so look first."""
    if settings.discord.message_content != "auto":
        return settings.discord.message_content == "on"
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited
