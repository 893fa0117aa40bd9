"""Speaking at a Mao table: words are said at once, or kept for the speaker's next move.

One tap on a phrase has to do either. Which it does goes by public facts alone, never by whether the phrase is due:

- It is said at once just after one's own move, when it repeats one's penalty, or if the table uses it only to answer.
- It is kept if the table has only heard it with the speaker's own move.
- If it could be either, it goes with a move that follows at once, and is otherwise said alone.
"""

from collections.abc import Iterator

from engine.base.cards import Card
from engine.base.events import Refused, Wait
from engine.mao.evening.state import Kept, apply_to_round, evening_of, round_of
from engine.mao.options import Options
from engine.mao.round import heard, moves
from engine.mao.round.legality import why_not
from engine.mao.round.referee import acts
from engine.mao.round.state import Act, MaoRound
from engine.mao.round.view import own_move
from engine.mao.rules import card_name, matching
from engine.table.moves import Due, Move, PersonsMove, Transition, dealt_seat
from engine.table.state import Table

_SOON_SECONDS = 4


class Speak(PersonsMove):
    """Typed words. With `keep`, they wait for the speaker's next move."""

    words: str
    keep: bool = False
    chat: bool = False
    corrected: bool = False

    def carry_out(self, step: Transition) -> None:
        evening, seat, words = evening_of(step.table), dealt_seat(step.table, self.by), self.words
        kept = evening.kept[seat]
        if self.keep:
            evening.keep(seat, Kept(words, kept.name_card))
        else:
            apply_to_round(step, moves.Say(seat, words, self.chat, self.corrected))
            if not self.chat:  # The form opens with what is kept, so that it can be said now instead.
                unsaid = tuple(each for each in kept.phrases if each not in words)
                evening.keep(seat, Kept("" if kept.words in words else kept.words, kept.name_card, unsaid))
        _note_sign(step, seat, "typed")


class OpenSay(PersonsMove):
    round: int

    def carry_out(self, step: Transition) -> None:
        seat, evening = seat_in(step.table, self.by, self.round), evening_of(step.table)
        evening.keep(seat, evening.kept[seat]._replace(soon=0))
        _note_sign(step, seat, "form")


class Typing(Move):
    """Discord reports that a player is typing in the channel. It does not count as being at the table."""

    by: int

    def carry_out(self, step: Transition) -> None:
        seat = dealt_seat(step.table, self.by)
        if round_of(step.table).options.voice or not step.table.running:
            raise Refused("unchanged")
        apply_to_round(step, moves.Speaking(seat, "typing"))


class Posted(Move):
    """A player wrote in the channel `ago` seconds ago, so slowmode may block what they type next."""

    by: int
    ago: int = 0

    def carry_out(self, step: Transition) -> None:
        table = step.table
        seat, seconds = table.seated(self.by), table.slowmode - self.ago
        if table.phase != "playing" or seconds <= 0 or not counts_chat(round_of(table).options):
            raise Refused("unchanged")
        apply_to_round(step, moves.Mute(seat, seconds))


class TapPhrase(PersonsMove):
    """A `phrase` of None names a card. `offered` is the move that the hand offered to speak for, or 0.

    `undo` takes a kept phrase back. The button says which it does, so that a double tap does it only once.
    """

    round: int
    phrase: str | None
    offered: int = 0
    undo: bool = False

    def carry_out(self, step: Transition) -> None:
        table, evening, phrase = step.table, evening_of(step.table), self.phrase
        seat, round = seat_in(table, self.by, self.round), round_of(table)
        kept, offered = evening.kept[seat], round.act(self.offered)
        moved = own_move(round, seat) or (offered if offered and offered.seat == seat else None)
        others = tuple(each for each in kept.phrases if each != phrase)
        if self.undo:
            evening.keep(seat, kept._replace(name_card=False) if phrase is None else kept._replace(phrases=others))
        elif phrase is None and moved and moved.card and not _is_named(moved):
            _say(step, seat, card_name(moved.card, table.language))
        elif phrase is None:
            evening.keep(seat, kept._replace(name_card=True))
        elif moved or _repeats_penalty(round, seat, phrase) or _only_answers(round, phrase):
            _say(step, seat, phrase)
        elif kept.soon or _may_answer(round, seat, phrase):
            evening.keep(seat, kept._replace(phrases=(*others, phrase), soon=table.version))
            _note_sign(step, seat, "typed")
        else:
            evening.keep(seat, kept._replace(phrases=(*others, phrase)))


class SayKept(Move):
    """No move has followed the phrases that might be an answer."""

    seat: int

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        kept = evening.kept[self.seat]
        evening.keep(self.seat, Kept(kept.words, kept.name_card))
        words = spoken(step.table, Kept(phrases=kept.phrases), None)
        if why_not(round_of(step.table), moves.Say(self.seat, words)) is None:
            _say(step, self.seat, words)


def counts_chat(options: Options) -> bool:
    """Whether words that are typed in the channel can be in time for a card."""
    return options.grace > 0 and not options.voice


def waits(table: Table) -> Iterator[Wait[Due]]:
    for seat, kept in enumerate(evening_of(table).kept):
        if kept.soon and kept.phrases:
            yield Wait(_SOON_SECONDS, SayKept(seat), kept.soon, (seat,))


def spoken(table: Table, kept: Kept, card: Card | None) -> str:
    """What is kept, in one breath. "Mao" has to come last, in whichever order the buttons were tapped."""
    name = card_name(card, table.language) if card and kept.name_card else ""
    phrases = sorted(kept.phrases, key=lambda phrase: matching.is_phrase(phrase, "Mao"))
    return ", ".join(filter(None, (name, kept.words, *phrases)))


def seat_in(table: Table, person: int, round: int) -> int:
    """The person's seat, for a button of that round."""
    seat = dealt_seat(table, person)
    if round != table.dealt:
        raise Refused("stale")
    return seat


def _say(step: Transition, seat: int, words: str) -> None:
    apply_to_round(step, moves.Say(seat, words))
    _note_sign(step, seat, "tapped")


def _note_sign(step: Transition, seat: int, sign: moves.Sign) -> None:
    if why_not(round_of(step.table), move := moves.Speaking(seat, sign)) is None:
        apply_to_round(step, move)


def _is_named(play: Act) -> bool:
    return any(span.choice == play.card for span in matching.find(play.words, "card"))


def _repeats_penalty(round: MaoRound, seat: int, phrase: str) -> bool:
    """A suit is worth saying for as long as its card is on top, other words while the penalty is fresh."""
    fresh = {act.number for act in acts.graced(round, seat)}
    return any(
        (fine.act in fresh and fine.detail == "speak" and matching.is_phrase(phrase, fine.text))
        or (fine.detail == "name-suit" and fine.about == round.choosing and bool(matching.find(phrase, "suit")))
        for fine in round.fines
        if fine.seat == seat
    )


def _only_answers(round: MaoRound, phrase: str) -> bool:
    known = heard.lookup(round.heard, phrase)
    return known is not None and known.answers > 0 and known.own == 0


def _may_answer(round: MaoRound, seat: int, phrase: str) -> bool:
    """Whether an act is open for the seat, and the phrase has answered one before or was just said by another."""
    open_acts, known = acts.graced(round, seat), heard.lookup(round.heard, phrase)
    if known and known.answers:
        return bool(open_acts)
    return any(act.seat != seat and matching.find(act.words, (phrase,)) for act in open_acts)
