"""Taking a person out of a table's state, for good."""

from dataclasses import dataclass, replace
from itertools import count

from engine.mao.evening import Evening, Kept
from engine.mao.state import Heard
from engine.protocol import Event
from engine.table.moves import Move
from engine.table.seating import Leave
from engine.table.transition import Step


@dataclass(frozen=True, repr=False)
class Forget(Move):
    """They leave, and a nameless stranger takes their place in whatever must go on."""

    person: int

    def carry_out(self, step: Step) -> None:
        table, person = step.table, self.person
        used = {player.id for player in table.players} | {id for id, _ in getattr(table.game, "names", ())}
        stranger = next(id for id in count(1) if id not in used)
        seat = table.find(person)
        if isinstance(table.game, Evening):
            _forget_in_evening(table.game, person, stranger, seat)
        table.votes = tuple(vote for vote in table.votes if person not in (vote.by, vote.target))
        table.banned = tuple(id for id in table.banned if id != person)
        table.host = stranger if table.host == person else table.host
        if seat is not None:
            table.change(seat, id=stranger, name="")
            table.log = tuple(unsaid(event, seat) for event in table.log)
            if table.seat_of(stranger) is not None:
                Leave(stranger).carry_out(step)


def unsaid(event: Event, seat: int) -> Event:
    """The event without what this seat typed."""
    if event.kind != "penalty":
        return event._replace(text="") if event.seat == seat else event
    own_words = event.other == seat and event.detail == "other"
    return event._replace(text="" if own_words else event.text, said="" if event.seat == seat else event.said)


def _without_talk(heard: Heard) -> Heard:
    """The menu does not know who said what, so only the phrases that penalties have named stay."""
    return heard._replace(phrases=tuple(phrase for phrase in heard.phrases if phrase.named))


def _forget_in_evening(evening: Evening, person: int, stranger: int, seat: int | None) -> None:
    def other(id: int) -> int:
        return stranger if id == person else id

    # A rule in force lasts until the round ends; then theirs are gone, as if struck.
    evening.secrets = tuple(
        replace(secret, author=stranger, rule=None, text="", struck=True)
        if secret.author == person
        else replace(secret, guessed_by=secret.guessed_by and other(secret.guessed_by))
        for secret in evening.secrets
    )
    evening.breaches = tuple(breach._replace(player=other(breach.player)) for breach in evening.breaches)
    evening.names = tuple((stranger, "") if id == person else (id, name) for id, name in evening.names)
    evening.drafters = tuple(drafter for drafter in evening.drafters if drafter.author != person)
    evening.guessed = tuple(id for id in evening.guessed if id != person)
    evening.winner = evening.winner and other(evening.winner)
    evening.dictator = None if evening.dictator == person else evening.dictator
    evening.heard = _without_talk(evening.heard)
    if evening.round and seat is not None and seat in evening.round.seats:
        evening.keep(seat, Kept())
        round = evening.round = evening.round.copy()
        round.heard = _without_talk(round.heard)
        round.held = tuple(accusation for accusation in round.held if accusation.seat != seat)
        round.acts = tuple(
            act._replace(
                words="" if act.seat == seat else act.words,
                given=tuple(each._replace(text="") if each.accuser == seat else each for each in act.given),
            )
            for act in round.acts
        )
