"""Short cuts through a game, and what it has booked."""

import re
import time

from engine.settings.presets import BUILT_IN, changed
from tests.storage.contents import all_tallies
from tests.wording import Verbatim

QUICK = changed(BUILT_IN["standard"], {"calls.when": "none"})
MATCH = changed(QUICK, {"match.rounds": 5})
HOUR, DAY = 3600, 86_400


async def go_out(harness, winner, card="9H"):
    """Each other hand is worth 11."""
    seat = harness.table.find(winner.id)
    await harness.lay_out(*(card if each == seat else "AS" for each in range(harness.table.in_round)), top="10H")

    def on_turn(table):
        table.game.round.turn = seat

    await harness.edit_table(on_turn)
    await winner.tap(f"♥ {card[:-1]}")


def draw_button(harness):
    return "button-take" if harness.table.game.kind == "mao" else "button-draw"


async def draw_in_turn(harness, *people, laps):
    """Everyone draws, and nothing that they draw fits. Three people can do so for two laps, and two for three."""
    await harness.lay_out(*("9C KC", "9D KD", "QC AC")[: len(people)], top="10S", stock="7H 8H 9H QH KH AH 7D 8D")
    for person in people * laps:
        await person.tap(draw_button(harness))
        await harness.wait(1.1)
        if person.hand.allows("button-pass"):
            await person.tap("button-pass")


async def skip_three_turns(harness):
    await harness.edit_table(lambda table: table.change_all(turns=3))


async def next_round(*people):
    for person in people:
        await person.tap_table("button-next-round")


async def end(*people):
    for person in people:
        await person.stop()


async def forget(person):
    await person.slash("forget")
    await person.tap("button-forget", on=person.private[-1])


async def vote_out(target, *voters):
    for voter in voters:
        await voter.tap("button-more")
        await voter.choose(Verbatim(target.name), menu="menu-vote-out")
    await voters[-1].confirm()


def move_the_date(monkeypatch, seconds):
    """The harness's clock runs timers, and leaves the date alone."""
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + seconds)


async def records(harness):
    """By name: wins, rounds, and whether the rating has risen, fallen or stayed."""
    tallies = await harness.run(all_tallies(harness.services.db, harness.guild.id))
    return {each.name: (each.wins, each.rounds, (each.rating > 1000) - (each.rating < 1000)) for each in tallies}


def sheet(harness):
    return re.findall(r"(?m)^\*\*(.*?)\*\*.*? · (-?\d+) ", harness.board.text)


def pings(harness):
    return [seen.text for seen in harness.public if seen.text.startswith("<@")]


def pings_sent(harness):
    """Those that have been deleted since count too."""
    bodies = (each.json for each in harness.env.http_requests if each.method == "POST" and isinstance(each.json, dict))
    return [body["content"] for body in bodies if (body.get("content") or "").startswith("<@")]
