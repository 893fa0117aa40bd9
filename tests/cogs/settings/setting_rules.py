"""Working the rules editor as a person does: always on their latest private message."""

from tests.limits import walk
from tests.wording import msg


def switch(key, on=False):
    return ("✓ " if on else "✕ ") + msg(key)


def form_button(key, **values):
    """The button that states a setting and opens the form for it."""
    return "✎ " + msg(key, **values)


def saved_preset(name, game):
    return f"{name} · " + msg(f"game-{game}")


def on_the_card(heading, *statements):
    """A line of the rules card, or its start. The heading is cards, or a `msg`; a statement is named as a label is."""
    first, *rest = (msg(each) if type(each) is str else each for each in statements)
    return sum((" · " + each for each in rest), "**" + heading + ":** " + first)


def latest(person):
    return person.private[-1]


async def press(person, *labels):
    for label in labels:
        result = await person.tap(label, latest(person))
    return result


async def pick(person, label):
    return await person.choose(label, on=latest(person))


def chosen(seen):
    return [option["label"] for menu in seen.menus for option in menu["options"] if option["default"]]


def offered(seen):
    return [option["label"] for menu in seen.menus for option in menu["options"]]


def boxes(opened):
    """What a form's text boxes hold as it opens."""
    return {each["custom_id"]: each.get("value", "") for each in walk(opened.modal["components"]) if each["type"] == 4}


def file_of(person):
    (attachment,) = person.harness.env.backend.get_message(person.harness.channel.id, latest(person).id).attachments
    return attachment["filename"], person.harness.env.backend.cdn.get(attachment["url"])


async def open_editor(harness, *names, **options):
    people = await harness.sit(*(names or ("Ann", "Bo")), deal=False, **options)
    await people[0].tap_table("button-rules")
    return people
