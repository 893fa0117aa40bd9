"""Tables played straight on the storage, without Discord."""

from engine.mao.evening import play as mao
from engine.mao.round.moves import StandIn
from engine.maumau.play import Automatic, DrawCard
from engine.maumau.players import choose
from engine.maumau.round.view import view
from engine.settings.presets import BUILT_IN
from engine.table.game import game_of
from engine.table.hosting import Deal, open_table
from engine.table.seating import Join, Return
from engine.table.state import Player

# These ids are as large as Discord's, so that a column that is too small for one fails a test.
ANN, BO, VENUE, CHANNEL, TABLE = (2**62 + 1000 * number for number in range(5))


def lobby(number=0, *, channel=None, venue=VENUE, preset="standard", name="Ann"):
    host = Player(id=ANN, name=name)
    return open_table(TABLE + number, venue, channel or CHANNEL + number, host, BUILT_IN[preset], "en", "french")


async def dealt(tables, number=0, **options):
    live = await tables.open(lobby(number, **options))
    await tables.apply(live, Join(BO, "Bo"))
    await tables.apply(live, Deal(ANN, after=0))
    return live


def draw(table):
    seat = game_of(table).awaited(table)
    return DrawCard(table.players[seat].id, table.counter(seat))


def any_turn(table):
    seat = game_of(table).awaited(table)
    if table.game.kind == "mao":
        return mao.Automatic(StandIn(seat))
    return Automatic(choose(view(table.game.round, seat), "normal", table.version))


async def play_out(tables, live):
    while (table := live.table).phase == "playing":
        seen = view(table.game.round, game_of(table).awaited(table))
        if table.players[seen.seat].missed:
            await tables.apply(live, Return(table.players[seen.seat].id))  # Or the round would count as given up.
        await tables.apply(live, Automatic(choose(seen, "normal", table.version)))
