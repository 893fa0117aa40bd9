"""Running the table: rules, deals, pauses and the end. Nothing here depends on a host who has gone."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.mao.evening import Evening
from engine.mao.options import Options
from engine.maumau.house_rules import HouseRules
from engine.maumau.match import Match
from engine.protocol import Language, Refused
from engine.round import MIN_PLAYERS
from engine.settings.keys import build
from engine.settings.presets import Rules, changed, flat
from engine.table.dealing import close, deal_to_the_ready
from engine.table.games import game_of
from engine.table.moves import Move, PersonsMove
from engine.table.state import Player, Suits, Table
from engine.table.transition import Step


def open_table(
    id: int, guild: int, channel: int, host: Player, rules: HouseRules | Options, language: Language, suits: Suits
) -> Table:
    game = _new_game(rules)
    return Table(
        id=id, guild=guild, channel=channel, game=game, language=language, suits=suits, players=(host,), host=host.id
    )


def _new_game(rules: HouseRules | Options) -> Match | Evening:
    return Match(rules=rules) if isinstance(rules, HouseRules) else Evening(rules=rules)


def why_not_set_rules(table: Table, by: int) -> str | None:
    if table.phase == "closed":
        return "table-closed"
    if table.seat_of(by) is None:
        return "not-seated"
    if table.phase == "playing" or (table.phase == "between" and not game_of(table).may_change_rules(table)):
        return "match-running"
    return None if by == table.host or table.resting else "host-only"


@dataclass(frozen=True, repr=False)
class SetRules(PersonsMove):
    rules: HouseRules | Options

    def carry_out(self, step: Step) -> None:
        table = step.table
        if reason := why_not_set_rules(table, self.by):
            raise Refused(reason)
        if isinstance(table.game, Match) and isinstance(self.rules, HouseRules):
            table.game.rules = self.rules
        elif isinstance(table.game, Evening) and isinstance(self.rules, Options):
            old = table.game.rules
            if table.game.secrets and (old.variant, old.base) != (self.rules.variant, self.rules.base):
                raise Refused("evening-running")  # A new dictator would be shown every secret.
            table.game.rules = self.rules
            table.game.own_base = table.game.own_base if old.base == self.rules.base else None
        elif is_fresh(table):
            table.game, table.suits = _new_game(self.rules), "french"  # Mao's cards are named by their French suits.
        else:
            raise Refused("other-game")
        table.deal_asked = False  # Nobody has agreed to play under these yet.
        table.change_all(ready=False)


@dataclass(frozen=True, repr=False)
class ChangeRules(PersonsMove):
    """Set some keys and leave the rest as they are by now. Raises `BadRules` for an excluded combination."""

    game: str
    values: Mapping[str, object]  # As `read_values` gives them.

    def carry_out(self, step: Step) -> None:
        game = step.table.game
        if reason := why_not_set_rules(step.table, self.by):
            raise Refused(reason)
        if game.kind != self.game:
            raise Refused("other-game")
        if "base" in self.values and not may_see_base(step.table, self.by):
            raise Refused("evening-begun")
        SetRules(self.by, build(type(game.rules), flat(game.rules) | dict(self.values))).carry_out(step)


@dataclass(frozen=True, repr=False)
class SetStyle(PersonsMove):
    language: Language | None = None
    suits: Suits | None = None

    def carry_out(self, step: Step) -> None:
        table = step.table
        _check_host(table, self.by)
        table.language, table.suits = self.language or table.language, self.suits or table.suits


@dataclass(frozen=True, repr=False)
class HandOver(PersonsMove):
    to: int

    def carry_out(self, step: Step) -> None:
        _check_host(step.table, self.by)
        if not any(player.id == self.to for player in step.table.present()):
            raise Refused("no-such-player")
        step.table.host = self.to
        step.tell("host", step.table.find(self.to))


@dataclass(frozen=True, repr=False)
class Deal(PersonsMove):
    """In the lobby, deal. Between rounds, be ready for the next. `after` is the round that the button came after."""

    after: int

    def carry_out(self, step: Step) -> None:
        table = step.table
        seat = table.seated(self.by)
        if table.phase == "playing" or self.after != table.dealt:
            raise Refused("stale")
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
    """Not everyone has answered in time."""

    def carry_out(self, step: Step) -> None:
        deal_to_the_ready(step)


@dataclass(frozen=True, repr=False)
class Pause(PersonsMove):
    """The host pauses; any player may go on."""

    paused: bool

    def carry_out(self, step: Step) -> None:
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
    def carry_out(self, step: Step) -> None:
        step.table.resting = True


@dataclass(frozen=True, repr=False)
class Stop(PersonsMove):
    """End the table. A Mao evening's secrets are then revealed, so there even the host needs a majority."""

    moderator: bool = False

    def carry_out(self, step: Step) -> None:
        table = step.table
        if not self.moderator:
            table.seated(self.by)
        alone = (self.by == table.host or table.resting) and not holds_secrets(table)
        if self.moderator or alone or step.carries(self.by, "stop"):
            close(step)


@dataclass(frozen=True, repr=False)
class Clear(Move):
    """Free the channel. A Mao evening is put away, not lost. Without `by`, the table must be resting."""

    by: int | None = None
    moderator: bool = False

    def carry_out(self, step: Step) -> None:
        table = step.table
        if not (self.moderator or table.resting):
            if self.by is None:
                raise Refused("channel-taken")
            _check_host(table, self.by)
        if isinstance(table.game, Evening) and table.dealt:
            table.put_away = True
        else:
            close(step)


@dataclass(frozen=True, repr=False)
class Abandon(Move):
    """The channel is gone."""

    def carry_out(self, step: Step) -> None:
        close(step)


def is_fresh(table: Table) -> bool:
    """A lobby in which nothing has been played."""
    return table.phase == "lobby" and not table.dealt and not holds_secrets(table)


def may_see_base(table: Table, person: int) -> bool:
    """A group's own opening rules for Mao are the host's to write, and from the first deal on nobody's to read."""
    return is_fresh(table) and person == table.host


def rules_for(table: Table, person: int) -> Rules:
    """The table's rules, without opening rules that the person may not read."""
    rules = table.game.rules
    secret = isinstance(rules, Options) and rules.base and not may_see_base(table, person)
    return changed(rules, {"base": None}) if secret else rules


def holds_secrets(table: Table) -> bool:
    return isinstance(table.game, Evening) and bool(table.game.secrets)


def _check_host(table: Table, by: int) -> None:
    table.seated(by)
    if by != table.host and not table.resting:
        raise Refused("host-only")
