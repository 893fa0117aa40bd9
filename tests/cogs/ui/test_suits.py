import pytest

from cogs.ui.components import Button, Emoji, Menu, Option, Text, row, screen
from cogs.ui.escape import plain
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from cogs.ui.suits import TIE, TILE_NAMES, with_legible_suits
from engine.base.cards import card
from tests.limits import check_components

TILES = {sign: Emoji(name, 10**18) for sign, name in TILE_NAMES.items()}


def written(text, tiles=TILES):
    return with_legible_suits(screen(text), tiles).parts[0].content


def test_without_emojis_a_black_suit_asks_to_be_drawn_as_a_letter():
    assert written("♠ 7, ♣\ufe0f 8, ♥ 9", {}) == "♠\ufe0e 7, ♣\ufe0e 8, ♥ 9"
    seven = Style(Words("en")).card_button(card("7S"), "id")
    shown = with_legible_suits(screen(row(seven), Text("?", seven), Menu("", "", (Option(seven.label, ""),))), {})
    labels = [each.label for each in (*shown.buttons(), *shown.parts[2].options)]
    assert labels == [f"♠\ufe0e{TIE}7"] * 3


@pytest.mark.parametrize(
    ("suits", "name", "tile", "label"),
    [("french", "10D", "diamonds", "10"), ("german", "JC", "acorns", "U"), ("german", "QH", "hearts", "O")],
)
def test_a_card_button_is_a_tile_and_a_rank(suits, name, tile, label):
    style = Style(Words("en"), suits)
    buttons = style.card_button(card(name), "card"), Button(style.sign(card(name).suit), "suit")
    whole, bare = (each.payload() for each in with_legible_suits(screen(row(*buttons)), TILES).buttons())
    assert (whole["emoji"]["name"], whole["label"]) == (tile, label)
    assert bare["emoji"]["name"] == tile and "label" not in bare


def test_what_people_typed_keeps_its_hearts_and_bells():
    typed = plain(f"Ann ♥{TIE}7 🔔 ♦")
    assert written(typed) == typed == "Ann ♥ 7 🔔 ♦"


def test_code_keeps_its_signs_but_an_escaped_backtick_begins_none():
    assert written("`♠` \\`♠\\` ```\n♠\n```") == f"`♠` \\`{TILES['♠']}\\` ```\n♠\n```"


@pytest.mark.parametrize("count", [100, 150, 500, 900])
def test_a_message_that_fitted_still_fits(count):
    check_components(with_legible_suits(screen(f"♠{TIE}7 " * count), TILES).payload())
