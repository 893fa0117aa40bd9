"""The lessons. They store no progress, because each button's id names the step that it belongs to."""

from cogs.core.base import Cog, action, command
from cogs.core.one_tap import OneTapAtATime
from cogs.core.services import Services
from cogs.delivery.tap import Tap
from cogs.table.new_table import may_post, new_table, open_in_thread, open_lobby, table_in_the_way, with_computers
from cogs.table.screens.lesson import lesson_screens
from cogs.ui.components import Screen, screen
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.games import DEFAULT_GAME, part_of
from engine.lessons import Place, course_of, places
from engine.lessons.script import Course, LearnerChoice
from engine.settings.presets import BUILT_IN
from engine.table.hosting import GiveWay


class Learn(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._alone = OneTapAtATime()

    @command("learn")
    async def learn(self, tap: Tap, game: str = DEFAULT_GAME) -> None:
        course = course_of(game)
        await tap.send_private(self._draw(tap, course[0]) if course else tap.words("learn-none"))

    @action("learn-open")
    async def open(self, tap: Tap) -> None:
        """Open a lesson in a new message, and leave the tapped one as it is."""
        await tap.send_private(self._draw(tap, _place(tap)))

    @action("learn-go")
    async def go(self, tap: Tap) -> None:
        await tap.update(self._draw(tap, _place(tap)))

    @action("learn-pick")
    async def pick(self, tap: Tap) -> None:
        await tap.update(self._draw(tap, places()[tap.one_of(list(places()))]))

    @action("learn")
    async def choose(self, tap: Tap) -> None:
        place, choice = _place(tap), LearnerChoice(tap.arg(1), tap.arg(2))
        form = lesson_screens(place, Style(tap.words)).form(choice)
        if form and choice.action == place.wanted.action:
            await tap.ask(form._replace(id=component_id(0, "learn-typed", place.name)))
        else:
            await self._judge(tap, choice)

    @action("learn-typed")
    async def typed(self, tap: Tap) -> None:
        await self._judge(tap, LearnerChoice(_place(tap).wanted.action, "".join(map(str, tap.fields.values()))))

    @action("learn-play")
    async def play(self, tap: Tap) -> None:
        if not course_of(tap.arg(0)):
            raise Refused("unknown-button")
        async with self._alone(tap) as is_first:
            if is_first:
                await self._practise(tap, part_of(tap.arg(0), Course))

    async def _practise(self, tap: Tap, course: type[Course]) -> None:
        """Open a table that leaves the channel's settings alone. If the channel has a table, it goes in a thread."""
        services = self.services
        taken = await table_in_the_way(services, tap)
        if taken and taken.table.resting and (tap.where.by_taps or tap.where.is_own_dm):  # No thread can be opened.
            await services.tables.apply(taken, GiveWay())
            taken = None
        if not await may_post(tap, in_thread=taken is not None):
            return
        table = await new_table(services, tap, BUILT_IN[course.PRESET], "french")
        table.practice, table.language = True, tap.words.language
        table.change(0, new=course.SEATS_AS_NEW)
        table = with_computers(table, course.COMPUTERS)
        if taken and taken.table.practice and (taken.table.host, taken.table.phase) == (tap.user, "lobby"):
            raise Refused("channel-taken")  # They have tapped this button before.
        if taken:
            _, link = await open_in_thread(services, tap, table)
            await tap.update(screen(link))
        else:
            await open_lobby(services, tap, table)

    async def _judge(self, tap: Tap, choice: LearnerChoice) -> None:
        place = _place(tap)
        why_not = place.why_not(choice)
        await tap.update(self._draw(tap, place if why_not else place.moved(1) or place, why_not))

    def _draw(self, tap: Tap, place: Place, why_not: str | None = None) -> Screen:
        return lesson_screens(place, Style(tap.words, faces=self.services.publisher.faces)).step(tap.name, why_not)


def _place(tap: Tap) -> Place:
    if tap.arg(0) not in places():
        raise Refused("no-such-lesson")
    return places()[tap.arg(0)]
