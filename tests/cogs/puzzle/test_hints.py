from cogs.ui.ids import component_id
from engine.base.cards import pack
from storage.puzzles import number_of
from tests.cogs.puzzle.playing import MONDAY, board_after, go_to, open_with, set_today, solve_open, tap, today
from tests.wording import msg, shows

OUTLINE = "Only this matters: your card, the card before (colour)."


def take(cost):
    return "button-puzzle-hint", msg("button-puzzle-take-hint", cost=cost)


async def test_hints_grow_more_specific_cost_what_their_button_says_and_stay_private(harness):
    go_to(harness, MONDAY)
    await set_today(harness)
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await ann.slash("puzzle")
    assert shows(ann.told, "puzzle-reminder-easy")
    await tap(ann, "button-puzzle-hint")
    assert shows(ann.told, "puzzle-scope-easy")
    await tap(ann, "button-back")
    assert shows(ann.told, "puzzle-count", plays=0) and "💡" not in ann.told
    await tap(ann, *take(1))
    assert shows(ann.told, "puzzle-count", plays=1) and "your card, the card before." in ann.told
    await tap(ann, *take(3), "♣ 2")
    assert shows(ann.told, "puzzle-count", plays=5) and OUTLINE in ann.told
    await tap(ann, *take(5))
    assert shows(ann.told, "puzzle-count", plays=10)

    await tap(ann, "♦ 6")
    for label in ("button-puzzle-hint", "button-puzzle-name"):
        await ann.slash("puzzle")
        await tap(ann, label)
        assert shows(ann.told, "puzzle-hint-fitting", card="♣ 2") and OUTLINE in ann.told
        assert "♥♦A–K" in "".join(ann.told.split())
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-hint")
    assert ann.private[-1].labels == [msg("button-back")]
    await tap(ann, "button-back")
    await solve_open(ann)
    assert shows(ann.told, "puzzle-solved", plays=11) and not shows(ann.told, "puzzle-unsupported")

    await tap(ann, "button-puzzle-share")
    (post,) = harness.public
    assert "💡💡💡💡✅💡💡💡💡💡\n✅🎯" in post.text and shows(post, "puzzle-hints-counted", count=3, plays=9)
    assert "colour" not in post.text and not set("♥♣♦♠") & set(post.text)
    await bo.slash("puzzle")
    assert "💡" not in bo.told


async def test_a_doubled_or_stale_tap_buys_one_hint(harness):
    await set_today(harness)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-hint")
    offer = ann.private[-1]
    async with harness.at_once():
        await ann.tap(take(1)[1], on=offer)
        await ann.tap(take(1)[1], on=offer)
    await ann.tap(take(1)[1], on=offer)
    assert shows(ann.told, "puzzle-count", plays=1)


async def test_a_hint_is_sold_up_to_the_last_play_and_no_further(harness):
    ann = harness.person("Ann")
    await open_with(harness, ann, board_after("-" * 26, pack()))
    await tap(ann, *take(1), *take(3))
    assert shows(ann.told, "puzzle-last-guess")
    await ann.send(ann.private[-1], component_id(number_of(today()), "puzzle-hint-yes", 28))
    assert shows(ann.told, "refused-puzzle-no-hint")
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-hint")
    assert shows(ann.told, "puzzle-hint-too-dear", cost=5, left=0) and ann.private[-1].labels == [msg("button-back")]
