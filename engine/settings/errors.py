"""What is wrong with rules or settings: as data for the locales, and in English for the command line."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Code = Literal[
    "too-big",  # `high` is the limit in KB.
    "not-text",
    "empty",
    "syntax",
    "unknown-key",  # Perhaps with a `suggestion`.
    "duplicate-key",
    "other-game",  # The key, or the preset in `value`, belongs to the game in `needed`.
    "not-a-choice",  # With `allowed`, and perhaps a `suggestion`.
    "not-in-range",  # With `low` and, unless there is no limit, `high`. `allowed` holds "off" where that will do.
    "not-a-time",  # Likewise, in seconds.
    "not-a-text",
    "too-long",  # The text in `key` may have `high` characters.
    "unknown-card",  # `key` holds the name, or else `value` does. Perhaps with a `suggestion`.
    "too-many",  # The list in `key` may have `high` entries.
    "excluded",  # `key` needs the key `other` to be `needed`.
    "bad-sentence",  # `value` is the sentence, and `unparsed` says why.
    "too-costly",  # The sentences in `key` demand too many words together.
    "needs-author",  # The sentence in `value` can be judged only by an author, which it would not have.
    "invalid",  # Anything else; only `detail` says what.
]

_LONGEST_SHOWN = 20  # Anything longer may be a token or a password under the wrong key.


class Unparsed(NamedTuple):
    """Why a sentence cannot be read, for the message `unparsed-CODE`."""

    code: str
    word: str  # Where reading stopped.
    expected: tuple[str, ...]
    limits: Mapping[str, int]  # The other placeholders of such messages.


@dataclass(eq=False, repr=False)
class InvalidSetting(ValueError):
    """`key`, `value` and `suggestion` may be what a person typed: escape them."""

    code: Code
    key: str = ""
    value: str = ""  # As it is written in TOML; empty if it must not be shown.
    suggestion: str = ""
    allowed: tuple[str, ...] = ()  # As they are written in TOML.
    low: int | None = None
    high: int | None = None
    other: str = ""
    needed: str = ""
    line: int | None = None
    detail: str = ""  # In English.
    unparsed: Unparsed | None = None

    def __str__(self) -> str:
        key, instead = self.key, f", not {self.value}" if self.value else ""
        span = f"from {self.low} to {self.high}" if self.high is not None else f"of {self.low} or more"
        problems: dict[Code, str] = {
            "too-big": f"the file is over {self.high} KB; check that it is the right one",
            "not-text": "the file is not plain text; save it as UTF-8",
            "empty": 'the file sets nothing; start it with a line such as preset = "standard"',
            "syntax": f'this is not TOML ({self.detail}); write key = value, with words in "quotes"',
            "unknown-key": f"unknown key {key}" + ("" if self.suggestion else "; remove it"),
            "duplicate-key": f"{key} is set twice; remove one",
            "other-game": f'{self.value or key} belongs to the other game; remove it, or set game = "{self.needed}"',
            "not-a-choice": f"{key} must be {_either(self.allowed)}{instead}",
            "not-in-range": f"{key} must be {_either((f'a whole number {span}', *self.allowed))}{instead}",
            "not-a-time": f"{key} must be {_either((f'a time {span} seconds', *self.allowed))}{instead}; "
            "write a whole number of seconds, or add a unit: s, min, h or d",
            "not-a-text": f'{key} must be text in "quotes"',
            "too-long": f"{key} may have at most {self.high} characters",
            "unknown-card": f"{key}: there is no card {self.value or 'of that name'}; write 10, red_10, 10H or X",
            "too-many": f"{key} may have at most {self.high} entries",
            "excluded": f"{key} needs {self.other} = {self.needed}; set that, or change {key}",
            "bad-sentence": f"{key} has a sentence that cannot be read, {self.value} ({self.detail})",
            "too-costly": f"{key} demands too many words at once to be judged; use fewer phrases or blanks",
            "needs-author": f"{key} has an honour task, {self.value}, but no author to judge it; remove it",
            "invalid": f"{key}: {self.detail}" if key else self.detail,
        }
        guess = f"; did you mean {self.suggestion}?" if self.suggestion else ""
        return (f"line {self.line}: " if self.line else "") + problems[self.code] + guess


def as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def shown(value: object) -> str:
    """A wrong value as a message may quote it."""
    try:
        text = as_toml(value)
    except (ValueError, RecursionError):  # The value has thousands of digits or brackets.
        return ""
    return text if len(text) <= _LONGEST_SHOWN else ""


def _either(options: tuple[str, ...]) -> str:
    return " or ".join(filter(None, [", ".join(options[:-1]), *options[-1:]]))
