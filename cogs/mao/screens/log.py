"""The log lines of a Mao round. A rule's effects get no line, since that would give the rule away."""

from itertools import groupby

from cogs.ui import common
from cogs.ui.common import name_of
from cogs.ui.style import Style
from engine.base.events import Event
from engine.mao.rules.model.social import deed_in
from engine.table.view import TableView


def event_line(table: TableView, style: Style, event: Event) -> str | None:
    line = told(style, event, name_of(table, style, event.seat), name_of(table, style, event.other))
    return line or common.table_event(table, style, event)


def told(style: Style, event: Event, name: str, other: str) -> str | None:
    """The line for an event, if it has one. `name` and `other` name the players in `event.seat` and `event.other`."""
    words, card = style.words, style.card(event.card) if event.card else ""
    match event.kind:
        case "draw" if event.detail == "stand-in":
            return words("mao-stand-in", name=name, count=event.number)
        case "play" | "draw" | "returned" | "no-draw":
            line = words(f"mao-{event.kind}", name=name, card=card, count=event.number)
            return f"{line}: {spoken(style, event.text)}" if event.text else line
        case "say":
            return f"{name}: {spoken(style, event.text)}"
        case "race":
            return words(f"mao-race-{event.detail}", names=name, words=spoken(style, event.text))
        case "penalty":
            return _notice(style, event, name, other)
        case "appeal":
            return words(f"mao-appeal-{event.detail}", name=name, accuser=other)
        case "deal":
            return words("log-deal", name=name, card=card)
        case "point-of-order" | "resume" | "win" | "blocked" | "no-rule" | "struck" | "rule-found" | "hint":
            return words(f"mao-{event.kind}", name=name, number=event.number)
        case "rule-added":
            return words("mao-rule-added", name=name or words("referee"), number=event.number)
    return None


def spoken(style: Style, text: str, most: int = 60) -> str:
    """What someone said, escaped: phrases in quotation marks, and gestures in italics."""
    groups = groupby(text[: 2 * most].split(","), lambda piece: deed_in(piece) is not None)
    return " ".join(
        " ".join(f"*{style.quote(deed_in(piece) or '', most)}*" for piece in pieces)
        if are_deeds
        else style.words("quoted", words=style.quote(",".join(pieces), most))
        for are_deeds, pieces in groups
    )


def own_penalty(table: TableView, style: Style, event: Event) -> str:
    """A penalty or an appeal, for the hand of the one who had it."""
    if event.kind == "appeal":
        return style.words(f"own-appeal-{event.detail}", accuser=name_of(table, style, event.other))
    giver = name_of(table, style, event.other) or style.words("referee")
    card = style.card(event.card) if event.card else ""
    key = "own-penalty-card" if card else "own-penalty"
    return style.words(key, sign=sign(event), card=card, fault=fault(style, event), giver=giver)


def brief_penalty(table: TableView, style: Style, event: Event) -> str:
    giver = name_of(table, style, event.other) or style.words("referee")
    name = name_of(table, style, event.seat)
    return style.words("mao-penalty", act=name, fault=fault(style, event), giver=giver, count=event.number)


def sign(penalty: Event) -> str:
    """Yellow for a fault that was named and cost no card."""
    return "🟥" if penalty.number else "🟨"


def fault(style: Style, penalty: Event) -> str:
    return named_fault(style, penalty.detail, penalty.text, penalty.rule, 80)


def named_fault(style: Style, fault: str, text: str, rule: int, most: int) -> str:
    if fault == "speak" and deed_in(text):
        return style.words("fault-gesture", words=spoken(style, text, most))
    key = f"fault-{fault}-words" if fault in ("speak", "other") and text else f"fault-{fault}"
    return style.words(key, words=style.quote(text, most), number=rule)


def _notice(style: Style, event: Event, name: str, accuser: str) -> str:
    words, act = style.words, [name]
    if event.card:
        card = style.card(event.card)
        act.append(words("quote-after", card=card) if event.quoted == "other" else card)
    elif event.quoted in ("draw", "no-draw", "penalty"):
        act.append(words(f"quote-{event.quoted}"))
    if event.said:
        act.append(words("quote-said", words=spoken(style, event.said)))
    elif event.quoted and event.detail not in ("card", "turn", "delay", "bad-call"):
        act.append(words("quote-silent"))
    giver = accuser or words("referee")
    return words("mao-penalty", act=", ".join(act), fault=fault(style, event), giver=giver, count=event.number)
