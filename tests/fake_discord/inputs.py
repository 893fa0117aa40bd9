"""Turns what a user enters into interaction data, refusing what Discord's client would refuse."""

from collections.abc import Iterable, Mapping
from typing import Any

from tests.fake_discord import payloads
from tests.fake_discord.components import CHECKBOX, LABEL, RADIO_GROUP, ROW, SELECTS, TEXT_INPUT
from tests.fake_discord.model import Account, Channel, Json
from tests.fake_discord.screen import DriverError, Input, Modal

SUBCOMMAND_TYPES = (1, 2)
OPTION_TYPES: dict[int, type | tuple[type, ...]] = {3: str, 4: int, 5: bool, 6: Account, 7: Channel, 10: (int, float)}


def command_data(commands: list[Json], line: str, values: Mapping[str, Any]) -> Json:
    name, *path = line.removeprefix("/").split()
    command = _named(commands, name)
    data = {key: command[key] for key in ("id", "name", "type", "guild_id") if key in command}
    return data | {"options": _options(command, path, values)} | _resolved(values.values())


def member_menu_data(commands: list[Json], name: str, target: Account) -> Json:
    command = _named(commands, name)
    return {key: command[key] for key in ("id", "name", "type")} | {"target_id": str(target.id)} | _resolved([target])


def select_data(select: Input, picks: list[Any]) -> Json:
    data = {"custom_id": select.custom_id, "component_type": select.raw["type"], "id": select.raw["id"]}
    return data | {"values": _picked(select, picks)} | _resolved(picks)


def modal_data(modal: Modal, values: Mapping[str, Any]) -> Json:
    """`values` is keyed by label or custom_id; a field left out keeps its default."""
    fields = modal.fields
    if unknown := set(values) - {name for f in fields for name in (f.label, f.custom_id)}:
        raise DriverError(f"no field {sorted(unknown)} among {[f.label for f in fields]}")
    answers = {f.custom_id: _answer(f, values.get(f.custom_id, values.get(f.label))) for f in fields}

    def fill(component: Json) -> Json:
        shell = {"type": component["type"], "id": component["id"]}
        if component["type"] == ROW:
            return shell | {"components": [fill(c) for c in component["components"]]}
        if component["type"] == LABEL:
            return shell | {"component": fill(component["component"])}
        if "custom_id" in component:
            return shell | {"custom_id": component["custom_id"]} | answers[component["custom_id"]]
        return shell

    data = {"custom_id": modal.raw["custom_id"], "components": [fill(c) for c in modal.raw["components"]]}
    return data | _resolved(item for value in values.values() for item in _listed(value))


def _named(specs: list[Json], name: str) -> Json:
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise DriverError(f"{name!r} is not registered; there are {[s['name'] for s in specs]}")


def _options(command: Json, path: list[str], values: Mapping[str, Any]) -> list[Json]:
    specs = command.get("options") or []
    subcommands = [s for s in specs if s["type"] in SUBCOMMAND_TYPES]
    if path or subcommands:
        sub = _named(subcommands, path[0] if path else "")
        return [{"name": sub["name"], "type": sub["type"], "options": _options(sub, path[1:], values)}]
    if missing := [s["name"] for s in specs if s.get("required") and s["name"] not in values]:
        raise DriverError(f"required options are missing: {missing}")
    return [_option(_named(specs, name), value) for name, value in values.items()]


def _option(spec: Json, value: Any) -> Json:
    if choices := spec.get("choices"):
        matches = [c["value"] for c in choices if value in (c["value"], c["name"])]
        if not matches:
            raise DriverError(f"{value!r} is not among {choices}")
        value = matches[0]
    if not isinstance(value, OPTION_TYPES.get(spec["type"], object)):
        raise DriverError(f"{value!r} does not suit option {spec['name']!r} of type {spec['type']}")
    if isinstance(value, str):
        _within(spec["name"], len(value), spec.get("min_length"), spec.get("max_length"))
    elif isinstance(value, int | float):
        _within(spec["name"], value, spec.get("min_value"), spec.get("max_value"))
    return {"name": spec["name"], "type": spec["type"], "value": _wire(value)}


def _answer(field: Input, value: Any) -> Json:
    raw = field.raw
    if raw["type"] == CHECKBOX:
        return {"value": bool(raw.get("default") if value is None else value)}
    required = raw.get("required", True)
    if raw["type"] == TEXT_INPUT:
        text = str((raw.get("value") or "") if value is None else value)
        if text or required:
            _within(field.label, len(text), raw.get("min_length") or 1, raw.get("max_length") or 4000)
        return {"value": text}
    picks = [o.value for o in field.options if o.default] if value is None else _listed(value)
    picked = _picked(field, picks) if picks or required else []
    return {"value": next(iter(picked), None)} if raw["type"] == RADIO_GROUP else {"values": picked}


def _picked(field: Input, picks: list[Any]) -> list[str]:
    """Picks name options by value or label; a user or channel select takes the records."""
    most = 1 if field.raw["type"] in SELECTS | {RADIO_GROUP} else None
    _within(field.label, len(picks), field.raw.get("min_values", 1), field.raw.get("max_values", most))
    if not field.options:
        return [str(_wire(pick)) for pick in picks]
    known = {o.label: o.value for o in field.options} | {o.value: o.value for o in field.options}
    if unknown := [pick for pick in picks if pick not in known]:
        raise DriverError(f"{unknown} not among {[o.label for o in field.options]}")
    return [known[pick] for pick in picks]


def _resolved(values: Iterable[Any]) -> Json:
    """The `resolved` entry, absent when empty: discord.py would read a select's values from it."""
    resolved: Json = {}
    for value in values:
        if isinstance(value, Account):
            resolved.setdefault("users", {})[str(value.id)] = payloads.user(value)
            resolved.setdefault("members", {})[str(value.id)] = payloads.member(value)
        elif isinstance(value, Channel):
            channel = payloads.channel(value) | {"permissions": str(payloads.MEMBER_PERMISSIONS)}
            resolved.setdefault("channels", {})[str(value.id)] = channel
    return {"resolved": resolved} if resolved else {}


def _within(name: str, amount: float, least: float | None, most: float | None) -> None:
    if (least is not None and amount < least) or (most is not None and amount > most):
        raise DriverError(f"{name!r}: {amount} is outside {least}..{most}")


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _wire(value: Any) -> Any:
    return str(value.id) if isinstance(value, Account | Channel) else value
