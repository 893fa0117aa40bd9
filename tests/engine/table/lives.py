"""Random lives at a table, in which people try every way of ending a game early. Rounds are kept short."""

import random
from typing import NamedTuple

from bench.perfect import perfect_move, words_due
from engine.mao.evening import play as mao
from engine.mao.evening import secrets, speech
from engine.maumau import play as maumau
from engine.maumau.round import moves
from engine.maumau.round.legality import legal_moves
from engine.settings.presets import BUILT_IN, changed
from engine.table import hosting, seating
from engine.table.clocks import waits
from engine.table.forgetting import Forget
from engine.table.game import game_of
from engine.table.moves import Move, Traces
from engine.table.seating import Rename
from engine.table.settings import SetSettings
from tests.engine.table.monkey import due_move

PEOPLE = range(10**17, 10**17 + 5)
_QUICK = {"calls.when": "none", "hand": 3}
RULES = [
    changed(BUILT_IN["standard"], _QUICK),
    changed(BUILT_IN["standard"], _QUICK | {"match.rounds": 4}),
    changed(BUILT_IN["standard"], _QUICK | {"match.target": 40, "scoring.play_on": True, "scoring.bonus": "hands"}),
    changed(BUILT_IN["standard"], _QUICK | {"scoring.mode": "penalty", "match.target": 25, "match.knockout": True}),
    changed(BUILT_IN["standard"], _QUICK | {"scoring.mode": "penalty", "match.target": 22, "match.reset": 0}),
    changed(BUILT_IN["mao"], {"hand": 3, "secret_rules": 0, "referee": "never", "grace": 0, "delay": "off"}),
]


class Act(NamedTuple):
    move: Move
    author: int | None = None  # Set if the move is a way of ending or leaving.


class Shorten(Move):
    def carry_out(self, step):
        round = step.table.game.round = step.table.game.round.copy()
        round.stock += tuple(card for hand in round.hands for card in hand[1:])
        round.hands = tuple(hand[:1] for hand in round.hands)


def name_of(person, chance):
    return f"P{person % 10}{chance.choice('abc')}"


def acts(seed, now):
    """Endless. `now()` gives the table as it is. Some of the moves will be refused."""
    chance, quiet = random.Random(seed), set()
    people = PEOPLE[: chance.choice([2, 2, 3, 5])]
    yield from (Act(seating.Join(person, name_of(person, chance))) for person in people)
    while True:
        table, by = now(), chance.choice(people)
        if chance.random() < 0.02:
            quiet ^= {by}
        if table.put_away:
            yield Act(hosting.Pause(by, paused=False))
        elif chance.random() < 0.15:
            yield _way_out(table, chance, by)
            if now().resting and chance.random() < 0.3:
                yield Act(hosting.GiveWay())
        elif table.seat_of(by) is None and chance.random() < 0.3:
            yield Act(seating.Join(by, name_of(by, chance)))
        elif table.phase == "playing":
            yield Act(_turn(table, chance, quiet))
        elif drafters := [each.author for each in getattr(table.game, "drafters", ())]:
            yield Act(secrets.Invented(drafters[0], None))
        else:
            yield Act(hosting.Deal(by, table.dealt))
        if now().phase == "playing" and now().dealt != table.dealt:
            yield Act(Shorten())


def _way_out(table, chance, by):
    other, moderator = chance.choice([each for each in PEOPLE if each != by]), chance.random() < 0.3
    ways = {
        Act(seating.Leave(by), by): 5,
        Act(seating.VoteOut(by, other, moderator), by): 4,
        Act(hosting.Stop(by, moderator), by): 3,
        Act(Forget(Traces(by)), by): 1,
        Act(Rename(by, name_of(by, chance)), by): 2,
        Act(SetSettings(by, chance.choice(RULES)), by): 2,
        Act(hosting.Rest()): 1,
    }
    return chance.choices(list(ways), list(ways.values()))[0]


def _turn(table, chance, quiet):
    round, seat = table.game.round, game_of(table).awaited(table)
    for drawer in getattr(round, "drawers", ()):
        if not drawer.said and (words := words_due(round, drawer.seat)):
            return speech.Speak(table.players[drawer.seat].id, table.dealt, drawer.act, words)
    if seat is None or table.players[seat].left or table.players[seat].id in quiet:
        due = [wait for wait in waits(table) if due_move(table, wait.move, chance)]
        if not due:
            return seating.Return(table.host)
        return due_move(table, min(due, key=lambda wait: wait.seconds).move, chance)
    person, counter = table.players[seat].id, table.counter(seat)
    if table.game.kind == "mao":
        card = getattr(perfect_move(round, seat), "card", None)
        return mao.PlayOrDraw(person, counter, (round.stamp or (0,))[0], card)
    match next((move for move in legal_moves(round) if isinstance(move, moves.Play)), legal_moves(round)[0]):
        case moves.Play(card=card, wish=wish):
            return maumau.PlayCard(person, counter, card, wish)
        case moves.Draw():
            return maumau.DrawCard(person, counter)
    return maumau.PassTurn(person, counter)
