"""Running the table: rules, deals, pauses and the end. A table can always go on without its host."""

from engine.base.events import Language, Refused
from engine.base.round import MIN_PLAYERS
from engine.settings.model import GameSettings
from engine.table.dealing import close, deal_to_the_ready, leave_lobby
from engine.table.game import game_of, is_under_way, new_game
from engine.table.moves import Move, PersonsMove, Transition
from engine.table.seating import let_in
from engine.table.state import Player, Suits, Table, Vote

EDITING_SECONDS = 60
TYPING_SECONDS = 180


def open_table(
    id: int, venue: int, channel: int, host: Player, rules: GameSettings, language: Language, suits: Suits
) -> Table:
    game = new_game(rules)
    return Table(
        id=id, venue=venue, channel=channel, game=game, language=language, suits=suits, players=(host,), host=host.id
    )


def why_not_set_settings(table: Table, by: int) -> str | None:
    if table.phase == "closed":
        return "table-closed"
    if table.seat_of(by) is None:
        return "not-seated"
    if not table.has_say(by):
        return "no-say"
    if table.closed_seats:
        return "seats-closed"
    if table.phase == "playing" or (table.phase == "between" and not game_of(table).may_change_settings(table)):
        return "match-running"
    return None if by == table.host or table.resting else "host-only"


class SetStyle(PersonsMove):
    language: Language | None = None
    suits: Suits | None = None

    def carry_out(self, step: Transition) -> None:
        table = step.table
        _check_host(table, self.by)
        table.language, table.suits = self.language or table.language, self.suits or table.suits


class SetInviteOnly(PersonsMove):
    needs_open_seats = True
    on: bool

    def carry_out(self, step: Transition) -> None:
        table = step.table
        _check_host(table, self.by)
        table.invite_only = self.on
        if self.on:  # Whoever has played here may come back.
            let_in(table, (player.id for player in (*table.gone, *table.players) if not player.level))


class HandOver(PersonsMove):
    needs_open_seats = True
    to: int

    def carry_out(self, step: Transition) -> None:
        _check_host(step.table, self.by)
        if not any(player.id == self.to for player in step.table.present()):
            raise Refused("no-such-player")
        step.table.host = self.to
        step.tell("host", step.table.find(self.to))


class Deal(PersonsMove):
    """In the lobby, deal. Between rounds, and in a lobby with closed seats, be ready for the deal."""

    after: int  # The round that the button came after.
    revision: int | None = None  # Of the rules, when the button was drawn.

    def carry_out(self, step: Transition) -> None:
        table = step.table
        seat = table.seated(self.by)
        if table.phase == "playing" or self.after != table.dealt:
            raise Refused("stale")
        if table.phase == "between" and self.revision not in (None, table.revision):
            raise Refused("settings-changed")
        if table.players[seat].waiting:  # They can be ready, but only one of the game's players asks for a deal.
            if table.players[seat].ready:
                raise Refused("waits-for-players")
            table.change(seat, ready=True)
            return
        if table.editing and self.by != table.host:
            raise Refused("host-typing" if table.editing == TYPING_SECONDS else "host-editing")
        if table.phase == "between" and len(table.staying()) < MIN_PLAYERS and not game_of(table).HAS_MATCHES:
            raise Refused("too-few")
        if table.phase == "lobby" and table.closed_seats:
            table.change(seat, ready=True)
            return
        if table.phase == "lobby":
            if len(table.staying()) < MIN_PLAYERS:
                raise Refused("too-few")
            leave_lobby(step)
        table.change(seat, ready=True)
        table.deal_asked, table.paused, table.editing = True, False, 0


class DealAnyway(Move):
    """Deal although not everyone has answered in time."""

    def carry_out(self, step: Transition) -> None:
        deal_to_the_ready(step)


class Pause(PersonsMove):
    """The host pauses; any player may go on."""

    needs_open_seats = True
    paused: bool

    def carry_out(self, step: Transition) -> None:
        table = step.table
        table.seated_with_say(self.by)
        if self.paused:
            _check_host(table, self.by)
            if table.phase == "lobby":
                raise Refused("no-round")
        elif not (table.paused or table.resting or table.put_away):
            raise Refused("not-paused")
        table.paused, table.put_away = self.paused, False


class Rest(Move):
    def carry_out(self, step: Transition) -> None:
        step.table.resting = True


class Stop(PersonsMove):
    """Vote to end the table, or take that vote back. Where no game is under way, the host needs no vote.

    A moderator ends it at once. One who holds cards has the weight of a majority, and cannot void their own loss.
    """

    wakes = False  # The clocks must not start for those who are not there to answer.
    needs_open_seats = works_put_away = True
    moderator: bool = False

    def carry_out(self, step: Transition) -> None:
        table, seat = step.table, step.table.seat_of(self.by)
        if self.moderator and not (table.phase == "playing" and seat is not None and seat < table.in_round):
            close(step)
            return
        table.seated_with_say(self.by)
        if not is_under_way(table) and (self.by == table.host or table.resting):
            close(step)
            return
        step.vote(self.by, "stop")
        is_for_it = Vote(self.by, "stop") in table.votes
        table.ending = is_for_it and (table.ending or self.moderator)  # The votes are counted again after the move.


class PutAway(Move):
    """Free the channel, and keep the game for its players to resume."""

    needs_open_seats = True
    by: int
    moderator: bool = False

    def carry_out(self, step: Transition) -> None:
        table = step.table
        if not self.moderator:
            table.seated_with_say(self.by)
        if not is_under_way(table):
            raise Refused("no-round")
        if not (self.moderator or table.resting or table.idle or self.by == table.host):
            raise Refused("host-only")
        table.put_away = True


class GiveWay(Move):
    """Free a resting table's channel for another. A game that is under way is put away, and never lost."""

    needs_open_seats = True

    def carry_out(self, step: Transition) -> None:
        if not step.table.resting:
            raise Refused("channel-taken")
        if is_under_way(step.table):
            step.table.put_away = True
        else:
            close(step)


class Abandon(Move):
    """Its channel is gone. A table with closed seats is kept for whoever set it up, and any other closes."""

    works_put_away = True

    def carry_out(self, step: Transition) -> None:
        if step.table.closed_seats:
            step.table.put_away = True
        else:
            close(step)


def _check_host(table: Table, by: int) -> None:
    table.seated_with_say(by)
    if by != table.host and not table.resting:
        raise Refused("host-only")
