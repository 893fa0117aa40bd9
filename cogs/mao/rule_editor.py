"""The editor in which a Mao rule, or a guess at one, is written."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from cogs.core.base import Cog, House, action
from cogs.core.tap import Tap
from cogs.mao import rule_trials as rule_referee
from cogs.ui.kit.components import Screen
from cogs.ui.kit.escape import one_line
from cogs.ui.kit.style import Look
from cogs.ui.mao import my_rules
from cogs.ui.mao.editor import forms as editor_forms
from cogs.ui.mao.editor import screens as editor
from cogs.ui.mao.editor.context import Desk
from engine.mao.builder import SAY, Draft, Ending, Path, Purpose, read, saying, step_after
from engine.mao.evening import MAX_HONOUR_TEXT
from engine.mao.language import invent
from engine.protocol import Refused
from engine.table.mao_rules import TRIALS, Forgo, KeepDrafting, evening_of, why_not_guess
from engine.table.view import view
from storage import own_rules
from storage.tables import Live

Change = Callable[[Live, Draft], Awaitable[Draft]]


class RuleEditor(Cog):
    """Its ids hold the purpose and the draft's revision. The draft itself is in the database."""

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._busy: dict[int, int | None] = {}  # By person, the message whose tap is being worked on.

    @action("add-rule")
    async def add_rule(self, tap: Tap) -> None:
        await self._open(tap, "rule")

    @action("guess")
    async def guess(self, tap: Tap) -> None:
        await self._open(tap, "guess")

    @action("my-rules")
    async def my_rules(self, tap: Tap) -> None:
        table = view((await self._evening(tap)).table, tap.user)
        turning = bool(tap.args)
        await (tap.update if turning else tap.whisper)(
            my_rules.page(table, Look(tap.words), tap.number(0) if turning else 0)
        )

    @action("editor-start")
    async def start(self, tap: Tap) -> None:
        await self._turn(tap, lambda draft: draft.at("start"))

    @action("editor-build")
    async def build(self, tap: Tap) -> None:
        await self._turn(tap, lambda draft: draft.at("menus"))

    @action("editor-back")
    async def back(self, tap: Tap) -> None:
        await self._turn(tap, lambda draft: _along(draft, draft.path[:-1]) if draft.path else draft.at("start"))

    @action("editor-pick")
    async def pick(self, tap: Tap) -> None:
        def answer(draft: Draft) -> Draft:
            step = step_after(draft.path)
            choice = dict(enumerate(step.choices)).get(tap.chosen_number() if tap.values else tap.number(2))
            if choice is None or choice == SAY:
                raise Refused("unknown-button")
            return _along(draft, (*step.path, choice))

        await self._turn(tap, answer)

    @action("editor-ask-phrase")
    async def ask_phrase(self, tap: Tap) -> None:
        await tap.ask(editor_forms.phrase(await self._desk_for_form(tap), tap.number(1)))

    @action("editor-phrase")
    async def phrase(self, tap: Tap) -> None:
        if (answer := saying(_typed(tap))) is None:
            await tap.whisper(editor.bad_phrase(Look(tap.words), _typed(tap)))
        else:
            await self._turn(tap, lambda draft: _along(draft, (*step_after(draft.path).path, answer)))

    @action("editor-ask-sentence")
    async def ask_sentence(self, tap: Tap) -> None:
        await tap.ask(editor_forms.sentence(await self._desk_for_form(tap)))

    @action("editor-sentence")
    async def sentence(self, tap: Tap) -> None:
        async def parsed(live: Live, draft: Draft) -> Draft:
            draft = replace(draft, sentence=_typed(tap))
            await own_rules.save_draft(self.house.db, tap.user, tap.guild, _purpose(tap), draft)
            found = await self.house.workers.run(read, draft.sentence, tap.words.language)
            return draft.at("typed", stop=found) if isinstance(found, tuple) else draft.at("typed", rule=found)

        await self._edit(tap, parsed, however_old=True)

    @action("editor-ask-honour")
    async def ask_honour(self, tap: Tap) -> None:
        await tap.ask(editor_forms.honour(await self._desk_for_form(tap)))

    @action("editor-honour")
    async def honour(self, tap: Tap) -> None:
        text = _typed(tap)
        if not text or len(text) > MAX_HONOUR_TEXT:
            raise Refused("too-long" if text else "no-words")
        await self._turn(tap, lambda draft: replace(draft, honour=text).at("honour"), however_old=True)

    @action("editor-surprise")
    async def surprise(self, tap: Tap) -> None:
        async def suggested(live: Live, draft: Draft) -> Draft:
            return draft.at("suggested", rule=invent(self.house.tables.seeds(), live.table.language))

        await self._edit(tap, suggested)

    @action("editor-earlier")
    async def earlier(self, tap: Tap) -> None:
        await self._turn(tap, lambda draft: draft.at("earlier"))

    @action("editor-reuse")
    async def reuse(self, tap: Tap) -> None:
        async def reused(live: Live, draft: Draft) -> Draft:
            rule = (await own_rules.earlier_rules(self.house.db, tap.user)).get(tap.chosen_number())
            if isinstance(rule, str):
                return replace(draft, honour=rule).at("honour")
            return draft.at("reused", rule=rule) if rule else draft

        await self._edit(tap, reused)

    @action("editor-forget")
    async def forget(self, tap: Tap) -> None:
        async def without(live: Live, draft: Draft) -> Draft:
            known = await own_rules.earlier_rules(self.house.db, tap.user)
            await own_rules.forget_rules(self.house.db, tap.user, (each for each in known if str(each) in tap.values))
            return draft

        await self._edit(tap, without)

    @action("editor-pass")
    async def forgo(self, tap: Tap) -> None:
        async def passed(live: Live, draft: Draft) -> Draft:
            await self.house.tables.apply(live, Forgo(tap.user))
            return replace(draft.at("start"), ending=Ending("passed"))

        await self._edit(tap, passed)

    @action("editor-keep")
    async def keep(self, tap: Tap) -> None:
        async def settled(live: Live, draft: Draft) -> Draft:
            desk = _desk(tap, live, _purpose(tap), draft)
            if not (desk.tries or desk.purpose == "guess"):
                return draft  # Their time has run out, as the screen will say.
            if draft.stage == "honour":
                return await rule_referee.add_honour_rule(self.house, live, tap.user, draft)
            if draft.rule is None or draft.failed:
                raise Refused("unknown-button")
            await tap.update(editor.trying(desk))
            decide = rule_referee.add_rule if desk.purpose == "rule" else rule_referee.answer_guess
            return await decide(self.house, live, tap.user, draft)

        await self._edit(tap, settled)

    async def _open(self, tap: Tap, purpose: Purpose) -> None:
        live = await self._evening(tap)
        if tap.message and not tap.on_private:
            await self.house.answers.board(tap, live)
        if purpose == "guess" and (reason := why_not_guess(live.table, tap.user)):
            raise Refused(reason)

        async def reopen() -> None:
            draft = await own_rules.load_draft(self.house.db, tap.user, tap.guild, purpose)
            if draft.ending or draft.failed:  # Among other rules, one that failed may well pass.
                fresh = draft.at("start") if draft.ending else replace(draft, failed=False)
                draft = await self._save(tap, purpose, draft, fresh)
            await self._buy_time(tap, live, purpose)
            await tap.whisper(await self._screen(tap, live, purpose, draft))

        await self._alone(tap, reopen)

    async def _turn(self, tap: Tap, change: Callable[[Draft], Draft], *, however_old: bool = False) -> None:
        async def changed(live: Live, draft: Draft) -> Draft:
            return change(draft)

        await self._edit(tap, changed, however_old=however_old)

    async def _edit(self, tap: Tap, change: Change, *, however_old: bool = False) -> None:
        """Change the draft, unless the tapped screen showed an older one, and show what it is now."""
        purpose = _purpose(tap)

        async def edit() -> None:
            live = await self._evening(tap)
            draft = await own_rules.load_draft(self.house.db, tap.user, tap.guild, purpose)
            await self._buy_time(tap, live, purpose)
            if however_old or tap.number(1) == draft.revision:
                draft = await self._save(tap, purpose, draft, await change(live, draft))
            await tap.update(await self._screen(tap, live, purpose, draft))

        await self._alone(tap, edit)

    async def _alone(self, tap: Tap, work: Callable[[], Awaitable[None]]) -> None:
        """One tap at a time for each person, so that nobody can fill the process pool."""
        if tap.user in self._busy:
            if self._busy[tap.user] != tap.message or tap.fields:
                raise Refused("editor-busy")
            return  # A doubled tap. The first will answer for both.
        self._busy[tap.user] = tap.message
        try:
            await work()
        finally:
            del self._busy[tap.user]

    async def _save(self, tap: Tap, purpose: Purpose, old: Draft, new: Draft) -> Draft:
        new = replace(new, revision=old.revision + 1)
        await own_rules.save_draft(self.house.db, tap.user, tap.guild, purpose, new)
        return new

    async def _screen(self, tap: Tap, live: Live, purpose: Purpose, draft: Draft) -> Screen:
        preview = await rule_referee.preview_of(self.house, live, draft.rule) if draft.rule else None
        earlier = await own_rules.earlier_rules(self.house.db, tap.user) if draft.stage in ("start", "earlier") else {}
        return editor.draw(_desk(tap, live, purpose, draft), preview, earlier)

    async def _buy_time(self, tap: Tap, live: Live, purpose: Purpose) -> None:
        if purpose == "rule" and evening_of(live.table).drafter(tap.user):
            with suppress(Refused):
                await self.house.tables.apply(live, KeepDrafting(tap.user))

    async def _desk_for_form(self, tap: Tap) -> Desk:
        """A form must open at once, so the time to fill it in is bought alongside."""
        live, purpose = await self._evening(tap), _purpose(tap)
        self.house.background.start(self._buy_time(tap, live, purpose))
        return _desk(tap, live, purpose, await own_rules.load_draft(self.house.db, tap.user, tap.guild, purpose))

    async def _evening(self, tap: Tap) -> Live:
        live = await self.table(tap)
        if live.table.phase == "closed":
            raise Refused("table-closed")
        evening_of(live.table)
        return live


def _desk(tap: Tap, live: Live, purpose: Purpose, draft: Draft) -> Desk:
    drafter = evening_of(live.table).drafter(tap.user)
    return Desk(live.table.id, Look(tap.words), purpose, draft, TRIALS - drafter.refusals if drafter else 0)


def _along(draft: Draft, path: Path) -> Draft:
    step = step_after(path)
    return draft.at("menus", path=step.path, rule=step.rule)


def _purpose(tap: Tap) -> Purpose:
    if tap.arg(0) not in get_args(Purpose):
        raise Refused("unknown-button")
    return "guess" if tap.arg(0) == "guess" else "rule"


def _typed(tap: Tap) -> str:
    return one_line(str(tap.fields.get(editor_forms.TEXT, "")))
