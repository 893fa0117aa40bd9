"""The question that tells the readings of a typed text apart, with its answers."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from cogs.mao.screens.editor import examples, readings
from cogs.mao.screens.editor.context import capitalised, written
from cogs.ui.components import Button, ButtonColour, Part, Row, Text, lines, small
from cogs.ui.escape import unescaped
from cogs.ui.style import Style
from engine.mao.rules.builder.choosing import CaseQuestion, Question, WordQuestion
from engine.mao.rules.reader import Reading

_LONGEST_LABEL = 34  # What a button shows across a phone.
_LONGEST_READING = 300


class _Asked(NamedTuple):
    question: str
    answers: list[tuple[str, Collection[int]]]  # Each in markdown, with the places of the readings that it leaves.
    setting: str = ""


def question(
    style: Style, choices: Sequence[Reading], asked: Question | None, id: Callable[[int], str], *, fitting: bool = False
) -> list[Part]:
    """`id` is given a number with a bit for each reading that the answer leaves. `places` turns it back."""
    told = _by_word(style, asked) if isinstance(asked, WordQuestion) else asked and _by_case(style, asked, fitting)
    if told is None or len(dict(told.answers)) < len(told.answers):  # Two answers would read the same.
        told = _by_sentence(style, choices, fitting)
    answers = [(text, id(sum(1 << place for place in left))) for text, left in told.answers]
    return [Text(lines((told.setting, f"**{told.question}**"))), *_answers(style, answers)]


def places(bits: int) -> set[int]:
    return {place for place in range(bits.bit_length()) if bits >> place & 1}


def _answers(style: Style, answers: list[tuple[str, str]]) -> Iterator[Part]:
    buttons = [Button(unescaped(text), id, ButtonColour.BLUE) for text, id in answers]
    if sum(len(each.label) + 4 for each in buttons) <= _LONGEST_LABEL:
        yield Row(tuple(buttons))
    elif all(len(each.label) <= _LONGEST_LABEL and "\n" not in each.label for each in buttons):
        yield from (Row((each,)) for each in buttons)
    else:
        yield from (Text(text, Button(style.words("editor-this-one"), id, ButtonColour.BLUE)) for text, id in answers)


def _by_word(style: Style, asked: WordQuestion) -> _Asked:
    first = next(iter(asked.answers))
    about = "suit" if first.meaning in ("suit", "colour") else "cards"
    answers = (
        (style.words(f"answer-{taken.meaning}", rank=style.rank(taken.rank) if taken.rank else ""), left)
        for taken, left in asked.answers.items()
    )
    return _Asked(style.words(f"question-{about}", word=style.quote(first.word, 40)), list(answers))


def _by_case(style: Style, asked: CaseQuestion, fitting: bool) -> _Asked:
    words, (case, details, outcomes) = style.words, asked
    cards = {"card": style.card(case.deed.card) if case.deed.card else "", "top": style.card(case.top)}
    before = examples.earlier(style, case, details)
    more = ", ".join(examples.circumstances(style, case, details, drawn=1))
    so_far = before and words("case-line" if fitting else "case-round", cards=before)
    deed = words(f"case-{case.deed.kind}", more=more and f" ({more})", **cards)
    told = {demand: examples.demands(style, demand, "they") for demand in outcomes}
    if not any(told[demand] for demand in outcomes if demand.allowed):
        ordered = sorted(outcomes, key=lambda demand: not demand.allowed)
        yes_or_no = [(words("answer-yes" if each.allowed else "answer-no"), outcomes[each]) for each in ordered]
        if fitting:
            return _Asked(words("question-fits", **cards), list(yes_or_no), so_far)
        return _Asked(words("question-allowed"), list(yes_or_no), lines((so_far, deed)))
    ordered = sorted(outcomes, key=lambda demand: not told[demand])
    answers = ((told[each] or words("example-nothing"), outcomes[each]) for each in ordered)
    question = "question-talk" if case.deed.kind == "talk" else "question-happens"
    return _Asked(words(question), [(capitalised(text), left) for text, left in answers], lines((so_far, deed)))


def _by_sentence(style: Style, choices: Sequence[Reading], fitting: bool) -> _Asked:
    def answer(reading: Reading) -> str:
        sentence = written(style, reading.rule, _LONGEST_READING, fitting=fitting)
        return lines((sentence, small(readings.unread(style, reading.unread, reading.rule))))

    return _Asked(style.words("question-which"), [(answer(each), {place}) for place, each in enumerate(choices)])
