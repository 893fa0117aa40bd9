"""The help, and what the bot stores."""

from cogs.core.base import Cog, action, command
from cogs.delivery.tap import Tap
from cogs.info.screens import help


class Help(Cog):
    @action("help")
    @command("help")
    async def overview(self, tap: Tap) -> None:
        await tap.update(help.overview(tap.words, self.services.settings.operator.contact))

    @action("privacy")
    async def privacy(self, tap: Tap) -> None:
        await tap.update(help.privacy(tap.words))
