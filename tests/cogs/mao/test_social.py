"""Rules about people, played through the cogs."""

from tests.cogs.mao.playing import fines, knowing, lay, more, say, sit_at_mao
from tests.wording import Verbatim, msg, quoted, shows

HANDS = "6H 2H 9H QH 3C", "5H 6C 10H QH 4C", "KH 2H 3H 4H 5C", "3H 4H 9H 10H 6D"
SLAP = 'when the card is a 6, the last to make the gesture "slap" draws 2'
PICK = "when the card is a 2, a player of your choice draws 2"
SLAPS = Verbatim("*slaps*")


async def four_people(harness, *secrets, **options):
    people = await sit_at_mao(harness, "Ann", "Bo", "Cy", "Dan", secrets=secrets, talking="free", **options)
    await harness.lay_out(*HANDS, top="7H")
    await harness.wait(1.1)
    return people


def counts(harness):
    return [len(hand) for hand in harness.round.hands]


async def slap(person):
    await person.tap("button-say")
    await person.tap(SLAPS)


async def test_a_gesture_is_learnt_from_a_penalty_tapped_and_shown_as_a_deed(harness):
    ann, bo, *_ = await four_people(harness, 'when the card is a 6, make the gesture "knock"', referee="always")
    await lay(ann, "♥ 6")
    await harness.wait(6)
    assert shows(ann.hand, "fault-gesture", words="*knocks*")
    await bo.tap("♣ 6")
    await bo.tap(Verbatim("*knocks*"))
    await harness.wait(10)
    assert shows(harness.board, msg("strip-play", card="♣ 6", name="Bo") + " *knocks*") and len(fines(harness)) == 1
    await more(bo, "button-notes")
    assert shows(bo.hand, msg("strip-play", card="♣ 6", name="Bo") + " *knocks*")


async def test_a_deed_that_someone_types_stays_text(harness):
    ann, *_ = await four_people(harness)
    await lay(ann, "♥ 9", "hi, *@everyone [a](b)*")
    assert shows(harness.board, quoted("hi") + " *@\u200beveryone \\[a\\](b)*")


async def test_the_slowest_in_a_race_draws_whether_the_others_tap_or_type(harness):
    ann, bo, cy, dan = await four_people(harness, SLAP)
    await knowing(harness, "*slaps*")
    await lay(ann, "♥ 6")
    assert not any(each.hand.has(SLAPS) for each in (bo, cy, dan))
    await slap(bo)
    await harness.wait(2)
    await cy.say("slap")
    await harness.wait(0.8)
    await slap(dan)
    assert counts(harness) == [4, 5, 5, 5]  # Cy and Dan tie.

    await harness.wait(6)
    await lay(bo, "♣ 6")
    await slap(ann)
    await slap(dan)
    await harness.wait(1.5)
    await cy.say("slap")
    assert counts(harness) == [4, 4, 7, 5]
    assert all(shows(each, "mao-race-last", names="Cy", words=SLAPS) for each in (harness.board, cy.hand))


async def test_a_race_is_timed_from_the_earlier_of_board_and_hand(harness):
    ann, bo, _, dan = await four_people(harness, SLAP)
    await knowing(harness, "*slaps*")
    await ann.tap("♥ 6")
    messages = harness.services.publisher.messages_at(harness.table.id)
    await harness.wait(3)
    for late in (messages.board, messages.hands[dan.id]):  # As if Discord had taken these edits 2.5 seconds later.
        version, time = late.arrivals[-1]
        late.arrivals = (*late.arrivals[:-1], (version, time + 2.5))
    await slap(bo)
    await slap(dan)
    assert [round(seconds, 1) for _, seconds in harness.round.races[0].times] == [3, 0.5]


async def test_a_pick_is_learnt_and_then_takes_one_button_in_every_drawer(harness):
    ann, bo, cy, dan = await four_people(harness, PICK, referee="always")
    await ann.tap("♥ 2")
    assert not ann.hand.has("button-pick-player")
    await harness.wait(6)
    await lay(bo, "♥ 5")
    assert shows(ann.hand, "fault-name-player") and bo.hand.has("button-pick-player")
    await cy.tap("♥ 2")
    await cy.tap("button-pick-player")
    await cy.tap("button-back")
    await cy.tap("button-pick-player")
    assert cy.hand.has(*map(Verbatim, ("Ann", "Bo", "Dan"))) and not cy.hand.has(Verbatim("Cy"))
    await harness.wait(7)  # Choosing prolongs the grace.
    await cy.tap(Verbatim("Dan"))
    assert counts(harness) == [5, 4, 4, 7] and cy.hand.has("button-pick-player")
    await harness.wait(10)
    assert len(fines(harness)) == 1 and not any(each.hand.has("button-pick-player") for each in (ann, bo, cy, dan))


