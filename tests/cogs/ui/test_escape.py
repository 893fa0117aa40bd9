import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cogs.ui.components import clip
from cogs.ui.escape import one_line, plain

TRICKS = ["*", "_", "`", "~~", "||", "#", "> ", "- ", "1. ", "[a](b)", "<@1>", "<#1>", "@here", "\\", "\n", " ", "a"]
TRICKS += ["https://a.example", "discord.gg/x", "<t:1:R>", "<:x:1>", "\u202e"]


@given(st.lists(st.sampled_from(TRICKS), min_size=1, max_size=8).map("".join).filter(one_line))
def test_whatever_is_typed_renders_as_itself(typed):
    (paragraph,) = (token for token in MarkdownIt("gfm-like").parse(plain(typed)) if token.type == "inline")
    assert {child.type for child in paragraph.children} == {"text"}
    assert "".join(child.content for child in paragraph.children).replace("\u200b", "") == one_line(typed)
    assert not re.search(r"<[@#t:]|@here|://|discord\.gg|\u202e|\n", plain(typed))


@pytest.mark.parametrize("name", ["Ann-Marie", "Jörg", "Åsa 2", "d'Arc", "さくら"])
def test_an_ordinary_name_is_left_alone(name):
    assert plain(name) == name


def test_clipping_counts_an_emoji_twice_and_never_splits_it():
    assert clip("🂡" * 4, 8) == "🂡" * 4
    assert clip("🂡" * 5, 8) == "🂡" * 3 + "…"
