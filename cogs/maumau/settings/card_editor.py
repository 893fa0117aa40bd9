"""The taps in the rules editor that only the pages for cards have."""

from cogs.core.base import action
from cogs.delivery.tap import Tap
from cogs.maumau.settings.card_pages import LINKS, linked_answers
from cogs.settings.editing import EditorCog, tapped_key
from engine.base.events import Refused
from engine.maumau.match import match_of
from engine.maumau.settings.card_keys import card_key
from engine.maumau.settings.card_rule import FIELDS, GROUPS


class CardEditor(EditorCog):
    @action("rules-cards")
    async def set_list(self, tap: Tap) -> None:
        if live := await self.editable(tap):
            key = tapped_key(tap, live)
            if not (key.many and key.name.startswith("cards.") and set(tap.values) <= GROUPS.keys()):
                raise Refused("unknown-button")
            await self.change(tap, live, key.name, {key.name: tuple(tap.values)})

    @action("rules-reset")
    async def reset(self, tap: Tap) -> None:
        if live := await self.editable(tap):
            keys = [tapped_key(tap, live, card_key(tap.arg(1), field)).name for field in FIELDS]
            await self.change(tap, live, keys[0], dict.fromkeys(keys))

    @action("rules-link")
    async def link(self, tap: Tap) -> None:
        if live := await self.editable(tap):
            key = tapped_key(tap, live, card_key(rank := tap.arg(1), "turn"))
            if rank not in LINKS:
                raise Refused("unknown-button")
            answers = linked_answers(match_of(live.table).rules, rank, on=tap.arg(2) == "True")
            await self.change(tap, live, key.name, answers)
