"""Plays a round of each game in the language `xx`, which `test_folders` makes up. Prints each game that ends."""

import asyncio

from tests.cogs.mao.editing import fill, press
from tests.cogs.mao.playing import lay, sit_at_mao
from tests.cogs.maumau.playing import play_round
from tests.harness import Harness


async def maumau(harness, people):
    await harness.sit(*people, deal=False)
    assert {"Xoin", "Xeal"} <= set(harness.board.labels)
    await people[0].deal()
    await harness.lay_out("9H 10H", "QS KS", top="KH")
    await harness.restart()
    for person in people:
        await person.slash("hand")
    await play_round(harness, people)


async def mao(harness, people):
    ann, bo = await sit_at_mao(harness, *people, referee="always")
    await harness.lay_out("9H 10H", "QH KS 4C", top="KH")
    assert "Xay" in ann.hand.labels
    for person, played, words in ((ann, "♥ 9", "last card"), (bo, "♥ Q", ""), (ann, "♥ 10", "Mao")):
        await lay(person, played, words)
    await harness.wait(31)
    await ann.tap("button-add-rule")
    await fill(ann, "editor-ask-sentence", "kings skip")
    assert "Kings skip the next player" in ann.told, ann.told
    await press(ann, "editor-keep")


async def main():
    for game in (maumau, mao):
        harness = await Harness(f"{game.__name__}.db").open()
        try:
            await game(harness, [harness.person(name, locale="xx") for name in ("Ann", "Bo")])
            assert harness.table.language == "xx" and harness.table.phase != "playing"
            print(harness.table.game.kind)
        finally:
            await harness.close()


if __name__ == "__main__":
    asyncio.run(main())
