import pytest

from cogs.ui.durations import duration
from cogs.ui.i18n import Words


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (1, ("1 second", "1 Sekunde", "1 sekund")),
        (60, ("1 minute", "1 Minute", "1 minut")),
        (89.6, ("90 seconds", "90 Sekunden", "90 sekunder")),
        (300, ("5 minutes", "5 Minuten", "5 minuter")),
        (5400, ("1 h 30 min", "1 Std. 30 Min.", "1 tim 30 min")),
        (7200, ("2 hours", "2 Stunden", "2 timmar")),
        (86_400, ("1 day", "1 Tag", "1 dygn")),
    ],
)
def test_a_time_is_said_in_its_largest_units(seconds, said):
    assert tuple(duration(Words(language), seconds) for language in ("en", "de", "sv")) == said
