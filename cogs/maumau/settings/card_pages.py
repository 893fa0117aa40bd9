"""The editor's pages for cards: pick a card, then what it does. Such a page is called `cards.NAME.PART`."""

from collections.abc import Iterator, Mapping

from cogs.maumau.settings.card_rules import card_lines, ranks_in_play
from cogs.maumau.settings.wording import NAMED_RANKS, MauMauWording, cards_name
from cogs.settings.screens.pages import SettingsPages, label, switch
from cogs.ui import components as ui
from cogs.ui.components import Button, Screen, lines, row, screen, small
from engine.maumau.settings.card_keys import PREFIX, card_key, key_for, split_card_key
from engine.maumau.settings.card_rule import GROUPS, MOST_LISTED, rank_of
from engine.maumau.settings.card_table import STANDARD
from engine.maumau.settings.house_rules import HouseRules
from engine.maumau.settings.relevance import idle_fields
from engine.settings.keys import Key

# The fields of a card's rule, by the part of its page.
PARTS = {
    "effect": ("draw", "target", "stack", "turn", "wish"),
    "answers": ("answered_by", "answered_in_suit", "as_answer", "skips_add", "after_draw", "revives"),
    "fit": ("wild", "not_on", "follow", "several"),
    "last": ("last", "last_penalty", "last_times", "last_call", "last_bonus", "points"),
}
# What people most often change about a rank heads its first part, wherever it stands for other ranks.
_FIRST = {
    "7": ("draw", "stack", "after_draw"),
    "8": ("turn",),
    "J": ("wish", "wild", "not_on", "last"),
    "Q": ("draw", "stack", "after_draw", "follow"),
}
# Two well-known rules take fields of several cards. Each has one switch, on the page of this rank.
LINKS = {"7": "cards-seven-with-eight", "9": "cards-nine-stops"}
_COURTS = ("J", "Q", "K", "A")
_PICKER_ROWS = (("2", "3", "4", "5", "6"), ("7", "8", "9", "10"), _COURTS, ("X",))


def card_page(name: str, part: str = "effect") -> str:
    return f"{PREFIX}{name}.{part}"


_CARD_PAGES = {card_page(name, part): (name, part) for name in GROUPS for part in PARTS}


