"""`/maumau puzzle`. Nothing is kept in memory: each tap loads the person's attempt, changes it and saves it.

An id holds the puzzle's number where others hold a table's. A card's id also holds how many steps the board had, so a
doubled or stale tap only draws the board again. The rule editor is another cog, which hands a guess back by its id.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date
from typing import cast, get_args

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.core.workers import TRIAL
from cogs.delivery.tap import Tap
from cogs.puzzle.screens import pages
from cogs.puzzle.screens.picture import draw_layout
from cogs.ui.components import Screen
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.mao.rules import Rule
from engine.puzzle import days, evidence, state
from engine.puzzle.generation import Level
from engine.puzzle.solver import puzzle_with_par
from storage import own_rules, puzzle_results, puzzles
from storage.puzzles import Attempt
from storage.secret import secret


class PuzzlePlay(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._making_the_daily = asyncio.Lock()
        self._busy: dict[int, int | None] = {}  # For each person, the message whose slow tap is being handled.

    @command("puzzle")
    async def puzzle(self, tap: Tap, practice: bool = False) -> None:
        if practice:
            await tap.send_private(pages.choose_level(tap.words))
        else:
            await self.today(tap)

    @action("puzzle-today")
    async def today(self, tap: Tap) -> None:
        db, day = self.services.db, puzzles.today()
        number = puzzles.number_of(day)
        attempt = await puzzles.find(db, tap.user, number)
        if attempt is None:
            if await puzzles.is_spent(db, tap.user, number):
                await tap.send_private(pages.spent(day, tap.words))
                return
            attempt = await self._begin(tap, number, days.level_of(day), *await self._daily(day))
        await puzzle_results.note_player(db, tap.guild, tap.user, tap.name)
        await tap.send_private(await self._screen(tap, attempt))

    @action("puzzle-practise")
    async def practise(self, tap: Tap) -> None:
        """An unfinished practice puzzle of that level goes on."""
        if tap.arg(0) not in get_args(Level):
            raise Refused("unknown-button")
        level, services = cast(Level, tap.arg(0)), self.services
        async with self._alone(tap) as is_first:
            if is_first:
                attempt, number = await puzzles.practice(services.db, tap.user, level)
                if attempt is None or attempt.puzzle.board.outcome:
                    seed = services.tables.seeds()
                    made = await services.workers.run(
                        puzzle_with_par, level, seed, budget=TRIAL, owner=tap.guild, person=tap.user
                    )
                    attempt = await self._begin(tap, number, level, *made)
                await tap.update(await self._screen(tap, attempt))

    @action("puzzle-show")
    async def show(self, tap: Tap) -> None:
        await tap.update(await self._screen(tap, await self._load(tap)))

    @action("puzzle-try")
    async def try_card(self, tap: Tap) -> None:
        await self._move(tap, lambda puzzle: state.try_card(puzzle, tap.number(1)))

    @action("puzzle-give-up")
    async def ask_to_give_up(self, tap: Tap) -> None:
        attempt = await self._load(tap)
        if attempt.puzzle.board.outcome:
            await self.show(tap)
        else:
            await tap.update(pages.ask_to_give_up(_shown(attempt), tap.words))

    @action("puzzle-give-up-yes")
    async def give_up(self, tap: Tap) -> None:
        await self._move(tap, state.give_up)

    @action("puzzle-guess")
    async def guess(self, tap: Tap) -> None:
        async with self._alone(tap) as is_first:
            if not is_first:
                return
            attempt = await self._load(tap)
            draft = await own_rules.load_draft(self.services.db, tap.user, tap.guild, "puzzle", attempt.number)
            if draft.rule and draft.revision == tap.number(0) and not attempt.puzzle.board.outcome:
                attempt = await self._save(await self._judged(tap, attempt, draft.rule))
                if not attempt.puzzle.board.outcome:
                    # The typed sentence stays in the form, as the next guess is often a correction of it.
                    fresh = replace(draft.at("start"), revision=draft.revision + 1)
                    await own_rules.save_draft(self.services.db, tap.user, tap.guild, "puzzle", fresh, attempt.number)
                elif attempt.day:
                    await self.services.db.write(*puzzle_results.renaming(tap.guild, tap.user, tap.name))
            await tap.update(await self._screen(tap, attempt))

    @action("puzzle-share")
    async def share(self, tap: Tap) -> None:
        async with self._alone(tap) as is_first:
            if not is_first:
                return
            attempt = await self._load(tap)
            if not (attempt.day and attempt.puzzle.board.outcome):
                raise Refused("unknown-button")
            if attempt.shared:
                raise Refused("puzzle-shared")
            await self.services.db.write(*puzzle_results.renaming(tap.guild, tap.user, tap.name))
            standing = await self._standing(tap, attempt.day)
            await tap.announce(pages.shared(_shown(attempt), standing, tap.user, tap.name, Style(tap.words)))
            await puzzles.save(self.services.db, replace(attempt, shared=True))

    async def _load(self, tap: Tap) -> Attempt:
        return await puzzles.load(self.services.db, tap.user, tap.table_id)

    async def _move(self, tap: Tap, move: Callable[[state.Puzzle], state.Puzzle]) -> None:
        attempt = await self._load(tap)
        board = attempt.puzzle.board
        if tap.number(0) == len(board.steps) and not board.outcome:
            attempt = await self._save(replace(attempt, puzzle=move(attempt.puzzle)))
        await tap.update(await self._screen(tap, attempt))

    async def _judged(self, tap: Tap, attempt: Attempt, guess: Rule) -> Attempt:
        is_late = attempt.day is not None and not days.counts(attempt.day, puzzles.today())
        after, unsupported = await self.services.workers.run(
            evidence.judge_guess, attempt.puzzle, guess, budget=TRIAL, owner=tap.guild, person=tap.user
        )
        return replace(attempt, puzzle=after, late=is_late and after.board.outcome == "solved", unsupported=unsupported)

    async def _save(self, attempt: Attempt) -> Attempt:
        saved = await puzzles.save(self.services.db, attempt)
        if saved.puzzle.board.outcome:
            await own_rules.drop_draft(self.services.db, saved.person, "puzzle", saved.number)
        return saved

    async def _daily(self, day: date) -> tuple[state.Puzzle, int]:
        """Every server waits for this job, so it does not queue behind the work of the one that asked first."""
        services = self.services
        async with self._making_the_daily:
            while (found := await puzzles.daily(services.db, day)) is None:
                level, seed = days.level_of(day), days.seed_of(day, await secret(services.db))
                made = await services.workers.run(puzzle_with_par, level, seed, budget=TRIAL, owner=0)
                await puzzles.keep_daily(services.db, day, *made)
        return found

    async def _begin(self, tap: Tap, number: int, level: Level, puzzle: state.Puzzle, par: int) -> Attempt:
        attempt = Attempt(person=tap.user, number=number, level=level, par=par, puzzle=puzzle)
        return await puzzles.begin(self.services.db, attempt)

    async def _screen(self, tap: Tap, attempt: Attempt) -> Screen:
        style, board = Style(tap.words, faces=self.services.publisher.faces), attempt.puzzle.board
        # Most of the drawing is compression, during which other taps go on. A worker might be busy for seconds.
        may_attach = tap.interaction.app_permissions.attach_files
        png = await asyncio.to_thread(draw_layout, board, style) if may_attach else None
        unfinished = await puzzles.unfinished_day(self.services.db, tap.user, attempt.number) if attempt.day else None
        shown = _shown(attempt)._replace(unfinished=unfinished)
        if not board.outcome:
            return pages.playing(shown, png, style)
        standing = await self._standing(tap, attempt.day) if attempt.day else None
        return pages.ended(shown, attempt.puzzle.rule, standing, png, style)

    async def _standing(self, tap: Tap, day: date) -> pages.Standing:
        db = self.services.db
        streaks = days.streaks(await puzzle_results.results(db, tap.guild, tap.user), puzzles.today())
        return pages.Standing(await puzzle_results.best(db, tap.guild, day), streaks)

    @asynccontextmanager
    async def _alone(self, tap: Tap) -> AsyncIterator[bool]:
        """One slow tap at a time for each person. Yields False for a doubled one, as the first answer serves both."""
        if tap.user in self._busy:
            if self._busy[tap.user] != tap.message:
                raise Refused("editor-busy")
            yield False
            return
        self._busy[tap.user] = tap.message
        try:
            yield True
        finally:
            del self._busy[tap.user]


def _shown(attempt: Attempt) -> pages.Shown:
    return pages.Shown(
        attempt.number,
        attempt.day,
        attempt.level,
        attempt.par,
        attempt.puzzle.board,
        puzzles.today(),
        shared=attempt.shared,
        late=attempt.late,
        unsupported=attempt.unsupported,
    )
