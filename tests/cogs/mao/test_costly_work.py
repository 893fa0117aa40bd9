"""What players see when rules cost too much, or a worker is slow to come."""

import asyncio

from engine.mao.evening.state import REFEREE, Secret
from engine.mao.rules import parse
from tests.cogs.mao.editing import after_a_win, fill, press
from tests.cogs.mao.test_computers import lone_evening, record
from tests.engine.mao.trials.test_trial_cost import WORDY
from tests.wording import shows


async def test_a_rule_that_is_too_costly_beside_the_others_is_refused_and_costs_no_try(harness):
    ann, _ = await after_a_win(harness)
    wordy = tuple(Secret(number=number, author=REFEREE, rule=parse(WORDY)) for number in range(1, 5))
    await harness.edit_table(lambda table: setattr(table.game, "secrets", wordy))
    await fill(ann, "editor-ask-sentence", WORDY)
    await press(ann, "editor-keep")
    assert shows(ann.told, "refused-too-costly")
    assert (harness.table.game.secrets, harness.table.game.drafter(ann.id).refusals) == (wordy, 0)


async def test_the_grace_waits_for_a_computer_whose_worker_is_late(harness, monkeypatch):
    async def late(*args, **how):
        await asyncio.sleep(6)
        return await run(*args, **how)

    class Lock(asyncio.Lock):
        async def acquire(self):  # simcord lets time pass only if it knows what each task waits for.
            return await harness.env.external_wait(super().acquire(), reason="the computers")

    ann = await lone_evening(harness, computers=1, base=('when a player draws, the next player says "ho"',))
    await harness.wait(0.001)
    await harness.lay_out("2C 3C", "4D 5S", top="9H")
    harness.live.thinking = Lock()
    run = harness.services.workers.run
    monkeypatch.setattr(harness.services.workers, "run", late)
    await ann.tap("button-take")
    await harness.wait(9)
    assert [(each.kind, each.text) for each in await record(harness) if each.seat == 1][-1:] == [("say", "ho")]
    assert not [each for each in await record(harness) if each.kind == "penalty"]
