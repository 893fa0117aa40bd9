"""Opening a table, for `/maumau start` and for the end of a lesson."""

import asyncio

import discord

from cogs.core.services import Services
from cogs.delivery.discord_api import Undelivered
from cogs.delivery.permissions import missing_permissions
from cogs.delivery.tap import Tap
from cogs.settings.screens.names import game_name
from cogs.ui.hand_state import HandState
from engine.base.events import Level, Refused
from engine.settings.model import GameSettings
from engine.table.hosting import open_table
from engine.table.reducer import apply
from engine.table.seating import AddComputer
from engine.table.settings import GoPrivate
from engine.table.state import Player, Suits, Table
from storage import preferences
from storage.db.database import Unusable
from storage.tables import LiveTable

_COMPUTERS_FOR_ONE = 2  # They sit down at once where nobody else can join.
_THREAD_PERMISSIONS = ("create_public_threads", "send_messages_in_threads")


async def may_post(tap: Tap, *, in_thread: bool = False) -> bool:
    """Whether the bot may post a table here, or in a new thread. If not, the person is told what it lacks."""
    if missing := missing_permissions(tap, *(_THREAD_PERMISSIONS if in_thread else ())):
        await tap.send_private(missing)
    return not missing


async def new_table(services: Services, tap: Tap, settings: GameSettings, suits: Suits) -> Table:
    """A lobby for the tap's channel, with the person as its host. It is not saved yet."""
    limits, hosts = services.settings.limits, await services.tables.hosts_in(tap.venue)
    if hosts[tap.user] >= limits.tables_per_person:
        raise Refused("too-many-own-tables")
    # Waking old tables can take someone past their limit, which must not use up the server's.
    if sum(min(count, limits.tables_per_person) for count in hosts.values()) >= limits.tables_per_server:
        raise Refused("too-many-tables")
    host = Player(id=tap.user, name=tap.name, pings=await preferences.wants_pings(services.db, tap.user))
    language = await preferences.language_of(services.db, tap.channel) or tap.words.language
    table = open_table(tap.interaction.id, tap.venue, tap.channel, host, settings, language, suits)
    table.slowmode, table.by_taps, table.in_voice = tap.slowmode, tap.where.by_taps, tap.in_voice_chat
    table.solo = tap.where.is_own_dm
    return apply(table, GoPrivate(), seed=0).table if tap.where.keeps_private else table


def with_computers(table: Table, computers: int) -> Table:
    for _ in range(computers):  # These moves deal no cards, so their seed need not be secret.
        table = apply(table, AddComputer(table.host, next_level(table)), seed=table.id).table
    return table


def next_level(table: Table) -> Level:
    """The level for one more computer player: that of the last one, or else one that suits the table."""
    first: Level = "easy" if table.newcomer or table.practice else "normal"
    return next((player.level for player in reversed(table.players) if player.level), first)


async def table_in_the_way(services: Services, tap: Tap) -> LiveTable | None:
    """The table that is in a new one's way. One that cannot be read is discarded, to make room."""
    if tap.where.keeps_private:
        return await services.tables.private_for(tap.venue, tap.user)
    try:
        return await services.table_here(tap)
    except Unusable:
        await services.tables.discard(tap.channel)
        return None


async def open_lobby(services: Services, tap: Tap, table: Table) -> LiveTable:
    """Save and post the table. Refuses with `channel-taken` if the channel has one."""
    if table.solo and len(table.players) == 1:
        table = with_computers(table, _COMPUTERS_FOR_ONE)
    live = await _save(services, table)
    try:
        await services.responder.new_messages(tap, live, loud=tap.where.by_taps and not tap.where.is_server)
    except Undelivered as error:
        if error.why != "kept-private":
            raise
        services.publisher.release(services.publisher.messages(live))  # They are filed under the channel.
        await services.tables.apply(live, GoPrivate())
        await services.responder.new_hand(tap, live, HandState())
    return live


async def open_in_thread(services: Services, tap: Tap, table: Table) -> tuple[LiveTable, str]:
    """Open the table in a new thread under the tap's channel, or beside its thread. The line links to it."""
    here, game = tap.interaction.channel, game_name(table.game.rules, tap.words)
    channel = here.parent if isinstance(here, discord.Thread) else here
    if tap.where.by_taps or not isinstance(channel, discord.TextChannel):
        raise Refused("channel-taken")
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    try:
        await services.publisher.channels.wait_for_turn()
        thread = await services.publisher.channels.deliver(channel.create_thread(name=game, type=kind))
    except Undelivered:
        raise Refused("no-practice-thread" if table.practice else "no-thread") from None
    table.channel, table.slowmode = thread.id, thread.slowmode_delay
    live = await _save(services, table)  # The publisher posts its lobby there.
    return live, tap.words("opened-in-thread", game=game, thread=thread.mention)


async def _save(services: Services, table: Table) -> LiveTable:
    live = await services.tables.open(table)
    services.publisher.messages(live).host_seen_at = asyncio.get_running_loop().time()
    return live
