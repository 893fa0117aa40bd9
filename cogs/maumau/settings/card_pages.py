"""The editor's pages for cards: pick a card, then what it does. Such a page is called `cards.NAME.PART`."""

from collections.abc import Iterator

from cogs.maumau.settings.card_rules import card_lines, ranks_in_play
from cogs.maumau.settings.wording import MauMauWording, cards_name
from cogs.settings.screens.pages import SettingsPages, switch
from cogs.ui.components import (
    MAX_OPTIONS,
    Button,
    ButtonColour,
    Menu,
    Option,
    Part,
    Screen,
    lines,
    row,
    rows,
    screen,
    small,
)
from engine.maumau.settings.card_keys import PREFIX, card_key
from engine.maumau.settings.card_rule import GROUPS, MOST_LISTED, rank_of
from engine.maumau.settings.card_table import STANDARD
from engine.maumau.settings.house_rules import HouseRules

Pages = SettingsPages[HouseRules]

# The fields of a card's rule, by the part of its page.
PARTS = {
    "effect": ("turn", "draw", "target", "stack", "wish"),
    "answers": ("answered_by", "answered_in_suit", "as_answer", "skips_add", "after_draw", "revives"),
    "fit": ("wild", "not_on", "follow", "several"),
    "last": ("last", "last_penalty", "last_times", "last_call", "last_bonus", "points"),
}
# What people most often change about a rank heads its first part, wherever it stands for other ranks.
_FIRST = {
    "7": ("draw", "stack", "after_draw"),
    "J": ("wish", "wild", "not_on", "last"),
    "Q": ("draw", "stack", "after_draw", "follow"),
    "K": ("draw",),
}
# Two well-known rules take fields of several cards. Each has one switch, on the page of this rank.
LINKS = {"7": "cards-seven-with-eight", "9": "cards-nine-stops"}


def card_page(name: str, part: str = "effect") -> str:
    return f"{PREFIX}{name}.{part}"


def split_card_page(page: str) -> tuple[str, str] | None:
    name, _, part = page.removeprefix(PREFIX).partition(".")
    return (name, part) if name in GROUPS and part in PARTS else None


def fields_on(name: str, part: str) -> list[str]:
    first = _FIRST.get(rank_of(name), ())
    return [*(first if part == "effect" else ()), *(field for field in PARTS[part] if field not in first)]


def picker(pages: Pages) -> Screen:
    """Ranks whose cards are special stand out."""
    style, special = pages.style, pages.rules.card_table.special
    buttons = [
        Button(
            cards_name(style, GROUPS[rank]),
            pages.id("rules-page", card_page(rank)),
            ButtonColour.GREEN if GROUPS[rank] & special else ButtonColour.GREY,
        )
        for rank in ranks_in_play(pages.rules)
    ]
    head = lines((f"### {pages.page_name('cards')}", small(style.words("cards-pick"))))
    return screen(head, *rows(buttons, 4), row(pages.back()), colour=pages.colour)


def page(pages: Pages, name: str, part: str, note: str) -> Screen:
    style = pages.style
    tabs = [
        pages.link(card_page(name, each), style.words(f"cards-part-{each}"))
        for each in PARTS
        if each != part and pages.keys(card_page(name, each))
    ]
    reset = Button(style.words("cards-reset"), pages.id("rules-reset", name))
    title = f"### {cards_name(style, GROUPS[name])} · {style.words(f'cards-part-{part}')}"
    return screen(
        lines((title, small(lines(card_lines(MauMauWording(pages.rules, style), [rank_of(name)]))))),
        _which(pages, name, part),
        *pages.parts_on(card_page(name, part)),
        *(_link_switch(pages, name) if part == "effect" else ()),
        note and f"⚠️ {note}",
        row(*tabs),
        row(pages.back(), reset if _has_own_rules(pages.rules, name) else None),
        colour=pages.colour,
    )


def cards_menu(pages: Pages, key: str, chosen: tuple[str, ...]) -> Menu:
    """Offer every rank in play, and the colours and single cards that have rules of their own."""
    own = (name for name in pages.rules.cards if _has_own_rules(pages.rules, name))
    offered = list(dict.fromkeys((*chosen, *ranks_in_play(pages.rules), *own)))[:MAX_OPTIONS]
    options = tuple(
        Option(cards_name(pages.style, GROUPS[name]), name, chosen=name in chosen) for name in GROUPS if name in offered
    )
    return Menu(pages.key_name(key), pages.id("rules-cards", key), options, most=MOST_LISTED, least=0)


def _which(pages: Pages, name: str, part: str) -> Menu | None:
    """Choose between the whole rank, a colour of it and one card."""
    words, rank = pages.style.words, rank_of(name)
    options = tuple(
        Option(
            words("cards-all" if each == rank else "cards-only", cards=cards_name(pages.style, GROUPS[each])),
            card_page(each, part),
            words("cards-own-rules") if _has_own_rules(pages.rules, each) else "",
            each == name,
        )
        for each in GROUPS
        if rank_of(each) == rank
    )
    return Menu(words("cards-which"), pages.id("rules-page"), options) if len(options) > 1 else None


def linked_answers(rules: HouseRules, rank: str, on: bool) -> dict[str, object]:
    """The keys that switch one of `LINKS` on or off. Off, the seven and the eight go on drawing."""
    table, values = rules.card_table.of, dict[str, object]()
    if rank == "9":
        values["cards.9.as_answer"] = "cancel" if on else "add"
        answers = {card: "9" for card in table if table[card].leaves_debt or not on}
    else:
        answers = {card: other for name, other in ("78", "87") for card in GROUPS[name]}
        if on and not rules.rule_for("8").draw:
            values |= {"cards.8.draw": 1, "cards.8.turn": "none"}
        if on and not rules.rule_for("7").draw:
            values["cards.7.draw"] = 2
    for card, answer in answers.items():
        others = tuple(name for name in table[card].answered_in_suit if name != answer)
        values[card_key(card, "answered_in_suit")] = (*others, answer) if on else others
    return values


def _link_switch(pages: Pages, name: str) -> Iterator[Part | None]:
    if message := LINKS.get(name):
        words, rules = pages.style.words, pages.rules
        is_on = rules.with_values(linked_answers(rules, name, on=True)) == rules
        yield from switch(words(message), is_on, pages.id("rules-link", name, not is_on), words(f"{message}-hint"))


def _has_own_rules(rules: HouseRules, name: str) -> bool:
    return rules.cards.get(name) != STANDARD.get(name)
