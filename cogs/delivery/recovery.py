"""What a failed write to a table's message leads to: a later try, another route, a new message, or giving up."""

from collections.abc import Callable

from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Undelivered
from cogs.delivery.messages import TableMessages, TrackedHand, TrackedMessage
from engine.table.hosting import Abandon, Rest
from storage.tables import LiveTable, Tables

_RETRY_SECONDS = (2, 4, 8, 15, 30, *[60] * 14)  # After these 15 minutes the table rests until someone taps.


async def recover(
    tables: Tables, messages: TableMessages, tracked: TrackedMessage, error: Undelivered, retry: Callable[[], None]
) -> None:
    """Every branch waits or gives something up, so that no request is repeated without end."""
    live, why = messages.live, error.why
    if why in ("outage", "rejected", "no-access", "locked"):
        log_failure(f"showing table {live.table.id}", error)
    if why == "outage" and tracked.failures < len(_RETRY_SECONDS):
        tracked.put_off(max(_RETRY_SECONDS[tracked.failures], error.wait), retry)
        tracked.failures += 1
    elif why == "locked":
        messages.hands.clear()
        messages.refused, messages.board.token = True, None
        await rest(tables, live)
    elif isinstance(tracked, TrackedHand):
        messages.drop(tracked)
    elif why == "outage":
        tracked.give_up(live.table.version)
        await rest(tables, live)
    elif why == "rejected" and not messages.tame:
        messages.rejected_in = messages.live.table.dealt
    elif why == "rejected":
        tracked.give_up(live.table.version)
    elif not error.by_channel:
        tracked.token = None  # The next try uses the channel route, whose error is more exact.
    elif why == "message-gone" and live.message:
        live.message = None
    else:
        messages.refused = True
        if why == "channel-gone" and live.table.phase != "closed":
            await tables.apply(live, Abandon())


async def rest(tables: Tables, live: LiveTable) -> None:
    """Stop a table that cannot be shown, whose clocks would fine people for turns they never saw."""
    if live.table.running:
        await tables.apply(live, Rest())
