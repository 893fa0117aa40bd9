"""The base class of a game's pages in the rules editor, which also make up the summary of its rules.

With its defaults, all keys stand on one page. A switch gets a button, a short list of values a menu, and a number with
a wide range a form. A game that has keys of other kinds overrides `controls` and `statement` for them.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from cogs.settings.screens.wording import S, Wording, limits
from cogs.ui import components as ui
from cogs.ui.components import Button, Screen, row, rows, screen, small
from cogs.ui.durations import duration
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.games import part_of
from engine.settings.keys import Key, keys_of
from engine.settings.model import GameSettings
from engine.settings.times import LONGEST_TIME
from engine.table.state import Table

UNSET = "unset"
LINKS_IN_A_ROW = 2


class SettingsPages(Wording[S]):
    """It draws one set of rules for one reader."""

    colour = ui.Colour.FELT
    PAGES: ClassVar[Mapping[str, Sequence[str]]] = {}  # The keys on each page. A page's name is `page-NAME`.
    SHARED_FORMS: ClassVar[Sequence[Sequence[str]]] = ()  # The keys that are typed into one form together.
    SMALL_PRINT: ClassVar[Collection[str]] = ()  # The pages whose rules do not matter at every turn.
    UNSAID: ClassVar[Mapping[str, object]] = {}  # The summary leaves these values out.

    def __init__(self, rules: S, style: Style, table: int = 0, settled: Collection[str] = ()) -> None:
        super().__init__(rules, style)
        self.table, self.settled = table, settled
        self.layout = self.PAGES or {"rules": tuple(keys_of(type(rules)))}

    @classmethod
    def settled_keys(cls, table: Table, person: int) -> Collection[str]:
        """The keys that this person cannot change, or not any more."""
        return ()

    def understood(self, readings: Sequence[Any]) -> str:
        """`Imported.understood` in words. Only a game whose `Importer` rewords sentences needs it."""
        raise NotImplementedError

    # Where the keys stand.

    def has_page(self, page: str) -> bool:
        return page in self.layout

    def page_of(self, key: str) -> str:
        return next(page for page, keys in self.layout.items() if key in keys)

    def keys(self, page: str) -> list[Key]:
        """The page's keys, without those that are settled or have no effect under these rules."""
        keys, hidden = keys_of(type(self.rules)), {*self.rules.idle_keys(), *self.settled}
        return [keys[name] for name in self.layout[page] if name not in hidden]

    # The summary.

    def line(self, page: str) -> str:
        said = " · ".join(filter(None, self.said_on(page)))
        return said and f"**{self.page_name(page)}:** {said}"

    def said_on(self, page: str, without: Collection[str] = ()) -> list[str]:
        names = (key.name for key in self.keys(page) if key.name not in without)
        return [self.stated(name) for name in names if (name, self.rules.value_of(name)) not in self.UNSAID.items()]

    def change(self, key: str) -> str:
        """State a key's new value so that it can be read alone. A switch with no words for off is struck through."""
        return f"{self.page_name(self.page_of(key))}: {self.stated(key) or f'~~{self.key_name(key)}~~'}"

    # The editor.

    def id(self, action: str, *args: object) -> str:
        """A component id that includes the game, so that a tap is refused if the table has switched games since."""
        return component_id(self.table, action, self.rules.kind, *args)

    def back(self) -> Button:
        return Button(self.style.words("ruleset-back"), component_id(self.table, "rules-home"))

    def done(self) -> Button:
        return close_button(self.style)._replace(colour=ui.ButtonColour.BLUE)

    def link(self, page: str, text: str = "") -> Button:
        return Button(text or self.page_name(page), self.id("rules-page", page))

    def links(self) -> list[ui.Row]:
        """The buttons that lead from the editor's first page to the others."""
        return rows([self.link(page) for page in self.layout if self.keys(page)], LINKS_IN_A_ROW)

    def page(self, name: str, note: str = "") -> Screen:
        return screen(
            f"### {self.page_name(name)}",
            *self.parts_on(name),
            note and f"⚠️ {note}",
            row(self.back(), self.done()),
            colour=self.colour,
        )

    def parts_on(self, page: str) -> Iterator[ui.Part | None]:
        for key in self.keys(page):
            yield from self.controls(key)

    def controls(self, key: Key) -> Iterator[ui.Part | None]:
        name, value = key.name, self.rules.value_of(key.name)
        if isinstance(value, bool):
            yield from switch(self.key_name(name), value, self.id("rules-set", name, not value), self.hint(name))
        elif values := listed(key):
            options = []
            for word, each in values.items():
                said, hint = self.statement(name, each, markdown=False), self.hint(name, each, markdown=False)
                options.append(ui.Option(said, word, hint, each == value))
            yield label(self.key_name(name))
            yield ui.Menu(self.key_name(name), self.id("rules-set", name), tuple(options))
        else:
            yield label(self.key_name(name))
            yield row(Button(f"✎ {self.stated(name)}", self.id("rules-ask", name)))

    def form(self, name: str) -> ui.Form:
        page, names = self.page_of(name), next((form for form in self.SHARED_FORMS if name in form), [name])
        boxes = tuple(self._box(key) for key in self.keys(page) if key.name in names)
        return ui.Form(self.page_name(page), self.id("rules-numbers", name), boxes)

    def to_store(self, values: Mapping[str, object]) -> Mapping[str, object]:
        """All the keys to set when a person has chosen these values."""
        return values

    def _box(self, key: Key) -> ui.TextBox:
        words, name, value = self.style.words, self.key_name(key.name), self.rules.value_of(key.name)
        if key.longest:
            return ui.TextBox(name, key.name, key.longest, str(value or ""), required=False)
        needed = not (key.optional or key.choices)
        span = words(
            "ruleset-range" if needed else "ruleset-range-or-empty", **limits(words, key.low, key.high, key.is_time)
        )
        typed = "" if not isinstance(value, int) else duration(words, value) if key.is_time else str(value)
        return ui.TextBox(name, key.name, LONGEST_TIME if key.is_time else 12, typed, span, required=needed)


def pages_of(rules: GameSettings, style: Style, table: int = 0, settled: Collection[str] = ()) -> SettingsPages[Any]:
    return part_of(rules.kind, SettingsPages)(rules, style, table, settled)


def listed(key: Key) -> Mapping[str, object]:
    """The values that a key's button or menu offers, by their word in an id. Empty if it is a list or is typed."""
    numbers = range(key.low, (key.high or 0) + 1) if key.number else ()
    values = (*[None] * key.optional, *numbers, *key.choices) if len(numbers) < ui.MAX_OPTIONS and not key.many else ()
    return {UNSET if value is None else str(value): value for value in values}


def close_button(style: Style) -> Button:
    return Button(style.words("ruleset-close"), component_id(0, "rules-close"))


def label(text: str) -> ui.Text:
    """It stands above a menu, whose own placeholder is hidden once a value is chosen."""
    return ui.Text(text)


def switch(text: str, is_on: bool, id: str, hint: str) -> Iterator[ui.Part | None]:
    yield row(Button(f"{'✓' if is_on else '✕'} {text}", id, ui.ButtonColour.GREEN if is_on else ui.ButtonColour.GREY))
    yield ui.Text(small(hint)) if hint else None
