"""Writing a group's own base rules in the rules editor."""

from cachetools import LRUCache

from cogs.core.base import action
from cogs.core.services import Services
from cogs.core.workers import READING, TRIAL
from cogs.delivery.tap import Tap
from cogs.mao.settings import base_rules
from cogs.mao.settings.pages import BASE_CHOICES
from cogs.settings.editing import EditorCog, ask_first, pages_at
from cogs.settings.readers import readable_at
from cogs.settings.screens.editor import MAX_TYPED
from cogs.ui.confirm import sure
from cogs.ui.escape import one_line
from engine.base.events import Refused
from engine.base.round import MIN_PLAYERS
from engine.mao.evening.settings import may_change_base
from engine.mao.evening.state import read_base
from engine.mao.options import MAX_RULES, Options
from engine.mao.rules.builder.base_rules import Doubt, Reworded, reworded
from engine.mao.trials.trial import preview
from engine.settings.errors import InvalidSetting
from engine.settings.presets import changed
from engine.table.state import Table
from storage import authors
from storage.tables import LiveTable

_MOST_PEOPLE, _MOST_TABLES_EACH = 500, 3

# What is in the form, under "base", and under other keys the whole text as each reading on offer would make it.
_Texts = dict[str, str]


class BaseRulesEditor(EditorCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # By person and then by table, so that nobody's texts push out another's.
        self._typed: LRUCache[int, LRUCache[int, _Texts]] = LRUCache(_MOST_PEOPLE)
        self._being_read: set[int] = set()  # The people whose base rules are with a worker.

    @action("rules-base-choice")
    async def choose_base(self, tap: Tap) -> None:
        if live := await self.editable(tap):
            if (word := tap.arg(1)) not in BASE_CHOICES:
                raise Refused("unknown-button")
            if _with_open_base(tap, live.table).base and sure("base") not in tap.args:
                await self.hold_deal(tap, live)
                await ask_first(
                    tap, tap.words("confirm-base"), tap.words(f"ruleset-base-{word}"), *tap.args, sure("base")
                )
            elif await self.change(tap, live, "base", {"base": BASE_CHOICES[word]}):
                self._typed_by(tap).pop(tap.table_id, None)

    @action("rules-write")
    async def ask_base(self, tap: Tap) -> None:
        if live := await self.editable(tap):
            table, rules = live.table, _with_open_base(tap, live.table)
            shown = (await readable_at(self.services, table, tap.user)).sentences
            typed = self._typed_by(tap).get(tap.table_id, {}).get("base") or "\n".join(map(one_line, shown))
            if len(typed) > MAX_TYPED:
                raise Refused("base-too-long")
            await tap.ask(base_rules.form(pages_at(tap, table), typed, replaces_secret=bool(rules.base) and not shown))
            await self.hold_deal(tap, live, typing=True)

    @action("rules-base")
    async def set_base(self, tap: Tap) -> None:
        await self._take_base(tap, tap.fields.get("base", "").strip())

    @action("rules-reading")
    async def pick_reading(self, tap: Tap) -> None:
        picked = self._typed_by(tap).get(tap.table_id, {}).get(tap.arg(1))
        if picked is None:
            raise Refused("base-forgotten")
        await self._take_base(tap, picked, was_reworded=True)

    def _typed_by(self, tap: Tap) -> LRUCache[int, _Texts]:
        return self._typed.setdefault(tap.user, LRUCache(_MOST_TABLES_EACH))

    async def _take_base(self, tap: Tap, text: str, *, was_reworded: bool = False) -> None:
        """One text is read at a time for each person, so that an older one cannot overtake a newer."""
        self._typed_by(tap)[tap.table_id] = {"base": text}
        if tap.user in self._being_read:
            raise Refused("still-working")
        self._being_read.add(tap.user)
        try:
            if live := await self.editable(tap):
                await self.hold_deal(tap, live)
                await self._read_base(tap, live, text, was_reworded)
        finally:
            self._being_read.remove(tap.user)

    async def _read_base(self, tap: Tap, live: LiveTable, text: str, was_reworded: bool) -> None:
        """Set the base rules, unless a line is no rule or its author must first say what it means."""
        rules, run = _with_open_base(tap, live.table), self.services.workers.run
        typed = tuple(one_line(line) for line in text.splitlines() if line.strip())
        lines, doubt = Reworded(typed)
        if len(typed) <= MAX_RULES:
            lines, doubt = await run(reworded, typed, tap.words.language, budget=READING, owner=live, person=tap.user)
        if doubt:
            await self._ask_for_reading(tap, live, lines, doubt)
            return
        try:
            read = await run(changed, rules, {"base": "\n".join(lines)}, budget=READING, owner=live, person=tap.user)
        except InvalidSetting as fault:
            await self.complain(tap, live, "base", fault)
            return
        summary = None
        if was_reworded or lines != typed:
            understood = await run(read_base, lines, budget=READING, owner=live, person=tap.user)
            summary = base_rules.understood(pages_at(tap, live.table), understood)
        await self.services.db.write(*authors.noting_reader(tap.venue, tap.user, read.sentences))
        is_made = await self.change(tap, live, "base", {"base": read.value_of("base")}, summary)
        if is_made and self._typed_by(tap).get(tap.table_id) == {"base": text}:  # Another may have been sent since.
            del self._typed_by(tap)[tap.table_id]

    async def _ask_for_reading(self, tap: Tap, live: LiveTable, lines: tuple[str, ...], doubt: Doubt) -> None:
        texts = {
            f"{tap.interaction.id}.{place}": "\n".join((*lines[: doubt.place], each, *lines[doubt.place + 1 :]))
            for place, each in enumerate(doubt.sentences)
        }
        self._typed_by(tap)[tap.table_id] = {"base": "\n".join(lines), **texts}
        run, players = self.services.workers.run, max(len(live.table.staying()), MIN_PLAYERS)
        previews = [
            await run(preview, each.rule, players, 0, budget=TRIAL, owner=live, person=tap.user)
            for each in doubt.readings
        ]
        await tap.update(base_rules.question(pages_at(tap, live.table), lines[doubt.place], doubt, previews, texts))


def _with_open_base(tap: Tap, table: Table) -> Options:
    if not isinstance(table.game.rules, Options) or not may_change_base(table, tap.user):
        raise Refused("evening-begun" if tap.user == table.host else "host-only")
    return table.game.rules
