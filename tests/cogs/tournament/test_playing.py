"""From the sign-up to the winner."""

from tests.cogs.mao.playing import say
from tests.cogs.maumau.playing import play_round
from tests.cogs.puzzle.playing import alt_texts
from tests.cogs.table.playing import DAY, forget, go_out, next_round, records
from tests.cogs.tournament.playing import NAMES, pinged
from tests.storage.contents import all_tallies, contents
from tests.wording import Verbatim, shows


async def test_nine_people_play_three_heats_and_a_final_and_one_message_follows_them(event, harness):
    await event.open(NAMES)
    assert shows(event.board.text, "tournament-entrants", count=9)
    first = event.board.id
    await event.start()
    heats = event.threads
    assert [thread.name for thread in heats] == [f"Mau-Mau · Heat {number}" for number in (1, 2, 3)]
    assert sorted(person.name for thread in heats for person in event.called_to(thread)) == list(NAMES)
    assert pinged(harness) == [{person.id for person in event.called_to(thread)} for thread in heats]
    assert [len(event.called_to(thread)) for thread in heats] == [3, 3, 3]

    winners = [await event.play(thread) for thread in heats[:2]]
    assert shows(event.board.text, "tournament-stage", stage="heat", done=2, count=3)
    assert shows(event.posts_in(heats[0])[-1].text, "tournament-through", name=f"**{winners[0].name}**", count=1)
    assert shows((await event.panel(winners[0])).text, "tournament-waits")
    assert shows((await event.panel(event.called_to(heats[0])[1])).text, "tournament-out")
    assert shows((await event.panel(event.called_to(heats[2])[1])).text, "tournament-plays-in", thread=heats[2].mention)
    winners.append(await event.play(heats[2]))

    final = event.threads[3]
    assert (final.name, set(event.called_to(final))) == ("Mau-Mau · Final", set(winners))
    assert all(winner.name in alt_texts(event.board)[0] for winner in winners)
    champion = await event.play(final)
    board, news = event.posts
    assert (board.id, board.buttons, len(board.attachments)) == (first, [], 1)
    assert shows(board.text, "tournament-won", name=f"**{champion.name}**")
    assert shows(news.text, "tournament-won", name=f"<@{champion.id}>")
    assert pinged(harness)[-1] == {champion.id}
    assert (await records(harness))[champion.name] == (2, 2, 1)
    assert not await event.is_stored()


async def test_a_heat_is_played_card_by_card_like_any_table(event, harness):
    await (await event.open()).start()
    thread = event.threads[0]
    await event.turn_up(thread)
    with event.at(thread):
        live, people = harness.live, event.called_to(thread)
        await play_round(harness, people)
    winner = live.table.players[live.table.last_winner]
    assert shows(event.posts_in(thread)[-1].text, "tournament-through", name=f"**{winner.name}**")


async def test_from_two_full_heats_two_go_on_and_the_lighter_hand_settles_second_place(event, harness):
    await (await event.open(NAMES[:8])).start()
    thread = event.threads[0]
    await event.turn_up(thread)
    first, _, third, _ = event.called_to(thread)
    with event.at(thread):
        await harness.lay_out("9H", "AS KS", "7S", "AC", top="10H")
        await first.tap("♥ 9")
    told = event.posts_in(thread)[-1].text
    assert shows(told, "tournament-through", name=f"**{first.name}, {third.name}**", count=2)
    assert shows(told, "tournament-by-cards")


async def test_a_final_that_is_tied_in_points_and_cards_leads_to_a_play_off(event, harness):
    await (await event.open(preset="long")).start()

    async def play(thread, *winners):
        await event.turn_up(thread)
        people = event.called_to(thread)
        with event.at(thread):
            await go_out(harness, people[winners[0]])
            await next_round(*people)
        await event.win(thread, people[winners[1]])
        return people

    for thread in event.threads:
        await play(thread, 0, 0)
    finalists = await play(event.threads[2], 0, 1)
    assert shows(event.posts_in(event.threads[2])[-1].text, "tournament-tied")
    play_off = event.threads[3]
    assert (play_off.name, set(event.called_to(play_off))) == ("Mau-Mau · Play-off", set(finalists))
    _, winner = await play(play_off, 1, 1)
    assert shows(event.board.text, "tournament-won", name=f"**{winner.name}**")
    tallies = await harness.run(all_tallies(harness.services.db, harness.guild.id))
    assert next(each.matches for each in tallies if each.name == winner.name) == 3


