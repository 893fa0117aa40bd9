"""How a match of Mau-Mau is stored."""

from functools import lru_cache
from typing import ClassVar

from engine.base.stored import Fields, Json, StoredForm
from engine.maumau.match import Match
from engine.maumau.round.record import write_record
from engine.maumau.round.state import MauMauRound
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.keys import flatten


class StoredMatch(StoredForm):
    RULES: ClassVar[Fields] = {"rules": True, "round": {"rules": True}}

    def share(self, game: Match) -> None:
        game.rules = _shared(game.rules)
        if game.round:
            game.round.rules = _shared(game.round.rules)

    def opening(self, name: str, round: MauMauRound, dealer: int) -> str:
        return write_record(name, round, dealer, ())

    def upgrade(self, table: Json, format: int) -> None:
        for holder in filter(None, (table["game"], table["game"]["round"])):
            holder["rules"] = self.upgrade_settings(holder["rules"])

    def upgrade_settings(self, rules: Json) -> Json:
        """Formats 1 and 2 hold the short keys, such as `seven.draw`, and format 2 has `cards` on top of those."""
        values = {key: value for key, value in flatten(rules) if key != "cards"}
        return HouseRules().with_values(values).model_dump(mode="json")


@lru_cache(maxsize=256)
def _shared(rules: HouseRules) -> HouseRules:
    """The first of all equal rules, so that tables share one copy and what has been worked out from it."""
    return rules
