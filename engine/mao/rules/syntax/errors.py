from typing import Literal

Code = Literal["empty", "too-long", "word", "unfinished", "clauses", "nesting", "number", "phrase", "senseless"]


class ParseError(Exception):
    """A sentence that states no rule. `code` says why, so that the reason can be shown in any language.

    `word` is where reading stopped, as typed, and `position` its offset in the text; `expected` are words that could
    have stood there. They are part of a secret, so they stay out of the message. `detail` is a reason in English.
    """

    def __init__(
        self, code: Code, word: str = "", position: int = 0, expected: tuple[str, ...] = (), detail: str = ""
    ) -> None:
        super().__init__(code)
        self.code, self.word, self.position, self.expected, self.detail = code, word, position, expected, detail
