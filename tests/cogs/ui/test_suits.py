import pytest

from cogs.ui.components import Emoji, screen
from cogs.ui.style import DARK_SUITS, with_legible_suits
from tests.limits import check_components

FACES = {face: Emoji("suit_abcd", 10**18) for face in DARK_SUITS.values()}


def written(text, faces=FACES):
    return with_legible_suits(screen(text), faces).parts[0].content


def test_without_emojis_a_black_suit_asks_to_be_drawn_as_a_letter():
    assert written("♠ 7, ♣\ufe0f 8, ♥ 9", {}) == "♠\ufe0e 7, ♣\ufe0e 8, ♥ 9"


def test_code_keeps_its_signs_but_an_escaped_backtick_begins_none():
    emoji = str(FACES[DARK_SUITS["♠"]])
    assert written("`♠` \\`♠\\` ```\n♠\n```") == f"`♠` \\`{emoji}\\` ```\n♠\n```"


@pytest.mark.parametrize("count", [100, 150, 700, 1000])
def test_a_message_that_fitted_still_fits(count):
    check_components(with_legible_suits(screen("♠ 7 " * count), FACES).payload())
