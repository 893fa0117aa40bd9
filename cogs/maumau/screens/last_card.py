"""Telling a player why their last card will not win the round, or has not."""

from cogs.maumau.settings.wording import call_words
from cogs.ui.style import Style
from engine.base.events import Event
from engine.maumau.round.view import View
from engine.maumau.settings.card_table import grace_table
from engine.table.view import TableView

_OWN_MOVES = ("play", "draw", "pass", "opening")


def why_no_win(table: TableView, round: View, style: Style) -> str:
    """Empty if there is nothing to explain. What has happened is explained until the player's next move."""
    return _afterwards(table, round, style) or _beforehand(round, style)


def _beforehand(round: View, style: Style) -> str:
    cards = grace_table(round.rules.card_table) if round.plain_turns else round.rules.card_table
    for card in cards.unfinishing.intersection(round.hand) if len(round.hand) == 1 else ():
        rule = cards.of[card]
        if rule.last == "never" or (rule.turn == "cover_held" and rule.last != "wins"):
            return style.words("last-card-barred", card=style.card(card))
        if rule.last_penalty:
            return style.words("last-card-costs", card=style.card(card), count=rule.last_penalty)
        return style.words("last-card-needs-more", card=style.card(card))
    for card in round.hand if len(round.hand) == 2 and round.offers else ():
        if (cards.of[card].turn, cards.of[card].last) == ("cover_held", "never"):
            return style.words("last-cards-barred", card=style.card(card))
    return ""


def _afterwards(table: TableView, round: View, style: Style) -> str:
    words, calls = style.words, call_words(style, round.rules.calls)
    if round.seat in round.places:
        return words("last-card-out", place=round.places.index(round.seat) + 1)
    if any(each.seat == round.seat for each in round.leaving):
        return words(f"last-card-leaving-{round.rules.revive}")
    if round.missed_call and not round.hand:
        key = "last-card-uncalled" if round.missed_call.in_grace else "last-card-may-be-caught"
        return words(key, call=calls[round.missed_call.due])
    events = _since_own_play(table, round)
    got = sum(event.number for event in events if event.kind in ("penalty", "made-to-draw"))
    for event in events if got == len(round.hand) else ():
        if event.kind == "revived":
            return words("last-card-revived")
        if event.kind == "penalty" and event.detail == "last-card":
            return words("last-card-cost", count=event.number)
        if event.kind == "penalty" and (call := calls.get(event.detail.removeprefix("no-"))):
            return words("last-card-caught", call=call)
    return "" if round.hand else words("last-card-not-enough")


def _since_own_play(table: TableView, round: View) -> list[Event]:
    """What has befallen the seat, if its latest move was a play. A play can bring on the penalty for a missed Mau."""
    log = table.log
    at = max((at for at, event in enumerate(log) if event.seat == round.seat and event.kind in _OWN_MOVES), default=-1)
    if at >= 0 and log[at].kind != "play":
        return []
    before = [event for event in log[: max(at, 0)] if event.kind != "lay"][-1:]
    brought_on = [event for event in before if event.kind == "penalty" and event.detail == "no-mau"]
    return [event for event in (*brought_on, *log[at + 1 :]) if event.seat == round.seat]
