"""How far each player could see a table. The timer starts its clocks by this.

A person follows the game on their hand if the bot can edit it and it shows their cards, and otherwise on the board.
A message counts from the moment Discord has accepted its edit.
"""

from collections.abc import Iterable

from cogs.delivery.messages import TableMessages
from engine.table.game import game_of

_HAND_FAILURES = 4  # After this many failed edits of a hand, the board counts in its place.


def seen_by(messages: TableMessages, seats: Iterable[int]) -> int:
    """The latest version that every person in these seats could see. Computers and absent people do not count.

    If that leaves nobody, it is what the person on turn could see, or else what anyone could.
    """
    table = messages.live.table
    people = [table.players[seat] for seat in seats if table.players[seat].present]
    if not people and (seat := game_of(table).awaited(table)) is not None and table.players[seat].present:
        people = [table.players[seat]]
    if people:
        return min(_seen_by_person(messages, person.id) for person in people)
    return max(tracked.seen for tracked in messages.tracked())


def seconds_since(messages: TableMessages, user: int, now: float, version: int) -> float:
    """For how long the board or the person's hand, whichever was first, has shown a version that changed its stamp."""
    shown = (tracked.arrivals for tracked in (messages.board, messages.hands.get(user)) if tracked)
    return max(0, now - min((time for arrivals in shown for seen, time in arrivals if seen >= version), default=now))


def _seen_by_person(messages: TableMessages, user: int) -> int:
    hand = messages.hands.get(user)
    if hand is None:
        return messages.board.seen
    if hand.token is None or hand.failures >= _HAND_FAILURES:
        return max(hand.seen, messages.board.seen)
    shows_cards = hand.hand_state.panel == "cards" and hand.hand_state.overlay is None
    return hand.seen if shows_cards else messages.board.seen
