import pytest

from engine.base.events import Refused
from engine.settings.presets import BUILT_IN
from storage import preferences, presets
from tests.storage.playing import CHANNEL, VENUE, dealt

SCHOOL, MAO = BUILT_IN["school"], BUILT_IN["mao"]


async def test_a_preset_is_added_replaced_renamed_and_deleted_in_its_own_server_alone(db):
    for venue in (VENUE, VENUE + 1):
        await presets.add(db, venue, "Oma's", SCHOOL)
    await presets.set_default(db, VENUE, "OMA'S")
    await presets.replace(db, VENUE, "oma's", MAO)
    await presets.rename(db, VENUE, "Oma's", "Friday")
    assert (await presets.of_server(db, VENUE), await presets.default_of(db, VENUE)) == ({"Friday": MAO}, "friday")
    await presets.delete(db, VENUE, "Friday")
    assert (await presets.of_server(db, VENUE), await presets.default_of(db, VENUE)) == ({}, None)
    assert await presets.of_server(db, VENUE + 1) == {"Oma's": SCHOOL}


async def test_a_name_that_is_taken_or_gone_and_one_preset_too_many_are_refused(db):
    for number in range(presets.MAX_PRESETS):
        await presets.add(db, VENUE, f"No {number}", SCHOOL)
    before = await presets.of_server(db, VENUE)
    for change in (
        presets.add(db, VENUE, "One more", MAO),
        presets.rename(db, VENUE, "No 1", "NO 2"),
        presets.rename(db, VENUE, "Gone", "New"),
        presets.replace(db, VENUE, "Gone", MAO),
    ):
        with pytest.raises(Refused, match="presets-changed"):
            await change
    assert await presets.of_server(db, VENUE) == before


async def test_a_new_default_outdates_what_a_channel_last_played(db, tables):
    await dealt(tables)
    assert not (await preferences.last_game(db, CHANNEL, "maumau")).before_default
    await presets.set_default(db, VENUE, "school")
    assert (await preferences.last_game(db, CHANNEL, "maumau")).before_default
    await presets.clear_default(db, VENUE)
    assert await presets.default_of(db, VENUE) is None
