"""A case with cards, and what a rule demands in it, in words."""

from collections.abc import Iterator, Sequence

from cogs.ui.components import lines, small
from cogs.ui.style import Style
from engine.mao.rules import Deed, Effect
from engine.mao.rules.builder.cases import Case, Demand, Detail
from engine.mao.rules.builder.examples import Example
from engine.mao.trials.trial import Preview

_MOST_DEMANDS = 3
_SIDES = {"player": "player", "next": "next", "previous": "previous", "left 1": "left", "right 1": "right"}


def summary(style: Style, preview: Preview) -> str:
    return lines((listed(style, preview.examples), small(_frequency(style, preview))))


def listed(style: Style, examples: Sequence[Example]) -> str:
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


def _frequency(style: Style, preview: Preview) -> str:
    if not preview.frequency:
        return style.words("frequency-rare" if preview.examples else "frequency-with-others")
    return style.words("frequency", moves=round(1 / preview.frequency))


def _case(style: Style, example: Example) -> str:
    case, demand, details = example
    card, before = style.card(case.deed.card) if case.deed.card else "", earlier(style, case, details)
    kind = "play-after" if card and before else case.deed.kind
    what = style.words(f"example-{kind}", card=card, top=before or style.card(case.top))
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
        phrase = style.quote(duty.wordings.in_language(words.language), 40)
        said = words("example-say", role=role(duty.role), phrase=phrase)
        yield words("example-any-of", said=said) if duty.wordings.others else said
    if demand.cards > 1:
        yield words("effect-draw", role=player, number=demand.cards)
    for effect in demand.effects:
        values = {"role": role(effect.role), "choice": effect.choice, "whom": words("effect-whom", side=_side(effect))}
        yield words(f"effect-{effect.kind}", number=effect.number, side=_side(effect), **values)
    if demand.owed:
        yield words("effect-owe", number=demand.owed)
    if demand.swaps_suits:
        yield words("effect-swap-suits")
    if demand.suspends:
        yield words("effect-suspend")


def _side(effect: Effect) -> str:
    if effect.kind == "pass-hands":
        return "left" if effect.number > 0 else "right"
    return _SIDES.get(effect.whom, "other")
