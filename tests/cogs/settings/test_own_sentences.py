"""The default pages have no words for a list of sentences, so a game that has such a key must bring its own."""

import pytest

from cogs.settings.screens import server
from cogs.settings.screens.presets import Preset
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.locales import LANGUAGES
from engine.mao.options import Options


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_imported_preset_says_that_it_has_base_rules_without_quoting_them(language):
    words, preset = Words(language), Preset("Ours", Options(base=('on a heart, say "zebra"',)), "server")
    shown = str(server.page(Style(words), preset, is_default=False).payload())
    assert words("setting-base-own") in shown
    assert "zebra" not in shown
