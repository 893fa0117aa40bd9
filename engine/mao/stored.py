"""How an evening of Mao is stored, and what its computer players have learnt."""

import json
import lzma
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, ClassVar

from pydantic import TypeAdapter

from engine.base.stored import Fields, Json, StoredForm
from engine.mao.evening.state import Evening
from engine.mao.players.memory import ComputerMemory
from engine.mao.rules import BASE_RULES, Rule
from engine.mao.upgrade import upgrade_heard, upgrade_memory, upgrade_round

_Minds = dict[int, ComputerMemory]
_Beliefs = tuple[Rule, ...]


class StoredEvening(StoredForm):
    RULES: ClassVar[Fields] = {
        "rules": True,
        "own_base": True,
        "secrets": {"__all__": {"rule": True, "text": True}},
        "round": {"options": True, "rules": True},
    }
    KEEPS_MOVES = False  # They hold what was said at the table.

    def share(self, game: Evening) -> None:
        game.own_base = game.own_base and tuple(map(_shared, game.own_base))
        game.secrets = tuple(replace(each, rule=each.rule and _shared(each.rule)) for each in game.secrets)
        if round := game.round:
            round.rules = tuple(each._replace(rule=each.rule and _shared(each.rule)) for each in round.rules)

    def finders(self, before: Evening, after: Evening) -> Iterable[int]:
        pairs = () if before.secrets is after.secrets else zip(before.secrets, after.secrets, strict=False)
        return [person for old, new in pairs for person in new.found_by[len(old.found_by) :]]

    def upgrade(self, table: Json, format: int) -> None:
        evening = table["game"]
        if format == 2:  # It kept the rules compressed, beside the rest.
            evening["own_base"], secrets, in_round = _inflated(table["packed_rules"])
            for secret, rule in zip(evening["secrets"], secrets, strict=True):
                secret["rule"] = rule
            for in_force, rule in zip(evening["round"]["rules"] if evening["round"] else (), in_round, strict=True):
                in_force[1] = rule
        del evening["kept"]  # Phrases that were tapped before their card. The drawer offers them after it.
        if round := evening["round"]:
            seated = enumerate(table["players"][: len(round["hands"])])
            round.setdefault("computers", [seat for seat, player in seated if player["level"] and not player["left"]])
            evening["round"] = upgrade_round(round)
        evening["heard"] = upgrade_heard(evening["heard"])

    def upgrade_mind(self, player: int, notes: str, beliefs: str) -> tuple[str, str]:
        with suppress(Exception):  # Notes that are empty or damaged stay so.
            notes = _packed(json.dumps({player: upgrade_memory(_inflated(notes))}).encode())
        return notes, _packed(beliefs.encode())


def dump_minds(minds: Mapping[int, ComputerMemory]) -> dict[int, tuple[str, str]]:
    """Each computer player's notes and beliefs, by its id. They are empty if its memory has lost track of the round.

    All get the same notes. They have seen the same play, so compressed together they take little more than one alone.
    """
    sound = {player: mind for player, mind in minds.items() if mind.round}
    notes = _packed(_adapter(_Minds).dump_json(sound))
    written = {player: (notes, dump_beliefs(each.rule for each in mind.beliefs)) for player, mind in sound.items()}
    return dict.fromkeys(minds, ("", dump_beliefs(()))) | written


def load_minds(notes: Mapping[int, str]) -> list[ComputerMemory]:
    """Each player's memory from its notes, or an empty one if they are empty or damaged."""
    found = {text: _unpacked(_Minds, text) or {} for text in set(notes.values())}
    return [found[text].get(player) or ComputerMemory() for player, text in notes.items()]


def dump_beliefs(rules: Iterable[Rule]) -> str:
    """What a computer player has inferred. Its own rules and the base rules are not among them."""
    return _packed(_adapter(_Beliefs).dump_json(tuple(rules)))


def load_beliefs(text: str) -> _Beliefs:
    return _unpacked(_Beliefs, text) or ()


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _packed(text: bytes) -> str:
    return b64encode(lzma.compress(text, preset=1)).decode()  # zlib cannot look back as far as the previous memory.


def _unpacked(kind: Any, text: str) -> Any:
    """None if the text is empty or damaged."""
    try:
        return _adapter(kind).validate_json(lzma.decompress(b64decode(text)))
    except (ValueError, lzma.LZMAError):
        return None


@lru_cache(maxsize=8192)
def _shared(rule: Rule) -> Rule:
    """One object for equal rules. Every move looks its rules up in caches, and comparing two copies is slow."""
    return next((each for each in BASE_RULES if each == rule), rule)


def _inflated(text: str) -> Json:
    """As formats 1 and 2 compressed their JSON."""
    return json.loads(zlib.decompress(b64decode(text)))
