"""A round of Mao with computer players in some seats, on the clock that the bot keeps for them."""

from itertools import count

from bench import perfect
from engine.base.events import Wait
from engine.mao import players as computers
from engine.mao.options import Options
from engine.mao.players import cues
from engine.mao.players.memory import ComputerMemory
from engine.mao.round import reducer
from engine.mao.round.clocks import awaited, stand_in_wait
from engine.mao.round.events import dealt
from engine.mao.round.moves import Say, StandIn
from tests.engine.mao.table import Table, in_force, table


class Party(Table):
    """`levels` gives the computers by seat. `experts` are people who know every rule and move after five seconds."""

    def __init__(self, round, levels, experts=()):
        self.levels, self.experts, self.seeds = levels, experts, count(1)
        self.minds, self.seen = {seat: ComputerMemory() for seat in levels}, dict.fromkeys(levels, 0)
        self.rung, self.made, round.computers = set(), [], tuple(levels)
        super().__init__(round)
        self.events.append(dealt(round))

    def next_round(self, round):
        self.round, self.due, self.rung, round.computers = round, {}, set(), tuple(self.levels)
        self.events.append(dealt(round))
        self._set_clocks()

    def redeal(self, rules=None):
        old = self.round
        self.catch_up()
        rules = old.rules if rules is None else in_force(*rules)
        self.next_round(reducer.deal(old.options, rules, len(old.hands), 0, next(self.seeds), old.language))

    def _set_clocks(self):
        super()._set_clocks()
        round, before = self.round, getattr(self, "cues", {})
        standing = list(cues.waits(round, tuple(self.levels)))
        if (seat := awaited(round)) is not None:
            serial = (round.moves, seat)
            if seat in self.experts:
                standing.append(Wait(5, "expert", serial))
            elif seat in self.levels and stand_in_wait(round) is not None:
                standing.append(Wait(stand_in_wait(round), StandIn(seat), serial))
        self.rung &= set(standing)
        self.cues = {wait: before.get(wait, self.now + wait.seconds) for wait in standing if wait not in self.rung}

    def wait(self, seconds):
        end, seen = self.now + seconds, len(self.events)
        while (clocks := self.due | self.cues) and clocks[wait := min(clocks, key=clocks.get)] <= end:
            self.now = clocks[wait]
            if wait in self.due:
                del self.due[wait]
                self.do(wait.move)
            else:
                del self.cues[wait]
                self.rung.add(wait)
                self._ring(wait.move)
            for seat in self.experts:
                if not self.round.over and (words := perfect.words_due(self.round, seat)):
                    self.do(Say(seat, words))
        self.now = end
        return self.events[seen:]

    def play_out(self, rounds=1):
        for number in range(rounds):
            if number or self.round.over:
                self.redeal()
            began = self.now
            while not self.round.over:
                self.wait(5)
                assert self.now - began < 20_000, "the round does not end"
        self.catch_up()
        return self

    def briefing(self, seat, cue=None):
        return computers.brief(self.round, seat, tuple(self.levels), cue)

    def catch_up(self):
        for seat, level in self.levels.items():
            computers.learn(self.minds[seat], self.events[self.seen[seat] :], self.briefing(seat), level)
            self.seen[seat] = len(self.events)

    def _ring(self, cue):
        if cue == "expert":
            self.do(perfect.perfect_move(self.round, self.round.turn))
        elif isinstance(cue, StandIn):
            self.do(cue)
        else:
            self.catch_up()
            offers = [
                computers.decide(self.minds[seat], self.briefing(seat, cue), level, cue, next(self.seeds))
                for seat, level in self.levels.items()
            ]
            for move in computers.granted(cue, offers):
                if self.why_not(move) is None:
                    self.made.append((self.now, move))
                    self.do(move)

    def fines(self, seat, since=0):
        """The faults for which the seat was penalised, from the event numbered `since`."""
        return [each.detail for each in self.events[since:] if each.kind == "penalty" and each.seat == seat]


def dealt_party(seats, *rules, seed=1, language="en", **options):
    """`seats` has a word for each: a level, `expert`, or `-` for a person whom the test moves."""
    round = reducer.deal(Options(**options), in_force(*rules), len(seats.split()), 0, seed, language)
    return _seated(round, seats)


def laid_party(seats, *cards, **more):
    """Takes what `table` does. Seat 0 starts, and every hand must hold as many cards as the option says."""
    return _seated(table(*cards, **{"hand": 5, **more}).round, seats)


def _seated(round, seats):
    seats = dict(enumerate(seats.split()))
    levels = {seat: each for seat, each in seats.items() if each not in ("expert", "-")}
    return Party(round, levels, tuple(seat for seat, each in seats.items() if each == "expert"))
