"""Guided rounds. Nothing is kept: each button's id names the step that it belongs to."""

from typing import cast

from discord import app_commands

from cogs.core.base import Cog, action, command
from cogs.core.permissions import missing_permissions
from cogs.core.tap import Tap
from cogs.table.lobby import GAMES, Lobby
from cogs.ui import learn
from cogs.ui.kit.components import Screen
from cogs.ui.kit.style import Look
from cogs.ui.mao import penalty as mao_menus
from engine.lessons import LESSONS, PLACES, Place, course_of
from engine.lessons.script import Choice
from engine.mao.view import View
from engine.protocol import Refused
from engine.settings.presets import BUILT_IN, Game
from engine.table.seating import Prefer

_FIRST_GAMES = {"maumau": ("standard", 1), "mao": ("mao-first-time", 2)}  # The preset, and how many computers.


class Learn(Cog):
    @app_commands.choices(game=GAMES)
    @command("learn")
    async def learn(self, tap: Tap, game: str = "maumau") -> None:
        await tap.whisper(self._draw(tap, course_of(cast(Game, game))[0]))

    @action("learn-open")
    async def open(self, tap: Tap) -> None:
        """From another screen, which stays as it is."""
        await tap.whisper(self._draw(tap, _place(tap)))

    @action("learn-go")
    async def go(self, tap: Tap) -> None:
        await tap.update(self._draw(tap, _place(tap)))

    @action("learn-pick")
    async def pick(self, tap: Tap) -> None:
        await tap.update(self._draw(tap, PLACES[tap.one_of(list(LESSONS.values()))]))

    @action("learn")
    async def choose(self, tap: Tap) -> None:
        place, choice = _place(tap), Choice(tap.arg(1), tap.arg(2))
        if choice.action == place.wanted.action == "say":
            await tap.ask(learn.say_form(place, tap.words))
        else:
            await self._judge(tap, choice)

    @action("learn-said")
    async def said(self, tap: Tap) -> None:
        await self._judge(tap, Choice("say", str(tap.fields.get("words", ""))))

    @action("learn-heard")
    async def heard(self, tap: Tap) -> None:
        table = _place(tap).table(tap.name)
        round = table.game.round
        offered = mao_menus.offered_phrases(table, round) if isinstance(round, View) else {}
        await self._judge(tap, Choice("say", offered[tap.one_of(list(offered))]))

    @action("learn-play")
    async def play(self, tap: Tap) -> None:
        if tap.arg(0) not in _FIRST_GAMES:
            raise Refused("unknown-button")
        if missing := missing_permissions(tap):
            await tap.whisper(missing)
            return
        preset, computers = _FIRST_GAMES[tap.arg(0)]
        lobby = cast(Lobby, self.house.bot.get_cog(Lobby.__cog_name__))
        live = await lobby.open(tap, BUILT_IN[preset], "french", computers, "easy")
        if tap.arg(0) == "mao":
            await self.attempt(tap, live, Prefer(tap.user, new=True))

    async def _judge(self, tap: Tap, choice: Choice) -> None:
        place = _place(tap)
        why_not = place.why_not(choice)
        await tap.update(self._draw(tap, place if why_not else place.moved(1) or place, why_not))

    def _draw(self, tap: Tap, place: Place, why_not: str | None = None) -> Screen:
        return learn.step(place, tap.name, Look(tap.words, faces=self.house.publisher.faces), why_not)


def _place(tap: Tap) -> Place:
    if tap.arg(0) not in PLACES:
        raise Refused("no-such-lesson")
    return PLACES[tap.arg(0)]
