from engine.mao.language.wordings.english import ENGLISH
from engine.mao.language.wordings.german import GERMAN
from engine.mao.language.wordings.swedish import SWEDISH
from engine.mao.language.wordings.wording import Wording
from engine.protocol import Language

WORDINGS: dict[Language, Wording] = {"en": ENGLISH, "de": GERMAN, "sv": SWEDISH}
