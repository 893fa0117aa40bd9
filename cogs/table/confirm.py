"""Asking first where a move at a table books a result or cannot be undone. Each such consequence is a stake."""

import time
import zlib

from cogs.core.services import Services
from cogs.delivery.tap import Tap
from cogs.settings.catalog import PresetCatalog
from cogs.table.screens import questions
from cogs.ui.confirm import sure
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from engine.table.hosting import HandOver, PutAway
from engine.table.moves import Move
from engine.table.seating import VoteOut
from engine.table.stakes import at_stake, why_not
from engine.table.state import Table
from engine.table.view import view
from storage import preferences
from storage.tables import LiveTable


async def confirmed(services: Services, tap: Tap, live: LiveTable, move: Move, action: str) -> bool:
    """Whether the move may go ahead. If not, a question has taken the hand's place. Its button sends `action` again."""
    table = live.table
    stakes = at_stake(table, move, int(time.time()))
    answer = sure(f"{zlib.crc32(' '.join(stakes).encode()):x}")
    if not stakes or answer in tap.args or (stakes == ("lobby",) and await _rules_are_saved(services, table)):
        return True
    target = [move.target] if isinstance(move, VoteOut) else [move.to] if isinstance(move, HandOver) else []
    asked = questions.at_table(
        view(table, tap.user),
        services.publisher.style(table, tap.words.language),
        questions.Asking(action, stakes, component_id(table.id, action, *target, answer), *target),
        moderator=tap.moderator,
        may_put_away=why_not(table, PutAway(tap.user, tap.moderator)) is None,
    )
    await services.responder.hand(tap, live, HandState(overlay=asked))
    return False


async def _rules_are_saved(services: Services, table: Table) -> bool:
    last = await preferences.last_game(services.db, table.channel, table.game.kind)
    catalog = await PresetCatalog.of(services, table.venue)
    return catalog.holds(table.game.rules) or (last is not None and last.rules == table.game.rules)
