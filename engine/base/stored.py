"""How a game is stored. Storage keeps the texts that it is handed, and does not look inside."""

from typing import Any

Json = Any  # As `json.loads` returns it.


class StoredForm:
    """The defaults serve a game whose state is a plain dataclass, and which no release has stored yet."""

    # Live code knows only today's format. These convert what a release stored in an earlier one, before validation.

    def upgrade(self, table: Json, format: int) -> None:
        """Change `table["game"]` in place. It is called whenever a table of an earlier format is loaded."""

    def upgrade_settings(self, rules: Json) -> Json:
        """A channel's or a preset's rules. It is called once, when the database is migrated."""
        return rules

    def upgrade_notes(self, notes: str) -> str:
        """A computer player's notes. It is called once, when the database is migrated."""
        return notes
