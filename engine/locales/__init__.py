"""One folder for each language, named by its code. Nothing else lists the languages.

A folder's `messages/` holds the texts of the screens. Its `words.py` holds what the engine hears, reads and makes
players say; without one, the language uses the English words for those. This package imports no game.
"""

from collections.abc import Mapping
from importlib import import_module
from importlib.resources import files
from typing import NamedTuple

from engine.base.events import Language
from engine.locales.vocabulary import Vocabulary

_FOLDERS = {folder.name: folder for folder in files(__name__).iterdir() if (folder / "messages").is_dir()}
VOCABULARIES: dict[Language, Vocabulary] = {  # English comes first.
    code: import_module(f"{__name__}.{code}.words").WORDS
    for code in dict.fromkeys(("en", *sorted(_FOLDERS)))
    if (_FOLDERS[code] / "words.py").is_file()
}
LANGUAGES: tuple[Language, ...] = (*VOCABULARIES, *sorted(_FOLDERS.keys() - VOCABULARIES.keys()))


def spoken(language: Language) -> Language:
    """The language whose words the engine uses for this one: itself, or English if it has no `words.py`."""
    return language if language in VOCABULARIES else "en"


def words_of(language: Language) -> Vocabulary:
    return VOCABULARIES[spoken(language)]


class Wordings(NamedTuple):
    """The ways to say one phrase, of which any will do. A stored one lacks the languages that were added later.

    >>> last_card = Wordings.of({"en": "last card", "de": "letzte Karte"})
    >>> last_card.in_language("de"), last_card.in_language("sv")
    ('letzte Karte', 'last card')
    """

    text: str  # In English, or as a rule's author wrote it.
    translations: tuple[tuple[Language, str], ...] = ()  # Only those that differ from `text`.
    others: tuple[str, ...] = ()  # The further phrases of a rule that lists several.
    variants: tuple[str, ...] = ()  # Further ways to type a gesture.

    @classmethod
    def of(cls, texts: Mapping[Language, str], others: tuple[str, ...] = ()) -> "Wordings":
        return cls(texts["en"], tuple((code, text) for code, text in texts.items() if text != texts["en"]), others)

    @property
    def texts(self) -> tuple[str, ...]:
        return self.text, *(text for _, text in self.translations), *self.others, *self.variants

    def in_language(self, language: Language) -> str:
        return dict(self.translations).get(language, self.text)
