"""Component ids, which hold all that a button needs to work after a restart. They never hold a secret or a seat."""

from typing import NamedTuple

_FORMAT = "1"


class Address(NamedTuple):
    table: int  # It is 0 on a screen that belongs to no table.
    action: str
    args: tuple[str, ...]


def component_id(table: int, action: str, *args: object) -> str:
    return ":".join((_FORMAT, str(table), action, *map(str, args)))


def fresh(form_id: str, interaction: int) -> str:
    """The same address under a new id. A phone shows a form's first contents again whenever its id recurs."""
    return f"{_FORMAT}.{interaction:x}{form_id.removeprefix(_FORMAT)}"


def address_of(custom_id: str) -> Address | None:
    """Parse a component id. Returns None if it is not in this release's format."""
    format, table, action, *args = (*custom_id.split(":"), "", "")
    if format.partition(".")[0] != _FORMAT or not (table.isascii() and table.isdigit() and int(table) < 2**63):
        return None
    return Address(int(table), action, tuple(args[:-2]))
