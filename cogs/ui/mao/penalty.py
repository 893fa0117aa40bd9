"""Speaking and accusing in Mao."""

from zlib import crc32

from cogs.ui.kit.common import button, name_of
from cogs.ui.kit.components import (
    MAX_OPTIONS,
    Button,
    Choice,
    Colour,
    Form,
    Menu,
    Option,
    Screen,
    Style,
    TextBox,
    row,
    rows,
    screen,
)
from cogs.ui.kit.escape import one_line
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from engine.cards import SUITS
from engine.mao.language import suit_name
from engine.mao.legality import MAX_CHARGE
from engine.mao.view import Quote, View
from engine.table.view import TableView

NAME_CARD, KEEP = "name", "keep"
_CHARGES = ("card", "turn", "speak", "talk", "delay", "rule")
_TYPED_WORDS = 200


def offered_phrases(table: TableView, round: View) -> dict[str, str]:
    """By a key that stays the same while the menu's order changes."""
    suits = [suit_name(suit, table.language) for suit in SUITS] if round.suits_named else []
    return {f"{crc32(phrase.encode(errors='replace')):x}": phrase for phrase in (*suits, *round.phrases)}


def words_menu(table: TableView, round: View, look: Look) -> Menu:
    """It is there from the start, so that the cards never move."""
    options = [Option(look.words("option-keep"), KEEP, look.words("option-keep-hint"))]
    if round.cards_named:
        options.append(Option(look.words("option-name-card"), NAME_CARD))
    phrases = list(offered_phrases(table, round).items())[: MAX_OPTIONS - len(options)]
    options += (Option(f"“{one_line(phrase)}”", key) for key, phrase in phrases)
    empty = len(options) == 1
    placeholder = look.words("menu-words-empty" if empty else "menu-words")
    return Menu(placeholder, component_id(table.id, "words"), tuple(options), most=8, disabled=empty)


def say_form(table_id: int, words: Words) -> Form:
    when = (Option(words("option-now"), "now", chosen=True), Option(words("option-keep"), KEEP))
    fields = (
        TextBox(words("form-say-words"), "words", _TYPED_WORDS),
        Choice(words("form-say-when"), Menu(words("option-now"), "when", when, least=0)),
    )
    return Form(words("button-say"), component_id(table_id, "said"), fields)


def charge_form(table_id: int, args: tuple[str, ...], words: Words) -> Form:
    box = TextBox(words("form-charge"), "text", MAX_CHARGE)
    return Form(words("button-penalty"), component_id(table_id, "charge", *args, "other"), (box,))


def nudge_button(table: TableView, round: View, look: Look) -> Button | None:
    if not round.nudges:
        return None
    nudge = round.nudges[0]
    name = look.label(table.players[nudge.seat])
    label = look.words("button-nudge" if nudge.rule > 0 else "button-nudge-base", name=name, number=nudge.rule)
    id = component_id(table.id, "charge", table.dealt, nudge.move.act, nudge.seat, "rule", nudge.rule)
    return Button(label, id, Style.RED)


def accusable(round: View) -> list[tuple[Quote, int]]:
    """Each act with whom to accuse over it, the latest first: its own player, and then the others."""
    own = [(quote, quote.seat) for quote in round.acts if quote.seat in quote.accused]
    moves = [quote for quote in round.acts if quote.kind in ("play", "draw")][:2]
    others = [(quote, seat) for quote in moves for seat in quote.accused if seat != quote.seat]
    return [*own[: max(8, MAX_OPTIONS - len(others))], *others][:MAX_OPTIONS]


def penalty_panel(table: TableView, round: View, look: Look, pose: Pose) -> Screen:
    """The act stays chosen while play goes on, so that a fault is never pinned on a later one."""
    choices = accusable(round)
    back = button(table, look, "back")
    chosen = next(((quote, seat) for quote, seat in choices if (quote.act, seat) == pose.act), None)
    options = tuple(
        Option(_quote(table, look, quote, seat), f"{quote.act}.{seat}", chosen=(quote, seat) == chosen)
        for quote, seat in choices
    )
    menu = Menu(look.words("menu-act"), component_id(table.id, "act"), options) if options else None
    if chosen is None:
        return screen(look.words("penalty-pick" if options else "penalty-nothing"), menu, row(back), colour=Colour.MAO)
    target = (table.dealt, chosen[0].act, chosen[1])
    charges = [
        Button(look.words(f"charge-{charge}"), component_id(table.id, "charge", *target, charge), Style.RED)
        for charge in _CHARGES
    ]
    honour = tuple(Option(look.words("fault-honour", number=n), str(n)) for n in round.honour_rules[-MAX_OPTIONS:])
    under_honour = Menu(look.words("menu-honour"), component_id(table.id, "charge", *target, "rule", "honour"), honour)
    return screen(
        look.words("penalty-title", name=name_of(table, look, chosen[1])),
        menu,
        *rows(charges, 2),
        under_honour if honour else None,
        row(button(table, look, "own-charge", *target), back),
        colour=Colour.MAO,
    )


def _quote(table: TableView, look: Look, quote: Quote, accused: int) -> str:
    name, card = look.label(table.players[quote.seat]), look.card(quote.card) if quote.card else ""
    deed = look.words(f"act-{quote.kind}", name=name, card=card)
    if accused != quote.seat:
        return look.words("act-other", name=look.label(table.players[accused]), deed=deed)
    return f"{deed} “{one_line(quote.words)}”" if quote.words else deed
