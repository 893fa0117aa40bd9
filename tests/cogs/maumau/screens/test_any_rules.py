"""A hand under random house rules: it fits in a message, and its buttons reach exactly the plays that are open."""

from dataclasses import replace
from random import Random

import pytest

from cogs.maumau.screens.choices import Picking
from cogs.table.screens.current import board, hand
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from cogs.ui.ids import address_of
from cogs.ui.style import Style
from engine.locales import LANGUAGES
from engine.maumau.match import Armed, Match
from engine.maumau.round.legality import legal_moves
from engine.maumau.round.moves import Play
from engine.maumau.round.notation import write_wish
from engine.table.state import Player, Table
from engine.table.view import view
from tests.engine.maumau.strategies import random_round
from tests.limits import check_components, walk


def table_at(step):
    round = step.after
    players = tuple(Player(id=seat + 1, name=f"Person {seat}") for seat in range(len(round.hands)))
    game = Match(rules=round.rules, round=round, armed=(Armed(),) * len(players))
    table = Table(id=2**62, venue=1, channel=1, game=game, language="en", players=players, host=1)
    return replace(table, phase="playing", dealt=1, log=step.events)


def offered(screen, action):
    """The arguments after the counter, of each enabled button with this action."""
    check_components(screen.payload())
    buttons = (each for each in walk(screen.payload()) if each["type"] == 2 and not each.get("disabled"))
    return [address.args[1:] for each in buttons if (address := address_of(each["custom_id"])).action == action]


@pytest.mark.parametrize("seed", range(25))
def test_the_buttons_reach_every_open_play(seed):
    steps, style = random_round(seed)[1][:-1], Style(Words(LANGUAGES[seed % len(LANGUAGES)]))
    for step in Random(seed).sample(steps, min(8, len(steps))):
        table, round = table_at(step), step.after
        check_components(board(view(table, None), style).payload())
        seen, plays = view(table, round.turn + 1), [move for move in legal_moves(round) if isinstance(move, Play)]
        pages = [hand(seen, style, HandState(page=page)) for page in range(1 + len(round.hands[round.turn]) // 16)]
        assert {args[0] for page in pages for args in offered(page, "card")} == {p.card for p in plays if not p.under}
        for play in plays[-1:]:
            if play.under:
                picking = Picking(seen.counter, play.under)
                pages = [hand(seen, style, HandState(page=page, detail=picking)) for page in range(len(pages))]
                joining = [args[0] for page in pages for tap in ("card", "several") for args in offered(page, tap)]
                assert play.card in joining
            if play.wish:
                wishing = HandState(detail=Picking(seen.counter, play.under, play.card))
                wishes = [args[1] for args in offered(hand(seen, style, wishing), "wish")]
                assert write_wish(play.wish) in wishes
