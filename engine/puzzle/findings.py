"""What the board has shown, and the card on it that contradicts a guess."""

from collections.abc import Iterator

from engine.base.cards import Card
from engine.base.events import Frozen
from engine.mao.rules import Rule
from engine.mao.rules.builder.evidence import Objection
from engine.mao.rules.builder.fitting import ALL_FITS, NOTHING_FITS, completions
from engine.puzzle.lines import PACK, Line, is_about_fitting, position
from engine.puzzle.refuting import opening_of, refutation
from engine.puzzle.state import Board, Hint, Miss, Puzzle, Try, laid_by

Fact = tuple[Line, Card, bool]  # Whether the card fits after the line.


class Findings(Frozen):
    """The board as the evidence for a guess."""

    puzzle: Puzzle

    def objection(self, guess: Rule) -> Objection | None:
        board, rule = self.puzzle.board, self.puzzle.rule
        if not is_about_fitting(guess) or (fact := _contradiction(board, guess)) is None:
            return None
        line, card, fits = fact
        # The marking may overlook the opening cards, and what it would accept must get through to it.
        if len(line) < opening_of(rule) and not refutation(guess, rule, board.line):
            return None
        tried = board.columns[len(line) - 1][1] if line == board.line[: len(line)] else None
        if tried is not None and (card in tried or board.line[len(line) :][:1] == (card,)):
            return Objection("fitted" if fits else "did-not-fit", line, card)
        return Objection("would-fit" if fits else "would-not-fit", line, card)

    def supports(self, guess: Rule) -> bool:
        """Whether the board agrees with the likeliest way to complete the guess."""
        return not _against(completions(guess)[0], list(facts(self.puzzle.board)))


def facts(board: Board) -> Iterator[Fact]:
    line: Line = (board.first,)
    for step in board.steps:
        if isinstance(step, Miss):
            yield step.refutation
        elif isinstance(step, Try):
            yield line, step.card, step.fits
        elif isinstance(step, Hint):
            if step.fitting is not None:
                yield from ((line, card, card in step.fitting) for card in PACK)
        else:  # No card fitted. A quarter of the pack, with every rank and suit in it, is evidence enough.
            yield from ((line, card, False) for card in PACK[::4])
        if laid := laid_by(step):
            line = (*line, laid)


def _contradiction(board: Board, guess: Rule) -> Fact | None:
    """None if the board agrees with some way to complete the guess. A card that the guess mentions is preferred."""
    opening = opening_of(guess)
    shown = [fact for fact in facts(board) if not _may_be_overlooked(fact, board, opening)]
    likeliest, *others = (_against(rules, shown) for rules in completions(guess))
    if not (likeliest and all(others)):
        return None
    mentioned = _against((NOTHING_FITS, guess), _against((ALL_FITS, guess), likeliest))
    return (mentioned or likeliest)[-1]


def _against(rules: tuple[Rule, ...], shown: list[Fact]) -> list[Fact]:
    return [(line, card, fits) for line, card, fits in shown if position(line, *rules).fits(card) != fits]


def _may_be_overlooked(fact: Fact, board: Board, opening: int) -> bool:
    """Whether it is from before a rule had cards to look back on, and all cards may have fared alike there."""
    line, _, fits = fact
    return len(line) < opening and all(other == fits for at, _, other in facts(board) if at == line)
