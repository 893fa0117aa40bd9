"""One evening of scripted players, and the record of its penalties."""

import asyncio
import itertools
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from bench.pace.player import Player
from engine.mao.evening.state import REFEREE, Secret
from engine.mao.round.view import broken
from engine.mao.rules import parse
from engine.settings.presets import BUILT_IN, changed

STEP = 0.5
_PENALTIES_TO_LEARN = 2
_LONGEST_ROUND = 1500  # Seconds.
_JACK = -2  # The base rule's number.


class Penalty(NamedTuple):
    seconds: float  # Since the act.
    on_screen: bool
    person: bool
    fault: str
    named: bool


@dataclass
class Evening:
    harness: object
    players: list
    know_all: bool = False
    until_won: bool = False  # It ends with the first round that a person wins.
    penalties: list = field(default_factory=list)
    winners: list = field(default_factory=list)  # For each round: whether a person won it.
    seconds: list = field(default_factory=list)  # For each round.
    lessons: Counter = field(default_factory=Counter)  # Penalties in earlier rounds, by seat and rule.
    _made: dict = field(default_factory=dict)
    _counted: Counter = field(default_factory=Counter)

    async def play(self, rounds, after_step=None):
        harness = self.harness
        harness.services.tables.watchers.append(self._note_penalties)
        for _ in range(rounds):
            await self._deal()
            for now in itertools.takewhile(lambda now: now < _LONGEST_ROUND, itertools.count(0, STEP)):
                if harness.table.phase != "playing":
                    break
                self._teach()
                for player in self.players:
                    await player.live(now)
                await harness.wait(STEP)
                if after_step:
                    await after_step()
            self.lessons.update(self._breaches())
            self.seconds.append(now)
            self.winners.append(harness.round.over and not harness.table.players[harness.round.places[0]].level)
            if not harness.round.over or (self.until_won and self.winners[-1]):
                break
        return self

    async def _deal(self):
        harness = self.harness
        if harness.table.phase == "between" and harness.table.dealt:
            await harness.edit_table(_people_add_no_rule)
            for player in self.players:
                await player.person.tap_table("button-next-round")
        while harness.table.phase != "playing":
            await harness.wait(1)
        for player in self.players:
            player.new_round()

    def _breaches(self):
        return {
            (seat, rule): count
            for rule, counts in broken(self.harness.round).items()
            for seat, count in enumerate(counts)
        }

    def _teach(self):
        lessons = self.lessons + Counter(self._breaches())
        for player in self.players:
            seat = self.harness.table.seat_of(player.person.id)
            learnt = {rule for (who, rule), count in lessons.items() if who == seat and count >= _PENALTIES_TO_LEARN}
            rules = self.harness.round.rules
            player.rules = tuple(each.rule for each in rules if self.know_all or each.number in learnt)
            player.knows_mao = self.know_all or "Mao" in learnt

    def _note_penalties(self, live):
        table, now = live.table, asyncio.get_running_loop().time()
        round = table.game.round
        for act in round.acts if round else ():
            made = self._made.setdefault(key := (table.dealt, act.number), now)
            for given in act.given[self._counted[key] :]:
                on_screen = any(line.act == act.number and line.marks for line in round.strip)
                person = not table.players[given.accused].level
                self.penalties.append(Penalty(now - made, on_screen, person, given.fault, bool(given.text)))
                self._learn_unwritten(round, given)
            self._counted[key] = len(act.given)

    def _learn_unwritten(self, round, given):
        """The referee counts no breaches for "Mao", nor for a card that misses the suit named with a jack."""
        if given.text == "Mao":
            self.lessons[given.accused, "Mao"] += 1
        elif given.fault == "card" and round.memory.recent[0].suit != round.top.suit:
            self.lessons[given.accused, _JACK] += 1


def _people_add_no_rule(table):
    table.game.drafters = tuple(each for each in table.game.drafters if each.author <= REFEREE)


async def newcomer(harness, computers):
    """Someone who has never played types `/maumau start` and gets whatever that gives them."""
    (person,) = await harness.sit("Ann", game="mao", computers=computers)
    return Evening(harness, [Player(person, "buttons")], until_won=True)


async def table(harness, ways, computers, secrets=(), *, know_all=False, **options):
    """The turn is shown, since a script cannot get a feel for it."""
    rules = changed(BUILT_IN["mao"], {"show_turn": True, "secret_rules": 0 if secrets else 2} | options)
    people = await harness.sit(
        *("Ann", "Bo", "Cy")[: len(ways)], game="mao", computers=computers, rules=rules, deal=False
    )

    def add_secrets(table):
        table.game.secrets = tuple(
            Secret(number=number, author=REFEREE, rule=parse(text)) for number, text in enumerate(secrets, 1)
        )

    await harness.edit_table(add_secrets)
    await people[0].deal()
    return Evening(harness, [Player(*each) for each in zip(people, ways, strict=True)], know_all)
