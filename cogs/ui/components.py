"""Messages as plain values that can be compared, and their form as Discord's components."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

Payload = dict[str, Any]

ROW_WIDTH = 5
MAX_COMPONENTS = 40  # Discord's limit for one message, which counts nested components too.
MAX_TEXT = 4000  # Discord's limit for all the text in one message.
SAFE_LENGTH = MAX_TEXT // 2  # So many characters fit, whichever they are.
MAX_OPTIONS = 25
MAX_DESCRIPTION = 1024


class ButtonColour(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Colour(IntEnum):
    FELT = 0x2E8B57
    MAO = 0xB03A2E
    QUIET = 0x80848E


class Emoji(NamedTuple):
    """One of the application's own emojis."""

    name: str
    id: int

    def __str__(self) -> str:
        return f"<:{self.name}:{self.id}>"


class Button(NamedTuple):
    label: str
    id: str
    colour: ButtonColour = ButtonColour.GREY
    disabled: bool = False
    emoji: Emoji | None = None
    unasked: bool = False  # It turns up by itself, perhaps under a thumb that was aiming at something else.

    def payload(self) -> Payload:
        payload: Payload = {"type": 2, "style": int(self.colour), "custom_id": self.id}
        if self.label:
            payload["label"] = clip(self.label, 80)
        if self.disabled:
            payload["disabled"] = True
        if self.emoji:
            payload["emoji"] = {"name": self.emoji.name, "id": str(self.emoji.id)}
        return payload


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    chosen: bool = False

    def payload(self) -> Payload:
        payload = {"label": clip(self.label, 100), "value": self.value, "default": self.chosen}
        return payload | {"description": clip(self.description, 100)} if self.description else payload


class Menu(NamedTuple):
    placeholder: str
    id: str
    options: tuple[Option, ...]
    most: int = 1
    least: int = 1
    disabled: bool = False

    def payload(self) -> Payload:
        return {"type": 1, "components": [self.select() | {"disabled": self.disabled}]}

    def select(self) -> Payload:
        return {
            "type": 3,
            "custom_id": self.id,
            "placeholder": clip(self.placeholder, 150),
            "options": [option.payload() for option in self.options],
            "min_values": self.least,
            "max_values": min(self.most, len(self.options)),
        }


class PeopleMenu(NamedTuple):
    """Discord fills it with the people whom the reader could mention."""

    placeholder: str
    id: str
    most: int

    def payload(self) -> Payload:
        select = {"type": 5, "custom_id": self.id, "placeholder": clip(self.placeholder, 150), "max_values": self.most}
        return {"type": 1, "components": [select]}


class ChannelMenu(NamedTuple):
    """Discord fills it with the text and announcement channels that the reader can see."""

    placeholder: str
    id: str
    chosen: int = 0

    def payload(self) -> Payload:
        select = {"type": 8, "custom_id": self.id, "placeholder": clip(self.placeholder, 150), "channel_types": [0, 5]}
        default = {"default_values": [{"id": str(self.chosen), "type": "channel"}]} if self.chosen else {}
        return {"type": 1, "components": [select | default]}


class Row(NamedTuple):
    buttons: tuple[Button, ...]

    def payload(self) -> Payload:
        return {"type": 1, "components": [button.payload() for button in self.buttons]}


class Thumbnail(NamedTuple):
    url: str
    description: str

    def payload(self) -> Payload:
        return {"type": 11, "media": {"url": self.url}, "description": self.description}


class Text(NamedTuple):
    """Markdown, with a picture or a button beside it if wanted."""

    content: str
    beside: Thumbnail | Button | None = None

    def payload(self) -> Payload:
        text = {"type": 10, "content": self.content}
        if self.beside is None:
            return text
        return {"type": 9, "components": [text], "accessory": self.beside.payload()}


class Upload(NamedTuple):
    """A file that is sent with the message. A PNG is shown as a picture."""

    name: str
    data: bytes
    description: str = ""  # A picture's alt text.

    def payload(self) -> Payload:
        media = {"url": f"attachment://{self.name}"}
        if not self.name.endswith(".png"):
            return {"type": 13, "file": media}
        described = {"description": clip(self.description, MAX_DESCRIPTION)} if self.description else {}
        return {"type": 12, "items": [{"media": media, **described}]}


class Divider(NamedTuple):
    line: bool = True  # Without a line, the divider is only a gap.

    def payload(self) -> Payload:
        return {"type": 14, "divider": self.line}


Part = Text | Row | Menu | PeopleMenu | ChannelMenu | Upload | Divider