class CardPages(MauMauWording, SettingsPages[HouseRules]):
    """It adds the pages for cards to those in `PAGES`."""

    def has_page(self, page: str) -> bool:
        return page in _CARD_PAGES or super().has_page(page)

    def page_name(self, page: str) -> str:
        return self._named(_CARD_PAGES[page][0]) if page in _CARD_PAGES else super().page_name(page)

    def page_of(self, key: str) -> str:
        if of_card := split_card_key(key):
            name, field = of_card
            return next(card_page(name, part) for part in PARTS if field in _fields_on(name, part))
        return super().page_of(key)

    def keys(self, page: str) -> list[Key]:
        if page not in _CARD_PAGES:
            return super().keys(page)
        name, part = _CARD_PAGES[page]
        idle = idle_fields(self.rules, name, self.rules.rule_for(name))
        return [key_for(name, field) for field in _fields_on(name, part) if field not in idle]

    def page(self, name: str, note: str = "") -> Screen:
        if name in _CARD_PAGES:
            return self._card_page(*_CARD_PAGES[name], note)
        return self._picker() if name == "cards" else super().page(name, note)

    def controls(self, key: Key) -> Iterator[ui.Part | None]:
        """A list of cards offers every rank in play, and the colours and single cards that have rules of their own."""
        listed = self.rules.value_of(key.name)
        if not isinstance(listed, tuple):
            yield from super().controls(key)
            return
        title, own = self.key_name(key.name), filter(self.has_own_rules, self.rules.cards)
        offered = list(dict.fromkeys((*listed, *ranks_in_play(self.rules), *own)))[: ui.MAX_OPTIONS]
        options = tuple(ui.Option(self._named(name), name, chosen=name in listed) for name in GROUPS if name in offered)
        yield label(title)
        yield ui.Menu(
            self.style.words("cards-none"), self.id("rules-cards", key.name), options, most=MOST_LISTED, least=0
        )

    def to_store(self, values: Mapping[str, object]) -> Mapping[str, object]:
        """A choice for a rank or a colour holds for all its cards, so their own entries for that field go."""
        of_cards = filter(None, map(split_card_key, values))
        narrower = (card_key(each, field) for name, field in of_cards for each in GROUPS if GROUPS[each] < GROUPS[name])
        return {**dict.fromkeys(narrower), **values}

    def has_own_rules(self, name: str) -> bool:
        return self.rules.cards.get(name) != STANDARD.get(name)

    def _picker(self) -> Screen:
        """What the cards do now, and a button for every rank in the deck."""
        words, ranks = self.style.words, ranks_in_play(self.rules)
        return screen(
            lines((f"### {self.page_name('cards')}", small(self.line("cards")))),
            label(words("cards-pick")),
            *(row(*(self._rank_button(rank) for rank in each if rank in ranks)) for each in _PICKER_ROWS),
            small(words("cards-missing", page=self.page_name("deck"))) if "2" not in ranks else None,
            row(self.back(), self.done()),
            colour=self.colour,
        )

    def _rank_button(self, rank: str) -> Button:
        """Ranks whose cards are special stand out."""
        colour = ui.ButtonColour.GREEN if GROUPS[rank] & self.rules.card_table.special else ui.ButtonColour.GREY
        return self.link(card_page(rank), self._in_words(rank))._replace(colour=colour)

    def _card_page(self, name: str, part: str, note: str) -> Screen:
        words = self.style.words
        others = [each for each in PARTS if each != part and self.keys(card_page(name, each))]
        reset = Button(words("cards-reset"), self.id("rules-reset", name))
        title = f"### {self._in_words(name)} · {words(f'cards-part-{part}')}"
        return screen(
            lines((title, small(lines(card_lines(self, [rank_of(name)]))))),
            *self._which(name, part),
            *self.parts_on(card_page(name, part)),
            *(self._link_switch(name) if part == "effect" and name in LINKS else ()),
            note and f"⚠️ {note}",
            row(*(self.link(card_page(name, each), words(f"cards-part-{each}")) for each in others)),
            row(self.link("cards", words("cards-back")), reset if self.has_own_rules(name) else None, self.done()),
            colour=self.colour,
        )

    def _which(self, name: str, part: str) -> list[ui.Part]:
        """Choose between the whole rank, a colour of it and one card."""
        words, rank = self.style.words, rank_of(name)
        options = tuple(
            ui.Option(
                words("cards-all" if each == rank else "cards-only", cards=self._named(each)),
                card_page(each, part),
                words("cards-own-rules") if self.has_own_rules(each) else "",
                each == name,
            )
            for each in GROUPS
            if rank_of(each) == rank
        )
        menu = ui.Menu(words("cards-which"), self.id("rules-page"), options)
        return [label(menu.placeholder), menu] if len(options) > 1 else []

    def _link_switch(self, rank: str) -> Iterator[ui.Part | None]:
        words, message = self.style.words, LINKS[rank]
        is_on = self.rules.with_values(linked_answers(self.rules, rank, on=True)) == self.rules
        return switch(words(message), is_on, self.id("rules-link", rank, not is_on), words(f"{message}-hint"))

    def _in_words(self, name: str) -> str:
        return self.page_name(NAMED_RANKS[name]) if name in _COURTS else self._named(name)

    def _named(self, name: str) -> str:
        return cards_name(self.style, GROUPS[name])


def _fields_on(name: str, part: str) -> list[str]:
    first = _FIRST.get(rank_of(name), ())
    return [*(first if part == "effect" else ()), *(field for field in PARTS[part] if field not in first)]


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
