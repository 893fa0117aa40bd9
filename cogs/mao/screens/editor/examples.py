"""A case with cards, and what a rule demands in it, in words."""

from collections.abc import Iterator, Sequence

from cogs.mao.screens.editor.context import as_deed, capitalised
from cogs.ui.components import lines, small
from cogs.ui.style import Style
from engine.mao.rules import Deed, Effect
from engine.mao.rules.builder.cases import Case, Demand, Detail
from engine.mao.rules.builder.examples import Example
from engine.mao.rules.model.social import BanTalk, HonourTask, NameNew, Race, Social
from engine.mao.trials.trial import Preview

_MOST_DEMANDS = 3
_MOST_WORDS = 3
_SIDES = {"left 1": "left", "right 1": "right"} | {each: each for each in ("player", "next", "previous", "picked")}


def summary(style: Style, preview: Preview) -> str:
    frequency = None if _are_about_talk(preview.examples) else small(_frequency(style, preview))
    return lines((listed(style, preview.examples), frequency))


def listed(style: Style, examples: Sequence[Example]) -> str:
    if _are_about_talk(examples):
        return _of_talk(style, examples)
    is_about_bans = any(not each.demand.allowed for each in examples)
    idle = style.words("example-allowed" if is_about_bans else "example-nothing")
    return lines(f"{_case(style, each)} → {demands(style, each.demand) or idle}" for each in examples)


def fitting(style: Style, examples: Sequence[Example]) -> str:
    """For a rule that only says which cards fit."""
    verdicts = {True: style.words("example-fits"), False: style.words("example-does-not-fit")}
    return lines(f"{_case(style, each)} → {verdicts[each.demand.allowed]}" for each in examples)


def earlier(style: Style, case: Case, details: frozenset[Detail]) -> str:
    """All that came before the deed. It is empty where only the top card matters."""

    def name(deed: Deed) -> str:
        if deed.card is None:
            return style.words(f"case-earlier-{deed.kind}")
        is_own = "own" in details and deed.seat == case.deed.seat
        return style.words("case-earlier-own", card=style.card(deed.card)) if is_own else style.card(deed.card)

    return ", ".join((style.card(case.first), *map(name, case.before))) if case.before or "earlier" in details else ""


def circumstances(style: Style, case: Case, details: frozenset[Detail], drawn: int) -> Iterator[str]:
    if "hand" in details:
        yield style.words("example-left", count=case.deed.hand_after(drawn))
    if "players" in details:
        yield style.words("example-players", count=case.players)
    if "direction" in details:
        yield style.words("example-clockwise" if case.deed.clockwise else "example-anticlockwise")


def demands(style: Style, demand: Demand, player: str = "player") -> str:
    """Empty if nothing special happens. `player` is the role under which the messages name whoever moved."""
    found = list(_demands(style, demand, player))
    return ", ".join(found[:_MOST_DEMANDS]) + " …" * (len(found) > _MOST_DEMANDS)


def _are_about_talk(examples: Sequence[Example]) -> bool:
    return any(each.case.deed.kind == "talk" for each in examples)


def _of_talk(style: Style, examples: Sequence[Example]) -> str:
    """The same talk when it is banned and when it is not. If it always is, the near miss is what stays exempt."""
    words = style.words
    talk = capitalised(
        ", ".join(_banned(style, each) for each in examples[0].demand.tasks if isinstance(each, BanTalk))
    )
    cases = [_case(style, each, talk) for each in examples] if examples[1:] else [talk, words("example-demanded")]
    return lines((f"{cases[0]} → {words('example-forbidden')}", f"{cases[1]} → {words('example-allowed')}"))


def _banned(style: Style, ban: BanTalk) -> str:
    shown = [style.words("example-quoted", words=style.quote(each, 30)) for each in ban.words[:_MOST_WORDS]]
    return style.words("example-banned", of=ban.of, words=" / ".join(shown) + " …" * (len(ban.words) > _MOST_WORDS))


def _frequency(style: Style, preview: Preview) -> str:
    if not preview.frequency:
        return style.words("frequency-rare" if preview.examples else "frequency-with-others")
    return style.words("frequency", moves=round(1 / preview.frequency))


def _case(style: Style, example: Example, talk: str = "") -> str:
    case, demand, details = example
    card, before = style.card(case.deed.card) if case.deed.card else "", earlier(style, case, details)
    kind = "play-after" if card and before else case.deed.kind
    what = style.words(f"example-{kind}", card=card, talk=talk, top=before or style.card(case.top))
    more = ", ".join(circumstances(style, case, details, demand.cards))
    return f"{what} ({more})" if more else what


def _demands(style: Style, demand: Demand, player: str) -> Iterator[str]:
    words = style.words

    def role(name: str) -> str:
        return player if name == "player" else name

    if not demand.allowed:
        yield words("example-forbidden")
    if demand.out_of_turn:
        yield words("example-out-of-turn")
    if demand.counts_as:
        yield words("example-counts-as", card=style.card(demand.counts_as))
    for duty in demand.duties:
        said = _said(style, role(duty.role), duty.wordings.in_language(words.language))
        yield words("example-any-of", said=said) if duty.wordings.others else said
    yield from (_task(style, task, player) for task in demand.tasks)
    if demand.cards > 1:
        yield words("effect-draw", role=player, number=demand.cards)
    for effect in demand.effects:
        who = "picked" if effect.picked else role(effect.role)
        values = {"role": who, "choice": effect.choice, "whom": words("effect-whom", side=_side(effect))}
        yield words(f"effect-{effect.kind}", number=effect.number, side=_side(effect), **values)
    if demand.owed:
        yield words("effect-owe", number=demand.owed)
    if demand.swaps_suits:
        yield words("effect-swap-suits")
    if demand.suspends:
        yield words("effect-suspend")


def _said(style: Style, role: str, phrase: str) -> str:
    if deed := as_deed(style, phrase):
        return style.words("example-gesture", role=role, deed=deed)
    return style.words("example-say", role=role, phrase=style.quote(phrase, 40))


def _task(style: Style, task: Social, player: str) -> str:
    words = style.words
    match task:
        case Race():
            answer = _said(style, "others", task.wordings.in_language(words.language))
            return words("example-race", answer=answer, result=task.result, count=task.count)
        case NameNew(category=text) | HonourTask(task=text):
            role = player if task.role == "player" else task.role
            return words(f"example-{task.type}", role=role, words=style.quote(text, 40))
    return words("example-ban", talk=_banned(style, task))


def _side(effect: Effect) -> str:
    if effect.kind == "pass-hands":
        return "left" if effect.number > 0 else "right"
    return _SIDES.get(effect.whom, "other")
