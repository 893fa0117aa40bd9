from engine.mao.language.wordings.english import ENGLISH
from engine.mao.language.wordings.wording import Wording
from engine.protocol import Language

WORDINGS: dict[Language, Wording] = {"en": ENGLISH, "de": ENGLISH, "sv": ENGLISH}
