"""Puzzles with a known rule and deal, put where the bot keeps a day's."""

from dataclasses import replace
from datetime import date

from engine.base.cards import card, cards
from engine.mao.rules import parse
from engine.puzzle.state import deal, to_json
from storage import puzzles

ALTERNATING = "when the card has the same colour as the top card, it may not be played; otherwise it may be played"
PAR = 9
MONDAY = date(2026, 12, 21)
EVIDENCE = ("♥ 9", "♣ 2", "♣ 8", "♦ 6")  # Enough for a solve to be ranked.


async def set_today(harness, sentence=ALTERNATING):
    puzzle = deal(parse(sentence), 1)
    board = replace(puzzle.board, first=card("5H"), hand=cards("2C 8C KC 3H 9H QH AS 4S JS 6D 7D 10D"))
    dealt = to_json(replace(puzzle, board=board))
    await harness.run(puzzles.keep_daily(harness.services.db, puzzles.today(), dealt, PAR))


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


def go_to(monkeypatch, day):
    monkeypatch.setattr(puzzles, "today", lambda: day)
