"""Computer players at Mao, and the rules that they and the referee make up."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cogs.core.base import Cog, job
from cogs.core.services import Services
from cogs.core.workers import MOVE, READING, TRIAL, NoResult
from cogs.mao.thinking import Question, Thoughts, changes, think
from cogs.settings.readers import readers_of
from engine.base.cast import persona_of
from engine.base.events import Event, Refused, Wait
from engine.mao.evening.computers import Computer, Consider, Unaided, situation_of, table_moves
from engine.mao.evening.secrets import BaseRead, Invent, Invented, ReadBase
from engine.mao.evening.state import REFEREE, evening_of, read_base
from engine.mao.players import Cue, granted
from engine.mao.round.state import MaoRound
from engine.mao.trials.playable import invent_playable
from storage.db.database import Conflict
from storage.tables import LiveTable, computer_memory


class _InWorker(NamedTuple):
    """The memories that a worker keeps for a table, and how far they have followed its record."""

    key: int
    computers: tuple[Computer, ...]
    round: MaoRound
    dealt: int
    version: int
    forgotten: int


class MaoComputers(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._in_worker: WeakKeyDictionary[LiveTable, _InWorker] = WeakKeyDictionary()

    @job(Consider)
    async def consider(self, live: LiveTable, wait: Wait[Consider]) -> None:
        async with live.thinking:
            if wait not in live.waits:
                return
            cue = wait.move.cue
            try:
                moves = table_moves(granted(cue, (await self._consult(live, cue)).offers))
            except NoResult:
                moves = [Unaided(cue)]
            for move in moves:
                with suppress(Refused):  # Someone was quicker.
                    await self.services.tables.apply(live, move, wait)

    async def _consult(self, live: LiveTable, cue: Cue) -> Thoughts:
        """What each computer would do, once it has caught up with the record."""
        db, table, seed = self.services.db, live.table, self.services.tables.seeds()
        (round, computers), rules = situation_of(table)
        kept, saved_version = self._in_worker.get(live), live.saved_version
        thoughts, store = None, computer_memory.revise
        if kept and (kept.computers, kept.forgotten) == (computers, table.forgotten):
            key, events = kept.key, await self._events_since(live, kept)
            new_rules = None if kept.dealt == table.dealt else rules
            changed = changes(kept.round, round)
            question = Question(key, {}, (events,) * len(computers), new_rules, computers, changed, cue, seed)
            thoughts = await self._think(live, question)
        if thoughts is None:
            key, store = secrets.randbits(63), computer_memory.remember
            recalled = await computer_memory.recall(db, table, [each.id for each in computers])
            notes = {player: each.notes for player, each in recalled.items()}
            unseen = tuple(each.events for each in recalled.values())
            thoughts = await self._think(live, Question(key, notes, unseen, rules, computers, round, cue, seed))
            assert thoughts
        self._in_worker.pop(live, None)  # If the notes cannot be stored, the next cue starts from those that are.
        with suppress(Conflict):
            if thoughts.notes:
                await store(db, replace(table, version=saved_version), thoughts.notes)
            elif thoughts.beliefs:
                await computer_memory.revise_beliefs(db, table.id, thoughts.beliefs)
            self._in_worker[live] = _InWorker(key, computers, round, table.dealt, table.version, table.forgotten)
        return thoughts

    async def _events_since(self, live: LiveTable, kept: _InWorker) -> tuple[Event, ...]:
        moves = [events for version, events in live.recent if version > kept.version]
        if len(moves) == live.table.version - kept.version:
            return tuple(event for events in moves for event in events)
        return await computer_memory.events_since(self.services.db, live.table, kept.dealt, kept.version)

    async def _think(self, live: LiveTable, question: Question) -> Thoughts | None:
        return await self.services.workers.run(think, question, budget=MOVE, owner=live, sticky=True)

    @job(ReadBase)
    async def read_base(self, live: LiveTable, wait: Wait[ReadBase]) -> None:
        rules = await self.services.workers.run(read_base, wait.move.sentences, budget=READING, owner=live)
        readers = await readers_of(self.services, live.table.venue, live.table.game.rules)
        await self.services.tables.apply(live, BaseRead(rules, tuple(sorted(readers))), wait)

    @job(Invent)
    async def invent(self, live: LiveTable, wait: Wait[Invent]) -> None:
        services, table = self.services, live.table
        evening = evening_of(table)
        in_force = (*evening.base, *(secret.rule for secret in evening.standing if secret.rule))
        arguments = in_force, evening.rules, len(table.staying()), table.language, services.tables.seeds()
        taste = "neutral" if wait.move.author == REFEREE else persona_of(wait.move.author).temperament
        try:
            rule = await services.workers.run(invent_playable, *arguments, taste, budget=TRIAL, owner=live)
        except NoResult:
            rule = None  # The deal waits for this, and can do without the rule.
        await services.tables.apply(live, Invented(wait.move.author, rule), wait)
