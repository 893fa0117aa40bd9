"""Component ids. They hold all that a button needs, so it works after a restart; never a secret, and never a seat."""

from typing import NamedTuple

_FORMAT = "1"


class Address(NamedTuple):
    table: int  # 0 on a screen that belongs to no table.
    action: str
    args: tuple[str, ...]


def component_id(table: int, action: str, *args: object) -> str:
    return ":".join((_FORMAT, str(table), action, *map(str, args)))


def address_of(custom_id: str) -> Address | None:
    """None for an id that this release did not write."""
    format, table, action, *args = (*custom_id.split(":"), "", "")
    if format != _FORMAT or not (table.isascii() and table.isdigit() and int(table) < 2**63):
        return None
    return Address(int(table), action, tuple(args[:-2]))
