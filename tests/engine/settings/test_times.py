"""Times as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.ui.durations import duration
from cogs.ui.i18n import Words
from config import load
from engine.locales import LANGUAGES
from engine.settings.errors import InvalidSetting
from engine.settings.presets import BUILT_IN, changed, from_toml, to_toml

TYPED = {
    90: ["90", "90s", "90 Sek.", "1.5 min", "1m30s", "1:30 min", "ninety seconds", "1 minut och 30 sekunder"],
    120: ["2 min", "2m", "2 Minuten", "två minuter", "2 mins"],
    900: ["a quarter of an hour", "eine Viertelstunde", "en kvart", "fünfzehn Minuten"],
    1800: ["half an hour", "eine halbe Stunde", "en halvtimme", "½ h", ".5h", "0,5 tim", "1/2 hour", "00:30:00"],
    2700: ["forty-five minutes", "forty five minutes", "3/4 h"],
    5400: ["1h30m", "1h30", "1,5 Std", "1½ hours", "1 1/2 h", "1:30 h", "1 hour, 30 minutes", "1 Std. 30 Min.",
           "an hour and a half", "one and a half hours", "anderthalb Stunden", "en och en halv timme"],
    9000: ["zweieinhalb Stunden", "2.50 h"],
    86_400: ["86400", "24h", "24 H", "1 day", "a day", "1d", "1 Tag", "einen Tag", "1 dygn", "ett dygn", "24 timmar"],
}  # fmt: skip


def stand_in(typed):
    return changed(BUILT_IN["mao"], {"stand_in": typed}).stand_in


@pytest.mark.parametrize(("seconds", "spellings"), TYPED.items())
def test_a_time_is_read_in_any_language_with_or_without_quotes(seconds, spellings):
    for typed in spellings:
        assert stand_in(typed) == seconds, typed
        for value in (f'"{typed}"', typed, f"{typed}  # enough"):
            assert from_toml(f"clock.stand_in = {value}".encode()).clock.stand_in == seconds, value


@pytest.mark.parametrize(
    "typed",
    ["2 days", "1 week", "5s", "-1h", "1:30", "1.000 s", "2 t", "1h 1h", "30 min 1 h", "1 2 h", "20.5 s", "h", "soon",
     "1/0 h", "1-2 h", "1h 90", "9" * 5000 + "h"],
)  # fmt: skip
def test_a_time_that_is_unclear_or_out_of_range_is_refused_with_the_range(typed):
    with pytest.raises(InvalidSetting, match="stand_in must be a time from 15 to 86400 seconds"):
        stand_in(typed)


def test_every_key_for_a_time_takes_units_and_is_exported_in_seconds():
    maumau = from_toml(b"clock = { seconds = 1 min, stand_in = 2h }\ncalls.grace = 10s")
    mao = from_toml(b'game = "mao"\ndelay = 2 min\ngrace = 0s\nstand_in = 1 day')
    assert (maumau.clock.seconds, maumau.clock.stand_in, maumau.calls.grace) == (60, 7200, 10)
    assert (mao.delay, mao.grace, mao.stand_in) == (120, 0, 86_400)
    assert "stand_in = 7200\n" in to_toml(maumau) and from_toml(to_toml(mao).encode()) == mao


def test_a_number_of_cards_is_no_time():
    with pytest.raises(InvalidSetting, match="whole number"):
        from_toml(b"hand = 5s")


def test_the_operators_presets_take_units(tmp_path, monkeypatch):
    (tmp_path / "config.toml").write_text('[presets.post]\ngame = "mao"\nstand_in = 12h')
    monkeypatch.setenv("MAUMAU_PRESETS__POST__DELAY", "1,5 min")
    post = load(tmp_path / "config.toml").presets["post"]
    assert (post.stand_in, post.delay) == (43_200, 90)


@given(st.integers(15, 86_400), st.sampled_from(LANGUAGES))
def test_a_time_is_read_as_it_is_shown(seconds, language):
    assert stand_in(duration(Words(language), seconds)) == seconds
