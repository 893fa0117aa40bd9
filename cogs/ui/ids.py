"""Component ids, which hold all that a button needs to work after a restart. They never hold a secret or a seat."""

from typing import NamedTuple

_FORMAT = "1"


class Address(NamedTuple):
    table: int  # It is 0 on a screen that belongs to no table.
    action: str
    args: tuple[str, ...]


def component_id(table: int, action: str, *args: object) -> str:
    return ":".join((_FORMAT, str(table), action, *map(str, args)))


def marked(id: str, mark: int) -> str:
    """The same address under an id of its own."""
    return f"{_FORMAT}.{mark:x}{id.removeprefix(_FORMAT)}"


def is_marked(id: str, mark: int) -> bool:
    return id.startswith(marked(f"{_FORMAT}:", mark))


def address_of(custom_id: str) -> Address | None:
    """Parse a component id. Returns None if it is not in this release's format."""
    format, table, action, *args = (*custom_id.split(":"), "", "")
    if format.partition(".")[0] != _FORMAT or not (table.isascii() and table.isdigit() and int(table) < 2**63):
        return None
    return Address(int(table), action, tuple(args[:-2]))
