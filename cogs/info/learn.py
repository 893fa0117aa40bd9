"""The lessons. They store no progress, because each button's id names the step that it belongs to."""

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.delivery.permissions import missing_permissions
from cogs.delivery.tap import Tap
from cogs.info.screens import learn
from cogs.mao import own_rules
from cogs.table.new_table import (
    THREAD_PERMISSIONS,
    new_table,
    open_in_thread,
    open_lobby,
    table_here,
    with_computers,
)
from cogs.ui.components import Screen, screen
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.lessons import LESSONS, PLACES, Place, course_of
from engine.lessons.script import LearnerChoice
from engine.settings.presets import BUILT_IN

_FIRST_GAMES = {"maumau": ("standard", 1), "mao": ("mao-first-time", 2)}  # The preset, and how many computers.


class Learn(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._opening: set[int] = set()  # The people for whom a table is being opened.

    @command("learn")
    async def learn(self, tap: Tap, game: str = "maumau") -> None:
        await tap.send_private(self._draw(tap, course_of(game)[0]))

    @action("learn-open")
    async def open(self, tap: Tap) -> None:
        """Open a lesson in a new message, and leave the tapped one as it is."""
        await tap.send_private(self._draw(tap, _place(tap)))

    @action("learn-go")
    async def go(self, tap: Tap) -> None:
        await tap.update(self._draw(tap, _place(tap)))

    @action("learn-pick")
    async def pick(self, tap: Tap) -> None:
        await tap.update(self._draw(tap, PLACES[tap.one_of(list(LESSONS.values()))]))

    @action("learn")
    async def choose(self, tap: Tap) -> None:
        place, choice = _place(tap), LearnerChoice(tap.arg(1), tap.arg(2))
        if choice.action == place.wanted.action == "say" and not choice.value:
            await tap.ask(learn.say_form(place, tap.words))
        else:
            await self._judge(tap, choice)

    @action("learn-said")
    async def said(self, tap: Tap) -> None:
        await self._judge(tap, LearnerChoice("say", str(tap.fields.get("words", ""))))

    @action("learn-keep")
    async def keep_rule(self, tap: Tap) -> None:
        """The rule editor hands back to the lesson. The rule waits among the person's earlier ones for a real win."""
        db = self.services.db
        draft = await own_rules.load_draft(db, tap.user, tap.guild, "lesson")
        if draft.rule is None or draft.revision != tap.number(0):
            raise Refused("lesson-draft-changed")
        await own_rules.remember_rule(db, tap.user, draft.rule)
        await tap.update(learn.rule_kept(draft.rule, Style(tap.words)))

    @action("learn-play")
    async def play(self, tap: Tap) -> None:
        if tap.arg(0) not in _FIRST_GAMES:
            raise Refused("unknown-button")
        if tap.user in self._opening:
            return  # This is a doubled tap, which must not open a second table in a thread.
        self._opening.add(tap.user)
        try:
            await self._practise(tap, tap.arg(0))
        finally:
            self._opening.discard(tap.user)

    async def _practise(self, tap: Tap, game: str) -> None:
        """Open a table that leaves the channel's settings alone. If the channel has a table, it goes in a thread."""
        services, (preset, computers) = self.services, _FIRST_GAMES[game]
        taken = await table_here(services, tap)
        if missing := missing_permissions(tap, *(THREAD_PERMISSIONS if taken else ())):
            await tap.send_private(missing)
            return
        table = await new_table(services, tap, BUILT_IN[preset], "french")
        table.practice, table.language = True, tap.words.language
        table.change(0, new=game == "mao")
        table = with_computers(table, computers)
        if taken and taken.table.practice and (taken.table.host, taken.table.phase) == (tap.user, "lobby"):
            raise Refused("channel-taken")  # They have tapped this button before.
        if taken:
            await tap.update(screen(await open_in_thread(services, tap, table)))
        else:
            await open_lobby(services, tap, table)

    async def _judge(self, tap: Tap, choice: LearnerChoice) -> None:
        place = _place(tap)
        why_not = place.why_not(choice)
        await tap.update(self._draw(tap, place if why_not else place.moved(1) or place, why_not))

    def _draw(self, tap: Tap, place: Place, why_not: str | None = None) -> Screen:
        return learn.step(place, tap.name, Style(tap.words, faces=self.services.publisher.faces), why_not)


def _place(tap: Tap) -> Place:
    if tap.arg(0) not in PLACES:
        raise Refused("no-such-lesson")
    return PLACES[tap.arg(0)]
