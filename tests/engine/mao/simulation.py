"""Whole rounds between simulated players, with the checks that must hold after every move."""

from collections import Counter

from bench import perfect
from engine.base.cards import pack
from engine.mao.options import Options
from engine.mao.round.clocks import awaited, stand_in_wait
from engine.mao.round.drawers import drawer_of
from engine.mao.round.moves import (
    Accuse,
    Appeal,
    CloseDrawer,
    Draw,
    EndPointOfOrder,
    Mute,
    OpenDrawer,
    Play,
    PointOfOrder,
    Say,
    SetAbsent,
    SetDictator,
    Speaking,
    StandIn,
)
from engine.mao.round.reducer import cards_for
from engine.mao.rules import card_name
from tests.engine.mao.table import Table

CHARGES = ("card", "turn", "speak", "talk", "delay", "rule", "other")
REFEREES = ("helps", "on_appeal", "always", "never")
WORDS = ("", "", "hello", "last card", "Mao", "hearts", "have a nice day", "lovely", "nine")


class CheckedTable(Table):
    def __init__(self, round):
        super().__init__(round)
        self.cards = Counter(cards_for(round.options, len(round.hands)))

    def do(self, move):
        before, fields = self.round, dict(vars(self.round))
        events = super().do(move)
        round = self.round
        assert vars(before) == fields, "apply changed its input"
        assert Counter(sum(round.hands, round.stock + round.pile)) == self.cards
        assert round.over or self.due or awaited(round) is not None, "the round is stuck"
        assert round.over or all(hand or round.win.seat == seat for seat, hand in enumerate(round.hands))
        return events

    def attempt(self, move):
        """Try the move, and return the refusal or else the events."""
        return self.why_not(move) or self.do(move)


def random_options(random):
    return Options(
        hand=random.choice((3, 5, 7)),
        jokers=random.choice((0, 2)),
        variant=random.choice(("classic", "classic", "dictator", "democracy")),
        referee=random.choice(REFEREES),
        delay=random.choice((10, 30, "off")),
        grace=random.choice((0, 5, 10, 30)),
        show_turn=random.random() < 0.3,
        talking=random.choice(("banned", "free")),
        voice=random.random() < 0.15,
    )


def random_move(round, random, seat=None):
    """Anything that a person might send, chosen by what the table can see."""
    seats = len(round.hands)
    seat = random.randrange(seats) if seat is None else seat
    words = random.choice((*WORDS, card_name(random.choice(pack()), "en")))
    act = max(1, round.act_count - int(random.expovariate(0.3)))
    accused = random.choice((None, None, random.randrange(seats)))
    drawer = drawer_of(round, seat)
    moves = {
        Play(seat, random.choice(round.hands[seat] or pack()), words): 6,
        Draw(seat, words): 2,
        Say(seat, words, random.random() < 0.5): 4,
        Say(seat, words, about=drawer.act if drawer else act): 2,
        OpenDrawer(seat): 1,
        CloseDrawer(seat, drawer.act if drawer else act): 1,
        Speaking(seat): 1,
        Mute(seat, 10): 0.3,
        Accuse(seat, act, random.choice(CHARGES), "rude", random.choice((None, None, None, 10, 11)), accused): 8,
        Appeal(seat): 4,
        PointOfOrder(seat): 0.1,
        EndPointOfOrder(seat): 1,
        SetAbsent(seat, random.random() < 0.3): 0.3,
        SetDictator(seat): 0.1,
    }
    return random.choices(list(moves), list(moves.values()))[0]


def answer(table, seats):
    """The seats, who know every rule, say what they owe, and appeal every penalty."""
    for seat in seats:
        if words := perfect.words_due(table.round, seat):
            table.attempt(Say(seat, words))
        while table.why_not(Appeal(seat)) is None:
            table.do(Appeal(seat))


def play_perfectly(table, seats=None, between=None):
    """Play to the end, a move every three seconds. `between` acts after each move; so do seats that are left out."""
    seats = table.round.seats if seats is None else seats
    while not table.round.over:
        seat = awaited(table.round)
        if seat in seats:
            table.do(perfect.perfect_move(table.round, seat))
        elif stand_in_wait(table.round) is not None:
            table.do(StandIn(seat))
        if between:
            answer(table, seats)
            between()
        for _ in range(3):
            answer(table, seats)
            table.wait(1)
        assert table.now < 100_000, "the round does not end"
    return table
