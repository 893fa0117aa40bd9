from engine.languages.de.words import GERMAN
from engine.languages.en.words import ENGLISH
from engine.languages.sv.words import SWEDISH
from engine.languages.wording import Wording
from engine.protocol import Language

WORDINGS: dict[Language, Wording] = {"en": ENGLISH, "de": GERMAN, "sv": SWEDISH}
