"""The do-nothing baseline: what a click costs before any game logic. Run it through launch.py."""

import argparse
import asyncio
import os

import aiosqlite
import discord
from discord import app_commands, ui

Row = tuple[int, int | None, int]
INSERT = "INSERT INTO clicks VALUES (?, ?, ?)"


class PerClickStore:
    """One transaction per click: a single autocommitted INSERT."""

    def __init__(self, db: aiosqlite.Connection) -> None:
        self.db = db

    async def save(self, row: Row) -> None:
        await self.db.execute(INSERT, row)


class GroupStore:
    """Clicks that arrive during one commit share the next. Each still waits for its own."""

    def __init__(self, db: aiosqlite.Connection) -> None:
        self.db = db
        self._rows: list[Row] = []
        self._next_commit: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    async def save(self, row: Row) -> None:
        self._rows.append(row)
        self._next_commit = self._next_commit or asyncio.create_task(self._commit())
        await asyncio.shield(self._next_commit)

    async def _commit(self) -> None:
        async with self._lock:
            rows, self._rows, self._next_commit = self._rows, [], None
            await self.db.executemany(INSERT, rows)
            await self.db.commit()


async def open_store(mode: str, path: str) -> PerClickStore | GroupStore:
    db = await aiosqlite.connect(path, isolation_level="DEFERRED" if mode == "group" else None)
    await db.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "CREATE TABLE IF NOT EXISTS clicks (id INTEGER PRIMARY KEY, channel INTEGER, user INTEGER);"
    )
    return GroupStore(db) if mode == "group" else PerClickStore(db)


def table() -> ui.LayoutView:
    container: ui.Container[ui.LayoutView] = ui.Container(ui.TextDisplay("## Mau-Mau\nPick a card."))
    for first in (0, 5):
        cards = range(first, first + 5)
        container.add_item(ui.ActionRow(*(ui.Button(label=f"Card {n}", custom_id=f"card:{n}") for n in cards)))
    view = ui.LayoutView(timeout=None).add_item(container)
    view.stop()  # a finished view stays out of discord.py's view store
    return view


class FloorBot(discord.Client):
    def __init__(self, storage: str, db_path: str) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._storage, self._db_path = storage, db_path
        self._store: PerClickStore | GroupStore | None = None

    async def setup_hook(self) -> None:
        if self._storage != "none":
            self._store = await open_store(self._storage, self._db_path)
        group = app_commands.Group(name="maumau", description="Mau-Mau")
        group.allowed_contexts = app_commands.AppCommandContext(guild=True)
        group.allowed_installs = app_commands.AppInstallationType(guild=True)

        @group.command(description="Open a table")
        async def start(interaction: discord.Interaction) -> None:
            await interaction.response.send_message(view=table())

        tree = app_commands.CommandTree(self)
        tree.add_command(group)
        await tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            if self._store:
                await self._store.save((interaction.id, interaction.channel_id, interaction.user.id))
            await interaction.response.edit_message(view=table())

    async def close(self) -> None:
        await super().close()
        if self._store:
            await self._store.db.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--storage", choices=("none", "click", "group"), default="none")
    parser.add_argument("--db", default="floor.sqlite3")
    arguments = parser.parse_args()
    if "RIG_DISCORD_URL" not in os.environ:
        parser.error("run this through launch.py")
    FloorBot(arguments.storage, arguments.db).run(os.environ["DISCORD_TOKEN"])
