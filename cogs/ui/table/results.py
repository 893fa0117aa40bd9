"""Between rounds, and after the last."""

from functools import partial

from cogs.ui.kit import common
from cogs.ui.kit.common import button, name_of
from cogs.ui.kit.components import Button, Colour, Screen, Style, lines, row, screen, small
from cogs.ui.kit.style import Look
from cogs.ui.mao import log as mao_log
from engine.cards import in_order
from engine.mao.evening import REFEREE
from engine.protocol import Event
from engine.round import Hand
from engine.table.clocks import READY_SECONDS
from engine.table.view import EveningView, MatchView, TableView

_CARDS_SHOWN = 14  # Of each hand; twelve large hands would not fit in a message.


def board(table: TableView, look: Look) -> Screen:
    game = table.game
    may_set_rules = game.over if isinstance(game, MatchView) else game.round is not None
    return screen(
        lines(_headlines(table, look)),
        lines(_sheet(table, look)),
        small(lines((*_waiting(table, look), *common.ballot_lines(table, look)))),
        row(*_next_buttons(table, look), button(table, look, "join")),
        row(
            button(table, look, "rules") if may_set_rules else None,
            button(table, look, "record", table.dealt) if isinstance(game, MatchView) else None,
            button(table, look, "more"),
        ),
        colour=Colour.FELT if isinstance(game, MatchView) else Colour.MAO,
    )


def hand(table: TableView, look: Look, note: str) -> Screen:
    """The next round can be asked for from here, and appears here."""
    return screen(
        lines(_headlines(table, look)),
        lines((small(lines(_waiting(table, look))), note and f"**{note}**")),
        row(*_next_buttons(table, look), button(table, look, "refresh"), button(table, look, "more")),
    )


def closed(table: TableView, look: Look) -> Screen:
    scored = sorted((player for player in table.players if player.score), key=lambda player: -player.score)
    scores = (f"{look.name(player)} · {look.words('points', count=player.score)}" for player in scored[:12])
    return screen(look.words("table-closed"), lines(scores))


def put_away(table: TableView, look: Look) -> Screen:
    return screen(look.words("table-put-away"))


def _headlines(table: TableView, look: Look) -> list[str]:
    words, game = look.words, table.game
    if game.round is None:
        return [f"## {words('before-the-deal')}"]
    found = []
    if game.round.places:
        found.append(words("round-won", name=name_of(table, look, game.round.places[0])))
    if isinstance(game, MatchView) and game.over and game.played > 1:
        best = max(player.score for player in table.players)
        winners = [look.name(player) for player in table.players if player.score == best]
        found.insert(0, words("match-won", names=", ".join(winners), count=len(winners)))
    elif isinstance(game, MatchView) and not game.over:
        match = game.rules.match
        found.append(words("match-goes-on", played=game.played, rounds=match.rounds or 0, target=match.target or 0))
    if game.round.blocked:
        found.append(words("round-blocked"))
    if any(event.kind == "conceded" for event in table.log):
        found.append(words("log-conceded"))
    first, *rest = found or [words("round-over")]
    return [f"## {first}", *rest]


def _sheet(table: TableView, look: Look) -> list[str]:
    words, game, found = look.words, table.game, []
    for seat in sorted(range(len(table.places)), key=lambda seat: (-table.players[seat].score, table.places[seat])):
        assert game.round is not None
        player = table.players[seat]
        if isinstance(game, EveningView):
            score = words("wins", count=player.score)
        else:
            assert game.round is not None
            score = words("points", count=player.score)
            if game.played > 1 and game.round.points[seat]:
                score += f" (+{game.round.points[seat]})"
        ready = " ✓" if player.ready and table.deal_asked else ""
        found.append(common.with_status(look, player, f"**{look.name(player)}**{ready} · {score}"))
        found.append(small(_cards(game.round.hands[seat], look)))
    waiting = [look.name(player) for player in table.players[len(table.places) :]]
    return found + [words("seat-waiting", name=name) if game.round else name for name in waiting]


def _cards(hand: Hand, look: Look) -> str:
    shown = "  ".join(look.card(card).replace(" ", "") for card in in_order(hand)[:_CARDS_SHOWN])
    return f"{shown} +{len(hand) - _CARDS_SHOWN}" if len(hand) > _CARDS_SHOWN else shown


def _waiting(table: TableView, look: Look) -> list[str | None]:
    game = table.game
    found = [common.halt_line(table, look)]
    if isinstance(game, EveningView):
        found += common.last_lines(table, partial(_rule_news, table, look), 3)
        authors = (common.player_with(table, author) for author in dict.fromkeys(game.drafters) if author != REFEREE)
        names = [look.name(author) for author in authors if author]
        if REFEREE in game.drafters:
            found.append(look.words("referee-drafting"))
        if names:
            found.append(look.words("drafting", names=", ".join(names), count=len(names)))
        if game.drafters:
            return found
    if table.deal_asked:
        rematch = isinstance(game, MatchView) and game.over
        found.append(look.words("rematch-asked" if rematch else "next-asked", seconds=READY_SECONDS))
    return found


def _rule_news(table: TableView, look: Look, event: Event) -> str | None:
    return mao_log.event_line(table, look, event) if event.kind in ("rule-added", "no-rule", "struck") else None


def _next_buttons(table: TableView, look: Look) -> list[Button]:
    game, me = table.game, table.me
    buttons = []
    if isinstance(game, EveningView) and any(author == me.id if me else author > REFEREE for author in game.drafters):
        buttons.append(button(table, look, "add-rule", style=Style.GREEN))
    if game.round is not None:
        label = look.words("button-rematch" if isinstance(game, MatchView) and game.over else "button-next-round")
        asked = bool(me and me.ready and table.deal_asked)
        buttons.append(button(table, look, "deal", table.dealt, style=Style.BLUE)._replace(label=label, disabled=asked))
    return buttons
