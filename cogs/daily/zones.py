"""Time zones, as people name them."""

import re
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii
from rapidfuzz import process

COMMON = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Sao_Paulo", "UTC", "Europe/London", "Europe/Amsterdam", "Europe/Berlin", "Europe/Prague"),
    *("Europe/Stockholm", "Europe/Warsaw", "Europe/Helsinki", "Europe/Istanbul", "Asia/Dubai", "Asia/Kolkata"),
    *("Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)

_OFFSET = re.compile(r"(?:utc|gmt)? *([-+]) *(\d\d?)(?::?00)?")
_FIXED = "Etc/GMT"  # The sign that follows it is the opposite of the usual one.


def zone_named(typed: str) -> str | None:
    """By its full name, its city, or its hours from UTC.

    >>> zone_named("são paulo"), zone_named("Europe/Vienna"), zone_named("UTC+2"), zone_named("Atlantis")
    ('America/Sao_Paulo', 'Europe/Vienna', 'Etc/GMT-2', None)
    """
    if offset := _OFFSET.fullmatch(anyascii(typed).lower().strip()):
        key = f"{_FIXED}{-int(offset[1] + offset[2]):+}"
        return key if key in _zones() else None
    return _by_spelling().get(_spelling(typed))


def near(typed: str) -> list[str]:
    """The cities that may have been meant."""
    found = process.extract(_spelling(typed), list(_by_spelling()), score_cutoff=75, limit=3)
    return list(dict.fromkeys(label(_by_spelling()[spelling]) for spelling, _, _ in found))


def label(zone: str) -> str:
    """
    >>> label("America/New_York"), label("Etc/GMT-2")
    ('New York', 'UTC+2')
    """
    if hours := zone.removeprefix(_FIXED) if zone.startswith(_FIXED) else "":
        return f"UTC{-int(hours):+}"
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def _zones() -> frozenset[str]:
    """Names without a region are left out. Most are abbreviations such as EST, which has no daylight saving."""
    return frozenset(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


@cache
def _by_spelling() -> dict[str, str]:
    zones = sorted((zone for zone in _zones() if not zone.startswith("Etc/")), reverse=True)
    return {_spelling(name): zone for zone in zones for name in (zone, label(zone))}


def _spelling(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", anyascii(name).lower())
