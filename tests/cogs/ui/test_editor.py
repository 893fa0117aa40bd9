"""The rule editor's screens at their worst."""

from typing import get_args

import pytest

from cogs.ui.kit.i18n import Words
from cogs.ui.kit.style import Look
from cogs.ui.mao import my_rules
from cogs.ui.mao.editor import forms as editor_forms
from cogs.ui.mao.editor import menus as editor_menus
from cogs.ui.mao.editor import screens as editor
from cogs.ui.mao.editor.context import Desk
from engine.cards import card
from engine.mao.builder import Draft, Ending, Stop, read
from engine.mao.evening import Evening, Secret
from engine.mao.language import Deed, Duty, Effect, EffectKind, parse
from engine.mao.language.syntax.errors import Code
from engine.mao.options import Options
from engine.mao.trials.comparison import Example, Preview, preview
from engine.protocol import LANGUAGES
from engine.table.state import Player, Table
from engine.table.view import view
from tests.cogs.ui.test_locales import messages
from tests.engine.mao.builder.walking import every_question, wander
from tests.limits import check_components, walk

NASTY = "a" + "<" * 79
WORDY = parse(f'when the player has 3 cards left, say "{NASTY}" and say "b{NASTY[1:]}" and say "c{NASTY[1:]}"')
LOUD = Example(
    card("10H"), Deed("play", 0, 4, True, card("X")), True, (Duty(0, "others", (NASTY * 9,) * 3),) * 12, (), 0
)
REFUSED = {
    "empty": "",
    "too-long": "<" * 401,
    "word": "<*_[]#@~|`" * 40,
    "unfinished": "when the card is",
    "clauses": "; ".join(["kings count as queens"] * 4),
    "nesting": "when " + "(" * 9,
    "number": "when the card is a 2, the player draws 999999",
    "phrase": 'when the card is a 2, say "?"',
    "senseless": "when the card is a 2, clubs and clubs swap suits",
}

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def desk(language, tries=3, **draft):
    return Desk(2**63 - 1, Look(Words(language)), "rule", Draft(revision=10**9, **draft), tries)


def fitting(shown):
    """Its text, once it is known to be within Discord's limits and to cut no label short."""
    payload = shown.payload()
    components = payload["components"] if isinstance(payload, dict) else payload
    check_components(components, modal=isinstance(payload, dict))
    every = list(walk(components))
    for row in (each["components"] for each in every if each["type"] == 1):
        labels = [each.get("label", "") for each in row]
        assert len(labels) <= 4
        assert len("".join(labels)) <= 36, labels
    return "\n".join(each["content"] for each in every if each["type"] == 10)


def test_every_step_of_the_menus_fits_and_every_choice_is_reached(language):
    reached = set()
    for step in (*every_question(), *wander(1, NASTY), *wander(3, NASTY)):
        reached |= {f"ask-{step.question}", *(f"choice-{choice}" for choice in step.choices)}
        at = desk(language, stage="menus", path=step.path, rule=step.rule)
        fitting(editor.draw(at, step.rule and Preview(True, (LOUD,) * 3, 0.1), {}))
        fitting(editor_forms.phrase(at, 1))
        labels = [editor_menus.label(at.look, choice) for choice in step.choices]
        assert len(set(labels)) == len(labels)
    assert {key for key in messages("en") if key.startswith(("ask-", "choice-"))} <= reached


def test_the_other_screens_fit(language):
    earlier = dict(enumerate([WORDY, "😀" * 400] * 10))
    worst = Preview(True, (LOUD,) * 3, 0.001)
    for tries in (0, 1, 3):
        for draft in (
            {},
            {"stage": "earlier"},
            {"stage": "honour", "honour": "<" * 400},
            {"stage": "suggested", "rule": WORDY},
            {"stage": "typed", "rule": WORDY, "failed": True, "sentence": "😀" * 400},
            *({"ending": Ending(kind, 99)} for kind in get_args(Ending.__annotations__["kind"])),
        ):
            at = desk(language, tries, **draft)
            assert fitting(editor.draw(at, worst, earlier))
            fitting(editor_forms.sentence(at))
            fitting(editor_forms.honour(at))
    fitting(editor.trying(desk(language, rule=WORDY)))


def test_every_refusal_of_a_sentence_is_explained(language):
    assert set(REFUSED) == set(get_args(Code))
    for code, sentence in REFUSED.items():
        stop = read(sentence, language)
        assert isinstance(stop, Stop)
        assert stop.code == code
        at = desk(language, stage="typed", sentence=sentence, stop=stop)
        text = fitting(editor.draw(at, None, {}))
        assert ("**__" in text) == bool(stop.word)
        assert all(f"`{hint}`" in text for hint in stop.expected[:8])


def test_every_effect_has_its_words(language):
    def shown(kind):
        example = LOUD._replace(duties=(), effects=(Effect(0, kind, 2, "next"),))
        return fitting(editor.draw(desk(language, rule=WORDY), Preview(True, (example,), 0.1), {}))

    assert len({shown(kind) for kind in get_args(EffectKind)}) == len(get_args(EffectKind))


def test_the_example_sentences_parse_and_apply(language):
    words = Words(language)
    for sentence in (*words("form-sentence-examples").splitlines(), words("unparsed-example").partition(": ")[2]):
        assert preview(parse(sentence, language), 4, 0).applies


def test_the_dictator_can_page_through_the_longest_rules(language):
    secrets = tuple(
        Secret(number=n, author=2, struck=n > 40, **({"rule": WORDY} if n % 2 else {"text": "<" * 400}))
        for n in range(1, 100)
    )
    evening = Evening(rules=Options(variant="dictator"), secrets=secrets, dictator=1)
    table = Table(id=1, guild=1, channel=1, host=1, language="en", game=evening, players=(Player(id=1, name="Ann"),))
    pages = {fitting(my_rules.page(view(table, 1), Look(Words(language)), number)) for number in range(100)}
    assert sum(page.count(" · ") for page in pages) == 99 + 5
