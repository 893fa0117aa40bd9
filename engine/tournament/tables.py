"""A heat's table: how it is set up, the moves that a tournament makes there, and who goes on from it."""

from collections.abc import Collection

from engine.table.dealing import close
from engine.table.game import game_named, new_game
from engine.table.moves import Move, Transition
from engine.table.results import standings
from engine.table.seating import Leave
from engine.table.state import Player, Table
from engine.tournament.stages import places_per_heat
from engine.tournament.state import Heat, Tournament

_ROUNDS = 3  # Of a game that has no matches of its own.


def table_for(tournament: Tournament, heat: Heat, unpinged: Collection[int]) -> Table:
    """Players by post are not expected to be there, so they count as ready."""
    rules = tournament.rules
    players = tuple(
        Player(id=each.id, name=each.name, pings=each.id not in unpinged, ready=rules.is_slow)
        for each in tournament.players_of(heat)
    )
    return Table(
        id=heat.table,
        venue=tournament.venue,
        channel=heat.thread,
        game=new_game(rules),
        language=tournament.language,
        suits=tournament.suits,
        players=players,
        host=players[0].id,
        closed_seats=True,
        last_round=0 if game_named(rules.kind).HAS_MATCHES else _ROUNDS,
    )


class Dismiss(Move):
    """Take these people's seats. Like any move, it also has a lobby deal in which all who remain are ready."""

    works_put_away = True
    people: tuple[int, ...]
    removed: Collection[int] = ()  # Those of them who have given nothing up, and so book no loss.

    def carry_out(self, step: Transition) -> None:
        for person in self.people:
            if (seat := step.table.seat_of(person)) is not None:
                step.table.change(seat, ousted=person in self.removed)
                Leave(person).carry_out(step)


class EndRollCall(Move):
    """Whoever is not ready by now loses their seat."""

    def carry_out(self, step: Transition) -> None:
        if step.table.phase == "lobby":
            step.table.resting = False
            Dismiss(tuple(player.id for player in step.table.players if not player.ready)).carry_out(step)


class MoveTo(Move):
    """Go on in another thread. A game rests there, so that no clock runs before its players have found it."""

    works_put_away = True
    channel: int

    def carry_out(self, step: Transition) -> None:
        table = step.table
        table.channel, table.put_away, table.resting = self.channel, False, table.phase != "lobby"


class Close(Move):
    works_put_away = True

    def carry_out(self, step: Transition) -> None:
        close(step)


def decide(tournament: Tournament, place: int, table: Table) -> Tournament:
    """Note who goes on from the heat's closed table: those with the best place, and then with the lightest hands.

    Nobody goes on who has left, or whose seat the stand-in had at the end. If the cards are tied too, all go on.
    """
    heat = tournament.heats[place]
    numbers = {tournament.entrants[number].id: number for number in heat.seats if not tournament.entrants[number].gone}
    placings = standings(table) if table.dealt else [(player, 1, False) for player in table.players]
    keys = {
        numbers[player.id]: (rank, player.held)
        for player, rank, _ in placings
        if player.id in numbers and not (player.left or player.left_behind)
    }
    places = places_per_heat(tournament.sizes)
    through = tuple(number for number, key in keys.items() if sum(other < key for other in keys.values()) < places)
    by_cards = any(keys[beaten][0] == keys[each][0] for each in through for beaten in keys if beaten not in through)
    return tournament.with_heat(place, through=through, by_cards=by_cards)
