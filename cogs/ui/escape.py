"""What people typed stays text: no mention, link, heading or other markdown takes effect."""

import re
from bisect import bisect_left
from functools import lru_cache

from cogs.ui.components import clip, width

_ZERO_WIDTH_SPACE = "\u200b"
# This matches control characters, lone surrogates, and the marks that turn a line right to left.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#]|^[-+]|(?<=\d)[.)](?= )")
# A backslash does not stop Discord from finding mentions, addresses and invitations.
_ACTIVE = re.compile(r"[@<]|:(?=\S)|(?<=\w)\.(?=[^\W\d]{2})")


def one_line(text: str) -> str:
    """Reduce the text to one printable line. That is enough for labels, where Discord renders no markdown."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


@lru_cache(maxsize=8192)
def plain(text: str, most: int | None = None) -> str:
    """Escape the text for markdown, and cut it to `most` characters.

    Escaping can treble a text's length, so it is cut further where the escapes would add more than half.
    """
    text = one_line(text)
    return escaped(text if most is None else shortened(clip(text, most), most * 3 // 2))


def unescaped(text: str) -> str:
    """Undo `plain`, for a label."""
    return re.sub(r"\\(.)", r"\1", text).replace(_ZERO_WIDTH_SPACE, "")


def shortened(text: str, room: int) -> str:
    """As much of the text as fits in `room` once it is escaped. Cutting afterwards could split an escape."""
    if width(escaped(text)) <= room:
        return text
    too_long = bisect_left(range(len(text)), room, key=lambda length: width(escaped(text[:length])))
    return text[: too_long - 1] + "…"


def escaped(text: str) -> str:
    """Escape a text that is already one printable line."""
    return _ACTIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", _MARKDOWN.sub(r"\\\g<0>", text))
