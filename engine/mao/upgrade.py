"""Converts the rounds of Mao and the computers' notes that an earlier release stored."""

from pydantic import TypeAdapter

from engine.base.stored import Json
from engine.mao.round.heard import placed
from engine.mao.round.state import Heard


def upgrade_round(round: Json) -> Json:
    """A round of format 1 or 2, with its rules in place, as `MaoRound` reads it today."""
    unsaid = round["win"][5] if round["win"] else ()
    for owed in (*round["owed"], *round.get("missed", ()), *unsaid):  # Format 1 has no "missed".
        owed[3] = upgrade_wanted(owed[3])
    return round | {"heard": upgrade_heard(round["heard"])}


def upgrade_heard(heard: Json) -> Json:
    """The words that an evening of format 1 or 2 carries from round to round, as `Heard` reads them today."""
    adapter = TypeAdapter(Heard)  # Format 1 gave the phrases no places among the buttons.
    return adapter.dump_python(placed(adapter.validate_python(heard)), mode="json")


def upgrade_memory(memory: Json) -> Json:
    """A memory of format 1 or 2, as `ComputerMemory` reads it today."""
    for due in memory["round"]["dues"] if memory["round"] else ():
        due[2] = upgrade_wanted(due[2])
    return memory


def upgrade_wanted(wanted: Json) -> Json:
    """A choice stays as it is. A phrase was listed in English, German and Swedish, and then came its alternatives."""
    if isinstance(wanted, str):
        return wanted
    english, german, swedish, *others = wanted
    return [english, [[code, text] for code, text in (("de", german), ("sv", swedish)) if text != english], others]
