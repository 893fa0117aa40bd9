"""Puzzles with a known rule and deal, put where the bot keeps a day's."""

import time
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import cache
from itertools import cycle, islice

from engine.base.cards import card, cards, pack
from engine.base.dates import date_at
from engine.mao.rules import parse
from engine.puzzle.refuting import Refutation
from engine.puzzle.state import Board, Hint, Miss, Try, deal, to_json
from storage import puzzles
from tests.limits import walk

ALTERNATING = "when the card has the same colour as the top card, it may not be played; otherwise it may be played"
PAR = 9
MONDAY = date(2026, 12, 21)
EVIDENCE = ("♥ 9", "♣ 2", "♣ 8", "♦ 6")  # Enough for a solve to be ranked.

_parsed = cache(parse)
_LONGEST_HINTS = {
    "1": Hint(1, ("top", "place")),
    "2": Hint(3, ("colour", "parity")),
    "3": Hint(5, fitting=tuple(each for each in pack() if (each.suit in "HD") == each.rank % 2)),
}


async def set_today(harness, sentence=ALTERNATING, day=None):
    puzzle = deal(_parsed(sentence), 1)
    board = replace(puzzle.board, first=card("5H"), hand=cards("2C 8C KC 3H 9H QH AS 4S JS 6D 7D 10D"))
    dealt = to_json(replace(puzzle, board=board))
    db, day = harness.services.db, day or today()
    await harness.run(puzzles.keep_daily(db, day, dealt, PAR, len(await harness.run(puzzles.dailies_around(db, day)))))


def board_after(course, some_cards):
    """A board after these steps: + for a card that fitted, - for a rejected one, and ? or ! for a wrong guess.

    The card that refutes a guess would fit for !, and follows a long line. All cards are taken from `some_cards`.
    1, 2 and 3 are the hints, at their longest.
    """
    supply, guess = cycle(some_cards), _parsed(ALTERNATING)
    steps = tuple(
        Try(next(supply), step == "+")
        if step in "+-"
        else _LONGEST_HINTS.get(step) or Miss(guess, Refutation(tuple(islice(supply, 4)), next(supply), step == "!"))
        for step in course
    )
    return Board(first=next(supply), hand=tuple(islice(supply, 12)), steps=steps)


async def open_with(harness, person, board, level="medium"):
    """Give the person this board as their attempt at today's puzzle, and open it."""
    db, number = harness.services.db, puzzles.number_of(today())
    stored = to_json(replace(deal(_parsed(ALTERNATING), 1), board=board))
    attempt = await harness.run(puzzles.begin(db, puzzles.Attempt(person.id, number, level, 12, stored)))
    await harness.run(puzzles.save(db, replace(attempt, puzzle=stored)))
    await person.slash("puzzle")
    return person.private[-1]


def alt_texts(seen):
    return [item["description"] for each in walk(seen.components) if each["type"] == 12 for item in each["items"]]


async def tap(person, *labels):
    for label in labels:
        result = await person.tap(label, on=person.private[-1])
    return result


async def type_guess(person, sentence):
    form = await tap(person, "button-puzzle-name", "editor-ask-sentence")
    await person.submit(form, text=sentence)


async def solve(person, *tries):
    """Open today's puzzle, try these cards, and name the alternating rule from the menus."""
    await person.slash("puzzle")
    await solve_open(person, *tries)


async def solve_open(person, *tries):
    await tap(
        person, *tries, "button-puzzle-name", "editor-build", "choice-compare", "choice-other-colour", "editor-guess"
    )


def today():
    return date_at(time.time(), UTC)


def go_to(harness, day):
    harness.set_date(datetime(day.year, day.month, day.day, 13, tzinfo=UTC))
