"""What a user sees: snapshots of messages and modals. A snapshot does not follow later edits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tests.fake_discord.components import BUTTON, LABEL, SELECTS, TEXT_DISPLAY, walk
from tests.fake_discord.model import Channel, Flag, Json, StoredMessage

STYLES = {1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "link", 6: "premium"}


class DriverError(Exception):
    """The script asked for something Discord's client would not let a user do."""


@dataclass(frozen=True)
class Button:
    label: str
    emoji: str | None
    custom_id: str | None
    disabled: bool
    style: str


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    emoji: str | None
    description: str | None
    default: bool


@dataclass(frozen=True)
class Input:
    """A select in a message, or any field of a modal."""

    label: str
    custom_id: str
    disabled: bool
    options: tuple[Option, ...]
    raw: Json = field(repr=False)

    @classmethod
    def of(cls, raw: Json, label: str | None = None) -> Input:
        options = tuple(
            Option(o["label"], o["value"], _emoji(o), o.get("description"), bool(o.get("default")))
            for o in raw.get("options", ())
        )
        label = label or raw.get("label") or raw.get("placeholder") or ""
        return cls(label, raw["custom_id"], bool(raw.get("disabled")), options, raw)


@dataclass(frozen=True, repr=False)
class Message:
    id: int
    channel: Channel
    raw: Json
    files: dict[str, bytes]

    @classmethod
    def of(cls, stored: StoredMessage) -> Message:
        return cls(stored.id, stored.channel, stored.data, stored.files)

    def __repr__(self) -> str:
        return f"Message({self.text!r}, {[b.label or b.emoji for b in self.buttons]}, ephemeral={self.ephemeral})"

    @property
    def ephemeral(self) -> bool:
        return bool(self.raw["flags"] & Flag.EPHEMERAL)

    @property
    def loading(self) -> bool:
        return bool(self.raw["flags"] & Flag.LOADING)

    @cached_property
    def text(self) -> str:
        """Content, embeds and text displays; the labels are on `buttons` and `selects`."""
        parts = [self.raw["content"]]
        parts += [text for embed in self.raw["embeds"] for text in _embed_text(embed)]
        parts += [c["content"] for c in walk(self.raw["components"]) if c["type"] == TEXT_DISPLAY]
        return _as_read("\n".join(part for part in parts if part))

    @cached_property
    def buttons(self) -> list[Button]:
        return [
            Button(_as_read(c.get("label")), _emoji(c), c.get("custom_id"), bool(c.get("disabled")), STYLES[c["style"]])
            for c in walk(self.raw["components"])
            if c["type"] == BUTTON
        ]

    @property
    def selects(self) -> list[Input]:
        return [Input.of(c) for c in walk(self.raw["components"]) if c["type"] in SELECTS]

    def button(self, name: str) -> Button:
        """The first button with this label, custom_id or emoji, else the only label containing it."""
        buttons = self.buttons
        found = [b for b in buttons if name in (b.label, b.custom_id, b.emoji)][:1]
        found = found or [b for b in buttons if name.casefold() in b.label.casefold()]
        if len(found) != 1:
            raise DriverError(f"{len(found)} buttons match {name!r} in {self}")
        return found[0]

    def select(self, name: str) -> Input:
        for select in self.selects:
            if name in (select.label, select.custom_id):
                return select
        raise DriverError(f"no select {name!r} among {self.selects}")


@dataclass(frozen=True)
class Modal:
    raw: Json
    channel: Channel = field(repr=False)
    source: StoredMessage | None = field(repr=False)

    @property
    def title(self) -> str:
        return str(self.raw["title"])

    @property
    def text(self) -> str:
        displays = [c["content"] for c in walk(self.raw["components"]) if c["type"] == TEXT_DISPLAY]
        return "\n".join([self.title, *displays])

    @property
    def fields(self) -> list[Input]:
        flat = list(walk(self.raw["components"]))
        labels = {c["component"]["custom_id"]: c["label"] for c in flat if c["type"] == LABEL}
        return [Input.of(c, labels.get(c["custom_id"])) for c in flat if "custom_id" in c]


@dataclass(frozen=True)
class Reply:
    """The first response. `kind`: message, update, defer, defer_update, modal, or none within 3 s."""

    kind: str
    latency: float | None = None  # seconds
    message: Message | None = None
    modal: Modal | None = None

    @property
    def text(self) -> str:
        shown = self.modal or self.message
        return shown.text if shown else ""


def _as_read(text: str | None) -> str:
    """The variation selector is invisible, and a narrow space reads as a space."""
    return (text or "").replace("\ufe0e", "").replace("\u202f", " ")


def _emoji(holder: Json) -> str | None:
    name: str | None = (holder.get("emoji") or {}).get("name")
    return name


def _embed_text(embed: Json) -> Iterator[str | None]:
    yield from (embed.get("author", {}).get("name"), embed.get("title"), embed.get("description"))
    for entry in embed.get("fields", ()):
        yield from (entry["name"], entry["value"])
    yield embed.get("footer", {}).get("text")
