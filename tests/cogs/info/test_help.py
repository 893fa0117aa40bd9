import re

import pytest

from cogs.ui.i18n import Words

LOCALES = {"en": "en-US", "de": "de", "sv": "sv-SE"}


@pytest.mark.parametrize("language", LOCALES)
async def test_the_help_is_short_and_names_only_commands_that_exist(harness, language):
    ann, words = harness.person("Ann", locale=LOCALES[language]), Words(language)
    await ann.slash("help")
    overview = ann.private[0]
    await ann.tap(words("button-privacy"), overview)
    assert "`/maumau forget`" in ann.told
    named = set(re.findall(r"/maumau (\w+)", overview.text + ann.told))
    assert {"start"} < named <= {command.name for command in harness.services.commands.commands}
    for text in (overview.text, ann.told):
        assert sum(len(line) // 36 + 1 for line in text.splitlines()) <= 16  # As a phone wraps them.
    await ann.tap(words("button-back"), ann.private[0])
    assert [seen.components for seen in ann.private] == [overview.components]
    assert harness.public == []


@pytest.mark.parametrize(("label", "heading"), [("Learn Mau-Mau", "### Mau-Mau"), ("Learn Mao", "### Mao")])
async def test_the_help_opens_the_lessons(harness, label, heading):
    ann = harness.person("Ann")
    await ann.slash("help")
    await ann.tap(label, ann.private[0])
    assert heading in ann.told


async def test_the_help_names_the_operators_contact(open_harness):
    ann = (await open_harness(operator={"contact": "cards@example.org"})).person("Ann")
    await ann.slash("help")
    assert "Questions and problems: cards@example.org" in ann.told
