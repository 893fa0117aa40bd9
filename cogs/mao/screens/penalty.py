"""Giving a penalty in Mao. The panel has only buttons, and they stay as they were when it was opened."""

from collections.abc import Iterable
from typing import NamedTuple

from cogs.mao.screens.drawer import label_for
from cogs.ui.common import button, name_of, short_label
from cogs.ui.components import Button, ButtonColour, Colour, Form, Screen, TextBox, clip, row, rows, screen
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.mao.round.legality import MAX_CHARGE
from engine.mao.round.moves import Accuse
from engine.mao.round.view import Nudge, Quote, View
from engine.table.view import TableView

_CHARGES = ("card", "turn", "speak", "talk", "delay", "rule")
_ACTS = 5
_LABEL = 36
_HONOUR_RULES = 20
_AT_HAND = 6  # Honour rules that have their own button on the panel.


class Accusing(NamedTuple):
    act: tuple[int, int] | None  # The number of the act that the penalty is for, and the accused's seat.
    acts: tuple[Quote, ...]  # Those that the panel offered when it was opened.
    asking: str = ""  # What the panel asks first: `who`, `delay`, `honour` or `task`.

    @property
    def shown(self) -> HandState:
        return HandState("penalty", detail=self)


def opened(round: View) -> Accusing:
    """The panel with the last few acts, and the latest of another player chosen."""
    latest_move = round.stamp[0] if round.stamp else 0
    # The viewer's own card and a penalty can call for words too, but only the latest ones get a button.
    latest_penalty = next((quote for quote in round.acts if quote.kind == "penalty"), None)
    offered = tuple(
        quote
        for quote in round.acts
        if (quote is latest_penalty if quote.kind == "penalty" else quote.seat in quote.accused)
        or quote.act == latest_move
    )[:_ACTS]
    own = sorted((quote for quote in offered if quote.seat in quote.accused), key=lambda each: each.kind == "penalty")
    return Accusing((own[0].act, own[0].seat) if own else None, offered)


def panel(table: TableView, round: View, style: Style, state: Accusing) -> Screen:
    number, accused = state.act or (0, None)
    chosen = next((quote for quote in state.acts if quote.act == number), None)
    if state.asking == "delay":
        charges = (_charge(table, short_label(table, style, seat), 0, seat, "delay") for seat in others(round))
        return _question(table, style, style.words("penalty-who-delays"), charges)
    if chosen and state.asking == "who":
        seats = (Button(short_label(table, style, seat), _act_id(table, number, seat)) for seat in chosen.accused)
        deed = style.quote(_deed(table, style, chosen))
        return _question(table, style, style.words("penalty-who", deed=deed), seats)
    if state.asking == "task" and (due := _due_together(round)):
        charges = (_honour(table, short_label(table, style, each.seat), each.move) for each in due)
        return _question(table, style, style.words("penalty-who-broke", number=due[0].move.rule or 0), charges)
    honours = [] if accused is None else _honour_buttons(table, round, style, number, accused)
    if honours and state.asking == "honour":
        return _question(table, style, style.words("menu-honour"), honours[-_HONOUR_RULES:])
    acts = [row(_act_button(table, style, quote, chosen=quote is chosen)) for quote in state.acts]
    delay = Button(style.words("charge-delay"), _asking_id(table, "delay"), ButtonColour.RED)
    if chosen is None or accused is None:
        title = style.words("penalty-pick" if acts else "penalty-nothing")
        return screen(
            title, *acts, row(delay if others(round) else None, button(table, style, "back")), colour=Colour.MAO
        )
    faults = [
        delay if each == "delay" else _charge(table, style.words(f"charge-{each}"), number, accused, each)
        for each in _CHARGES
        if each != "delay" or others(round)
    ]
    someone_else = Button(style.words("button-someone-else"), _asking_id(table, "who"))
    honour = Button(style.words("button-honour"), _asking_id(table, "honour"))
    return screen(
        style.words("penalty-title", name=name_of(table, style, accused)),
        *acts,
        *rows(faults, 2),
        *rows(honours[-_AT_HAND:], 3),
        row(
            button(table, style, "own-charge", table.dealt, number, accused),
            someone_else if len(chosen.accused) > 1 else None,
        ),
        row(honour if honours[_AT_HAND:] else None, button(table, style, "back")),
        colour=Colour.MAO,
    )


