"""Using the rule editor the way a person would."""

from dataclasses import replace

from engine.mao.evening import Drafter
from tests.cogs.mao.playing import lay, sit_at_mao


def editor_of(person):
    return next(seen for seen in reversed(person.private) if ":editor-" in str(seen.components))


async def press(person, *labels):
    """Each is a button or an option of the editor. Returns the result of the last."""
    for label in labels:
        seen = editor_of(person)
        result = await (person.tap(label, seen) if label in seen.labels else person.choose(label, on=seen))
    return result


async def fill(person, label, text):
    await person.submit(await press(person, label), text=text)


async def win_round(club, winner):
    """The winner sits first."""
    await club.lay_out("2H", *["3C 4C"] * (len(club.table.players) - 1), top="10H")
    await lay(winner, "♥ 2", "Mao")
    await club.wait(31)
    assert club.table.game.drafters == (Drafter(winner.id),)


async def after_a_win(club, *names, **options):
    """The first of them has won, and has the editor open."""
    winner, *_ = people = await sit_at_mao(club, *(names or ("Ann", "Bo")), **options)
    await win_round(club, winner)
    await winner.tap_table("Add a rule")
    return people


async def add_secrets(club, *secrets):
    def change(table):
        known = table.game.secrets
        table.game.secrets += tuple(replace(each, number=n) for n, each in enumerate(secrets, len(known) + 1))

    await club.rig(change)
