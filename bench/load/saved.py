"""Writing tables straight into the database, which is far quicker than by taps, and checking them after a run."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from bench.load.players import Players
from engine.mao.options import Options
from engine.maumau.play import Announce, DrawCard, PassTurn, PlayCard
from engine.maumau.players.heuristics import with_call
from engine.maumau.round.legality import legal_moves
from engine.maumau.round.moves import Draw, Play
from engine.maumau.round.record import Record, replay
from engine.maumau.settings.house_rules import HouseRules
from engine.table.hosting import Deal, Rest, open_table
from engine.table.moves import Move
from engine.table.reducer import apply
from engine.table.seating import Join
from engine.table.state import Player, Table
from storage.connection import connect
from storage.db.database import Database
from storage.db.sqlite import read_only
from storage.tables import Tables
from storage.tables.serialization import COLUMNS, PARTS, load_row
from tests.fake_discord.driver import User
from tests.fake_discord.model import Channel

_MOST_TURNS = 40


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    db = await connect(url)
    try:
        yield db
    finally:
        await db.close()


def lobby(channel: Channel, users: list[User], rules: HouseRules | Options) -> Table:
    host, *guests = users
    table = open_table(
        channel.id, channel.guild.id, channel.id, Player(id=host.id, name=host.name), rules, "en", "french"
    )
    for guest in guests:
        table = apply(table, Join(guest.id, guest.name), seed=0).table
    return table


async def save_mid_round(url: str, parties: list[Players], rules: HouseRules) -> None:
    """Save resting tables, each some way into its round, so that a short run sees a fair mix of moves."""

    async def save(number: int, party: Players) -> None:
        random, users = Random(number), party.users
        tables = Tables(db, lambda: random.getrandbits(63))
        live = await tables.open(lobby(party.channel, users, rules))
        await tables.remember_message(live, party.board.id)
        await tables.apply(live, Deal(users[0].id, 0))
        for _ in range(random.randrange(_MOST_TURNS)):
            for move in _turn(live.table, random):
                await tables.apply(live, move)
        await tables.apply(live, Rest())

    async with opened(url) as db:
        await asyncio.gather(*(save(number, party) for number, party in enumerate(parties)))


async def save_awake(url: str, parties: list[tuple[Channel, list[User]]], rules: HouseRules) -> None:
    """Save tables that have just been dealt and are not resting, so a starting bot has to restore them all."""
    async with opened(url) as db:
        dealt = (apply(lobby(*party, rules), Deal(party[1][0].id, 0), seed).table for seed, party in enumerate(parties))
        await asyncio.gather(*map(Tables(db).open, dealt))


def replay_all(url: str) -> tuple[int, int]:
    """Replay every table's last round from its record. Returns the tables, and those whose cards then differ."""
    with read_only(Path(url)) as db:
        db.execute("BEGIN")  # The bot is still writing, and the three queries must see the same moment.
        states = db.execute(f"SELECT {COLUMNS} FROM {PARTS}").fetchall()
        rounds = db.execute("SELECT table_id, round, opening FROM rounds")
        openings = {(table, round): opening for table, round, opening in rounds}
        moves = defaultdict(list)
        for table, round, move in db.execute(
            "SELECT table_id, round, move FROM moves WHERE move <> '' ORDER BY version"
        ):
            moves[table, round].append(move)
    dealt, wrong = [table for row in states if (table := load_row(row)[0]).game.round], 0
    for table in dealt:
        key, saved = (table.id, table.dealt), table.game.round
        replayed = replay(Record.model_validate(json.loads(openings[key]) | {"moves": moves[key]})).round
        wrong += (replayed.hands, replayed.top, replayed.turn) != (saved.hands, saved.top, saved.turn)
    return len(dealt), wrong


def _turn(table: Table, random: Random) -> list[Move]:
    if table.phase == "between":
        return [Deal(player.id, table.dealt) for player in table.players]
    round = table.game.round
    legal, seat = legal_moves(round), round.turn
    by, counter = table.players[seat].id, table.counter(seat)
    if plays := [move for move in legal if isinstance(move, Play) and not move.runde]:
        play = with_call(random.choice(plays), round.rules, len(round.hands[seat]))
        return [*([Announce(by, play.call)] if play.call else []), PlayCard(by, counter, play.card, play.wish)]
    return [DrawCard(by, counter) if any(isinstance(move, Draw) for move in legal) else PassTurn(by, counter)]
