"""No-shows, leavers, lost threads, and a bot that fails at every step."""

import time
from collections import Counter
from datetime import UTC, datetime

import pytest

from storage.db.database import Unavailable
from tests.cogs.table.playing import DAY, HOUR, records
from tests.cogs.tournament.playing import NAMES, pinged
from tests.wording import shows


async def test_no_shows_are_out_after_five_minutes_and_the_others_play_or_walk_over(event, harness):
    await (await event.open(NAMES)).start()
    two, one, none = event.threads
    await event.turn_up(two, event.called_to(two)[:2])
    await event.turn_up(one, event.called_to(one)[2:])
    await harness.wait(295)
    with event.at(two):
        assert harness.table.phase == "lobby"
        await harness.wait(10)
        assert (harness.table.phase, harness.table.in_round) == ("playing", 2)
    walker = event.called_to(one)[2]
    assert shows(event.posts_in(one)[-1].text, "tournament-through", name=f"**{walker.name}**")
    assert shows(event.posts_in(none)[-1].text, "tournament-through", count=0)
    await event.win(two, winner := event.called_to(two)[1])
    assert set(event.called_to(event.threads[3])) == {winner, walker}
    assert set(await records(harness)) == {person.name for person in event.called_to(two)[:2]}


async def test_time_in_which_the_bot_was_down_puts_nobody_out(event, harness):
    await (await event.open()).start()
    harness.set_date(datetime.fromtimestamp(time.time() + HOUR, UTC))
    await harness.restart()
    await harness.wait(280)
    winner = await event.play(event.threads[0])
    await harness.wait(30)
    assert shows(event.board.text, "tournament-won", name=f"**{winner.name}**")


async def test_a_table_that_ended_just_before_a_kill_still_shows_its_end(event, harness):
    await (await event.open()).start()
    await event.turn_up(thread := event.threads[0])
    with event.at(thread):
        await harness.lay_out("9H", "AS", top="10H")
        harness.services.tables.watchers.clear()  # The move is saved, and nothing follows from it.
        harness.services.publisher.messages(harness.live).hands.clear()
        await (winner := event.called_to(thread)[0]).tap("♥ 9")
    assert not shows(event.posts_in(thread)[0].text, "last-round-won")
    await harness.restart()
    table, _, result = event.posts_in(thread)
    assert shows(table.text, "last-round-won", name=winner.name)
    assert shows(result.text, "tournament-through")


async def test_a_leaver_is_warned_and_a_removed_player_books_no_loss(event, harness):
    await (await event.open()).start()
    for thread in event.threads:
        await event.turn_up(thread)
    (leaver, stayer), (removed, rival) = map(event.called_to, event.threads)
    with event.at(event.threads[0]):
        await leaver.slash("leave")
        assert shows(leaver.told, "stake-for-good")
        await leaver.confirm()
    await event.remove(removed)
    with event.at(event.threads[1]):
        assert harness.table.players[0].ousted
        await harness.lay_out("9H", "AS", top="10H")
        await harness.wait(5)  # The stand-in goes out for them.
    assert set(event.called_to(event.threads[2])) == {stayer, rival}
    booked = await records(harness)
    assert (booked[leaver.name][0], booked[removed.name][0]) == (0, 1)


async def test_someone_who_leaves_between_stages_is_not_drawn_again(event):
    await (await event.open(NAMES)).start()
    leaver = await event.play(event.threads[0])
    await leaver.tap("button-leave", await event.panel(leaver))
    await leaver.confirm()
    others = {await event.play(thread) for thread in event.threads[1:]}
    assert set(event.called_to(event.threads[3])) == others


async def test_a_table_that_goes_quiet_gets_a_last_call_and_then_sends_nobody_on(event, harness):
    await (await event.open()).start()
    answered, deserted = event.threads
    for thread in event.threads:
        await event.turn_up(thread)
    await harness.wait(800)
    call = event.posts_in(answered)[-1]
    assert shows(call.text, "tournament-call-last")
    with event.at(answered):
        for person in event.called_to(answered):
            await person.tap("button-hand", call)
    await harness.wait(290)
    assert shows(event.posts_in(deserted)[-1].text, "tournament-through", count=0)
    with event.at(answered):
        await (winner := event.called_to(answered)[1]).slash("hand")
    await event.win(answered, winner)
    assert shows(event.board.text, "tournament-won", name=f"**{winner.name}**")


