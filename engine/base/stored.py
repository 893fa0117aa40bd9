"""How a game is stored. Storage keeps the texts that it is handed, and does not look inside."""

from collections.abc import Iterable
from dataclasses import make_dataclass
from typing import Any, ClassVar

from pydantic import TypeAdapter

Json = Any  # As `json.loads` returns it.
Fields = Any  # As for pydantic's `include`: True for a whole field, or a dict of its own fields.


class StoredForm:
    """The defaults serve a game whose state is a plain dataclass, and which no release has stored yet."""

    # The fields of the state that hold rules. They are stored apart, and written only when they change.
    # People's ids do not belong among them, because storage finds a person's tables in the rest.
    RULES: ClassVar[Fields] = {"rules": True}
    KEEPS_MOVES = True  # If not, the moves and the computer players' notes are deleted when the table closes.

    def __init__(self, table: Any, game: Any) -> None:
        """The two types: that of a table, and that of the game's state in its field `game`."""
        self._State: Any = make_dataclass("State", [("kind", str), ("table", table), ("game", game)])
        self._state: TypeAdapter[Any] = TypeAdapter(self._State)
        self._table, self._game = TypeAdapter(table), TypeAdapter(game)
        self._left_out = {"table": {"game": True}, "game": self.RULES}

    def dump(self, table: Any) -> bytes:
        """The table as JSON, without its rules."""
        return self._state.dump_json(self._State(table.game.kind, table, table.game), exclude=self._left_out)

    def dump_rules(self, game: Any) -> bytes:
        return self._game.dump_json(game, include=self.RULES)

    def rules_of(self, game: Any) -> object:
        """A value that stays equal for as long as `dump_rules` does, and is far cheaper."""
        return _picked(game, self.RULES)

    def load(self, state: Json, rules: Json) -> Any:
        game = self._game.validate_python(_merged(state["game"], rules))
        self.share(game)
        return self._table.validate_python(state["table"] | {"game": game})

    def share(self, game: Any) -> None:
        """Replace the rules of a state that has just been loaded by equal ones that other tables use."""

    def opening(self, name: str, round: Any, dealer: int) -> str:
        """The record of a round that has just been dealt, as a JSON object. Empty if rounds cannot be replayed."""
        return ""

    def finders(self, before: Any, after: Any) -> Iterable[int]:
        """The people who worked out a secret rule in the move between two states, once for each rule."""
        return ()

    # Live code knows only today's format. These convert what a release stored in an earlier one, before validation.

    def upgrade(self, table: Json, format: int) -> None:
        """Change `table["game"]` in place. It is called whenever a table of an earlier format is loaded."""

    def upgrade_settings(self, rules: Json) -> Json:
        """A channel's or a preset's rules. It is called once, when the database is migrated."""
        return rules

    def upgrade_mind(self, player: int, notes: str, beliefs: str) -> tuple[str, str]:
        """A computer player's notes and beliefs. It is called once, when the database is migrated."""
        return notes, beliefs


def _picked(value: Any, fields: Fields) -> object:
    if fields is True or value is None or "__all__" in fields:
        return value
    return [_picked(getattr(value, name), inner) for name, inner in fields.items()]


def _merged(state: Json, rules: Json) -> Json:
    if isinstance(state, dict):
        return state | {name: _merged(state.get(name), value) for name, value in rules.items()}
    return [_merged(*pair) for pair in zip(state, rules, strict=True)] if isinstance(state, list) else rules
