"""What someone typed into a form that was refused, so that the form can open with it again."""

from collections.abc import Hashable

_MOST = 200


class FormCache:
    """Holds the latest 200 forms, in memory only."""

    def __init__(self) -> None:
        self._typed: dict[Hashable, dict[str, str]] = {}

    def keep(self, owner: Hashable, fields: dict[str, str]) -> None:
        self.drop(owner)
        self._typed[owner] = fields
        if len(self._typed) > _MOST:
            self.drop(next(iter(self._typed)))

    def of(self, owner: Hashable) -> dict[str, str]:
        return self._typed.get(owner, {})

    def drop(self, owner: Hashable) -> None:
        self._typed.pop(owner, None)
