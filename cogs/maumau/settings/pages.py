"""Mau-Mau's pages in the rules editor."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar

from cogs.maumau.settings.card_pages import CardPages, card_page
from cogs.maumau.settings.card_rules import card_lines, ranks_in_play
from cogs.maumau.settings.wording import NAMED_RANKS, VALUE
from cogs.ui.components import Button, Form, Part, Row, Text, lines, row, rows, small
from engine.settings.keys import Key

_CALL_WORDS = ("calls.word", "calls.last_word")
# Discord allows five fields in a form.
_VALUE_FORMS = tuple(tuple(VALUE + sign for sign in signs.split()) for signs in ("2 3 4 5 6", "7 8 9 10", "J Q K A X"))


class MauMauPages(CardPages):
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
    SHARED_FORMS = (*_VALUE_FORMS, _CALL_WORDS)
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

    def line(self, page: str) -> str:
        if page != "cards":
            return super().line(page)
        # The usual joker needs no explaining.
        ranks = (rank for rank in ranks_in_play(self.rules) if rank != "X" or self.has_own_rules(rank))
        return lines(card_lines(self, ranks))

    def said_on(self, page: str, without: Collection[str] = ()) -> list[str]:
        """The calls' words are part of other statements, and the cards' points stand together."""
        values = [key.name for key in self.keys(page) if key.name.startswith(VALUE)]
        return [*super().said_on(page, (*values, *_CALL_WORDS)), ", ".join(map(self.stated, values))]

    def links(self) -> list[Row]:
        ranks = [self.link(card_page(rank), self.page_name(page)) for rank, page in NAMED_RANKS.items()]
        return [*rows(ranks, 4), *rows([self.link(page) for page in self.layout], 3)]

    def parts_on(self, page: str) -> Iterator[Part | None]:
        yield from super().parts_on(page)
        if values := [key.name for key in self.keys(page) if key.name.startswith(VALUE)]:
            forms = [names for form in _VALUE_FORMS if (names := [name for name in form if name in values])]
            yield Text(lines((self.style.words("setting-values"), small(", ".join(map(self.stated, values))))))
            yield row(*(Button(self._span(names), self.id("rules-ask", names[0])) for names in forms))

    def controls(self, key: Key) -> Iterator[Part | None]:
        if key.name == "calls.word":
            yield row(Button(f"✎ {self.style.words('setting-calls-own-words')}", self.id("rules-ask", key.name)))
        elif not key.name.startswith((VALUE, "calls.last_word")):
            yield from super().controls(key)

    def form(self, name: str) -> Form:
        form = super().form(name)
        return form._replace(title=self.style.words("setting-values")) if name.startswith(VALUE) else form

    def _span(self, names: Sequence[str]) -> str:
        return " – ".join(self.key_name(name) for name in dict.fromkeys((names[0], names[-1])))
