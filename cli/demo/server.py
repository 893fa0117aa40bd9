"""The demo's Discord: four people, a channel for each game with its lobby open, and their DMs with the bot."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from simcord.backend.errors import SetupError

from bot import MauMauBot
from cli.demo.live import LiveEnv, LivePreview
from cli.failure import Failure
from cogs.ops.emoji_upload import EmojiUpload
from cogs.ui.i18n import Words
from config import Settings

_CHANNELS = {
    "mau-mau": ("standard", "Tap **{deal}** to play Mau-Mau against two computers."),
    "mao": ("mao-first-time", "Tap **{deal}** to play Mao. Nobody will tell you the rules: learn from your penalties."),
}
_HINT = "-# To bring someone in, view as them and tap Join. Type / for the commands."
_DM_HINT = "This is your DM with the bot. Type `/maumau start` to play alone."
_PEOPLE = ("Anna", "Ben", "Cleo", "Dev")


@asynccontextmanager
async def open_server(settings: Settings, port: int) -> AsyncIterator[str]:
    """Yields the address of the page."""
    bot = MauMauBot(settings, reads_chat=True)
    env = LiveEnv(bot)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(_close, env)
        stack.enter_context(env.completing_interactions())
        await env.start()
        await bot.wait_until_ready()
        users = [env.create_user(name) for name in _PEOPLE]
        guild = env.create_guild("Demo", owner=users[0])
        people = tuple(map(guild.add_member, users))
        channels = [guild.create_text_channel(name) for name in _CHANNELS]
        await bot.tree.sync()  # The bot syncs in the background, which may be too late for the commands below.
        if settings.play.card_art and isinstance(upload := bot.get_cog(EmojiUpload.__name__), EmojiUpload):
            await upload.first_pass_ended.wait()  # Or the first hand would have no pictures.
        deal = Words("en")("button-deal")
        for channel, (preset, welcome) in zip(channels, _CHANNELS.values(), strict=True):
            env.backend.create_message(channel.id, env.backend.bot_user.id, f"{welcome.format(deal=deal)}\n{_HINT}")
            await people[0].slash(channel, "maumau start", preset=preset, computers=2)
        for user in users:
            env.backend.create_message(user.dm_channel.id, env.backend.bot_user.id, _DM_HINT)
        try:
            preview = await stack.enter_async_context(LivePreview(env, channels[0], people, port))
        except SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise Failure(str(error), status=1) from None
            raise Failure(f"cannot listen on port {port}; choose another with --port", status=1) from None
        yield preview.url


async def _close(env: LiveEnv) -> None:
    await env.bot.close()  # simcord does not close the bot, and an open database would keep the process alive.
    await env.shutdown()
