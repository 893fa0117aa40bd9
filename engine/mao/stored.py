"""How an evening of Mao is stored."""

import json
import zlib
from base64 import b64decode, b64encode

from engine.base.stored import Json, StoredForm
from engine.mao.players.upgrade import upgrade_memory
from engine.mao.round.upgrade import upgrade_heard, upgrade_round


class StoredEvening(StoredForm):
    def upgrade(self, table: Json, format: int) -> None:
        evening = table["game"]
        if format == 2:  # It kept the rules compressed, beside the rest.
            evening["own_base"], secrets, in_round = _unpacked(table["packed_rules"])
            for secret, rule in zip(evening["secrets"], secrets, strict=True):
                secret["rule"] = rule
            for in_force, rule in zip(evening["round"]["rules"] if evening["round"] else (), in_round, strict=True):
                in_force[1] = rule
        evening["round"] = evening["round"] and upgrade_round(evening["round"])
        evening["heard"] = upgrade_heard(evening["heard"], table["language"])

    def upgrade_notes(self, notes: str) -> str:
        return b64encode(zlib.compress(json.dumps(upgrade_memory(_unpacked(notes))).encode())).decode()


def _unpacked(text: str) -> Json:
    return json.loads(zlib.decompress(b64decode(text)))
