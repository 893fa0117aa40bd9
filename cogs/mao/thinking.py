"""The part of Mao's computer players that runs in a worker.

Loading and saving a memory costs more than thinking with it, so a worker keeps each table's memories between cues.
The bot sends what has happened since the last cue, and gets the moves back, with notes to store now and then. If the
worker has lost the memories, it answers None, and the bot sends the stored notes and the events since.
"""

import time
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from cachetools import TTLCache

from engine.base.cast import persona_of
from engine.base.events import Event
from engine.mao.evening.computers import Computer, Situation
from engine.mao.players import Cue, decide, follow
from engine.mao.players.inference import study
from engine.mao.players.memory import Belief, ComputerMemory
from engine.mao.round.moves import Move
from engine.mao.round.state import InForce, MaoRound
from engine.mao.rules import Rule
from engine.mao.stored import dump_beliefs, dump_minds, load_minds

_MOVES_BETWEEN_NOTES = 20  # After a restart, a computer catches up on these from the record.
_MEMORIES, _IDLE_SECONDS = 512, 900  # A full memory takes about 160 KB.
_STUDY_SECONDS = 1  # Of CPU at one cue. Computers whose turn to study comes later do so at the next cue.
_FIELDS = [field.name for field in fields(MaoRound)]
_LISTS = {"acts", "conduct", "hands", "strip"}


class Question(NamedTuple):
    key: int  # Under which the worker keeps the memories. A question with `notes` has a new one.
    notes: dict[int, str]  # By player id. Empty if the worker should have the memories.
    events: tuple[tuple[Event, ...], ...]  # For each computer, those that it has yet to see.
    rules: tuple[InForce, ...] | None  # None if they are those of the last question.
    computers: tuple[Computer, ...]
    round: MaoRound | dict[str, Any]  # With `notes` it is whole. Otherwise these are its `changes`.
    cue: Cue
    seed: int


class Thoughts(NamedTuple):
    offers: list[tuple[Move, ...]]  # What each computer would do.
    notes: dict[int, tuple[str, str]]  # To be stored with the beliefs, by player id.
    beliefs: dict[int, str]  # Those that have changed. The reveal reads them, so they are stored at once.


@dataclass(repr=False)
class _Kept:
    minds: list[ComputerMemory]
    round: MaoRound
    rules: tuple[InForce, ...] = ()
    unsaved_moves: int = 0


_kept: TTLCache[int, _Kept] = TTLCache(_MEMORIES, _IDLE_SECONDS, getsizeof=lambda kept: len(kept.minds))


def changes(before: MaoRound, after: MaoRound) -> dict[str, Any]:
    """The fields that differ, by name. Most are the same at the next cue, and are slow to pickle.

    In one of the `_LISTS`, an entry that was there before is given as its old position.
    """
    found = {name: new for name in _FIELDS if (new := getattr(after, name)) is not getattr(before, name)}
    for name in _LISTS & found.keys():
        places = {id(entry): place for place, entry in enumerate(getattr(before, name))}
        found[name] = [places.get(id(entry), entry) for entry in found[name]]
    return {name: new for name, new in found.items() if new != getattr(before, name)}


def think(question: Question) -> Thoughts | None:
    if isinstance(question.round, MaoRound):
        kept = _Kept(load_minds(question.notes), question.round)
    elif found := _kept.pop(question.key, None):  # It is put back last, so a failure leaves nothing half changed.
        kept = found
        for name, value in question.round.items():
            if name in _LISTS:
                value = tuple(getattr(kept.round, name)[each] if isinstance(each, int) else each for each in value)
            setattr(kept.round, name, value)
    else:
        return None
    if question.rules is not None:
        kept.rules = question.rules
    situation, events = Situation(kept.round, question.computers), question.events
    kept.unsaved_moves += sum(event.kind in ("play", "draw") for event in events[0])
    takes_notes = bool(question.notes) or kept.unsaved_moves >= _MOVES_BETWEEN_NOTES
    thoughts, deadline = Thoughts([], {}, {}), time.process_time() + _STUDY_SECONDS
    briefings = situation.briefings(kept.rules, question.cue)
    for computer, mind, unseen, briefing in zip(situation.computers, kept.minds, events, briefings, strict=True):
        beliefs, seed = mind.beliefs, question.seed + computer.seat
        follow(mind, unseen, briefing, computer.level)
        if time.process_time() < deadline:
            study(mind)
        temperament = persona_of(computer.id).temperament
        thoughts.offers.append(
            decide(mind, briefing, computer.level, question.cue, seed, temperament) if mind.round else ()
        )
        if mind.beliefs != beliefs and _rules(mind.beliefs) != _rules(beliefs):  # How sure it is goes into the notes.
            thoughts.beliefs[computer.id] = dump_beliefs(_rules(mind.beliefs))
    if takes_notes:
        ids = (computer.id for computer in situation.computers)
        thoughts.notes.update(dump_minds(dict(zip(ids, kept.minds, strict=True))))
        kept.unsaved_moves = 0
    if all(mind.round for mind in kept.minds):  # If one's notes were damaged, it starts from the deal next time.
        _kept[question.key] = kept
    return thoughts


def _rules(beliefs: tuple[Belief, ...]) -> list[Rule]:
    return [each.rule for each in beliefs]
