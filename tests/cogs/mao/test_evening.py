import logging

import pytest

from engine.base.events import Refused
from engine.settings.presets import changed
from engine.table.settings import SetSettings
from tests.cogs.mao.editing import told
from tests.cogs.mao.playing import BENEATH, failure_to_say, lay, more, played, say, sit_at_mao
from tests.cogs.maumau.playing import cards_on
from tests.wording import Verbatim, msg, shows, suit

FETCH = 'when the card is a 9, say "fetch"'


async def win_round(harness, winner, others=1):
    await harness.lay_out("2H", *["3C 4C"] * others, top="10H")
    await lay(winner, "♥ 2", "Mao")
    await harness.wait(31)
    assert shows(harness.board, "round-won", name=winner.name)


async def test_a_winner_has_three_minutes_to_add_a_rule_and_a_latecomer_plays_the_next_round(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    cy = harness.person("Cy")
    await cy.tap_table("button-join")
    assert shows(cy.hand, "watching-until-dealt")
    await win_round(harness, ann)
    assert ann.hand.has("button-add-rule")
    assert not bo.hand.has("button-add-rule")
    for person in (ann, bo):
        await person.tap("button-next-round")
    await harness.wait(150)
    assert harness.table.phase == "between"
    await harness.wait(31)
    assert (harness.table.dealer, len(cards_on(cy.hand))) == (0, 7)


async def test_notes_show_the_public_record_by_rank_suit_or_player(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[FETCH], delay="off")
    await harness.lay_out("9H 9D 3C 4C", "2H 9C 5D 6D", top="10H")
    await lay(ann, "♥ 9", "fetch")
    await lay(bo, "♣ 9")
    await lay(ann, "♣ 3")
    await harness.wait(26)
    await bo.tap("button-more")
    await bo.tap("button-notes")
    cards = played("♥ 9", "Ann", "fetch") + "\n" + played("♣ 9", "Bo")
    assert shows(bo.told, cards + BENEATH + "🟥 " + failure_to_say("fetch"))
    await bo.choose(Verbatim("9"), on=bo.private[-1])
    assert (shows(bo.told, "♥ 9 → " + played("♣ 9", "Bo")), shows(bo.told, played("♣ 3", "Ann"))) == (True, False)
    await bo.choose(suit("C"), on=bo.private[-1])
    assert (shows(bo.told, played("♥ 9", "Ann")), shows(bo.told, played("♣ 9", "Bo"))) == (False, True)
    await bo.choose(Verbatim("Ann"), on=bo.private[-1])
    assert shows(bo.told, "notes-empty")


async def test_notes_page_back_through_a_long_round(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await harness.lay_out("9H 3C 4C", "2H 9C 5D", top="10H")
    await lay(ann, "♥ 9")
    for person in (bo, ann) * 6:
        await lay(person, "button-take")
    await more(ann, "button-notes")
    assert "♥ 9" not in ann.told
    await ann.tap("button-older", on=ann.private[-1])
    assert shows(ann.told, played("♥ 9", "Ann"))
    assert not ann.private[-1].allows("button-older")


async def test_a_majority_strikes_a_rule_from_the_next_round_and_only_a_moderator_reads_it(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=[FETCH, "!No smiling"])
    moderator = harness.person("Mo", moderator=True)
    for person, reads in ((bo, False), (moderator, True)):
        await person.tap_table("button-hand")
        await person.tap("button-more")
        await person.tap("button-strike")
        await person.choose(msg("rule-number", number=2), on=person.private[-1])
        assert ("No smiling" in person.told) == reads
    await moderator.tap("button-strike-now", on=moderator.private[-1])
    for person, answer in ((bo, msg("vote-counted", votes=1, needed=2)), (cy, msg("mao-struck", number=1))):
        await person.tap_table("button-hand")
        await person.tap("button-more")
        await person.tap("button-strike")
        await person.choose(msg("rule-number", number=1), on=person.private[-1])
        await person.tap("button-strike-vote", on=person.private[-1])
        assert shows(person.told, answer)
    assert [each.number for each in harness.round.rules if each.number > 0] == [1, 2]
    await win_round(harness, ann, others=2)
    await ann.tap("button-next-round")
    await harness.wait(215)
    assert [each.number for each in harness.round.rules if each.number > 0] == []


async def test_an_evening_is_put_away_with_its_secrets_and_resumed(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    before = harness.round
    await ann.slash("stop")
    await ann.tap("button-put-away")
    await harness.wait(86_400)
    await harness.restart()
    await bo.slash("start")
    await bo.slash("stop")
    await harness.person("Cy").slash("resume")
    assert shows(harness.public[0], "table-put-away")
    await bo.slash("resume")
    assert harness.round == before
    assert len(cards_on(bo.hand)) == 7
    assert "fetch" not in str(harness.sent)


async def test_an_evening_that_rests_is_put_away_by_a_new_table(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    await harness.wait(900)
    assert shows(harness.board, "table-resting")
    cy = harness.person("Cy")
    await cy.slash("start")
    await ann.slash("resume")
    assert shows(ann.told, "refused-channel-taken")
    await cy.slash("stop")
    await ann.slash("resume")
    assert shows(harness.board, "secret-rules", count=1)


async def test_the_reveal_needs_a_majority_and_tells_every_rule(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=[FETCH, "!No *smiling*"])
    await harness.lay_out("2H 3C 4C", "9H 4C 5D", "KD QD JD", top="10H")
    await lay(ann, "♥ 2", "a private remark")
    await lay(bo, "♥ 9")
    await harness.wait(11)
    await bo.leave()
    await ann.slash("stop")
    await ann.tap("button-end")
    await ann.send(ann.hand, f"1:{harness.table.id}:reveal:0")
    assert "fetch" not in str(harness.sent)
    await cy.slash("stop")
    await cy.tap("button-end")
    first = msg("reveal-rule", number=1, author="Ann", rule=told(FETCH))
    second = msg("reveal-rule", number=2, author="Ann", rule="No \\*smiling\\*")
    assert shows(harness.board, first + "\n-# " + msg("reveal-broken", count=1, name="Bo"))
    assert shows(harness.board, second + "\n-# " + msg("reveal-honour"))
    await bo.tap_table("button-base-rules")
    assert shows(bo.told, "base-seven")
    kept = [await harness.services.db.read(f"SELECT * FROM {name}") for name in ("tables", "moves", "rounds")]
    assert "private remark" not in str(kept)


async def test_the_rules_cannot_be_turned_to_dictator_to_read_the_secrets(harness):

    ann, _ = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    await win_round(harness, ann)
    with pytest.raises(Refused, match="evening-running"):
        await harness.services.tables.apply(
            harness.live, SetSettings(ann.id, changed(harness.table.game.rules, {"variant": "dictator"}))
        )


@pytest.mark.parametrize("referee", ["on_appeal", "helps", "never"])
async def test_tables_that_differ_in_a_secret_rule_send_the_same_until_a_penalty(open_harness, caplog, referee):
    async def course(secret):
        harness = await open_harness()
        caplog.clear()
        ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", referee=referee, secrets=[secret], delay="off")
        seen = []

        async def note():
            shown = [each.components for each in (*harness.public, *bo.private, *cy.private)]
            authors = harness.services.publisher.messages(harness.live).hands[ann.id].token.interaction.token
            seen.append(
                (shown, [(each.method, each.json) for each in harness.env.http_requests if authors not in each.path])
            )

        await harness.lay_out("2H 3C 4C", "9H 4C 5D 9S", "9D QD JD", top="10H")
        for step in (
            lambda: lay(ann, "♥ 2"),
            lambda: lay(bo, "♥ 9"),
            lambda: lay(cy, "♦ 9", "" if referee == "helps" else "fetch"),
            lambda: cy.tap("button-penalty"),
            lambda: cy.tap("button-back"),
            lambda: say(bo, "hello"),
            *[lambda: harness.wait(5)] * 7,
            lambda: bo.tap("button-more"),
            lambda: bo.tap("button-notes"),
        ):
            await step()
            await note()
        nudged = ann.hand.has("button-nudge")
        return seen, [record.getMessage() for record in caplog.records], nudged

    caplog.set_level(logging.INFO, "maumau")
    broken, unbroken = await course(FETCH), await course('when the card is a 6, say "other"')
    assert broken[:2] == unbroken[:2]
    assert (broken[2], unbroken[2]) == (True, False)
