"""Text and TOML as editors, phones and word processors save them.

`read_toml` mends what such programs do to quotes and spaces, and leaves the rest to the standard TOML parser.
"""

import json
import re
import tomllib
import unicodedata
from typing import Any

from charset_normalizer import from_bytes

from engine.settings.errors import InvalidSetting
from engine.settings.times import LONGEST_TIME, seconds_in

MAX_BYTES = 64 * 1024
BACKSLASH_ADVICE = "write / or \\\\ for each \\ between double quotes"

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_QUOTES = "\"'“”„‟«»‘’‚"
_STRAIGHT = str.maketrans(_QUOTES, "\"'" + '"' * 6 + "'" * 3)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad]")
_FENCE = re.compile(r"^[ \t]*+```\w*[ \t]*+$|```\s*\Z", re.MULTILINE)  # Text copied from a chat has these.
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
# The TOML parser takes seconds over a key of thousands of parts.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){20}""")
_ENDS_VALUE = rf"[ \t]*+(?:,[ \t]*+[{_QUOTES}]|,?[ \t]*+(?:[\]}}#=]|$)|,[ \t]*+[\w.]+[ \t]*+=)"
# The parts of a file, in order: valid as it is, in wrong quotes, a word or time without quotes, or a quote left open.
_PIECE = re.compile(
    rf"""
      (?P<fine> \#.* | \"\"\"(?s:.*?)\"\"\" | '''(?s:.*?)'''
              | (?: "(?:[^"\\\n]|\\.)*" | '[^'\n]*' ) (?=[ \t]*+(?:[,.\]}}\#=]|$)) )
    | [{_QUOTES}] (?P<quoted> .{{0,1000}}? ) [{_QUOTES}] (?={_ENDS_VALUE})
    | = [ \t]*+ (?P<bare> (?:[^\W\d]|0\d)[\w-]* ) (?=[ \t]*+(?:[,}}\#]|$))
    | = [ \t]*+ (?P<time> (?:[\w.:/ \t-]|,(?=[ ]?\d)){{1,{LONGEST_TIME}}}+ ) (?=[,}}\#]|$)
    | (?P<unclosed> [{_QUOTES}].* )
    """,
    re.VERBOSE | re.MULTILINE,
)


def decode(data: bytes) -> str:
    """Raises `InvalidSetting` for a file that is not text."""
    # The default threshold would reject a short file with many umlauts or quotes as noise.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None:
        raise InvalidSetting("not-text")
    return str(text)


def tidy(text: str) -> str:
    """The text with \\n for every line end, and without invisible characters or a code fence."""
    if "\0" in text:
        raise InvalidSetting("not-text")
    return _FENCE.sub("", re.sub(r"\r{1,2}\n|\r", "\n", _INVISIBLE.sub("", text)).rstrip("\x1a"))


def straighten(text: str) -> str:
    """Undo the curly quotes and no-break spaces that keyboards put in."""
    return _ODD_SPACE.sub(" ", text).translate(_STRAIGHT)


def fold(word: str) -> str:
    """One spelling for `May Again`, `may-again` and `may_again`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().casefold())


def read_toml(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise InvalidSetting("too-big", high=MAX_BYTES // 1024)
    text = _PIECE.sub(_mend, _ODD_SPACE.sub(" ", tidy(decode(data))))
    if endless := _ENDLESS_KEY.search(text):
        raise InvalidSetting("syntax", detail="too many dots", line=text.count("\n", 0, endless.start()) + 1)
    try:
        return tomllib.loads(text, parse_float=str)  # Floats stay text, because 1.000 may mean a thousand.
    except RecursionError:
        raise InvalidSetting("syntax", detail="too many brackets") from None
    except ValueError as error:
        # The message never quotes the line: it may hold the token.
        reason, _, place = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        if reason.startswith(("Cannot overwrite", "Cannot declare")) and (key := _keys_by_line(text).get(line)):
            raise InvalidSetting("duplicate-key", key, line=line) from None
        if "\\" in text.split("\n")[line - 1] and reason.startswith(("Unescaped", "Invalid hex")):
            raise InvalidSetting("invalid", detail=BACKSLASH_ADVICE, line=line) from None
        raise InvalidSetting("syntax", detail=reason[:1].lower() + reason[1:], line=line) from None


def line_of(key: str, data: bytes) -> int | None:
    """The line that sets a dotted key, or else the inline table that holds it."""
    lines = {found: line for line, found in _keys_by_line(straighten(tidy(decode(data)))).items()}
    key = fold(key)
    while key and key not in lines:
        key = key.rpartition(".")[0]
    return lines.get(key)


def _mend(piece: re.Match[str]) -> str:
    """Turn curly or nested quotes, and values without any (`True`, `skip`, `24h`), into strings. Valid TOML stays."""
    if (quoted := piece["quoted"]) is not None:
        return json.dumps(re.sub(r'\\(["\\])', r"\1", straighten(quoted)), ensure_ascii=False)
    if (bare := piece["bare"]) and bare not in ("true", "false"):
        return f'= "{bare}"'
    if (time := piece["time"]) and seconds_in(time) is not None:
        return f'= "{time.strip()}"'
    return piece[0]


def _keys_by_line(text: str) -> dict[int, str]:
    keys, table = {}, ""
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"(\[?)([\w\"' \t.-]{1,200})[\]=]", line.strip()):
            name = ".".join(fold(part.strip("\"' \t")) for part in found[2].split("."))
            table, keys[number] = (name + ".", name) if found[1] else (table, table + name)
    return keys
