"""The part of Mao's computer players that runs in a worker.

Loading and saving a memory costs more than thinking with it, so a worker keeps each table's memories between cues.
The bot sends what has happened since the last cue, and gets the moves back, with notes to store now and then. If the
worker has lost the memories, it answers None, and the bot sends the stored notes and the events since.
"""

import time
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from engine.base.events import Event
from engine.mao.evening.computers import Situation
from engine.mao.players import Cue, Notes, decide, follow, notes_of
from engine.mao.players.inference import study
from engine.mao.players.memory import ComputerMemory, from_notes
from engine.mao.round.moves import Move
from engine.mao.round.state import InForce
from engine.mao.rules import Rule

_MOVES_BETWEEN_NOTES = 20  # After a restart, a computer catches up on these from the record.
_MEMORIES, _IDLE_SECONDS = 512, 900  # A full memory takes about 160 KB.
_STUDY_SECONDS = 1  # Of CPU at one cue. Computers whose turn to study comes later do so at the next cue.


class Question(NamedTuple):
    key: int  # Under which the worker keeps the memories. A question with `notes` has a new one.
    notes: tuple[str, ...] | None  # For each computer. None if the worker should have the memories.
    events: tuple[tuple[Event, ...], ...]  # For each computer, those that it has yet to see.
    rules: tuple[InForce, ...] | None  # None if they are those of the last question.
    situation: Situation
    cue: Cue
    seed: int


class Thoughts(NamedTuple):
    offers: list[tuple[Move, ...]]  # What each computer would do.
    notes: dict[int, Notes]  # To be stored, by player id.
    beliefs: dict[int, tuple[Rule, ...]]  # Those that have changed while no notes are due. The reveal reads them.


@dataclass(repr=False)
class _Kept:
    minds: list[ComputerMemory]
    rules: tuple[InForce, ...] = ()
    unsaved_moves: int = 0


_kept: TTLCache[int, _Kept] = TTLCache(_MEMORIES, _IDLE_SECONDS, getsizeof=lambda kept: len(kept.minds))


def think(question: Question) -> Thoughts | None:
    # It is put back only at the end, so that a failure leaves no half-changed memory behind.
    kept = _kept.pop(question.key, None) if question.notes is None else _Kept(list(map(from_notes, question.notes)))
    if kept is None:
        return None
    if question.rules is not None:
        kept.rules = question.rules
    situation, events = question.situation, question.events
    kept.unsaved_moves += sum(event.kind in ("play", "draw") for event in events[0])
    is_due = question.notes is not None or kept.unsaved_moves >= _MOVES_BETWEEN_NOTES
    thoughts, deadline = Thoughts([], {}, {}), time.process_time() + _STUDY_SECONDS
    briefings = situation.briefings(kept.rules, question.cue)
    for computer, mind, unseen, briefing in zip(situation.computers, kept.minds, events, briefings, strict=True):
        beliefs, seed = mind.beliefs, question.seed + computer.seat
        follow(mind, unseen, briefing, computer.level)
        if time.process_time() < deadline:
            study(mind)
        thoughts.offers.append(decide(mind, briefing, computer.level, question.cue, seed) if mind.round else ())
        if is_due:
            thoughts.notes[computer.id] = notes_of(mind)
        elif mind.beliefs != beliefs:
            thoughts.beliefs[computer.id] = tuple(each.rule for each in mind.beliefs)
    if is_due:
        kept.unsaved_moves = 0
    if all(mind.round for mind in kept.minds):  # If one's notes were damaged, it starts from the deal next time.
        _kept[question.key] = kept
    return thoughts
