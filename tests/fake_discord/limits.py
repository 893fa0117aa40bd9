"""Discord's limits on messages and modals, as pure checks that yield (kind, detail)."""

from collections import Counter
from collections.abc import Iterator

from tests.fake_discord.components import BUTTON, LABEL, ROW, SELECTS, TEXT_DISPLAY, walk
from tests.fake_discord.model import Flag, Json

Problems = Iterator[tuple[str, str]]


def check_message(message: Json) -> Problems:
    top = message["components"]
    flat = list(walk(top))
    if message["flags"] & Flag.V2:
        yield from _at_most("too_many_components", len(flat), 40)
        text = sum(len(c["content"]) for c in flat if c["type"] == TEXT_DISPLAY)
        yield from _at_most("text_too_long", text, 4000)
        if message["content"] or message["embeds"]:
            yield "v2_mixed", "a Components V2 message cannot have content or embeds"
    else:
        yield from _at_most("too_many_rows", len(top), 5)
        yield from _at_most("text_too_long", len(message["content"]), 2000)
        if any(c["type"] != ROW for c in top):
            yield "v2_mixed", "layout components without the Components V2 flag"
    if not (top or message["content"] or message["embeds"] or message["attachments"]):
        yield "empty_message", "nothing to show"
    yield from _check_components(flat)


def check_modal(modal: Json) -> Problems:
    top = modal.get("components") or []
    if not top:
        yield "empty_modal", "nothing to show"
    yield from _at_most("too_many_modal_components", len(top), 5)
    yield from _at_most("label_too_long", len(modal.get("title", "")), 45)
    yield from _at_most("custom_id_too_long", len(modal.get("custom_id", "")), 100)
    yield from _check_components(list(walk(top)))


def _check_components(flat: list[Json]) -> Problems:
    for custom_id, uses in Counter(c["custom_id"] for c in flat if "custom_id" in c).items():
        yield from _at_most("custom_id_too_long", len(custom_id), 100)
        if uses > 1:
            yield "duplicate_custom_id", f"{custom_id!r} is used {uses} times"
    for component in flat:
        kind = component["type"]
        if kind == ROW:
            children = component["components"]
            yield from _at_most("row_too_wide", len(children), 5)
            if not children or (len(children) > 1 and any(c["type"] in SELECTS for c in children)):
                yield "bad_row", "a row holds one to five buttons or exactly one select"
        elif kind in (BUTTON, LABEL):
            longest = 80 if kind == BUTTON else 45
            yield from _at_most("label_too_long", len(component.get("label") or ""), longest)
        elif "options" in component:
            yield from _check_options(component["options"])


def _check_options(options: list[Json]) -> Problems:
    yield from _at_most("too_many_options", len(options), 25)
    if not options or len({o["value"] for o in options}) < len(options):
        yield "bad_options", "options are missing or share a value"
    for option in options:
        for key in ("label", "value", "description"):
            yield from _at_most("label_too_long", len(option.get(key) or ""), 100)


def _at_most(kind: str, found: int, limit: int) -> Problems:
    if found > limit:
        yield kind, f"{found} > {limit}"