async def test_a_mention_picks_a_player(harness):
    ann, *_, dan = await four_people(harness, PICK, referee="always")
    await lay(ann, "♥ 2")
    await ann.say(f"<@{dan.id}>")
    assert counts(harness) == [4, 5, 5, 7] and str(dan.id) not in harness.board.text


async def test_with_two_players_the_button_names_the_other(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[PICK])
    await harness.lay_out("2H 3C 4C", "2D 4C 5D", top="10H")
    await lay(ann, "♥ 2", "Bo")
    await bo.tap("♦ 2")
    await bo.tap("button-pick-player")
    assert counts(harness) == [4, 4]


async def test_at_a_full_table_the_players_are_a_menu(harness):
    names = [f"Player-{letter * 9}" for letter in "abcdefghijkl"]
    first, *_ = await sit_at_mao(harness, *names, secrets=[PICK])
    await harness.lay_out("2H 2D 3C 4C 5C 6C 9C 10C QC KC 3D 4D 5D 6D 9D 10D", *["2D 4C 5D"] * 11, top="10H")

    def teach(table):
        table.game.round = round = table.game.round.copy()
        round.heard = round.heard._replace(players=True, suits=True)

    await harness.edit_table(teach)
    await first.tap("♥ 2")
    await first.tap("button-pick-player")
    await first.choose(Verbatim(first.hand.menus[0]["options"][-1]["label"]))
    assert counts(harness)[-1] == 5


async def test_forbidden_talk_in_the_channel_is_named_by_its_penalty(harness):
    ann, bo, cy, _ = await four_people(harness, "nobody may ask questions")
    await bo.say("nice cards")
    await cy.say("whose turn is it?")
    await harness.wait(20)
    assert not bo.hand.has(msg("button-nudge", name="Cy", number=1))
    await ann.tap(msg("button-nudge", name="Cy", number=1))
    assert fines(harness) == [(2, "ban-questions", "")] and shows(cy.hand, "fault-ban-questions")


async def test_a_new_answer_gets_no_button_and_its_author_may_reject_it_with_one_tap(harness):
    ann, bo, cy, _ = await four_people(harness, 'when the card is a heart, name a new "dog"', referee="always")
    await lay(ann, "♥ 9", "poodle")
    await lay(bo, "♥ 5", "poodle")
    await lay(cy, "♥ K", "goldfish")
    assert not cy.hand.has(quoted("poodle"))
    await ann.tap(msg("button-judge", name="Cy", number=1))
    await harness.wait(15)
    assert sorted(fines(harness)) == [(1, "repeat", "dog"), (2, "honour", "")] and not cy.hand.has("button-appeal")


async def test_an_honour_task_for_several_asks_who_and_shows_only_on_its_authors_hand(harness):
    ann, bo, cy, dan = await four_people(harness, 'when the card is a 9, everyone has the honour task "sing"')
    await lay(ann, "♥ 9")
    several = msg("button-judge-several", number=1)
    assert not any(each.has(several) or "sing" in each.text for each in (bo.hand, cy.hand, dan.hand, harness.board))
    await ann.tap(several)
    await ann.tap(Verbatim("Dan"))
    await harness.wait(6)
    assert fines(harness) == [(3, "honour", "")] and "sing" not in dan.hand.text


async def test_forgetting_an_author_or_a_player_leaves_none_of_their_words(harness):
    rules = 'when the card is a 6, the last to say "zebrafish" draws 1', 'when the card is a heart, name a new "okapi"'
    ann, bo, cy, dan = await four_people(harness, *rules, 'nobody may say "quagga"', PICK, referee="always")
    await lay(ann, "♥ 6", "wombat")
    await bo.say("quagga")
    await harness.wait(20)
    await lay(bo, "♥ 5")
    await harness.wait(10)
    await cy.tap("♥ 2")
    await say(cy, "Ann")
    await ann.slash("forget")
    await ann.confirm()
    stored = repr([vars(harness.round), *harness.table.log, *harness.round.strip])
    assert not [word for word in ("zebrafish", "okapi", "quagga", "wombat", "Ann") if word in stored]
    await harness.wait(20)
    await lay(dan, "♥ 3")
    assert harness.round.top == "3H"
