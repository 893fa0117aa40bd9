"""python -m bench.pace [verdicts|experts|newcomer] [--evenings N]"""

import argparse
import asyncio
import itertools
import logging
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.pace import evening
from tests.harness import Harness

WORD_RULES = (
    'when the card is a 9, say "fetch"',
    'when the card is a queen, everyone else says "ho"',
    'when the card is a 3, everyone says "three cheers"',
    'when the card has the same rank as the top card, the next player says "snap"',
)


@asynccontextmanager
async def opened(seed, **settings):
    with TemporaryDirectory() as folder:
        harness = await Harness(Path(folder, "pace.db"), **settings).open()
        harness.seeds = itertools.count(seed * 1_000_000)
        try:
            yield harness
        finally:
            await harness.close()


async def evenings(seeds, rounds, sit):
    played = []
    for seed in seeds:
        async with opened(seed) as harness:
            played.append(await (await sit(harness)).play(rounds))
    return played


async def verdicts(seeds):
    print("table | penalties for people | median s | for words: median s | on screen | words named")
    for name, people, computers, referee in (
        ("alone, helps", 1, 2, "helps"),
        ("three, always", 3, 1, "always"),
        ("three, helps", 3, 1, "helps"),
    ):

        def sit(harness, people=people, computers=computers, referee=referee):
            return evening.table(harness, ["buttons"] * people, computers, referee=referee)

        given = [each for played in await evenings(seeds, 1, sit) for each in played.penalties if each.person]
        words = [each for each in given if each.fault == "speak"]
        print(
            f"{name} | {len(given)} | {median(each.seconds for each in given):.1f}"
            f" | {median(each.seconds for each in words):.1f} | {sum(each.on_screen for each in given)}"
            f" | {sum(each.named for each in words)} of {len(words)}"
        )


async def experts(seeds):
    print("way to speak | rounds | phrases tapped | phrases typed | penalties")
    for way in ("buttons", "say", "chat"):

        def sit(harness, way=way):
            return evening.table(harness, [way] * 2, 1, WORD_RULES, know_all=True, referee="always", delay=60)

        played = await evenings(seeds, 2, sit)
        players = [player for each in played for player in each.players]
        faults = Counter(penalty.fault for each in played for penalty in each.penalties if penalty.person)
        print(
            f"{way} | {sum(len(each.winners) for each in played)} | {sum(each.tapped for each in players)}"
            f" | {sum(each.typed for each in players)} | {dict(faults) or 0}"
        )


async def newcomer(seeds):
    print("computers | evenings | with a win in three rounds | median minutes a round")
    for computers in (1, 2, 3):
        played = await evenings(seeds, 3, lambda harness, computers=computers: evening.newcomer(harness, computers))
        minutes = median(seconds for each in played for seconds in each.seconds) / 60
        print(f"{computers} | {len(played)} | {sum(any(each.winners) for each in played)} | {minutes:.1f}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (verdicts, experts, newcomer)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--evenings", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    for name in given.parts:
        asyncio.run(parts[name](range(given.seed, given.seed + given.evenings)))
