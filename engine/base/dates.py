"""Days and months in a time zone. Moments are Unix seconds."""

from datetime import date, datetime, time, timedelta, tzinfo

DAY = timedelta(days=1)


def date_at(moment: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def moment_of(day: date, zone: tzinfo, hour: int = 0, minute: int = 0) -> int:
    """A time that comes twice when the clocks go back is its first. One that they skip is moved on with them."""
    return int(datetime.combine(day, time(hour, minute), zone).timestamp())


def month_of(day: date) -> int:
    """Months are numbered so that the next is always one more."""
    return 12 * day.year + day.month - 1


def first_day(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)
