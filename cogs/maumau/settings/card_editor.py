"""The editor's pages for single cards: pick a card, then what it does."""

from cogs.maumau.settings.card_rules import card_lines, rank_of, ranks_in_play
from cogs.settings.screens import summary
from cogs.settings.screens.controls import Editing, controls
from cogs.settings.screens.pages import CARD_PARTS, card_page, keys_on
from cogs.settings.screens.wording import cards_name, page_name
from cogs.ui.components import Button, ButtonColour, Menu, Option, Screen, lines, row, rows, screen, small
from engine.maumau.settings.card_rule import GROUPS
from engine.maumau.settings.house_rules import HouseRules


def picker(editing: Editing, rules: HouseRules) -> Screen:
    """Ranks whose cards are special stand out."""
    style, special = editing.style, rules.card_table.special
    buttons = [
        Button(
            cards_name(style, GROUPS[rank]),
            editing.id("rules-page", card_page(rank)),
            ButtonColour.GREEN if GROUPS[rank] & special else ButtonColour.GREY,
        )
        for rank in ranks_in_play(rules)
    ]
    return screen(
        lines((f"### {page_name(style, 'cards')}", small(style.words("cards-pick")))),
        *rows(buttons, 4),
        row(editing.back()),
        colour=summary.colour_of(rules),
    )


def page(editing: Editing, rules: HouseRules, name: str, part: str, note: str = "") -> Screen:
    style, rank = editing.style, rank_of(name)
    tabs = [
        Button(style.words(f"cards-part-{each}"), editing.id("rules-page", card_page(name, each)))
        for each in CARD_PARTS
        if each != part and keys_on(rules, card_page(name, each))
    ]
    reset = Button(style.words("cards-reset"), editing.id("rules-reset", name))
    title = f"### {cards_name(style, GROUPS[name])} · {style.words(f'cards-part-{part}')}"
    return screen(
        lines((title, small(lines(card_lines(rules, style, [rank]))))),
        _which(editing, rules, name, part),
        *(each for key in keys_on(rules, card_page(name, part)) for each in controls(editing, key)),
        note and f"⚠️ {note}",
        row(*tabs),
        row(editing.back(), reset if name in rules.cards else None),
        colour=summary.colour_of(rules),
    )


def more_button(editing: Editing, rank: str) -> Button:
    label = editing.style.words("cards-more", cards=cards_name(editing.style, GROUPS[rank]))
    return Button(label, editing.id("rules-page", card_page(rank)))


def _which(editing: Editing, rules: HouseRules, name: str, part: str) -> Menu | None:
    """Choose between the whole rank, a colour of it and one card."""
    words, rank = editing.style.words, rank_of(name)
    options = tuple(
        Option(
            words("cards-all" if each == rank else "cards-only", cards=cards_name(editing.style, GROUPS[each])),
            card_page(each, part),
            words("cards-own-rules") if each in rules.cards else "",
            each == name,
        )
        for each in GROUPS
        if GROUPS[each] <= GROUPS[rank]
    )
    return Menu(words("cards-which"), editing.id("rules-page"), options) if len(options) > 1 else None
