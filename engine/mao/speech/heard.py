"""The phrases that the table has heard, for the menu. They go by what was said, never by whether it was due."""

import re

from engine.mao.speech import matching as speech
from engine.mao.state import Heard, Phrase, with_item

PHRASES = 50
PHRASE_LENGTH = 100  # What fits on a menu.
CHAT_LENGTH = 40  # Anything longer in the channel is conversation.
_IN_ONE_BREATH = 12
_BREAK = re.compile(r"[,;\n]")


def note_said(heard: Heard, words: str, *, chat: bool) -> Heard:
    for piece in _BREAK.split(words)[:_IN_ONE_BREATH]:
        if len(piece.strip()) <= (CHAT_LENGTH if chat else PHRASE_LENGTH):
            hearing = speech.hear(piece, ["card"])
            heard = heard._replace(cards=heard.cards or bool(hearing.met))
            for text in hearing.rest if hearing.met else (piece,):
                heard = _note(heard, text, named=False)
    return heard


def note_named(heard: Heard, words: str) -> Heard:
    """Note the words that a penalty named as missing."""
    hearing = speech.hear(words, ["card"])
    if hearing.met and not hearing.rest:
        return heard._replace(cards=True)
    return _note(heard, words, named=True) if len(words) <= PHRASE_LENGTH else heard


def _note(heard: Heard, text: str, *, named: bool) -> Heard:
    text = " ".join(text.split())
    if not speech.words_in(text):
        return heard
    hearing = speech.hear(text, ["suit"])
    heard = heard._replace(suits=heard.suits or bool(hearing.met))
    if not hearing.rest:
        return heard
    phrases = heard.phrases
    place = next((place for place, each in enumerate(phrases) if speech.is_phrase(text, each.text)), None)
    if place is not None:
        known = phrases[place]
        phrases = with_item(phrases, place, Phrase(text if named else known.text, known.uses + 1, named or known.named))
    else:
        if len(phrases) >= PHRASES:
            least = min(phrases, key=lambda each: (each.named, each.uses))
            phrases = tuple(each for each in phrases if each != least)
        phrases += (Phrase(text, 1, named),)
    return heard._replace(phrases=tuple(sorted(phrases, key=lambda each: -each.uses)))
