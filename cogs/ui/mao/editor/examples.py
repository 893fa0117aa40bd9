"""A rule at work: example plays, and how often it comes up."""

from collections.abc import Iterator

from cogs.ui.kit.components import lines, small
from cogs.ui.kit.style import Look
from engine.mao.language import Effect, Rule
from engine.mao.language.model.rule import walk
from engine.mao.language.model.terms import Measure
from engine.mao.trials.comparison import Example, Preview
from engine.protocol import LANGUAGES

_MOST_DEMANDS = 3


def summary(look: Look, rule: Rule, preview: Preview) -> str:
    by_hand = any(isinstance(part, Measure) and part.of.startswith("hand") for part in walk(rule))
    plays = (_line(look, example, by_hand) for example in preview.examples)
    return lines((*plays, small(_frequency(look, preview))))


def _frequency(look: Look, preview: Preview) -> str:
    if not preview.examples:
        return look.words("frequency-with-others")
    if not preview.frequency:
        return look.words("frequency-rare")
    return look.words("frequency", moves=round(1 / preview.frequency))


def _line(look: Look, example: Example, by_hand: bool) -> str:
    deed = example.deed
    card = look.card(deed.card) if deed.card else ""
    what = look.words(f"example-{deed.kind}", card=card, top=look.card(example.top))
    if by_hand:
        left = deed.hand + {"play": -1, "draw": example.cards, "penalty": 0}[deed.kind]
        what = look.words("example-left", deed=what, count=left)
    demands = list(_demands(look, example)) or [look.words("example-allowed")]
    return f"{what} → {', '.join(demands[:_MOST_DEMANDS])}{' …' * (len(demands) > _MOST_DEMANDS)}"


def _demands(look: Look, example: Example) -> Iterator[str]:
    words = look.words
    if not example.allowed:
        yield words("example-forbidden")
        return
    for duty in example.duties:
        phrase = look.quote(duty.wordings[LANGUAGES.index(words.language)], 40)
        yield words("example-say", role=duty.role, phrase=phrase)
    if example.deed.kind == "draw" and example.cards != 1:
        yield words("effect-draw", role="player", number=example.cards)
    yield from (_effect(look, effect) for effect in example.effects)


def _effect(look: Look, effect: Effect) -> str:
    return look.words(f"effect-{effect.kind}", role=effect.role, number=effect.number, choice=effect.choice)
