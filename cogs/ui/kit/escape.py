"""What people typed stays text: no mention, link, heading or other markdown takes effect."""

import re
from functools import lru_cache

_ZERO_WIDTH_SPACE = "\u200b"
# Control characters, lone surrogates, and the marks that would turn the rest of a line right to left.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#]|^[-+]|(?<=\d)[.)](?= )")
# A backslash does not stop Discord from finding mentions, addresses and invitations.
_ACTIVE = re.compile(r"[@<]|:(?=\S)|(?<=\w)\.(?=[^\W\d]{2})")


def one_line(text: str) -> str:
    """For labels and options, where Discord renders no markdown."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    return _ACTIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", _MARKDOWN.sub(r"\\\g<0>", one_line(text)))
