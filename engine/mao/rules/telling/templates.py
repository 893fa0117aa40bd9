"""Structures with holes. One template both takes a value apart and puts it together again.

A template is a `Hole`, a `Like`, a `Via`, a tuple of templates, or any other value, which stands for itself.

>>> pair = (Hole("first"), 2)
>>> taken_apart(pair, (1, 2)), taken_apart(pair, (1, 3)), built(pair, {"first": 5})
({'first': 1}, None, (5, 2))
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.mao.rules.model.phrases import MAX_PHRASES
from engine.mao.rules.model.terms import Node


@dataclass(frozen=True)
class Hole:
    """Any value. Holes of the same name hold the same value."""

    name: str


class Like:
    """A node with these fields, and the defaults for all others."""

    def __init__(self, node: type[Node], /, **fields: Any) -> None:
        self.node = node
        self.fields = {name: field.default for name, field in node.model_fields.items()} | fields


@dataclass(frozen=True)
class Via:
    """A value that fits the template once it is `split`, which gives None for one that does not. `join` undoes that."""

    template: Any
    split: Callable[[Any], Any]
    join: Callable[[Any], Any]


def such_that(template: Any, holds: Callable[[Any], object]) -> Via:
    return Via(template, lambda value: value if holds(value) else None, lambda value: value)


def several(first: Any, rest: Any) -> Via:
    """A tuple of two or more, as its first item and the rest."""
    return Via((first, rest), lambda items: (items[0], items[1:]) if items[1:] else None, _prepended)


def _prepended(parts: tuple[Any, tuple[Any, ...]]) -> tuple[Any, ...]:
    if len(parts[1]) >= MAX_PHRASES:
        raise ValueError("no list in a rule is that long")
    return parts[0], *parts[1]


def taken_apart(template: Any, value: Any) -> dict[str, Any] | None:
    """What the value has in each hole, if it fits the template."""
    holes: dict[str, Any] = {}
    return holes if _fits(template, value, holes) else None


def _fits(template: Any, value: Any, holes: dict[str, Any]) -> bool:
    match template:
        case Hole():
            return bool(holes.setdefault(template.name, value) == value)
        case Like():
            fields = template.fields.items()
            return type(value) is template.node and all(_fits(each, vars(value)[name], holes) for name, each in fields)
        case Via():
            return (parts := template.split(value)) is not None and _fits(template.template, parts, holes)
        case tuple():
            alike = isinstance(value, tuple) and len(value) == len(template)
            return alike and all(_fits(each, part, holes) for each, part in zip(template, value, strict=True))
    return bool(template == value)


def built(template: Any, holes: Mapping[str, Any]) -> Any:
    """Raises `ValueError` if the model refuses a node."""
    match template:
        case Hole():
            return holes[template.name]
        case Like():
            return template.node(**{name: built(each, holes) for name, each in template.fields.items()})
        case Via():
            return template.join(built(template.template, holes))
        case tuple():
            return tuple(built(each, holes) for each in template)
    return template
