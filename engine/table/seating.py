"""People come and go."""

from dataclasses import dataclass

from engine.players.maumau import Level
from engine.protocol import Refused
from engine.round import MAX_PLAYERS
from engine.table.moves import PersonsMove
from engine.table.state import Player, Table
from engine.table.transition import Step

_MAX_BANNED = 50


@dataclass(frozen=True, repr=False)
class Join(PersonsMove):
    """Take a seat, or one's old seat. During a round, a new seat is dealt in with the next."""

    name: str
    pings: bool = True

    def carry_out(self, step: Step) -> None:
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
            table.change(seat, left=False, name=self.name, ready=seat >= table.in_round or table.phase != "playing")
            step.tell("back", seat)


@dataclass(frozen=True, repr=False)
class Leave(PersonsMove):
    def carry_out(self, step: Step) -> None:
        _unseat(step, step.table.seated(self.by), "left")


@dataclass(frozen=True, repr=False)
class Return(PersonsMove):
    """Any tap by a player shows that they are there."""

    def carry_out(self, step: Step) -> None:
        step.table.seated(self.by)


@dataclass(frozen=True, repr=False)
class Prefer(PersonsMove):
    pings: bool | None = None
    new: bool | None = None

    def carry_out(self, step: Step) -> None:
        wishes = {"pings": self.pings, "new": self.new}
        step.table.change(step.table.seated(self.by), **{key: on for key, on in wishes.items() if on is not None})


@dataclass(frozen=True, repr=False)
class AddComputer(PersonsMove):
    level: Level = "normal"

    def carry_out(self, step: Step) -> None:
        step.table.seated(self.by)
        taken = {player.id for player in step.table.players}
        free = next(-number for number in range(1, len(taken) + 2) if -number not in taken)
        _sit(step, Player(id=free, level=self.level))


@dataclass(frozen=True, repr=False)
class SetLevel(PersonsMove):
    """Of every computer player."""

    level: Level

    def carry_out(self, step: Step) -> None:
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

    def carry_out(self, step: Step) -> None:
        table = step.table
        seat = table.seat_of(self.target)
        if seat is None:
            raise Refused("no-such-player")
        if table.players[seat].level:
            if not self.moderator:
                table.seated(self.by)
            if table.phase == "playing" and seat < table.in_round:
                raise Refused("round-running")
            _unseat(step, seat, "left")
        elif self.moderator or step.carries(self.by, "out", self.target):
            if table.players[seat].present:  # Someone who merely went away is welcome back.
                table.banned = (*table.banned, self.target)[-_MAX_BANNED:]
            _unseat(step, seat, "voted-out")


def _check_room(table: Table) -> None:
    if len(table.staying()) >= MAX_PLAYERS:
        raise Refused("table-full")


def _sit(step: Step, player: Player) -> None:
    table = step.table
    _check_room(table)
    table.players += (player,)
    step.tell("joined", len(table.players) - 1)


def _unseat(step: Step, seat: int, how: str) -> None:
    table = step.table
    gone = table.players[seat].id
    table.votes = tuple(vote for vote in table.votes if vote.by != gone and vote[1:] != ("out", gone))
    if seat < table.in_round:
        table.change(seat, left=True, ready=False)
        step.tell(how, seat)
    else:
        table.players = (*table.players[:seat], *table.players[seat + 1 :])
        table.log = tuple(event for event in table.log if event.seat is None or event.seat < seat)
