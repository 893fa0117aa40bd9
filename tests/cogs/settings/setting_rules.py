"""Working the rules editor as a person does: always on their latest private message."""

from tests.limits import walk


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
    await people[0].tap_table("Rules")
    return people
