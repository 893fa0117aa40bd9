"""Joining and leaving a table, and being voted out."""

from dataclasses import dataclass, replace

from engine.players.maumau import Level
from engine.protocol import Refused
from engine.round import MAX_PLAYERS
from engine.table.games import game_of
from engine.table.moves import PersonsMove
from engine.table.state import Player, Table
from engine.table.transition import Transition

_MAX_BANNED = 50
_MAX_GONE = 50


@dataclass(frozen=True, repr=False)
class Join(PersonsMove):
    """Take a seat, or one's old seat. During a round, a new seat is dealt in with the next."""

    name: str
    pings: bool = True

    def carry_out(self, step: Transition) -> None:
        table = step.table
        if self.by in table.banned:
            raise Refused("banned")
        if table.seat_of(self.by) is not None:
            raise Refused("already-seated")
        seat = table.find(self.by)
        if seat is None:
            _sit(step, Player(id=self.by, name=self.name, pings=self.pings, ready=True))
        else:
            _check_room(table)
            table.change(
                seat, left=False, ousted=False, name=self.name, ready=seat >= table.in_round or table.phase != "playing"
            )
            step.tell("back", seat)


@dataclass(frozen=True, repr=False)
class Leave(PersonsMove):
    def carry_out(self, step: Transition) -> None:
        _unseat(step, step.table.seated(self.by), "left")


@dataclass(frozen=True, repr=False)
class Return(PersonsMove):
    """Any tap by a player shows that they are there."""

    def carry_out(self, step: Transition) -> None:
        step.table.seated(self.by)


@dataclass(frozen=True, repr=False)
class Prefer(PersonsMove):
    pings: bool | None = None
    new: bool | None = None

    def carry_out(self, step: Transition) -> None:
        wishes = {"pings": self.pings, "new": self.new}
        step.table.change(step.table.seated(self.by), **{key: on for key, on in wishes.items() if on is not None})


@dataclass(frozen=True, repr=False)
class AddComputer(PersonsMove):
    level: Level = "normal"

    def carry_out(self, step: Transition) -> None:
        step.table.seated(self.by)
        taken = {player.id for player in step.table.players}
        free = next(-number for number in range(1, len(taken) + 2) if -number not in taken)
        _sit(step, Player(id=free, level=self.level))


@dataclass(frozen=True, repr=False)
class SetLevel(PersonsMove):
    """Set the level of every computer player at the table."""

    level: Level

    def carry_out(self, step: Transition) -> None:
        step.table.seated(self.by)
        if step.table.phase == "playing":
            raise Refused("round-running")
        for seat, player in enumerate(step.table.players):
            if player.level:
                step.table.change(seat, level=self.level)


@dataclass(frozen=True, repr=False)
class VoteOut(PersonsMove):
    """A person goes by majority and stays out; a computer player goes when anyone asks between rounds."""

    target: int
    moderator: bool = False

    def carry_out(self, step: Transition) -> None:
        table = step.table
        seat = table.seat_of(self.target)
        if seat is None:
            raise Refused("no-such-player")
        if table.players[seat].level:
            if not self.moderator:
                table.seated(self.by)
            if table.phase == "playing" and seat < table.in_round:
                raise Refused("round-running")
            table.change(seat, ousted=True)
            _unseat(step, seat, "left")
        elif self.moderator:
            remove(step, self.target, {self.by})
        else:
            step.vote(self.by, "out", self.target)


def remove(step: Transition, person: int, by: set[int]) -> None:
    """Take a person's seat away, on the word of voters or a moderator."""
    table = step.table
    seat = table.seated(person)
    if table.players[seat].present:  # Someone who merely went away is welcome back.
        table.banned = (*table.banned, person)[-_MAX_BANNED:]
    by_a_rival = person not in by and any(each.id in by for each in (*table.players, *table.gone))
    table.change(seat, ousted=by_a_rival)
    _unseat(step, seat, "voted-out")


def keep_score(table: Table, player: Player) -> None:
    """Remember the score of someone whose seat goes, in case they come back."""
    if player.has_played:
        table.gone = (*table.gone, replace(player, left=True, ready=False, forfeit=False))[-_MAX_GONE:]


def _check_room(table: Table) -> None:
    if len(table.staying()) >= MAX_PLAYERS:
        raise Refused("table-full")


def _sit(step: Transition, player: Player) -> None:
    table = step.table
    _check_room(table)
    if earlier := next((each for each in table.gone if each.id == player.id), None):
        table.gone = tuple(each for each in table.gone if each is not earlier)
        kept = ("score", "totals", "knocked_out", "rank", "won")
        player = replace(player, **{field: getattr(earlier, field) for field in kept})
    else:
        player = replace(player, score=game_of(table).opening_score(table))
    table.players += (player,)
    step.tell("joined", len(table.players) - 1)


def _unseat(step: Transition, seat: int, how: str) -> None:
    table = step.table
    gone = table.players[seat].id
    table.votes = tuple(vote for vote in table.votes if vote.by != gone and vote[1:] != ("out", gone))
    if seat < table.in_round:
        table.change(seat, left=True, ready=False)
        step.tell(how, seat)
    else:
        keep_score(table, table.players[seat])
        table.players = (*table.players[:seat], *table.players[seat + 1 :])
        table.log = tuple(event for event in table.log if event.seat is None or event.seat < seat)
