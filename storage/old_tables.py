"""What a table that an earlier release saved lacks, worked out from what it has."""

from dataclasses import replace

from engine.table import results
from engine.table.game import game_of
from engine.table.state import Player, Table


def to_format_3(table: Table, saved_at: int) -> None:
    """Format 3 knows who has been dealt in, how many turns each has had, and since when the table rests."""
    table.rested_at = saved_at if table.resting or table.put_away else 0
    table.players = tuple(_player(table, player, seat < table.in_round) for seat, player in enumerate(table.players))
    table.gone = tuple(_player(table, player, False) for player in table.gone)
    if game_of(table).is_rematch(table) and not any(player.rank for player in (*table.players, *table.gone)):
        results.fix_ranks(table, has_winner=True)  # Format 1 worked a finished match's ranks out each time.


def _player(table: Table, player: Player, holds_cards: bool) -> Player:
    in_earlier_round = len(player.totals) > 0 if game_of(table).HAS_MATCHES else table.dealt > 1
    return replace(
        player,
        waiting=table.in_round > 0 and not (holds_cards or player.has_played or player.id == table.host),
        turns=player.moves + results.FAIR_TURNS * in_earlier_round,
        played_on=player.missed > 0,
        gave_up=player.rank > 0 and player.walked_out and not player.won,
    )
