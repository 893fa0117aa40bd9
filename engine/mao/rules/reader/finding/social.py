"""The patterns for what a rule asks of people: deeds, races, picking a player, and talk that is forbidden.

A race and a pick are only marked here. `assembly.social` joins them with the parts that they bear on.
"""

from typing import Any, NamedTuple

from engine.mao.rules.model.outcomes import Skip
from engine.mao.rules.model.phrases import MAX_PHRASE, Parts
from engine.mao.rules.model.social import BanTalk, Gesture, HonourTask, NameNew
from engine.mao.rules.model.terms import Amount
from engine.mao.rules.reader.finding.chart import PART, loose, sequence, tight
from engine.mao.rules.reader.finding.conditions import stretch_between
from engine.mao.rules.reader.finding.marks import marking
from engine.mao.rules.reader.finding.outcomes import draws
from engine.mao.rules.reader.finding.parts import Does, Mark, Part, Until
from engine.mao.rules.reader.finding.phrases import Spoken

Bans = tuple[BanTalk, ...]


class Deed(NamedTuple):
    words: str
    guessed: int = 0  # The tokens that it uses up and does not mean, a bit for each.
    copied: int = 0  # The tokens whose words it repeats without knowing what they mean.


def _gesture(deed: Deed, who: Any = None) -> tuple[Part, ...]:
    return (Does(Gesture(name=deed.words), who, "gesture", deed.guessed, copied=deed.copied),)


def _task(task: Deed, who: Any = None) -> tuple[Part, ...]:
    return (Does(HonourTask(task=task.words), who, "task", copied=task.copied),)


def _names(sort_of_thing: str, who: Any = None) -> tuple[Part, ...]:
    return (Does(NameNew(category=sort_of_thing), who, "new"),)


def _deals(count: Amount = 1) -> tuple[Part, ...]:
    return Mark("pick"), *draws(count)


def _words(spoken: Spoken, longest: int = MAX_PHRASE) -> Bans | None:
    """`longest` counts words. A longer run without quotation marks describes what is banned."""
    if spoken.items is None:
        return None
    phrases: tuple[Parts, ...] = tuple((each,) for each in spoken.items) or spoken.phrases
    words = tuple(part for phrase in phrases for part in phrase if isinstance(part, str))
    is_plain = all(len(each) == 1 for each in phrases) and len(words) == len(phrases)
    return (
        (BanTalk(of="words", words=words),)
        if is_plain and all(len(each.split()) <= longest for each in words)
        else None
    )


def _bans(topics: Bans) -> tuple[Part, ...]:
    return tuple(Does(each, kind="ban") for each in topics)


def _also(topics: Bans, topic: Bans) -> Bans | None:
    return (
        None
        if {each.of for each in topics} & {topic[0].of, "anything"} or topic[0].of == "anything"
        else topics + topic
    )


_DEEDS = (
    loose(PART, "deed who?", _gesture),
    loose(PART, "task <who?", _task),
    loose(PART, "verb|cite sort_of_thing who?", _names),
    loose(PART, "sort_of_thing >unrepeated? who?", _names),
    tight(PART, "unrepeated", marking("unrepeated")),
)

# Any rule has one penalty card, so a reading can only report one that is larger.
_PRICES = (
    loose("dear", "draw|gets|penalty count penalty2|draw?", lambda count: count != 1 or None),
    tight("dear", "due|extra", lambda due: due != 1 or None),
    sequence(PART, "or|otherwise comma? you? must|may? dear", marking("price")),
    tight(PART, "dear", lambda: (Mark("price"), Mark("fine"))),
)

_RACES = (
    tight(PART, "place", lambda place: (Mark(place),)),
    loose(PART, "place:last >lose|out", marking("last")),
    loose(PART, "keeps|gets|draw|have it|card|top hand?", marking("keeps")),
    tight(PART, "belongs", marking("keeps")),
    loose(PART, "fits|play|gets|is role:next|next_card|next_turn", marking("leads")),
)

_PICKS = (
    tight(PART, "picked", marking("pick")),
    tight(PART, "someone", marking("pick")),
    sequence(PART, "a|every|number:1 number2:1? player", marking("pick")),
    tight(PART, "the|anaphor|whom you choose", marking("pick")),
    loose(PART, "choose|points someone|whom|player|picked may? picked2|whom2?", marking("pick")),
    loose("for_a_turn", "skip|miss at|of a|number:1 turn", lambda: True),
    tight(PART, "for_a_turn", lambda: (Does(Skip(), kind="miss"),)),
    loose(PART, "deals count? picked|someone? may?", _deals),
)

_TALK = (
    tight("topic", "talk", lambda talk: (BanTalk(of=talk),)),
    loose("topic", "talk:names|talk:swearing|talk:questions verb|utter", lambda talk: (BanTalk(of=talk),)),
    sequence("topic", "verb anything|a? words?", lambda: (BanTalk(of="anything"),)),
    tight("topic", "speech", lambda speech: None if speech.phrases[1:] else _words(speech, 4)),
    tight("topic", "wording", lambda wording: _words(wording, 1)),
    sequence("topic", "words? phrases", lambda phrases: _words(phrases)),
    tight("topics", "topic", lambda topic: topic),
    tight("topics", "topics joiner not? topic", _also),
    loose(PART, "topics not may|fits? verb?", _bans),
    loose(PART, "topics banned|blocks|avoid", _bans),
    tight(PART, "taboo", lambda taboo: _bans(_words(taboo, 1) or ()) or None),
    loose(PART, "topics fine", _bans),
    loose(PART, "topics dear", lambda topics: (*_bans(topics), Mark("price"))),
    sequence(PART, "on|of number card|turn", lambda number: (Until(number),)),
    sequence(PART, "from cards to role:next? cards2", stretch_between),
    loose(PART, "silence role:everyone?", lambda: _bans((BanTalk(of="anything"),))),
)

PATTERNS = (*_DEEDS, *_PRICES, *_RACES, *_PICKS, *_TALK)