def others(round: View) -> list[int]:
    """The seats that the viewer could accuse of delay."""
    seats = () if round.options.is_slow else range(len(round.counts))
    return [seat for seat in seats if seat != round.seat and seat not in round.absent]


def charge_form(table_id: int, args: tuple[str, ...], words: Words) -> Form:
    box = TextBox(words("form-charge"), "text", MAX_CHARGE)
    return Form(words("button-penalty"), component_id(table_id, "accuse", *args, "other"), (box,))


def nudge_button(table: TableView, round: View, style: Style) -> Button | None:
    if not round.nudges:
        return None
    nudge = round.nudges[0]
    name, rule = style.label(table.players[nudge.seat]), nudge.move.rule
    if nudge.move.fault == "honour":
        if _due_together(round)[1:]:
            return Button(
                style.words("button-judge-several", number=rule or 0), _asking_id(table, "task"), ButtonColour.RED
            )
        return _honour(table, style.words("button-judge", name=name, number=rule or 0), nudge.move)
    if rule is None:
        return _charge(table, style.words("button-nudge-base", name=name), nudge.move.act, nudge.seat, "rule")
    label = style.words("button-nudge" if rule > 0 else "button-nudge-base", name=name, number=rule)
    return _charge(table, label, nudge.move.act, nudge.seat, "rule", rule)


def _due_together(round: View) -> list[Nudge]:
    """The latest act that the viewer may judge under their own rule, once for each player who had a task in it."""
    due = [each for each in round.nudges if each.move.fault == "honour"]
    return [each for each in reversed(due) if (each.move.act, each.move.rule) == (due[0].move.act, due[0].move.rule)]


def _honour_buttons(table: TableView, round: View, style: Style, act: int, accused: int) -> list[Button]:
    """The viewer's honour rules, and then those of their other rules that leave this act to their judgement."""
    moves = [Accuse(0, act, "rule", rule=rule, accused=accused) for rule in round.honour_rules]
    moves += (each for each in round.queries if (each.act, each.accused) == (act, accused))
    return [_honour(table, style.words("rule-number", number=each.rule or 0), each) for each in moves]


def _honour(table: TableView, label: str, move: Accuse) -> Button:
    return _charge(table, label, move.act, move.accused, move.fault, move.rule)


def _question(table: TableView, style: Style, text: str, answers: Iterable[Button]) -> Screen:
    back = Button(style.words("button-back"), _asking_id(table, "-"))
    return screen(text, *rows(list(answers), 3), row(back), colour=Colour.MAO)


def _act_button(table: TableView, style: Style, quote: Quote, *, chosen: bool) -> Button:
    deed = _deed(table, style, quote)
    label = f"{deed} {label_for(style, quote.words)}" if quote.words else deed
    id = _act_id(table, quote.act, quote.seat)
    return Button(clip(label, _LABEL), id, ButtonColour.BLUE if chosen else ButtonColour.GREY)


def _deed(table: TableView, style: Style, quote: Quote) -> str:
    card = style.card(quote.card) if quote.card else ""
    return style.words(f"act-{quote.kind}", name=short_label(table, style, quote.seat), card=card)


def _charge(table: TableView, label: str, *args: object) -> Button:
    return Button(label, component_id(table.id, "accuse", table.dealt, *args), ButtonColour.RED)


def _act_id(table: TableView, act: int, accused: int) -> str:
    return component_id(table.id, "act", act, accused)


def _asking_id(table: TableView, question: str) -> str:
    return component_id(table.id, "penalty-ask", table.dealt, question)
