"""Keys and their values in plain words.

`setting-KEY` names a key, `setting-KEY-VALUE` states a value, and `setting-KEY-number` any number that has no message
of its own, or `setting-KEY-time` any such time. Each may have a `…-hint`.
"""

from typing import Generic, TypeVar

from cogs.ui.durations import duration
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.settings.model import GameSettings

S = TypeVar("S", bound=GameSettings)


class Wording(Generic[S]):
    def __init__(self, rules: S, style: Style) -> None:
        self.rules, self.style = rules, style

    def page_name(self, page: str) -> str:
        return self.style.words(f"page-{page}", suits=self.style.suits)

    def key_name(self, key: str) -> str:
        """The key's label. For a switch, the label states what holds when it is on."""
        return self._say(key)

    def hint(self, key: str, *value: object, markdown: bool = True) -> str:
        """What more there is to say of the key, or of one of its values."""
        return self._if_any(key, *value, "hint", markdown=markdown)

    def statement(self, key: str, value: object, *, markdown: bool = True) -> str:
        """State a value in words. A switch that is off gives an empty text, unless it has an `-off` message."""
        if isinstance(value, bool):
            return self.key_name(key) if value else self._if_any(key, "off")
        if isinstance(value, int) and not self.style.words.has(self.message(key, value)):
            if (known := self.rules.key_named(key)) and known.is_time:
                return self._say(key, "time", time=duration(self.style.words, value))
            return self._say(key, "number", number=value)
        return self._say(key, value, markdown=markdown)

    def stated(self, key: str) -> str:
        """State the value that is in force."""
        return self.statement(key, self.rules.value_of(key))

    def message(self, key: str, *endings: object) -> str:
        parts = ("setting", key, *("unset" if each is None else str(each) for each in endings))
        return "-".join(parts).replace(".", "-").replace("_", "-")

    def placeholders(self, key: str, *, markdown: bool) -> dict[str, str]:
        """What the key's messages may mention besides its value."""
        return {}

    def _if_any(self, key: str, *endings: object, markdown: bool = True) -> str:
        return self._say(key, *endings, markdown=markdown) if self.style.words.has(self.message(key, *endings)) else ""

    def _say(self, key: str, *endings: object, markdown: bool = True, **values: str | int) -> str:
        return self.style.words(self.message(key, *endings), **self.placeholders(key, markdown=markdown), **values)


def limits(words: Words, low: int | None, high: int | None, is_time: bool) -> dict[str, str]:
    """They are text, or Fluent would add thousands separators, which no form or file accepts."""
    numbers = {"low": low or 0, "high": high or 0}
    return {name: duration(words, number) if is_time else str(number) for name, number in numbers.items()}
