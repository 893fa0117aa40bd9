"""Using the rule editor the way a person would."""

from dataclasses import replace

from cogs.mao.screens.editor.context import written
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.mao.rules import parse
from tests.cogs.mao.playing import lay, sit_at_mao


def told(sentence, language="en", *, fitting=False):
    """How the screens tell the rule of this strict sentence."""
    return written(Style(Words(language)), parse(sentence), fitting=fitting)


def editor_of(person):
    return next(seen for seen in reversed(person.private) if ":editor-" in str(seen.components))


async def press(person, *labels):
    """Tap or choose each label in turn in the editor, and return the result of the last."""
    for label in labels:
        seen = editor_of(person)
        result = await (person.tap(label, seen) if seen.has(label) else person.choose(label, on=seen))
    return result


async def fill(person, label, text):
    await person.submit(await press(person, label), text=text)


async def win_round(harness, winner, *, then=0):
    """Let the player in the first seat win the round, and wait until their clock has run for `then` seconds."""
    await harness.lay_out("2H", *["3C 4C"] * (len(harness.table.players) - 1), top="10H")
    await lay(winner, "♥ 2", "Mao")
    if winner.hand.has("button-done"):
        await winner.tap("button-done")
    for _ in range(31):
        if harness.table.phase == "playing":
            await harness.wait(1)
    await harness.wait(then)
    assert [each.author for each in harness.table.game.drafters] == [winner.id]


async def after_a_win(harness, *names, **options):
    """Seat the people and let the first of them win a round and open the editor."""
    winner, *_ = people = await sit_at_mao(harness, *(names or ("Ann", "Bo")), **options)
    await win_round(harness, winner)
    await winner.tap_table("button-add-rule")
    return people


async def add_secrets(harness, *secrets):
    def change(table):
        known = table.game.secrets
        table.game.secrets += tuple(replace(each, number=n) for n, each in enumerate(secrets, len(known) + 1))

    await harness.edit_table(change)