async def test_a_heat_whose_thread_is_deleted_goes_on_in_a_new_one_with_the_same_cards(event, harness):
    await (await event.open()).start()
    old = event.threads[0]
    await event.turn_up(old)
    people = event.called_to(old)
    with event.at(old):
        hands = harness.round.hands
    await event.delete(old)
    new = event.threads[-1]
    assert (new.name, event.called_to(new), new.mention in event.board.text) == (old.name, people, True)
    with event.at(new):
        call = next(seen for seen in harness.public if shows(seen.text, "tournament-call-moved"))
        await people[0].tap("button-hand", call)
        assert (harness.round.hands, harness.table.running, len(harness.public)) == (hands, True, 2)
    await event.win(new, people[0])
    assert shows(event.posts_in(new)[-1].text, "tournament-through", name=f"**{people[0].name}**")


async def test_a_thread_that_is_locked_before_the_deal_puts_nobody_out(event, harness):
    await (await event.open()).start()
    locked = event.threads[0]
    harness.env.inject_error("*", f"/channels/{locked.id}/*", status=403, code=160005, times=None)
    await harness.run(harness.env.bot.http.edit_channel(locked.id, locked=True))
    await event.settle()
    new = event.threads[2]
    assert event.called_to(new) == event.called_to(locked)
    winner = await event.play(new)
    assert shows(event.posts_in(new)[-1].text, "tournament-through", name=f"**{winner.name}**")


async def test_a_thread_that_is_deleted_again_and_again_is_given_up(event):
    await (await event.open()).start()
    kept = event.threads[0]
    for _ in range(4):
        await event.delete(event.threads[-1])
    assert [thread.id for thread in event.threads] == [kept.id]
    winner = await event.play(kept)
    assert shows(event.board.text, "tournament-won", name=f"**{winner.name}**")


async def test_calling_off_ends_the_tables_and_books_no_running_round(event, harness):
    await (await event.open()).start()
    await event.turn_up(event.threads[0])
    await event.organiser.tap("button-call-off", await event.panel(event.organiser))
    await event.organiser.confirm()
    await event.settle()
    for place in (event.channel, *event.threads):
        assert shows(event.posts_in(place)[-1].text, "tournament-called-off")
    assert pinged(harness)[-1] == set(event.people)
    assert await harness.run(harness.services.tables.awake()) == []
    assert not any(rounds for _, rounds, _ in (await records(harness)).values())
    assert not await event.is_stored()


async def test_a_deleted_channel_ends_its_tournament(event, harness):
    await (await event.open()).start()
    await event.delete(event.channel)
    assert (await event.is_stored(), await harness.run(harness.services.tables.awake())) == (False, [])


@pytest.mark.parametrize("mended", [True, False])
async def test_without_the_right_to_open_threads_it_says_so_and_waits_for_a_day(event, harness, mended):
    await event.open()
    harness.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await event.start()
    await harness.wait(15)
    assert shows(event.board.text, "tournament-stuck")
    if mended:
        harness.env.backend.faults.clear()
    harness.set_date(datetime.fromtimestamp(time.time() + (HOUR if mended else DAY), UTC))
    await harness.wait(65)
    assert not shows(event.board.text, "tournament-stuck")
    assert (len(event.threads), shows(event.board.text, "tournament-no-threads")) == (
        (2, False) if mended else (0, True)
    )


@pytest.mark.parametrize(("database_kind", "is_saved"), [("sqlite", False), ("sqlite", True), ("postgresql", False)])
async def test_every_thread_and_post_comes_once_although_each_step_first_fails(event, harness, monkeypatch, is_saved):
    """As after a kill, the bot does not know whether the write was saved, or what Discord has made before it."""
    await event.open()
    db, tries = harness.services.db, Counter()
    write = db.write

    async def fails_first(*statements):
        sql, values, _ = statements[0] if statements else ("", (), False)
        step = values[-2:] if "made = ?" in sql else values[-1] if sql.startswith("UPDATE tournaments") else None
        tries[step] += 1
        if step is None or tries[step] > 1 or is_saved:
            await write(*statements)
        if step is not None and tries[step] == 1:
            raise Unavailable("cut off")

    monkeypatch.setattr(db, "write", fails_first)
    await event.organiser.tap("button-start", event.board)
    if not is_saved:
        await event.organiser.tap("button-start", event.board)
    for place in range(3):
        await event.until(lambda: event.threads[place:] and len(event.posts_in(event.threads[place])) > 1)  # noqa: B023
        await event.play(event.threads[place])
    await harness.wait(900)
    assert not await event.is_stored()
    assert len(tries) > 20
    assert [len(event.posts_in(thread)) for thread in event.threads] == [3, 3, 3]  # The table, the call and the result.
    assert [shows(seen.text, "tournament-won") for seen in event.posts] == [True, True]
