"""One folder for each language, named by its code. Nothing else lists the languages.

A folder's `messages/` holds the texts of the screens. Its `words.py` holds what the engine hears, reads and makes
players say; without one, the language uses the English words for those. This package imports neither game.
"""

from importlib import import_module
from importlib.resources import files

from engine.base.events import Language
from engine.locales.vocabulary import Vocabulary

# A phrase in each language of VOCABULARIES, in that order. A stored one lacks the languages that were added later.
Wordings = tuple[str, ...]

_FOLDERS = {folder.name: folder for folder in files(__name__).iterdir() if (folder / "messages").is_dir()}


def _vocabularies() -> dict[Language, Vocabulary]:
    codes = (code for code, folder in _FOLDERS.items() if (folder / "words.py").is_file())
    found = [(code, import_module(f"{__name__}.{code}.words").WORDS) for code in codes]
    found.sort(key=lambda each: each[1].place)
    places = {code: words.place for code, words in found}
    if list(places.values()) != list(range(len(found))):
        raise ValueError(f"the languages' places must count up from 0, without a gap or a repeat: {places}")
    return dict(found)


VOCABULARIES = _vocabularies()
LANGUAGES: tuple[Language, ...] = (*VOCABULARIES, *sorted(_FOLDERS.keys() - VOCABULARIES.keys()))


def spoken(language: Language) -> Language:
    """The language whose words the engine uses for this one: itself, or English if it has no `words.py`."""
    return language if language in VOCABULARIES else "en"


def words_of(language: Language) -> Vocabulary:
    return VOCABULARIES[spoken(language)]


def in_language(wordings: Wordings, language: Language) -> str:
    """One of a phrase's wordings, or the English one if it has none in that language.

    >>> in_language(("last card", "letzte Karte"), "de"), in_language(("last card", "letzte Karte"), "sv")
    ('letzte Karte', 'last card')
    """
    place = words_of(language).place
    return wordings[place if place < len(wordings) else 0]
