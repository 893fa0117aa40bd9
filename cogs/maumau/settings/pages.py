"""Mau-Mau's pages in the rules editor."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar

from cogs.maumau.settings import card_pages
from cogs.maumau.settings.card_pages import card_page, fields_on, split_card_page
from cogs.maumau.settings.card_rules import card_lines, ranks_in_play
from cogs.maumau.settings.wording import NAMED_RANKS, VALUE, MauMauWording, cards_name
from cogs.settings.screens.pages import SettingsPages
from cogs.ui.components import Button, Form, Part, Row, Screen, Text, lines, row, rows, small
from engine.maumau.settings.card_keys import card_key, key_for, split_card_key
from engine.maumau.settings.card_rule import GROUPS
from engine.maumau.settings.card_table import STANDARD
from engine.maumau.settings.house_rules import HouseRules
from engine.maumau.settings.relevance import idle_fields
from engine.settings.keys import Key

_CALL_WORDS = ("calls.word", "calls.last_word")
# Discord allows five fields in a form.
_VALUE_FORMS = tuple(tuple(VALUE + sign for sign in signs.split()) for signs in ("2 3 4 5 6", "7 8 9 10", "J Q K A X"))


class MauMauPages(MauMauWording, SettingsPages[HouseRules]):
    PAGES: ClassVar[Mapping[str, Sequence[str]]] = {
        "cards": (),
        "deck": ("deck", "jokers", "hand", "refill"),
        "turns": ("must_play", "play_drawn", "start_card", "grace_lap", "runde", "reverse_skips_with_two"),
        "calls": ("calls.when", "calls.penalty", "calls.check", "calls.grace", "calls.false_catch", *_CALL_WORDS),
        "clock": ("five_seconds", "clock.seconds", "clock.stand_in", "talk"),
        "scoring": (
            "scoring.mode",
            "final_draw",
            "scoring.play_on",
            "scoring.bonus",
            "scoring.round_to",
            *(key for form in _VALUE_FORMS for key in form),
        ),
        "match": ("match.rounds", "match.target", "match.knockout", "match.reset"),
        "extras": ("draws", "drawn", "several", "four_again", "opening", "revive", "packs", "hand_for_two"),
    }
    SMALL_PRINT = ("deck", "turns", "clock", "scoring", "match", "extras")
    # These values add nothing to plain matching and drawing.
    UNSAID: ClassVar[Mapping[str, object]] = {
        "jokers": 0,
        "refill": "shuffle",
        "calls.false_catch": "wait",
        "talk": "free",
        "scoring.bonus": "none",
        "match.target": None,
        "match.reset": "off",
        "scoring.mode": "winner",
        "scoring.round_to": 1,
        "packs": None,
        "hand_for_two": None,
        "draws": 1,
        "drawn": "may",
        "opening": "stays",
        "several": "never",
        "revive": "never",
    }

    def has_page(self, page: str) -> bool:
        return super().has_page(page) or split_card_page(page) is not None

    def page_name(self, page: str) -> str:
        of_card = split_card_page(page)
        return cards_name(self.style, GROUPS[of_card[0]]) if of_card else super().page_name(page)

    def page_of(self, key: str) -> str:
        if of_card := split_card_key(key):
            name, field = of_card
            return card_page(name, next(part for part in card_pages.PARTS if field in fields_on(name, part)))
        return super().page_of(key)

    def keys(self, page: str) -> list[Key]:
        if of_card := split_card_page(page):
            name, part = of_card
            idle = idle_fields(self.rules, name, self.rules.rule_for(name))
            return [key_for(name, field) for field in fields_on(name, part) if field not in idle]
        return super().keys(page)

    def line(self, page: str) -> str:
        if page != "cards":
            return super().line(page)
        has_usual_joker = self.rules.cards["X"] == STANDARD["X"]  # It needs no explaining.
        return lines(
            card_lines(self, (rank for rank in ranks_in_play(self.rules) if rank != "X" or not has_usual_joker))
        )

    def said_on(self, page: str, without: Collection[str] = ()) -> list[str]:
        """The calls' words are part of other statements, and the cards' points stand together."""
        values = [key.name for key in self.keys(page) if key.name.startswith(VALUE)]
        return [*super().said_on(page, (*values, *_CALL_WORDS)), ", ".join(map(self.stated, values))]

    def links(self) -> list[Row]:
        ranks = [self.link(card_page(rank), self.page_name(page)) for rank, page in NAMED_RANKS.items()]
        return [*rows(ranks, 4), *rows([self.link(page) for page in self.layout], 3)]

    def page(self, name: str, note: str = "") -> Screen:
        if of_card := split_card_page(name):
            return card_pages.page(self, *of_card, note)
        return card_pages.picker(self) if name == "cards" else super().page(name, note)

    def parts_on(self, page: str) -> Iterator[Part | None]:
        yield from super().parts_on(page)
        if values := [key.name for key in self.keys(page) if key.name.startswith(VALUE)]:
            forms = [names for form in _VALUE_FORMS if (names := [name for name in form if name in values])]
            yield Text(lines((self.style.words("setting-values"), small(", ".join(map(self.stated, values))))))
            yield row(*(Button(self._span(names), self.id("rules-ask", names[0])) for names in forms))

    def controls(self, key: Key) -> Iterator[Part | None]:
        value = self.rules.value_of(key.name)
        if key.name == "calls.word":
            yield row(Button(f"✎ {self.style.words('setting-calls-own-words')}", self.id("rules-ask", key.name)))
        elif isinstance(value, tuple):
            yield Text(small(self.key_name(key.name))) if value else None
            yield card_pages.cards_menu(self, key.name, value)
        elif not key.name.startswith((VALUE, "calls.last_word")):
            yield from super().controls(key)

    def form(self, name: str, *, title: str = "", together: Collection[str] = ()) -> Form:
        """A card's points share a form with its neighbours', and so do the calls' words."""
        together = next((form for form in (*_VALUE_FORMS, _CALL_WORDS) if name in form), ())
        return super().form(name, title=self.style.words("setting-values") * name.startswith(VALUE), together=together)

    def to_store(self, values: Mapping[str, object]) -> Mapping[str, object]:
        """A choice for a rank or a colour holds for all its cards, so their own entries for that field go."""
        of_cards = filter(None, map(split_card_key, values))
        narrower = (card_key(each, field) for name, field in of_cards for each in GROUPS if GROUPS[each] < GROUPS[name])
        return {**dict.fromkeys(narrower), **values}

    def _span(self, names: Sequence[str]) -> str:
        return " – ".join(self.key_name(name) for name in dict.fromkeys((names[0], names[-1])))
