"""A Mao evening's rules are most of its state, and seldom change. They are stored compressed, beside the rest."""

import zlib
from base64 import b64decode, b64encode
from copy import copy
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.mao.evening.state import Evening, Secret
from engine.mao.round.state import InForce
from engine.mao.rules import BASE_RULES, Rule


class _Rules(NamedTuple):
    own_base: tuple[Rule, ...] | None
    secrets: tuple[Rule | None, ...]
    in_round: tuple[Rule | None, ...]


class _Holders(NamedTuple):
    """The fields of an evening and its round that hold rules."""

    own_base: tuple[Rule, ...] | None
    secrets: tuple[Secret, ...]
    in_round: tuple[InForce, ...]


def take_out(evening: Evening) -> tuple[Evening, str]:
    """A copy of the evening without its rules, and the rules as text."""
    emptied, packed = _split(_holders(evening))
    return _with(evening, emptied), packed


def put_back(evening: Evening, packed: str) -> Evening:
    rules = _adapter().validate_json(zlib.decompress(b64decode(packed)))
    return _with(evening, _filled(_holders(evening), rules))


@lru_cache(maxsize=4096)
def _split(holders: _Holders) -> tuple[_Holders, str]:
    own_base, secrets, in_round = holders
    rules = _Rules(own_base, tuple(each.rule for each in secrets), tuple(each.rule for each in in_round))
    emptied = _filled(holders, _Rules(None, (None,) * len(secrets), (None,) * len(in_round)))
    return emptied, b64encode(zlib.compress(_adapter().dump_json(rules))).decode()


def _filled(holders: _Holders, rules: _Rules) -> _Holders:
    secrets = zip(holders.secrets, rules.secrets, strict=True)
    in_round = zip(holders.in_round, rules.in_round, strict=True)
    return _Holders(
        rules.own_base,
        tuple(replace(each, rule=rule and _shared(rule)) for each, rule in secrets),
        tuple(each._replace(rule=rule and _shared(rule)) for each, rule in in_round),
    )


def _holders(evening: Evening) -> _Holders:
    return _Holders(evening.own_base, evening.secrets, evening.round.rules if evening.round else ())


def _with(evening: Evening, holders: _Holders) -> Evening:
    twin = copy(evening)
    twin.own_base, twin.secrets = holders.own_base, holders.secrets
    if evening.round:
        twin.round = evening.round.copy()
        twin.round.rules = holders.in_round
    return twin


@lru_cache(maxsize=8192)
def _shared(rule: Rule) -> Rule:
    """One object for equal rules. Every move looks its rules up in caches, and comparing two copies is slow."""
    return next((each for each in BASE_RULES if each == rule), rule)


@cache
def _adapter() -> TypeAdapter[_Rules]:
    return TypeAdapter(_Rules)
