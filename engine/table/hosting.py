"""Running the table: rules, deals, pauses and the end. A table can always go on without its host."""

from dataclasses import dataclass

from engine.mao.evening import Evening
from engine.mao.options import Options
from engine.maumau.house_rules import HouseRules
from engine.maumau.match import Match
from engine.protocol import Language, Refused
from engine.round import MIN_PLAYERS
from engine.table.dealing import close, deal_to_the_ready
from engine.table.games import game_of
from engine.table.moves import Move, PersonsMove
from engine.table.state import Player, Suits, Table
from engine.table.transition import Transition


def open_table(
    id: int, guild: int, channel: int, host: Player, rules: HouseRules | Options, language: Language, suits: Suits
) -> Table:
    game = new_game(rules)
    return Table(
        id=id, guild=guild, channel=channel, game=game, language=language, suits=suits, players=(host,), host=host.id
    )


def new_game(rules: HouseRules | Options) -> Match | Evening:
    return Match(rules=rules) if isinstance(rules, HouseRules) else Evening(rules=rules)


def why_not_set_settings(table: Table, by: int) -> str | None:
    if table.phase == "closed":
        return "table-closed"
    if table.seat_of(by) is None:
        return "not-seated"
    if table.phase == "playing" or (table.phase == "between" and not game_of(table).may_change_settings(table)):
        return "match-running"
    return None if by == table.host or table.resting else "host-only"


@dataclass(frozen=True, repr=False)
class SetStyle(PersonsMove):
    language: Language | None = None
    suits: Suits | None = None

    def carry_out(self, step: Transition) -> None:
        table = step.table
        _check_host(table, self.by)
        table.language, table.suits = self.language or table.language, self.suits or table.suits


@dataclass(frozen=True, repr=False)
class HandOver(PersonsMove):
    to: int

    def carry_out(self, step: Transition) -> None:
        _check_host(step.table, self.by)
        if not any(player.id == self.to for player in step.table.present()):
            raise Refused("no-such-player")
        step.table.host = self.to
        step.tell("host", step.table.find(self.to))


@dataclass(frozen=True, repr=False)
class Deal(PersonsMove):
    """In the lobby, deal. Between rounds, be ready for the next. `after` is the round that the button came after."""

    after: int
    revision: int | None = None  # Of the rules, when the button was drawn.

    def carry_out(self, step: Transition) -> None:
        table = step.table
        seat = table.seated(self.by)
        if table.phase == "playing" or self.after != table.dealt:
            raise Refused("stale")
        if table.phase == "between" and self.revision not in (None, table.revision):
            raise Refused("settings-changed")
        if table.phase == "between" and len(table.staying()) < MIN_PLAYERS and not game_of(table).HAS_MATCHES:
            raise Refused("too-few")
        if table.phase == "lobby":
            if len(table.staying()) < MIN_PLAYERS:
                raise Refused("too-few")
            table.phase = "between"
            table.change_all(ready=True)
            game_of(table).prepare(step)
        table.change(seat, ready=True)
        table.deal_asked, table.paused = True, False


@dataclass(frozen=True, repr=False)
class DealAnyway(Move):
    """Deal although not everyone has answered in time."""

    def carry_out(self, step: Transition) -> None:
        deal_to_the_ready(step)


@dataclass(frozen=True, repr=False)
class Pause(PersonsMove):
    """The host pauses; any player may go on."""

    paused: bool

    def carry_out(self, step: Transition) -> None:
        table = step.table
        table.seated(self.by)
        if self.paused:
            _check_host(table, self.by)
            if table.phase == "lobby":
                raise Refused("no-round")
        elif not (table.paused or table.resting or table.put_away):
            raise Refused("not-paused")
        table.paused, table.put_away = self.paused, False


@dataclass(frozen=True, repr=False)
class Rest(Move):
    def carry_out(self, step: Transition) -> None:
        step.table.resting = True


@dataclass(frozen=True, repr=False)
class Stop(PersonsMove):
    """End the table. A Mao evening's secrets are then revealed, so there even the host needs a majority."""

    moderator: bool = False

    def carry_out(self, step: Transition) -> None:
        table = step.table
        if not self.moderator:
            table.seated(self.by)
        alone = (self.by == table.host or table.resting) and not holds_secrets(table)
        if self.moderator or alone:
            close(step, {self.by}, deserted=table.resting)
        else:
            step.vote(self.by, "stop")


@dataclass(frozen=True, repr=False)
class Clear(Move):
    """Free the channel. A Mao evening is put away, not lost. Without `by`, the table must be resting."""

    by: int | None = None
    moderator: bool = False

    def carry_out(self, step: Transition) -> None:
        table = step.table
        if not (self.moderator or table.resting):
            if self.by is None:
                raise Refused("channel-taken")
            _check_host(table, self.by)
        if game_of(table).can_put_away(table):
            table.put_away = True
        else:
            close(step, () if self.by is None else {self.by}, deserted=table.resting)


@dataclass(frozen=True, repr=False)
class Abandon(Move):
    """Close the table because its channel is gone."""

    def carry_out(self, step: Transition) -> None:
        close(step)


def may_clear(table: Table, person: int, moderator: bool) -> bool:
    """Whether the person may have the table give up its channel."""
    return not table.put_away and (moderator or table.resting or person == table.host)


def holds_secrets(table: Table) -> bool:
    return game_of(table).holds_secrets(table)


def _check_host(table: Table, by: int) -> None:
    table.seated(by)
    if by != table.host and not table.resting:
        raise Refused("host-only")