class Screen(NamedTuple):
    """One message. Discord hands `stamp` back with every tap on it, which tells what the tapper was looking at."""

    parts: tuple[Part, ...]
    colour: Colour | None = Colour.QUIET  # Of its frame. A hand has no frame, so that four cards fit across a phone.
    stamp: int = 0

    def payload(self) -> list[Payload]:
        found = [part.payload() for part in self.parts]
        if self.colour is not None:
            found = [{"type": 17, "accent_color": int(self.colour), "components": found}]
        if self.stamp:
            found[0]["id"] = self.stamp
        return found

    def buttons(self) -> Iterator[Button]:
        for part in self.parts:
            if isinstance(part, Row):
                yield from part.buttons
            elif isinstance(part, Text) and isinstance(part.beside, Button):
                yield part.beside


class TextBox(NamedTuple):
    label: str
    id: str
    most: int = 100
    value: str = ""
    placeholder: str = ""
    long: bool = False
    required: bool = True

    def payload(self) -> Payload:
        box = {"type": 4, "custom_id": self.id, "style": 1 + self.long, "max_length": self.most}
        texts = {"value": self.value[: self.most], "placeholder": clip(self.placeholder, 100)}
        return _labelled(self.label, box | {"required": self.required} | {k: v for k, v in texts.items() if v})


class FormMenu(NamedTuple):
    """A menu in a form."""

    label: str
    menu: Menu

    def payload(self) -> Payload:
        return _labelled(self.label, self.menu.select() | {"required": self.menu.least > 0})


class Form(NamedTuple):
    """A form that opens over the chat, which Discord calls a modal."""

    title: str
    id: str
    fields: tuple[TextBox | FormMenu | Text, ...]

    def payload(self) -> Payload:
        components = [field.payload() for field in self.fields]
        return {"title": clip(self.title, 45), "custom_id": self.id, "components": components}


def _labelled(label: str, component: Payload) -> Payload:
    return {"type": 18, "label": clip(label, 45), "component": component}


def size(*parts: Part | None) -> int:
    """In components, as Discord counts them."""
    return sum(
        1 + len(part.buttons) if isinstance(part, Row) else 3 if isinstance(part, Text) and part.beside else 1
        for part in parts
        if part
    )


def screen(*parts: Part | str | None, colour: Colour | None = Colour.QUIET, stamp: int = 0) -> Screen:
    """Build a screen. Empty parts are left out, and a string becomes a `Text`."""
    given = [Text(part) if isinstance(part, str) else part for part in parts if part]
    length = sum([len(part.content) for part in given if isinstance(part, Text)])
    return Screen(tuple(given) if length <= SAFE_LENGTH else _within_limit(given), colour, stamp)


def _within_limit(parts: list[Part]) -> tuple[Part, ...]:
    """Discord refuses a message with too much text, so the longest text gives up what is too much, from its end."""
    texts = {place: part for place, part in enumerate(parts) if isinstance(part, Text)}
    while (excess := sum(_cost(text.content) for text in texts.values()) - MAX_TEXT) > 0:
        place, longest = max(texts.items(), key=lambda each: _cost(each[1].content))
        whole_lines = fitting(longest.content.splitlines(), _cost(longest.content) - excess - 1)
        content = lines((*whole_lines, "…")) if whole_lines else clip(longest.content, len(longest.content) * 3 // 4)
        parts[place] = texts[place] = longest._replace(content=content)
    return tuple(parts)


def row(*buttons: Button | None) -> Row | None:
    present = tuple(filter(None, buttons))
    return Row(present) if present else None


def rows(buttons: Sequence[Button], width: int = ROW_WIDTH) -> list[Row]:
    return [Row(tuple(buttons[first : first + width])) for first in range(0, len(buttons), width)]


def lines(texts: Iterable[str | None]) -> str:
    return "\n".join(filter(None, texts))


def small(text: str) -> str:
    return "\n".join([f"-# {line}" for line in text.splitlines()])


def clip(text: str, most: int) -> str:
    """Cut the text to `most` UTF-16 units, which is stricter than counting characters."""
    if len(text) * 2 <= most or len(units := text.encode("utf-16-le")) <= most * 2:
        return text
    return units[: most * 2 - 2].decode("utf-16-le", errors="ignore") + "…"


def fitting(texts: Iterable[str], room: int) -> list[str]:
    """The leading texts that fit in `room` characters."""
    found = []
    for text in texts:
        room -= _cost(text) + 1
        if room < 0:
            break
        found.append(text)
    return found


def width(text: str) -> int:
    """The text's length in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def _cost(text: str) -> int:
    """What the text takes of a message's limit. Some scripts count for more, as Discord also limits bytes."""
    return len(text) if text.isascii() else max(width(text), len(text.encode()) // 2)
