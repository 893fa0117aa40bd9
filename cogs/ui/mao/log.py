"""What happened in a round of Mao, a line at a time. Effects are carried out in silence, so they have none."""

from cogs.ui.kit import common
from cogs.ui.kit.common import name_of
from cogs.ui.kit.style import Look
from engine.protocol import Event
from engine.table.view import TableView


def event_line(table: TableView, look: Look, event: Event) -> str | None:
    line = told(look, event, name_of(table, look, event.seat), name_of(table, look, event.other))
    return line or common.table_event(table, look, event)


def told(look: Look, event: Event, name: str, other: str) -> str | None:
    """`name` and `other` are those of the event's two seats."""
    words, card = look.words, look.card(event.card) if event.card else ""
    match event.kind:
        case "draw" if event.detail == "stand-in":
            return words("mao-stand-in", name=name, count=event.number)
        case "play" | "draw" | "returned" | "no-draw":
            line = words(f"mao-{event.kind}", name=name, card=card, count=event.number)
            return words("mao-with-words", deed=line, words=look.quote(event.text)) if event.text else line
        case "say":
            return words("mao-say", name=name, words=look.quote(event.text))
        case "penalty":
            return _notice(look, event, name, other)
        case "appeal":
            return words(f"mao-appeal-{event.detail}", name=name, accuser=other)
        case "deal":
            return words("log-deal", name=name, card=card)
        case "point-of-order" | "resume" | "win" | "blocked" | "no-rule" | "struck":
            return words(f"mao-{event.kind}", name=name, number=event.number)
        case "rule-added":
            return words("mao-rule-added", name=name or words("referee"), number=event.number)
    return None


def _notice(look: Look, event: Event, name: str, accuser: str) -> str:
    words = look.words
    if event.detail in ("speak", "other") and event.text:
        fault = words(f"fault-{event.detail}-words", words=look.quote(event.text, 80))
    else:
        fault = words(f"fault-{event.detail}", number=event.rule)
    act = [name]
    if event.card:
        card = look.card(event.card)
        act.append(words("quote-after", card=card) if event.quoted == "other" else card)
    elif event.quoted in ("draw", "no-draw", "penalty"):
        act.append(words(f"quote-{event.quoted}"))
    if event.said:
        act.append(words("quote-said", words=look.quote(event.said)))
    elif event.quoted and event.detail not in ("card", "turn", "delay"):
        act.append(words("quote-silent"))
    return words("mao-penalty", act=", ".join(act), fault=fault, giver=accuser or words("referee"), count=event.number)
