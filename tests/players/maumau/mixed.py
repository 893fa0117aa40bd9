"""Rounds under house rules and table sizes drawn at random."""

from random import Random
from typing import Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError

from engine.maumau.house_rules import HouseRules
from engine.maumau.play import deal


def _any_settings(model, rng):
    settings = {}
    for name, field in model.model_fields.items():
        if field.annotation is bool:
            settings[name] = rng.random() < 0.5
        elif get_origin(field.annotation) is Literal:
            settings[name] = rng.choice(get_args(field.annotation))
        elif isinstance(field.default, BaseModel):
            settings[name] = _any_settings(field.annotation, rng)
    return settings


def any_rules(rng):
    while True:
        settings = _any_settings(HouseRules, rng)
        jokers = rng.randint(0, 3) if settings["deck"] == 52 else 0
        try:
            return HouseRules(**settings, hand=rng.randint(3, 7), jokers=jokers)
        except ValidationError:
            continue


def any_round(seed):
    rng = Random(seed)
    players = rng.choice([2, 2, 3, 4, rng.randint(5, 12)])
    return deal(any_rules(rng), players, rng.randrange(players), seed)