async def test_a_heat_of_mao_lasts_three_rounds(event, harness):
    await (await event.open(preset="open")).start()
    thread = event.threads[0]
    await event.turn_up(thread)
    people = event.called_to(thread)
    with event.at(thread):
        for played, winner in enumerate((people[1], people[0], people[1]), 1):
            await go_out(harness, winner)
            await say(winner, "Mao")
            await harness.wait(31)
            if played < 3:
                assert shows(harness.board.text, "rounds-to-play", played=played, rounds=3)
                await harness.wait(200)  # The winner adds no rule.
                await next_round(*people)
    texts = [seen.text for seen in event.posts_in(thread)]
    assert sum(shows(text, "reveal-title") for text in texts) == 1
    assert any(shows(text, "tournament-through", name=f"**{people[1].name}**") for text in texts)


async def test_by_post_the_cards_are_dealt_at_once_and_nobody_is_out_after_minutes(event, harness):
    await (await event.open(preset="slow")).start()
    thread = event.threads[0]
    calls = [seen for seen in event.posts_in(thread) if seen.text.startswith("<@")]
    assert shows(calls[0].text, "tournament-call-dealt")
    await harness.wait(DAY / 24)
    with event.at(thread):
        ann = event.called_to(thread)[0]
        await ann.tap("button-hand", calls[0])
        assert (harness.table.phase, len(harness.table.staying()), ann.hand.allows("button-draw")) == (
            "playing",
            2,
            True,
        )


async def test_a_heats_table_offers_no_way_to_change_its_seats_and_refuses_all(event, harness):
    await (await event.open()).start()
    thread, stranger = event.threads[0], harness.person("Mod", moderator=True)
    host, guest = event.called_to(thread)
    await event.turn_up(thread, [host])
    with event.at(thread):
        assert f"✅ **{host.name}**\n⏳ **{guest.name}**" in harness.board.text
        await host.tap("button-more")
        panel, table = host.hand, harness.table
        assert not any(map(panel.has, ("button-stop", "button-invite", "button-computer", "button-pause")))
        assert len(panel.menus) == 1  # For the language.
        for person, action in (
            (stranger, "join"),
            (stranger, "stop"),
            (stranger, f"vote-out:{guest.id}"),
            (stranger, "put-away"),
            (host, "computer"),
            (host, "stop"),
            (host, "pause"),
            (host, "rules-home"),
        ):
            await person.send(harness.board, f"1:{table.id}:{action}")
            assert shows(person.told, "refused-seats-closed"), action
        await stranger.slash("start")
        assert (harness.table.players, harness.table.phase) == (table.players, "lobby")


async def test_forgetting_takes_a_person_out_of_the_bracket_and_out_of_the_database(event, harness):
    await (await event.open(("Quirinus", *NAMES[:5]))).start()
    quirinus = next(iter(event.people.values()))
    thread = next(thread for thread in event.threads if quirinus in event.called_to(thread))
    await event.turn_up(thread)
    for person in (quirinus, event.organiser):
        await forget(person)
    await event.settle()
    stored = repr(await contents(harness.settings.storage.url))
    assert not any(trace in stored for trace in ("Quirinus", str(quirinus.id), str(event.organiser.id)))
    assert "Quirinus" not in alt_texts(event.board)[0]
    winner = next(person for person in event.called_to(thread) if person is not quirinus)
    await event.win(thread, winner)
    assert shows(event.posts_in(thread)[-1].text, "tournament-through", name=f"**{winner.name}**")


async def test_names_stay_text_and_the_rules_can_be_read_before_joining(event, harness):
    await event.open(("**@everyone**", "<@1>"))
    assert "\\*\\*@\u200beveryone" in event.board.text
    assert "<@1>" not in event.board.text
    await event.organiser.tap("button-rules", await event.panel(event.organiser))
    assert shows(event.organiser.told, "rules-preset", name=Verbatim("quick"))
