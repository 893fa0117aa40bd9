"""The rules of an evening that one person may read."""

from cogs.mao.screens import plain_rules, rule_details
from cogs.mao.screens.editor.context import written
from cogs.ui.components import Button, ButtonColour, Colour, Screen, lines, row, screen
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.mao.evening.state import Secret
from engine.mao.evening.view import EveningView
from engine.table.view import TableView

_RULES_ON_A_PAGE = 8
_BYTES_ON_A_PAGE = 3500


def page(table: TableView, style: Style, number: int) -> Screen:
    game, words = table.game, style.words
    assert isinstance(game, EveningView)
    alone = sum(not (player.level or player.left) for player in table.players) == 1
    told = plain_rules.base_rules(game.base, game.rules, style, alone=alone) if game.sees_all else ()
    base = (words("my-rules-base", rule=text) for _, text in told)
    pages = _paged([*base, *(_line(style, secret) for secret in game.known)]) or [[words("my-rules-none")]]
    number %= len(pages)
    turn = words("my-rules-page", page=number + 1, pages=len(pages))
    drafting = table.me is not None and table.me.id in game.drafters
    return screen(
        lines((f"### {words('my-rules-all' if game.sees_all else 'button-my-rules')}", *pages[number])),
        row(Button(turn, component_id(table.id, "my-rules", number + 1)) if len(pages) > 1 else None),
        row(
            rule_details.button(table.id, game, style),
            Button(
                words("button-add-rule" if drafting else "editor-title-draft"),
                component_id(table.id, "add-rule"),
                ButtonColour.GREEN if drafting else ButtonColour.GREY,
            ),
        ),
        colour=Colour.MAO,
    )


def _line(style: Style, secret: Secret) -> str:
    kind = "struck" if secret.struck else "rule" if secret.rule else "honour"
    return style.words(f"my-rules-{kind}", number=secret.number, rule=written(style, secret.rule or secret.text))


def _paged(entries: list[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    for entry in entries:
        if pages and len(pages[-1]) < _RULES_ON_A_PAGE and len(lines((*pages[-1], entry)).encode()) <= _BYTES_ON_A_PAGE:
            pages[-1].append(entry)
        else:
            pages.append([entry])
    return pages
