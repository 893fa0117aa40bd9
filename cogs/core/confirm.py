"""Asking first where a move at a table cannot be undone. Each function returns whether the move may go ahead."""

from cogs.core.catalog import PresetCatalog
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.ui.kit.common import button
from cogs.ui.kit.components import ButtonColour, lines
from cogs.ui.kit.confirm import dismiss, question, sure
from cogs.ui.kit.hand_state import HandState
from cogs.ui.kit.ids import component_id
from engine.table.hosting import Clear, HandOver, may_clear
from engine.table.moves import Move
from engine.table.seating import VoteOut
from engine.table.stakes import at_stake
from engine.table.state import Table
from engine.table.view import view
from storage import preferences
from storage.tables import LiveTable


async def confirmed(services: Services, tap: Tap, live: LiveTable, move: Move, action: str, label: str) -> bool:
    """If not, the question has taken the place of the person's hand. Its button sends `action` again."""
    table = live.table
    stake = at_stake(table, move)
    if stake is None or sure(stake) in tap.args or (stake == "lobby" and await _rules_are_saved(services, table)):
        return True
    seen, style = view(table, tap.user), services.publisher.style(table, tap.words.language)
    target = [move.target] if isinstance(move, VoteOut) else [move.to] if isinstance(move, HandOver) else []
    name = "".join(style.name(table.players[table.seated(each)]) for each in target)
    may_keep = stake == "secrets" and may_clear(table, tap.user, tap.moderator)
    said = (f"confirm-{action}", f"stake-{stake}", *["stake-put-away"] * may_keep)
    asked = question(
        lines(tap.words(key, name=name) for key in said),
        label,
        component_id(table.id, action, *target, sure(stake)),
        button(seen, style, "back"),
        button(seen, style, "put-away", colour=ButtonColour.BLUE) if may_keep else None,
    )
    await services.responder.hand(tap, live, HandState(overlay=asked))
    return False


async def may_replace(tap: Tap, old: LiveTable | None, label: str, table: int, action: str, *args: object) -> bool:
    """Ask before the channel's resting match gives way to another table. The other arguments make the button's id."""
    if old is None or at_stake(old.table, Clear()) != "table" or sure(str(old.table.id)) in tap.args:
        return True
    confirming = component_id(table, action, *args, sure(str(old.table.id)))
    await tap.send_private(question(tap.words("confirm-replace"), label, confirming, dismiss(tap.words)))
    return False


async def _rules_are_saved(services: Services, table: Table) -> bool:
    last = await preferences.last_game(services.db, table.channel, table.game.kind)
    catalog = await PresetCatalog.of(services, table.guild)
    return catalog.holds(table.game.rules) or (last is not None and last.rules == table.game.rules)
