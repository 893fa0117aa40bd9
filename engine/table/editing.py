"""Nobody deals while the host is changing the rules.

Discord does not report that a private message was dismissed. So each tap in the editor holds up the deal only briefly.
"""

from engine.base.events import Refused
from engine.table.hosting import EDITING_SECONDS, TYPING_SECONDS, why_not_set_settings
from engine.table.moves import Move, PersonsMove, Transition


class Edit(PersonsMove):
    """A tap in the editor."""

    typing: bool = False  # It has opened a form for a long text.

    def carry_out(self, step: Transition) -> None:
        table = step.table
        if reason := why_not_set_settings(table, self.by):
            raise Refused(reason)
        table.editing, table.edited = TYPING_SECONDS if self.typing else EDITING_SECONDS, table.version


class FinishEditing(PersonsMove):
    def carry_out(self, step: Transition) -> None:
        if not step.table.editing or self.by != step.table.host:
            raise Refused("unchanged")
        step.table.editing = 0


class EditingLapses(Move):
    def carry_out(self, step: Transition) -> None:
        step.table.editing = 0
