"""A round of Mao: the public table and a hand. Nothing here may give a rule away, so every card looks the same."""

from functools import partial

from cogs.ui.kit import common
from cogs.ui.kit.common import BLANK, button, name_of
from cogs.ui.kit.components import Button, Colour, Screen, Style, Text, lines, row, screen, small
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from cogs.ui.mao.log import event_line
from cogs.ui.mao.penalty import nudge_button, words_menu
from engine.mao.evening import Kept
from engine.mao.view import View
from engine.table.view import EveningView, TableView

STAMP_BASE = 100  # Above the ids that Discord gives the other components.
_CARDS_ON_A_PAGE = 15


def board(table: TableView, evening: EveningView, round: View, look: Look) -> Screen:
    head = (f"## {look.card(round.top)}", _halt(table, round, look))
    log = common.last_lines(table, partial(event_line, table, look), 6)
    footer = [look.words("stock", count=round.stock), look.words("secret-rules", count=len(evening.numbers))]
    if round.dictator is not None:
        footer.append(look.words("dictator-is", name=name_of(table, look, round.dictator)))
    return screen(
        Text(lines((*head, *common.seat_lines(table, look, round.counts, round.turn))), look.picture(round.top)),
        lines(log),
        small(lines((*common.ballot_lines(table, look), " · ".join(footer), *table_notes(evening, look)))),
        row(
            button(table, look, "hand", style=Style.BLUE),
            button(table, look, "penalty", style=Style.RED),
            button(table, look, "resume", style=Style.GREEN) if table.paused else button(table, look, "join"),
        ),
        colour=Colour.MAO,
    )


def table_notes(evening: EveningView, look: Look) -> list[str]:
    """How this table is run, where that is not the usual way."""
    notes = {
        "note-voice": evening.rules.voice,
        "note-chat-unread": not look.reads_chat and not evening.rules.voice,
        "note-democracy": evening.rules.variant == "democracy",
    }
    return [look.words(key) for key, applies in notes.items() if applies]


def hand(table: TableView, evening: EveningView, round: View, look: Look, pose: Pose) -> Screen:
    page, places = common.page_of(round.hand, pose.page, _CARDS_ON_A_PAGE)
    cards = [
        look.card_button(round.hand[place], component_id(table.id, "lay", table.counter, round.hand[place], place))
        for place in places
    ]
    return screen(
        Text(_status(table, evening, round, look, pose.note), look.picture(round.top)),
        lines(([BLANK] * 3 + common.last_lines(table, partial(event_line, table, look), 3))[-3:]),
        row(*_speech_buttons(table, round, look)),
        words_menu(table, round, look),
        row(
            button(table, look, "take", table.counter, style=Style.BLUE),
            common.page_button(table, look, len(round.hand), page, _CARDS_ON_A_PAGE),
            button(table, look, "refresh"),
            button(table, look, "more"),
        ),
        *common.card_rows(cards),
        row(nudge_button(table, round, look)),  # Last, so that its coming moves no other button.
        colour=Colour.YOUR_TURN if round.turn == round.seat else Colour.MAO,
        stamp=STAMP_BASE + (round.stamp[0] if round.stamp else 0),
    )


def _status(table: TableView, evening: EveningView, round: View, look: Look, note: str) -> str:
    title = look.card(round.top)
    if round.turn is not None:
        turn = "hand-turn" if round.turn == round.seat else "hand-waiting"
        title += " · " + look.words(turn, name=name_of(table, look, round.turn))
    note = note or _halt(table, round, look) or _kept(evening.kept, look)
    counts = common.counts_line(table, look, round.counts, round.turn)
    return lines((f"### {title}", small(counts), f"**{note}**" if note else BLANK))


def _halt(table: TableView, round: View, look: Look) -> str | None:
    if halt := common.halt_line(table, look):
        return halt
    if round.point_of_order is not None:
        key = "order-begun" if round.paused else "order-called"
        return look.words(key, name=name_of(table, look, round.point_of_order))
    if round.going_out is not None:
        return look.words("going-out", name=name_of(table, look, round.going_out))
    return None


def _kept(kept: Kept, look: Look) -> str:
    parts = (look.words("its-name") if kept.name_card else "", kept.words and f"“{look.quote(kept.words)}”")
    return look.words("kept-words", words=", ".join(filter(None, parts))) if any(parts) else ""


def _speech_buttons(table: TableView, round: View, look: Look) -> list[Button]:
    penalty = button(table, look, "penalty", style=Style.RED)
    buttons = [
        button(table, look, "say", table.dealt, style=Style.GREEN),
        penalty._replace(disabled=round.dictator not in (None, round.seat)),
    ]
    if round.point_of_order == round.seat:
        buttons.append(button(table, look, "end-order", table.dealt, style=Style.BLUE))
    elif round.options.referee != "never":
        appeal = button(table, look, "appeal", table.dealt, round.appeals[0] if round.appeals else 0)
        buttons.append(appeal._replace(disabled=not round.may_appeal))
    return buttons
