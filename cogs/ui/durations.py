"""Lengths of time and dates, as people say them."""

from datetime import date

from cogs.ui.i18n import Words

_UNITS = {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
_MOST_SECONDS = 119  # People say "90 seconds", but not "150 seconds".


def duration(words: Words, seconds: float) -> str:
    """To the nearest second. A time that needs several units abbreviates them, so that it fits on a button."""
    left = max(round(seconds), 0)
    if left <= _MOST_SECONDS and left != _UNITS["minutes"]:
        return words("duration-seconds", count=left)
    counts = {}
    for unit, size in _UNITS.items():
        count, left = divmod(left, size)
        if count:
            counts[unit] = count
    form = "-short" if len(counts) > 1 else ""
    return " ".join(words(f"duration-{unit}{form}", count=count) for unit, count in counts.items())


def short_date(day: date, words: Words) -> str:
    return words("puzzle-date", day=day.day, month=day.month)
