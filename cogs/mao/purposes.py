"""What the rule editor can be used for.

To use it for something else, add a `Purpose` to `PURPOSES`, and show a button with the action `editor-open` and the
purpose's name. The editor takes that button's message over, and hands it back through `keep` or `leave`.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from cogs.ui.components import Part
from cogs.ui.style import Style
from engine.mao.lesson import EDITOR_STEP
from engine.mao.rules.builder.questions import Menus
from engine.mao.rules.builder.rules import RULE_MENUS
from engine.mao.rules.builder.typed import Reader
from engine.mao.rules.reader import read
from storage.db.database import Database


class Purpose(NamedTuple):
    name: str  # Ids and stored drafts hold it. Its messages are `editor-title-NAME` and `editor-intro-NAME`.
    is_guess: bool = False
    keep: str = ""  # The action that takes the rule, given the draft's revision. Only a purpose at a table has none.
    leave: tuple[str, ...] = ()  # The action that leads back from the first screen, and its arguments.
    menus: Menus = RULE_MENUS
    reader: Reader = read
    examples: str = "form-sentence-examples"  # The message under the box for typing.
    hint: str = "unparsed-example"  # The message under a sentence that has no reading.
    has_previews: bool = True  # Whether a rule is shown with plays from a game of Mao.
    # It gives the top of each screen, from the person's id, what their draft is about, and whether files may be sent.
    heading: Callable[[Database, int, int, Style, bool], Awaitable[Sequence[Part]]] | None = None

    def key(self, about: int) -> str:
        """Its draft's key. A guess is about one thing, whereas a rule waits for its author's next win at any table."""
        return f"{self.name} {about}" if self.is_guess else self.name


RULE = Purpose("rule")
GUESS = Purpose("guess", is_guess=True)
LESSON = Purpose("lesson", keep="learn-keep", leave=("learn-go", EDITOR_STEP))
PURPOSES = {each.name: each for each in (RULE, GUESS, LESSON)}
