"""The end of a Mao evening, when every rule is told; and striking a rule before that."""

from collections.abc import Iterator, Mapping, Sequence

from cogs.ui.kit.common import button
from cogs.ui.kit.components import (
    MAX_OPTIONS,
    Button,
    Colour,
    Menu,
    Option,
    Screen,
    Style,
    fitting,
    lines,
    row,
    screen,
    small,
)
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from engine.mao.evening import REFEREE, Secret
from engine.mao.language import Rule, read_back
from engine.table.state import Player
from engine.table.view import Reveal, TableView

_ROOM = 2600  # The rest of the message's text goes to the scores.
_LONGEST_RULE = 600


def page(table: TableView, reveal: Reveal, look: Look, skipped: int = 0) -> Screen:
    """The first page is the public table's last state."""
    words = look.words
    total = len(reveal.secrets)
    shown = fitting((_secret(secret, reveal, look) for secret in reveal.secrets[skipped:]), _ROOM)
    winners = sorted((player for player in table.players if player.score), key=lambda player: -player.score)
    scores = " · ".join(f"{look.name(player)}: {words('wins', count=player.score)}" for player in winners[:12])
    rest = total - skipped - len(shown)
    more = Button(words("button-more-rules", count=rest), component_id(table.id, "reveal", total - rest), Style.BLUE)
    return screen(
        lines((f"## {words('reveal-title')}", "" if skipped else scores)),
        lines(shown),
        small(words("table-closed")),
        row(
            more if rest else None,
            button(table, look, "base-rules"),
            button(table, look, "beliefs") if any(player.level for player in table.players) else None,
        ),
        colour=Colour.MAO,
    )


def base_rules(rules: Sequence[Rule], reveal: Reveal, look: Look) -> list[Screen]:
    told = (
        lines((f"- {_sentence(rule, look)}", small(_breaches(-number, reveal, look))))
        for number, rule in enumerate(rules, 1)
    )
    return _screens([f"### {look.words('button-base-rules')}", *told])


def beliefs(believed: Mapping[int, Sequence[Rule]], look: Look) -> list[Screen]:
    told = []
    for computer, rules in sorted(believed.items(), reverse=True):
        told.append(look.words("believed", name=_name(computer, {}, look), count=len(rules)))
        told += (f"- {_sentence(rule, look)}" for rule in rules)
    return _screens(told or [look.words("believed-nothing")])


def strike_menu(table: TableView, numbers: Sequence[int], look: Look) -> Screen:
    options = [Option(look.words("rule-number", number=number), str(number)) for number in numbers]
    menus = (
        Menu(
            look.words("menu-strike"),
            component_id(table.id, "strike-pick", first),
            tuple(options[first:][:MAX_OPTIONS]),
        )
        for first in range(0, len(options), MAX_OPTIONS)
    )
    return screen(look.words("strike-title"), *menus, colour=Colour.MAO)


def strike_question(table: TableView, look: Look, number: int, honour_text: str, *, moderator: bool) -> Screen:
    """`honour_text` is for a moderator alone."""
    label = look.words("button-strike-now" if moderator else "button-strike-vote")
    return screen(
        lines((look.words("strike-question", number=number), honour_text and f"> {look.quote(honour_text, 400)}")),
        row(Button(label, component_id(table.id, "strike-it", number), Style.RED)),
        colour=Colour.MAO,
    )


def _secret(secret: Secret, reveal: Reveal, look: Look) -> str:
    names = dict(reveal.names)
    text = _sentence(secret.rule, look) if secret.rule else look.quote(secret.text, _LONGEST_RULE)
    head = look.words("reveal-rule", number=secret.number, author=_name(secret.author, names, look), rule=text)
    return lines((head, small(" · ".join(_facts(secret, reveal, look)))))


def _facts(secret: Secret, reveal: Reveal, look: Look) -> Iterator[str]:
    if secret.rule is None:
        yield look.words("reveal-honour")
    yield _breaches(secret.number, reveal, look)
    if secret.guessed_by is not None:
        yield look.words("reveal-guessed", name=_name(secret.guessed_by, dict(reveal.names), look))
    if secret.struck:
        yield look.words("reveal-struck")


def _breaches(number: int, reveal: Reveal, look: Look) -> str:
    breaches = [breach for breach in reveal.breaches if breach.rule == number]
    worst = _name(max(breaches, key=lambda breach: breach.times).player, dict(reveal.names), look) if breaches else ""
    return look.words("reveal-broken", count=sum(breach.times for breach in breaches), name=worst)


def _sentence(rule: Rule, look: Look) -> str:
    return look.quote(read_back(rule, look.words.language), _LONGEST_RULE)


def _name(player: int, names: Mapping[int, str], look: Look) -> str:
    if player == REFEREE:
        return look.words("referee")
    return look.name(Player(id=player, name=names.get(player, ""), level="normal" if player < 0 else None))


def _screens(told: list[str]) -> list[Screen]:
    screens: list[Screen] = []
    while told and len(screens) < 5:
        shown = fitting(told, 3900)
        screens.append(screen(lines(shown), colour=Colour.MAO))
        told = told[len(shown) :]
    return screens
