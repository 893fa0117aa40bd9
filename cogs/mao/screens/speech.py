"""Speaking in Mao: the hand's phrase buttons, and the form behind Say. Nothing here knows whether a phrase is due."""

from functools import lru_cache
from zlib import crc32

from cogs.ui.common import button
from cogs.ui.components import MAX_OPTIONS, Button, ButtonColour, Form, FormMenu, Menu, Option, Row, TextBox, clip, rows
from cogs.ui.escape import one_line
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.cards import SUITS
from engine.mao.evening.state import Kept
from engine.mao.round.view import View
from engine.mao.rules import suit_name
from engine.table.view import TableView

NAME_CARD, KEEP = "name", "keep"
_TYPED_WORDS = 200
_LABEL = 26
_IN_A_ROW = 3


def key_of(phrase: str | None) -> str:
    """A phrase in a component's id. None names a card."""
    return NAME_CARD if phrase is None else f"{crc32(phrase.encode(errors='replace')):x}"


def offered_phrases(table: TableView, round: View) -> dict[str, str]:
    suits = [suit_name(suit, table.language) for suit in SUITS] if round.suits_named else []
    return {key_of(phrase): phrase for phrase in (*suits, *round.phrases)}


def phrase_rows(table: TableView, round: View, kept: Kept, style: Style) -> tuple[Row, ...]:
    """A chat is anchored at its bottom, so new rows go on top, where they move no earlier button."""
    say = button(table, style, "say", table.dealt, colour=ButtonColour.GREEN)
    suits = [(style.sign(suit), suit_name(suit, table.language)) for suit in SUITS] if round.suits_named else []
    offered = round.just_moved[0] if round.just_moved else 0
    return _phrase_rows(style.words, table.id, table.dealt, offered, kept, say, round.buttons, tuple(suits))


@lru_cache(maxsize=1024)
def _phrase_rows(
    words: Words,
    table_id: int,
    dealt: int,
    offered: int,
    kept: Kept,
    say: Button,
    phrases: tuple[str | None, ...],
    suits: tuple[tuple[str, str], ...],
) -> tuple[Row, ...]:
    def phrase_button(shown: str | None, phrase: str | None) -> Button:
        label = words("button-name-card") if shown is None else words("quoted", words=clip(one_line(shown), _LABEL))
        armed = kept.name_card if phrase is None else phrase in kept.phrases
        id = component_id(table_id, "phrase", dealt, key_of(phrase), offered, int(armed))
        return Button(label, id, ButtonColour.BLUE if armed else ButtonColour.GREY)

    signs = [phrase_button(sign.strip(), name) for sign, name in suits]
    return (*rows(signs), *reversed(rows([say, *(phrase_button(each, each) for each in phrases)], _IN_A_ROW)))


def armed_line(round: View, kept: Kept, style: Style) -> str:
    """What will be said, and for which card."""
    phrases = ", ".join(filter(None, (kept.words, *kept.phrases)))
    name = style.words("its-name") if kept.name_card else ""
    parts = (name, phrases and style.words("quoted", words=style.quote(phrases)))
    if any(parts):
        return style.words("kept-soon" if kept.soon else "kept-words", words=", ".join(filter(None, parts)))
    if round.just_moved and (round.buttons or round.suits_named):
        card = round.just_moved[1]
        return style.words("words-for-card", card=style.card(card)) if card else style.words("words-for-draw")
    return ""


def say_form(table_id: int, words: Words, kept: Kept | None = None, round: View | None = None) -> Form:
    """It opens with what is kept, and offers the heard phrases that have no button."""
    unplaced = [each for each in round.phrases if each not in round.buttons][:MAX_OPTIONS] if round else []
    heard = tuple(Option(words("quoted", words=one_line(each)), key_of(each)) for each in unplaced)
    when = (Option(words("option-now"), "now", chosen=True), Option(words("option-keep"), KEEP))
    typed = ", ".join(filter(None, (kept.words, *kept.phrases))) if kept else ""
    fields: tuple[TextBox | FormMenu, ...] = (
        TextBox(words("form-say-words"), "words", _TYPED_WORDS, typed, required=not (heard or typed)),
        *([FormMenu(words("menu-words"), Menu(words("menu-words"), "heard", heard, most=8, least=0))] if heard else []),
        FormMenu(words("form-say-when"), Menu(words("option-now"), "when", when, least=0)),
    )
    return Form(words("button-say"), component_id(table_id, "said"), fields)
