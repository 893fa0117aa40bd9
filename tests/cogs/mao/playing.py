"""Setting up and playing Mao through the cogs."""

from dataclasses import replace

from engine.mao.evening.state import Secret
from engine.mao.rules import parse
from engine.settings.presets import BUILT_IN, changed
from tests.wording import msg, quoted

BENEATH = "\n-# \u2800↳ "  # In Notes, what hangs beneath a card.


def played(card, name, words=None):
    """A card's line on the strip and in Notes, with what was said with it."""
    line = msg("strip-play", card=card, name=name)
    return line + " " + quoted(words) if words else line


def failure_to_say(words):
    return msg("fault-speak-words", words=words)


async def sit_at_mao(harness, *names, secrets=(), **options):
    """`secrets` are sentences, or with a leading `!` honour rules, by the first player."""
    rules = changed(BUILT_IN["mao"], {"referee": "on_appeal", "secret_rules": 0} | options)
    people = await harness.sit(*names, game="mao", rules=rules, deal=False)

    def add_secrets(table):
        made = (Secret(number=number, author=people[0].id, text=text[1:]) for number, text in enumerate(secrets, 1))
        table.game.secrets = tuple(
            secret if text.startswith("!") else replace(secret, text="", rule=parse(text))
            for secret, text in zip(made, secrets, strict=True)
        )

    await harness.edit_table(add_secrets)
    await people[0].deal()
    return people


async def say(person, words, *, keep=False):
    await person.submit(await person.tap("button-say"), words=words, when=["keep" if keep else "now"])


async def lay(person, label, words=""):
    """Play a card with its words, and leave the others their second to see it."""
    if words:
        await say(person, words, keep=True)
    await person.tap(label)
    await person.harness.wait(1.1)


async def penalise(person, charge):
    await person.tap("button-penalty")
    await person.tap(charge)
