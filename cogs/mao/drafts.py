"""The way of a tap in the rule editor: load the person's draft, change it, save it and show it.

Component ids hold only the draft's purpose and its revision, which exposes a stale tap.

Between two rounds the editor takes the hand's place, so that the next deal lands where the person is looking. A form
covers even that, so the deal waits for an open form.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cogs.core.one_tap import OneTapAtATime
from cogs.core.services import Services
from cogs.core.workers import TRIAL
from cogs.delivery.tap import Tap
from cogs.mao import own_rules, rule_trials
from cogs.mao.purposes import PURPOSES, RULE, Purpose
from cogs.mao.screens.editor import screens
from cogs.mao.screens.editor.context import EditorContext
from cogs.ui.components import Button, Row, Screen
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.mao.evening.secrets import TRIALS, KeepDrafting
from engine.mao.evening.state import evening_of
from engine.mao.evening.waiting import ANSWER_SECONDS, CloseForm, OpenForm, typing, why_no_form
from engine.mao.round.reducer import PLAYERS_PER_PACK
from engine.mao.rules import Rule
from engine.mao.rules.builder import Draft
from engine.mao.rules.builder.cases import PLAYERS
from engine.mao.rules.builder.evidence import Evidence
from engine.mao.trials.fitness import why_unfit
from engine.mao.trials.review import Review, review
from engine.table.clocks import is_slow
from engine.table.moves import Move
from storage.tables import LiveTable

_AS_HAND = 2**30  # The stamp of an editor that stands in the hand's place.


class Editing(NamedTuple):
    """A tap, and the draft that it is about."""

    tap: Tap
    purpose: Purpose
    live: LiveTable | None
    draft: Draft
    reads_chat: bool = False  # Whether the bot can read the table's chat.

    @property
    def table(self) -> LiveTable:
        if self.live is None:
            raise Refused("unknown-button")
        return self.live

    @property
    def is_between_rounds(self) -> bool:
        """Whether the person will be dealt cards next."""
        table = self.live.table if self.live else None
        return table is not None and table.phase == "between" and table.seat_of(self.tap.user) is not None

    @property
    def owner(self) -> LiveTable | int:
        """Whom a job in a worker is for."""
        return self.live or self.tap.venue

    @property
    def context(self) -> EditorContext:
        drafter = evening_of(self.live.table).drafter(self.tap.user) if self.live else None
        tries = TRIALS - drafter.refusals if drafter else 0
        one_pack = self.live is not None and rule_trials.size_of(self.live.table) <= PLAYERS_PER_PACK
        slow = self.live is not None and is_slow(self.live.table)
        style, unfit = Style(self.tap.words), self.why_unfit(self.draft.rule) if self.draft.rule else None
        return EditorContext(self.tap.table_id, style, self.purpose, self.draft, tries, one_pack, slow, unfit)

    def why_unfit(self, rule: Rule) -> str | None:
        """Why the rule cannot be added at this table. Anything may be guessed."""
        if self.purpose is not RULE:
            return None
        return why_unfit(rule, evening_of(self.table.table).rules, reads_chat=self.reads_chat)


Change = Callable[[Editing], Awaitable[Draft]]


class Drafts:
    def __init__(self, services: Services, evening: Callable[[Tap], Awaitable[LiveTable]]) -> None:
        self._services, self._evening = services, evening
        self._alone = OneTapAtATime()

    async def open(self, tap: Tap, purpose: Purpose, send: Callable[[Screen], Awaitable[object]]) -> None:
        async with self._alone(tap) as is_first:
            if is_first:
                editing = await self._load(tap, purpose)
                draft = editing.draft
                if draft.ending or draft.failed:  # A rule that failed before may pass under today's other rules.
                    fresh = draft.at("start") if draft.ending else replace(draft, failed=False, advice=None)
                    editing = await self._save(editing, fresh)
                await self._extend_time(editing)
                await (self._show(editing) if editing.is_between_rounds else send(await self._screen(editing)))

    async def edit(self, tap: Tap, change: Change, *, however_old: bool = False) -> bool:
        """Change the draft, unless the tapped screen showed an older one, and show it. Says whether it changed."""
        async with self._alone(tap) as is_first:
            if not is_first:
                return False
            editing = await self._load(tap, purpose_of(tap))
            await self._extend_time(editing)
            if is_current := however_old or tap.number(1) == editing.draft.revision:
                editing = await self._save(editing, await change(editing))
            if editing.live and tap.user in typing(evening_of(editing.live.table)):
                await self._attempt(editing, CloseForm(tap.user, ANSWER_SECONDS if tap.fields else 0))
            await self._show(editing)
            return is_current

    async def step(self, tap: Tap, change: Callable[[Draft], Draft], *, however_old: bool = False) -> bool:
        """An edit that needs nothing but the draft."""

        async def changed(editing: Editing) -> Draft:
            return change(editing.draft)

        return await self.edit(tap, changed, however_old=however_old)

    async def context(self, tap: Tap) -> EditorContext:
        """For a form or a question. A form must open at once, so the table hears of it in the background."""
        editing = await self._load(tap, purpose_of(tap))
        if editing.live and (reason := why_no_form(editing.live.table, tap.user)):
            raise Refused(reason)
        self._services.background.start(self._extend_time(editing))
        if editing.is_between_rounds:
            self._services.background.start(self._attempt(editing, OpenForm(tap.user)))
        return editing.context

    async def evidence(self, editing: Editing) -> Evidence | None:
        tap, purpose, live = editing.tap, editing.purpose, editing.live
        if purpose.evidence is None:
            return None
        return await purpose.evidence(self._services.db, tap.user, tap.table_id, live.table if live else None)

    async def _load(self, tap: Tap, purpose: Purpose) -> Editing:
        live = None if purpose.keep else await self._evening(tap)
        draft = await own_rules.load_draft(self._services.db, tap.user, tap.venue, purpose.key(tap.table_id))
        return Editing(tap, purpose, live, draft, live is not None and self._services.reads_chat(live.table))

    async def _save(self, editing: Editing, new: Draft) -> Editing:
        tap, new = editing.tap, replace(new, revision=editing.draft.revision + 1)
        await own_rules.save_draft(self._services.db, tap.user, tap.venue, editing.purpose.key(tap.table_id), new)
        return editing._replace(draft=new)

    async def _show(self, editing: Editing) -> None:
        tap, ending, responder = editing.tap, editing.draft.ending, self._services.responder
        if ending and editing.purpose is RULE:
            await responder.hand(tap, editing.table, HandState(note=screens.ending_text(tap.words, ending)))
            return
        was_between, shown = editing.is_between_rounds, await self._screen(editing)  # A deal may come meanwhile.
        if not (was_between or editing.is_between_rounds or self._is_on_hand(editing)):
            await tap.update(shown)
        elif ending:  # The answer to a guess gets its own message, which no deal replaces.
            await tap.send_private(screens.ending_text(tap.words, ending))
            await responder.new_hand(tap, editing.table, HandState())
        else:
            show = responder.hand if tap.on_private else responder.new_hand
            await show(tap, editing.table, _in_place_of_hand(editing, shown))

    def _is_on_hand(self, editing: Editing) -> bool:
        """Whether the tapped editor stood in the hand's place. After a restart, only its stamp tells."""
        tracked = editing.live and self._services.responder.tracked(editing.tap, editing.live)
        return bool(tracked and tracked.token) or (editing.live is not None and editing.tap.stamp == _AS_HAND)

    async def _screen(self, editing: Editing) -> Screen:
        tap, purpose, draft = editing.tap, editing.purpose, editing.draft
        offers_earlier = purpose is RULE and draft.stage in ("start", "earlier")
        earlier = await own_rules.earlier_rules(self._services.db, tap.user) if offers_earlier else {}
        shown = screens.draw(editing.context, await self._review(editing), earlier)
        if purpose.heading:
            may_attach = tap.interaction.app_permissions.attach_files
            heading = await purpose.heading(self._services.db, tap.user, tap.table_id, Style(tap.words), may_attach)
            return shown._replace(parts=(*heading, *shown.parts), colour=None)  # A frame would shrink a picture.
        return shown

    async def _review(self, editing: Editing) -> Review:
        tap, purpose, live, draft, _ = editing
        if not (draft.rule or draft.readings):
            return Review()
        players = rule_trials.size_of(live.table) if live else PLAYERS
        arguments = draft, players, purpose.fitting, await self.evidence(editing)
        return await self._services.workers.run(review, *arguments, budget=TRIAL, owner=editing.owner, person=tap.user)

    async def _extend_time(self, editing: Editing) -> None:
        if editing.purpose is RULE and editing.context.tries:
            await self._attempt(editing, KeepDrafting(editing.tap.user))

    async def _attempt(self, editing: Editing, move: Move) -> None:
        with suppress(Refused):
            await self._services.tables.apply(editing.table, move)


def _in_place_of_hand(editing: Editing, shown: Screen) -> HandState:
    """Once the round has been dealt, the cards come first."""
    words, table = editing.tap.words, editing.table.table
    if table.phase == "playing":
        return HandState(note=words(f"editor-dealt-{editing.purpose.name}"))
    close = Row((Button(words("editor-close"), component_id(table.id, "editor-close")),))
    return HandState("editor", overlay=shown._replace(parts=(*shown.parts, close), stamp=_AS_HAND))


def purpose_of(tap: Tap) -> Purpose:
    if tap.arg(0) not in PURPOSES:
        raise Refused("unknown-button")
    return PURPOSES[tap.arg(0)]
