"""The preview of a rule: example plays, and how often it applies."""

from collections.abc import Collection, Iterator

from cogs.ui.components import lines, small
from cogs.ui.style import Style
from engine.mao.rules import Rule
from engine.mao.rules.comparison import Example
from engine.mao.rules.model.rule import walk
from engine.mao.rules.model.terms import Measure
from engine.mao.trials.trial import Preview

_MOST_DEMANDS = 3


def summary(style: Style, rule: Rule, preview: Preview) -> str:
    plays = (_line(style, rule, example) for example in preview.examples)
    return lines((*plays, small(_frequency(style, preview))))


def single(style: Style, rule: Rule, preview: Preview | None, seen: Collection[Example] = ()) -> str:
    """One example, and if possible not one of those already `seen`."""
    if preview is None:
        return ""
    if not preview.examples:
        return style.words("frequency-with-others" if preview.applies else "frequency-never")
    return _line(style, rule, min(preview.examples, key=lambda example: example in seen))


def _frequency(style: Style, preview: Preview) -> str:
    if not preview.examples:
        return style.words("frequency-with-others")
    if not preview.frequency:
        return style.words("frequency-rare")
    return style.words("frequency", moves=round(1 / preview.frequency))


def _line(style: Style, rule: Rule, example: Example) -> str:
    deed = example.deed
    card = style.card(deed.card) if deed.card else ""
    what = style.words(f"example-{deed.kind}", card=card, top=style.card(example.top))
    if any(isinstance(part, Measure) and part.of.startswith("hand") for part in walk(rule)):
        what = style.words("example-left", deed=what, count=deed.hand_after(example.cards))
    demands = list(_demands(style, example)) or [style.words("example-allowed")]
    return f"{what} → {', '.join(demands[:_MOST_DEMANDS])}{' …' * (len(demands) > _MOST_DEMANDS)}"


def _demands(style: Style, example: Example) -> Iterator[str]:
    words = style.words
    if not example.allowed:
        yield words("example-forbidden")
        return
    if example.out_of_turn:
        yield words("example-out-of-turn")
    for duty in example.duties:
        said = words("example-say", role=duty.role, phrase=style.quote(duty.wordings.in_language(words.language), 40))
        yield words("example-any-of", said=said) if duty.wordings.others else said
    if example.deed.kind == "draw" and example.cards != 1:
        yield words("effect-draw", role="player", number=example.cards)
    for effect in example.effects:
        yield words(f"effect-{effect.kind}", role=effect.role, number=effect.number, choice=effect.choice)
