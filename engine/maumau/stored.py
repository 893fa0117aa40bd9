"""How a match of Mau-Mau is stored."""

from engine.base.stored import Json, StoredForm
from engine.maumau.settings.upgrade import upgrade_rules


class StoredMatch(StoredForm):
    def upgrade(self, table: Json, format: int) -> None:
        for holder in filter(None, (table["game"], table["game"]["round"])):
            holder["rules"] = upgrade_rules(holder["rules"])

    def upgrade_settings(self, rules: Json) -> Json:
        return upgrade_rules(rules)
