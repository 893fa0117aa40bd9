"""Discord's limits on a request's body: its OpenAPI description where that is at hand, and what it leaves out."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from tests.shared import SHARED

_SPEC = SHARED / "discord-openapi" / "openapi.json"
_EPHEMERAL, _SILENT, _COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15
_UPDATE = 7  # The kind of answer that edits the tapped message.


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("accessory", "component") if key in component)


def check_components(components, *, modal=False):
    every = list(walk(components))
    ids = [each["custom_id"] for each in every if "custom_id" in each]
    text = "".join(each["content"] for each in every if each["type"] == 10)
    assert len(ids) == len(set(ids)), f"ids repeat: {ids}"
    assert all(1 <= len(id) <= 100 for id in ids)
    assert all(each["content"].strip() for each in every if each["type"] == 10), "an empty text"
    assert len(text.encode("utf-16-le")) // 2 <= 4000, f"{len(text)} characters of text"
    assert len(text.encode()) < 9500, f"{len(text.encode())} bytes of text"
    assert 1 <= len(components) <= 5 if modal else len(every) <= 40, f"{len(every)} components"
    for menu in (each for each in every if each["type"] == 3):
        values = [option["value"] for option in menu["options"]]
        assert 1 <= len(values) == len(set(values)) <= 25


def check_request(method, path, body):
    if body is None:
        return
    message = body.get("data", body) if isinstance(body, dict) else {}
    if "components" in message:
        check_components(message["components"], modal="title" in message)
        is_layout = bool(message.get("flags", 0) & _COMPONENTS_V2)
        assert "title" in message or is_layout != bool(message.get("content"))
        assert not (is_layout and (message.get("allowed_mentions") or {}).get("users")), "a ping must be plain text"
        is_new = method == "POST" and "title" not in message and body.get("type") != _UPDATE
        pings = (message.get("allowed_mentions") or {}).get("users")
        is_quiet = message.get("flags", 0) & (_EPHEMERAL | _SILENT)
        # A lobby notifies in a private chat. Its line with the button to renew it shows that the bot has no user there.
        ids = [each.get("custom_id", "") for each in walk(message["components"])]
        is_lobby_by_taps = all(any(id.endswith(end) for id in ids) for end in (":invite", ":renew"))
        assert not is_new or pings or is_quiet or is_lobby_by_taps, "only a ping may notify"
    if _SPEC.exists():
        validate(method, path, body)


def validate(method, path, body):
    body = json.loads(json.dumps(body))
    message = body.get("data", body) if isinstance(body, dict) else {}
    # discord.py sends these ids as numbers, which Discord takes, though its description says strings.
    if "users" in (mentions := message.get("allowed_mentions") or {}):
        mentions["users"] = [str(user) for user in mentions["users"]]
    for attachment in message.get("attachments", ()):
        attachment["id"] = str(attachment["id"])
    route = _route(method.lower(), re.sub(r"/[^/]*\d[^/]*", "/0", path))  # Without its ids, a path can be cached.
    error = next(_validator(method.lower(), route).iter_errors(body), None)
    assert error is None, f"{method} {path}: {error.instance_path}: {error.message[-300:]}"


@cache
def _spec():
    return json.loads(_SPEC.read_text(encoding="utf-8"))


@cache
def _route(method, path):
    routes = [route for route, verbs in _spec()["paths"].items() if method in verbs]
    fitting = [route for route in routes if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", route), path)]
    return min(fitting, key=lambda route: route.count("{"))


@cache
def _validator(method, route):
    schema = _spec()["paths"][route][method]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _spec()["components"]})
