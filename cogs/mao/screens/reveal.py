"""The screens that reveal every rule at the end of a Mao evening, and those for striking a rule before then."""

from collections.abc import Iterator, Mapping, Sequence

from cogs.mao.screens import plain_rules, rule_details
from cogs.ui import components as ui
from cogs.ui.common import button, closed_line, closing_lines
from cogs.ui.components import Button, Screen, fitting, lines, row, screen, small
from cogs.ui.confirm import dismiss, question
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.mao.evening.state import REFEREE, Secret
from engine.mao.evening.view import EveningView, Reveal
from engine.mao.options import Options
from engine.mao.rules import Rule
from engine.table.state import Player
from engine.table.view import TableView

_ROOM = 2600  # The rest of the message's text goes to the scores.
_LONGEST_RULE = 600
_NAMED = 3  # Of those who share the most breaches of a rule.


def page(table: TableView, reveal: Reveal, style: Style, skipped: int = 0) -> Screen:
    """A page of the revealed rules. The first page replaces the public table when it closes."""
    words = style.words
    assert isinstance(table.game, EveningView)
    total = len(reveal.secrets)
    shown = fitting((_secret(secret, reveal, style) for secret in reveal.secrets[skipped:]), _ROOM)
    winners = [each.player for each in table.standings if each.player.score]
    scores = " · ".join(f"{style.name(player)}: {words('wins', count=player.score)}" for player in winners[:12])
    rest = total - skipped - len(shown)
    more = Button(
        words("button-more-rules", count=rest), component_id(table.id, "reveal", total - rest), ui.ButtonColour.BLUE
    )
    return screen(
        lines(
            (f"## {words('reveal-title')}", *(() if skipped else (scores, small(lines(closing_lines(table, style))))))
        ),
        lines(shown),
        small(closed_line(table, style)),
        row(
            more if rest else None,
            rule_details.button(table.id, table.game, style),
            button(table, style, "base-rules"),
            button(table, style, "beliefs") if any(player.level for player in table.players) else None,
        ),
        colour=ui.Colour.MAO,
    )


def base_rules(rules: Sequence[Rule], options: Options, reveal: Reveal, style: Style) -> list[Screen]:
    told = (
        lines((f"- {text}", None if number is None else small(_breaches(number, reveal, style))))
        for number, text in plain_rules.base_rules(rules, options, style, alone=len(reveal.names) == 1)
    )
    return _screens([f"### {style.words('button-base-rules')}", *told])


def beliefs(believed: Mapping[int, Sequence[Rule]], style: Style) -> list[Screen]:
    told = []
    for computer, rules in sorted(believed.items(), reverse=True):
        told.append(style.words("believed", name=_name(computer, {}, style), count=len(rules)))
        told += (f"- {plain_rules.sentence(rule, style)}" for rule in rules)
    return _screens(told or [style.words("believed-nothing")])


def strike_menu(table: TableView, numbers: Sequence[int], style: Style) -> Screen:
    options = [ui.Option(style.words("rule-number", number=number), str(number)) for number in numbers]
    menus = (
        ui.Menu(
            style.words("menu-strike"),
            component_id(table.id, "strike-pick", first),
            tuple(options[first:][: ui.MAX_OPTIONS]),
        )
        for first in range(0, len(options), ui.MAX_OPTIONS)
    )
    return screen(style.words("strike-title"), *menus, row(dismiss(style.words)), colour=ui.Colour.MAO)


def strike_question(table: TableView, style: Style, number: int, honour_text: str, *, moderator: bool) -> Screen:
    """Ask whether to strike a rule. `honour_text` is an honour rule's wording, which only a moderator may be shown."""
    label = style.words("button-strike-now" if moderator else "button-strike-vote")
    asked = lines((style.words("strike-question", number=number), honour_text and f"> {style.quote(honour_text, 400)}"))
    return question(asked, label, component_id(table.id, "strike-it", number), dismiss(style.words))


def _secret(secret: Secret, reveal: Reveal, style: Style) -> str:
    if not (secret.rule or secret.text):
        return style.words("reveal-forgotten", number=secret.number)
    names = dict(reveal.names)
    text = plain_rules.sentence(secret.rule, style) if secret.rule else style.quote(secret.text, _LONGEST_RULE)
    head = style.words("reveal-rule", number=secret.number, author=_name(secret.author, names, style), rule=text)
    return lines((head, small(" · ".join(_facts(secret, reveal, style)))))


def _facts(secret: Secret, reveal: Reveal, style: Style) -> Iterator[str]:
    if secret.rule is None:
        yield style.words("reveal-honour")
    yield _breaches(secret.number, reveal, style)
    if secret.guessed_by is not None:
        yield style.words("reveal-guessed", name=_name(secret.guessed_by, dict(reveal.names), style))
    if secret.struck:
        yield style.words("reveal-struck")


def _breaches(number: int, reveal: Reveal, style: Style) -> str:
    breaches = [breach for breach in reveal.breaches if breach.rule == number]
    most = max((breach.times for breach in breaches), default=0)
    names = [_name(breach.player, dict(reveal.names), style) for breach in breaches if breach.times == most]
    worst = ", ".join(names) if len(names) <= _NAMED else style.words("several-players", count=len(names))
    return style.words("reveal-broken", count=sum(breach.times for breach in breaches), name=worst)


def _name(player: int, names: Mapping[int, str], style: Style) -> str:
    if player == REFEREE:
        return style.words("referee")
    return style.name(Player(id=player, name=names.get(player, ""), level="normal" if player < 0 else None))


def _screens(told: list[str]) -> list[Screen]:
    screens: list[Screen] = []
    while told and len(screens) < 5:
        shown = fitting(told, 3900)
        screens.append(screen(lines(shown), colour=ui.Colour.MAO))
        told = told[len(shown) :]
    return screens
