"""Mau-Mau's keys in words. The keys of all cards share their messages: `cards.10.turn` has `setting-card-turn`."""

from collections.abc import Collection

from cogs.settings.screens.wording import Wording
from cogs.ui.escape import one_line
from cogs.ui.style import Style
from engine.base.cards import RANKS, Card, in_order
from engine.maumau.settings.card_keys import split_card_key
from engine.maumau.settings.card_rule import GROUPS
from engine.maumau.settings.house_rules import Calls, HouseRules

VALUE = "scoring.values."

# The ranks that have a name in words, each with the ending of its message `page-…`.
NAMED_RANKS = {"7": "seven", "8": "eight", "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


class MauMauWording(Wording[HouseRules]):
    def key_name(self, key: str) -> str:
        if not key.startswith(VALUE):
            return super().key_name(key)
        sign = key.removeprefix(VALUE)
        return self.style.rank(RANKS[sign]) if sign in RANKS else self.style.words("joker")

    def statement(self, key: str, value: object, *, markdown: bool = True) -> str:
        if key.startswith(VALUE):
            return f"{self.key_name(key)}={value}"
        if isinstance(value, tuple):
            cards = ", ".join(cards_name(self.style, GROUPS[name]) for name in value)
            return cards and self._say(key, "list", cards=cards)
        return super().statement(key, value, markdown=markdown)

    def stated(self, key: str) -> str:
        """A match with neither a number of rounds nor a target is stated as one round."""
        if key == "match.rounds" and not (self.rules.match.rounds or self.rules.match.target):
            return self.statement(key, 1)
        if call := {"calls.word": "mau", "calls.last_word": "maumau"}.get(key):
            return call_words(self.style, self.rules.calls)[call]
        return super().stated(key)

    def message(self, key: str, *endings: object) -> str:
        of_card = split_card_key(key)
        return super().message(f"card.{of_card[1]}" if of_card else key, *endings)

    def placeholders(self, key: str, *, markdown: bool) -> dict[str, str]:
        """The table's own words for the calls, the pack's word for the jack, and who draws for a card."""
        style, of_card = self.style, split_card_key(key)
        return call_words(style, self.rules.calls, markdown=markdown) | {
            "jack": style.words("setting-word-jack", suits=style.suits),
            "target": self.rules.rule_for(of_card[0]).target if of_card else "",
        }


def cards_name(style: Style, cards: Collection[Card]) -> str:
    """Some cards of one rank: `J` for all four, or else `♥♦ J`."""
    first = min(cards)
    if len(cards) == 1:
        return style.card(first)
    signs = "".join(style.sign(card.suit) for card in in_order(cards) if card.suit)
    return style.rank(first.rank) if len(cards) == 4 else signs + style.rank(first.rank)


def call_words(style: Style, calls: Calls, *, markdown: bool = True) -> dict[str, str]:
    """The words of the two calls, under the names `mau` and `maumau`."""
    own = {"mau": calls.word, "maumau": calls.last_word or calls.word}
    shown = style.quote if markdown else one_line
    return {call: (word and shown(word)) or style.words(f"button-{call}") for call, word in own.items()}
