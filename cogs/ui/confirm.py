"""The question that comes before anything that cannot be undone."""

from cogs.ui.components import Button, ButtonColour, Screen, row, screen
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id


def question(text: str, label: str, confirming_id: str, back: Button, *others: Button | None) -> Screen:
    """`text` says what would be lost, and `label` is that of the action. `others` are gentler things to do instead."""
    return screen(text, row(*others, Button(label, confirming_id, ButtonColour.RED), back))


def sure(stake: str) -> str:
    """The argument that marks an id as confirming this loss. If another is at stake by then, it is asked about anew."""
    return f"sure-{stake}"


def back_to(words: Words, id: str) -> Button:
    return Button(words("button-back"), id)


def dismiss(words: Words) -> Button:
    """The way back from a question that is a message of its own."""
    return back_to(words, component_id(0, "dismiss"))
