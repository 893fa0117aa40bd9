"""The three places where the rule editor takes typing."""

from cogs.ui.kit.components import Form, Text, TextBox, small
from cogs.ui.kit.ids import component_id
from cogs.ui.mao.editor.context import Desk, written
from engine.mao.builder import step_after
from engine.mao.evening import MAX_HONOUR_TEXT
from engine.mao.language import MAX_SENTENCE, read_back
from engine.mao.language.model.phrases import MAX_PHRASE

TEXT = "text"


def phrase(desk: Desk, revision: int) -> Form:
    """`revision` is that of the screen which asked, so that the words cannot land in another rule."""
    words = desk.look.words
    so_far = step_after(desk.draft.path).sketch.sentence(words.language)
    box = TextBox(words("form-phrase"), TEXT, MAX_PHRASE, placeholder=words("form-phrase-example"))
    id = component_id(desk.table, "editor-phrase", desk.purpose, revision)
    return Form(_title(desk), id, (Text(written(desk.look, so_far)), box) if so_far else (box,))


def sentence(desk: Desk) -> Form:
    words, draft = desk.look.words, desk.draft
    typed = read_back(draft.rule, words.language) if draft.rule and draft.stage != "typed" else draft.sentence
    box = TextBox(words("form-sentence"), TEXT, MAX_SENTENCE, typed, long=True)
    return Form(_title(desk), desk.id("sentence"), (box, Text(small(words("form-sentence-examples")))))


def honour(desk: Desk) -> Form:
    words = desk.look.words
    box = TextBox(words("form-honour"), TEXT, MAX_HONOUR_TEXT, desk.draft.honour, words("form-honour-example"), True)
    return Form(words("editor-ask-honour"), desk.id("honour"), (box, Text(small(words("editor-about-honour")))))


def _title(desk: Desk) -> str:
    return desk.look.words(f"editor-title-{desk.purpose}")
