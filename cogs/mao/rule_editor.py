"""The buttons and forms of the editor in which a Mao rule, or a guess at one, is written."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from itertools import count

from cogs.core.base import Cog, action
from cogs.core.services import Services
from cogs.core.workers import READING
from cogs.delivery.tap import Tap
from cogs.mao import own_rules, rule_trials
from cogs.mao.drafts import Drafts, Editing, purpose_of
from cogs.mao.purposes import GUESS, LESSON, RULE, Purpose
from cogs.mao.screens import lesson, my_rules
from cogs.mao.screens.editor import asking, forms, screens
from cogs.ui.escape import one_line
from cogs.ui.hand_state import HandState
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.mao.evening.secrets import AddRule, Forgo, why_not_guess
from engine.mao.evening.state import MAX_HONOUR_TEXT, evening_of
from engine.mao.evening.waiting import CloseForm
from engine.mao.rules import invent
from engine.mao.rules.builder import SAY, Draft, Ending, saying, step_after
from engine.mao.rules.builder.typed import with_sentence_read
from engine.mao.rules.model.phrases import MAX_PHRASE
from engine.mao.rules.telling import tell
from engine.table.view import view
from storage.db.database import StorageError
from storage.own_rules import deleting
from storage.tables import LiveTable


class RuleEditor(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._drafts = Drafts(services, self._evening)

    @action("add-rule")
    async def add_rule(self, tap: Tap) -> None:
        await self._open_at_table(tap, RULE)

    @action("editor-close")
    async def close_editor(self, tap: Tap) -> None:
        live = await self._evening(tap)
        await self.notice(tap, live)
        with suppress(Refused):
            await self.services.tables.apply(live, CloseForm(tap.user))
        await self.services.responder.hand(tap, live, HandState())

    @action("guess")
    async def guess(self, tap: Tap) -> None:
        await self._open_at_table(tap, GUESS)

    @action("editor-open")
    async def open_without_table(self, tap: Tap) -> None:
        """The editor takes the tapped message over."""
        if not purpose_of(tap).keep:
            raise Refused("unknown-button")
        await self._drafts.open(tap, purpose_of(tap), tap.update)

    @action("my-rules")
    async def my_rules(self, tap: Tap) -> None:
        table = view((await self._evening(tap)).table, tap.user)
        page = my_rules.page(table, Style(tap.words), tap.number(0) if tap.args else 0)
        await (tap.update(page) if tap.args else tap.send_private(page))

    @action("editor-show")
    async def show(self, tap: Tap) -> None:
        await self._drafts.step(tap, lambda draft: draft)

    @action("editor-start")
    async def start(self, tap: Tap) -> None:
        await self._drafts.step(tap, lambda draft: draft.at("start"))

    @action("editor-build")
    async def build(self, tap: Tap) -> None:
        """After a sentence that had no reading, the menus open with the parts that were understood."""
        menus = purpose_of(tap).menus
        await self._drafts.step(tap, lambda draft: draft.along(draft.path or menus.start, menus))

    @action("editor-back")
    async def back(self, tap: Tap) -> None:
        await self._drafts.step(tap, lambda draft: draft.back(purpose_of(tap).menus))

    @action("editor-pick")
    async def pick(self, tap: Tap) -> None:
        def answer(draft: Draft) -> Draft:
            step = step_after(draft.path, purpose_of(tap).menus)
            choice = dict(enumerate(step.choices)).get(tap.chosen_number() if tap.values else tap.number(2))
            if choice is None or choice == SAY:
                raise Refused("unknown-button")
            return draft.answered(choice, purpose_of(tap).menus)

        await self._drafts.step(tap, answer)

    @action("editor-ask-phrase")
    async def ask_phrase(self, tap: Tap) -> None:
        await tap.ask(forms.phrase(await self._drafts.context(tap), tap.number(1)))

    @action("editor-phrase")
    async def phrase(self, tap: Tap) -> None:
        words, menus = one_line(_typed(tap)), purpose_of(tap).menus

        def answered(draft: Draft) -> Draft:
            if (answer := saying(words, step_after(draft.path, menus).question)) is None:
                raise Refused("bad-gesture")
            return draft.answered(answer, menus)

        async with _giving_back(tap):
            if saying(words) is None:
                reason = tap.words("editor-bad-phrase", most=MAX_PHRASE)
                await tap.send_private(screens.given_back(Style(tap.words), _typed(tap), reason))
            elif not await self._drafts.step(tap, answered):
                raise Refused("draft-changed")

    @action("editor-ask-sentence")
    async def ask_sentence(self, tap: Tap) -> None:
        await tap.ask(forms.sentence(await self._drafts.context(tap)))

    @action("editor-sentence")
    async def sentence(self, tap: Tap) -> None:
        async def read(editing: Editing) -> Draft:
            draft = replace(editing.draft, sentence=_typed(tap))
            # The text is saved first, so that it outlives a restart during the reading.
            await own_rules.save_draft(self.services.db, tap.user, tap.venue, editing.purpose.key(tap.table_id), draft)
            arguments = draft, tap.words.language, editing.purpose.fitting, await self._drafts.evidence(editing)
            run = self.services.workers.run
            return await run(with_sentence_read, *arguments, budget=READING, owner=editing.owner, person=tap.user)

        async with _giving_back(tap):
            await self._drafts.edit(tap, read, however_old=True)

    @action("editor-answer")
    async def answer(self, tap: Tap) -> None:
        await self._drafts.step(tap, lambda draft: draft.narrowed(asking.places(tap.number(2))))

    @action("editor-details")
    async def details(self, tap: Tap) -> None:
        await self._drafts.step(tap, lambda draft: replace(draft, in_full=True))

    @action("editor-remedy")
    async def remedy(self, tap: Tap) -> None:
        def changed(draft: Draft) -> Draft:
            remedy = draft.advice and draft.advice.remedy
            return draft.at("advised", rule=remedy.rule) if remedy else draft

        await self._drafts.step(tap, changed)

    @action("editor-ask-honour")
    async def ask_honour(self, tap: Tap) -> None:
        await tap.ask(forms.honour(await self._drafts.context(tap)))

    @action("editor-honour")
    async def honour(self, tap: Tap) -> None:
        async with _giving_back(tap):
            await self._drafts.step(tap, lambda draft: _as_honour_rule(draft, _typed(tap)), however_old=True)

    @action("editor-keep-as-honour")
    async def keep_as_honour(self, tap: Tap) -> None:
        async def kept(editing: Editing) -> Draft:
            draft = editing.draft
            text = tell(draft.rule, tap.words.language) if draft.rule and draft.stage != "typed" else draft.sentence
            return await self._kept(editing._replace(draft=_as_honour_rule(draft, text)))

        await self._drafts.edit(tap, kept)

    @action("editor-surprise")
    async def surprise(self, tap: Tap) -> None:
        async def suggested(editing: Editing) -> Draft:
            language = editing.live.table.language if editing.live else tap.words.language
            invented = (invent(seed, language) for seed in count(self.services.tables.seeds()))
            return editing.draft.at("suggested", rule=next(rule for rule in invented if not editing.why_unfit(rule)))

        await self._drafts.edit(tap, suggested)

    @action("editor-earlier")
    async def earlier(self, tap: Tap) -> None:
        await self._drafts.step(tap, lambda draft: draft.at("earlier"))

    @action("editor-reuse")
    async def reuse(self, tap: Tap) -> None:
        async def reused(editing: Editing) -> Draft:
            rule = (await own_rules.earlier_rules(self.services.db, tap.user)).get(tap.chosen_number())
            if isinstance(rule, str):
                return _as_honour_rule(editing.draft, rule)
            return editing.draft.at("reused", rule=rule) if rule else editing.draft

        await self._drafts.edit(tap, reused)

    @action("editor-forget")
    async def ask_to_forget(self, tap: Tap) -> None:
        known = await own_rules.earlier_rules(self.services.db, tap.user)
        chosen = [number for number in known if str(number) in tap.values]
        if not chosen:
            await self.show(tap)
            return
        # Twenty numbers would not fit in an id, so it holds a bit for each place in the list.
        places = sum(1 << place for place, number in enumerate(known) if number in chosen)
        context = await self._drafts.context(tap)
        await tap.update(screens.ask_to_forget(context, [known[each] for each in chosen], _version(known), places))

    @action("editor-forget-yes")
    async def forget(self, tap: Tap) -> None:
        async def without(editing: Editing) -> Draft:
            known = await own_rules.earlier_rules(self.services.db, tap.user)
            if tap.arg(2) == _version(known):
                chosen = (number for place, number in enumerate(known) if tap.number(3) >> place & 1)
                await self.services.db.write(*deleting(tap.user, chosen))
            return editing.draft

        await self._drafts.edit(tap, without)

    @action("editor-pass")
    async def ask_to_forgo(self, tap: Tap) -> None:
        await tap.update(screens.ask_to_pass(await self._drafts.context(tap)))

    @action("editor-pass-yes")
    async def forgo(self, tap: Tap) -> None:
        async def passed(editing: Editing) -> Draft:
            await self.services.tables.apply(editing.table, Forgo(tap.user))
            return replace(editing.draft.at("start"), ending=Ending("passed"))

        await self._drafts.edit(tap, passed)

    @action("editor-keep")
    async def keep(self, tap: Tap) -> None:
        await self._drafts.edit(tap, self._kept)

    @action("learn-keep")
    async def keep_from_lesson(self, tap: Tap) -> None:
        """The editor hands back to the lesson. The rule waits among the person's earlier ones for a real win."""
        db = self.services.db
        draft = await own_rules.load_draft(db, tap.user, tap.venue, LESSON.key(0))
        if draft.rule is None or draft.revision != tap.number(0):
            raise Refused("lesson-draft-changed")
        await own_rules.remember_rule(db, tap.user, draft.rule)
        await tap.update(lesson.rule_kept(draft.rule, Style(tap.words)))

    async def _kept(self, editing: Editing) -> Draft:
        tap, purpose, live, draft = editing.tap, editing.purpose, editing.table, editing.draft
        if purpose is RULE and not editing.context.tries:
            return draft  # The time to add a rule has run out, which the next screen says.
        if purpose is RULE and draft.stage == "honour":
            return await rule_trials.add(self.services, live, AddRule(tap.user, draft.honour))
        if draft.rule is None or draft.failed:
            raise Refused("unknown-button")
        if editing.why_unfit(draft.rule):
            return draft  # The next screen gives the reason, and no try is spent.
        await tap.update(screens.trying(editing.context))
        decide = rule_trials.add_rule if purpose is RULE else rule_trials.answer_guess
        return await decide(self.services, live, tap.user, draft)

    async def _open_at_table(self, tap: Tap, purpose: Purpose) -> None:
        live = await self._evening(tap)
        await self.services.responder.board(tap, live)
        if purpose is GUESS and (reason := why_not_guess(live.table, tap.user)):
            raise Refused(reason)
        await self._drafts.open(tap, purpose, tap.send_private)

    async def _evening(self, tap: Tap) -> LiveTable:
        live = await self.table(tap)
        if live.table.phase == "closed":
            raise Refused("table-closed")
        evening_of(live.table)
        return live


@asynccontextmanager
async def _giving_back(tap: Tap) -> AsyncIterator[None]:
    """Discord forgets a form once it is sent, so a text that cannot be taken is shown again with the reason."""
    try:
        yield
    except Refused as refused:
        await tap.send_private(screens.given_back(Style(tap.words), _typed(tap), tap.words.refusal(refused.reason)))
    except StorageError:
        await tap.send_private(screens.given_back(Style(tap.words), _typed(tap)))
        raise


def _as_honour_rule(draft: Draft, typed: str) -> Draft:
    text = one_line(typed)
    if not text or len(text) > MAX_HONOUR_TEXT:
        raise Refused("too-long" if text else "no-words")
    return replace(draft, honour=text).at("honour")


def _version(known: Collection[int]) -> str:
    """A mark that changes whenever a person's list of earlier rules does."""
    return f"{max(known, default=0)}-{len(known)}"


def _typed(tap: Tap) -> str:
    """A form's text. Its lines stay apart, because each may be a clause."""
    return "\n".join(filter(None, map(one_line, str(tap.fields.get(forms.TEXT, "")).splitlines())))
