"""Reads a PostgreSQL URL as hosting services hand it out, which is written for libpq.

asyncpg knows only some of libpq's parameters, and sends the others to the server as settings, which refuses them.
"""

import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from storage.db.database import Unusable

BAD_URL = (
    "cannot read the PostgreSQL URL; write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
    "and percent-encode any of @ / ? # % [ ] in the password"
)
# The bot has its own name and time limits, and the rest changes nothing for it.
_IGNORED = (
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
)
_CHOICES = {
    "channel_binding": ("disable", "prefer", "require"),
    "gssencmode": ("disable", "prefer"),
    "ssl": ("true", "false"),
    "sslmode": ("disable", "allow", "prefer", "require", "verify-ca", "verify-full"),
    "sslnegotiation": ("postgres", "direct"),
    "target_session_attrs": ("any", "primary", "read-write", "prefer-standby"),
}
_FILES = ("sslcert", "sslcrl", "sslkey", "sslrootcert")


def connect_arguments(url: str, seconds: float) -> dict[str, Any]:
    """What to connect with. `seconds` is the time limit, unless the URL has its own."""
    # Such a URL would be split inside the password, and errors would quote a part of it as a name.
    if url.count("@") > min(1, urlsplit(url).netloc.count("@")):
        raise Unusable(BAD_URL)
    given = {name: value for name, value in parameters(url).items() if name not in _IGNORED}
    system_roots = given.get("sslrootcert") == "system" and given.pop("sslrootcert")
    _check(given)
    given.pop("gssencmode", None)
    if given.pop("ssl", None) == "true":
        given.setdefault("sslmode", "require")
    arguments: dict[str, Any] = {"timeout": int(given.pop("connect_timeout", 0)) or seconds}
    # asyncpg cannot bind the channel. Checking the server's certificate keeps out the same impostors.
    if given.pop("channel_binding", None) == "require" or system_roots:
        given["sslmode"] = "verify-full"
        if "sslrootcert" not in given:
            arguments["ssl"] = _trusting_the_system(given)
    return arguments | {"dsn": url.partition("?")[0] + (f"?{urlencode(given)}" if given else "")}


def parameters(url: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(url).query))


def _check(given: dict[str, str]) -> None:
    optional = given.get("sslmode", "prefer") in ("disable", "allow", "prefer")
    needs_files = not optional or given.get("channel_binding") == "require"
    for name, value in given.items():
        if name in _CHOICES and value not in _CHOICES[name]:
            raise Unusable(f"{name} in the PostgreSQL URL must be one of {', '.join(_CHOICES[name])}")
        if name in _FILES and needs_files and not Path(value).is_file():
            raise Unusable(f"{name} in the PostgreSQL URL names a file that does not exist")
        if name == "connect_timeout" and not value.isdecimal():
            raise Unusable("connect_timeout in the PostgreSQL URL must be a whole number of seconds")


def _trusting_the_system(given: dict[str, str]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if "sslcert" in given:
        context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword", ""))
    return context
