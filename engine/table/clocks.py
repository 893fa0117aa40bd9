"""What a table is waiting for, and for how long."""

from engine.protocol import Wait
from engine.table.games import game_of
from engine.table.hosting import DealAnyway, Rest
from engine.table.moves import Due, Think
from engine.table.state import Table

READY_SECONDS = 30  # For the others, once someone has asked for the next round.
REST_SECONDS = 600
_THINK_SECONDS = (1.6, 2.2, 1.3, 1.9, 2.4)  # Uneven, like a person. By move, so that the pace tells nothing.


def waits(table: Table) -> list[Wait[Due]]:
    if table.phase == "closed" or table.resting or table.put_away:
        return []
    game = game_of(table)
    patience = game.stand_in_seconds(table) if table.phase == "playing" else None
    slow_game = table.game.rules.clock.stand_in if table.game.kind == "maumau" and table.phase == "playing" else 0
    found: list[Wait[Due]] = [Wait(REST_SECONDS + 2 * slow_game, Rest(), table.touched)]
    if table.paused:
        return found
    found += game.waits(table)
    if table.phase == "between" and table.deal_asked and game.may_deal(table):
        found.append(Wait(READY_SECONDS, DealAnyway(), table.dealt))
    if (seat := game.awaited(table)) is not None:
        player = table.players[seat]
        serial = table.turns + player.moves
        others_wait = any(each.present and each is not player for each in table.players)
        # At Mao a computer must work out that it is on turn, and has the same stand-in as anyone if it does not.
        if (player.level and table.game.kind == "maumau") or player.left or (player.away and others_wait):
            found.append(Wait(_THINK_SECONDS[serial % len(_THINK_SECONDS)], Think(seat), serial))
        elif (others_wait or player.level) and patience is not None:
            found.append(Wait(patience, Think(seat), serial))
    return found
