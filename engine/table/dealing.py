"""What follows by itself from any move: a round ends, the next is dealt, the host's role passes on."""

from collections.abc import Collection

from engine.cards import shuffled
from engine.round import MIN_PLAYERS
from engine.table import results
from engine.table.games import game_of
from engine.table.seating import keep_score
from engine.table.state import Table
from engine.table.transition import Transition
from engine.table.voting import carry_votes


def settle(step: Transition, before: Table) -> None:
    table = step.table
    if table.phase != "closed":
        _follow_seats(step, before)
    if table.phase != "closed" and table.votes:
        seats = table.players
        if voters := carry_votes(step):
            close(step, voters)
        elif table.players is not seats:
            _follow_seats(step, before)
    if table.phase == "between" and table.deal_asked:
        _deal_if_agreed(step)


def _follow_seats(step: Transition, before: Table) -> None:
    table = step.table
    if all(player.level for player in table.staying()):
        close(step)
        return
    _pass_host_on(step)
    game_of(table).follow_seats(step)
    if table.phase == "playing":
        assert table.game.round is not None
        results.note_finishers(table, before)
        if table.game.round.over or not results.can_go_on(table):
            results.end_round(step)
            results.end_match_if_over(step)


def _deal_if_agreed(step: Transition) -> None:
    table, game = step.table, game_of(step.table)
    rematch = game.is_rematch(table)
    wanted = table.staying() if rematch else table.contenders()
    if len(wanted) >= MIN_PLAYERS:
        if all(player.ready for player in wanted if player.present) and game.may_deal(table):
            deal_to_the_ready(step)
    elif rematch or table.game.round is None:
        _reopen_lobby(step)
    else:
        table.deal_asked = False
        table.change_all(ready=False)
        results.end_match_if_over(step)


def _pass_host_on(step: Transition) -> None:
    table = step.table
    if (seat := table.find(table.host)) is not None and table.players[seat].present:
        return
    heir = next(iter(table.present()), None)
    if heir is None and table.seat_of(table.host) is None:
        heir = next(player for player in table.staying() if not player.level)
    if heir:
        table.host = heir.id
        step.tell("host", table.find(heir.id))


def deal_to_the_ready(step: Transition) -> None:
    """Within a match everyone is dealt in; to a rematch, only those who asked for it."""
    table, game = step.table, game_of(step.table)
    if game.is_rematch(table):
        for seat, player in enumerate(table.players):
            if not (player.ready or player.level):
                table.change(seat, left=True)
        results.start_afresh(table)
    if len(table.staying()) < MIN_PLAYERS:
        _reopen_lobby(step)
    else:
        _free_seats(step)
        seats = len(table.contenders())
        table.dealer = (table.dealer + 1) % seats if table.dealt else draw_dealer(seats, step.seed)
        table.dealt += 1
        table.phase = "playing"
        table.change_all(ready=False, moves=0, forfeit=False)
        game.deal(step)
    _pass_host_on(step)


def draw_dealer(seats: int, seed: int) -> int:
    """The first dealer is drawn, because the player after the dealer has the advantage of leading."""
    return shuffled(range(seats), seed, shuffle=-1)[0]  # No shuffle of the cards has that number.


def _reopen_lobby(step: Transition) -> None:
    if game_of(step.table).is_rematch(step.table):
        results.start_afresh(step.table)
    game_of(step.table).clear(step)
    _free_seats(step)
    step.table.phase = "lobby"


def _free_seats(step: Transition) -> None:
    """Remove those who left, and seat the knocked-out last. That renumbers the seats, so the log and the votes go."""
    table = step.table
    for player in table.players:
        if player.left:
            keep_score(table, player)
    table.dealer -= sum(bool(player.left or player.knocked_out) for player in table.players[: table.dealer + 1])
    table.players = tuple(sorted(table.staying(), key=lambda player: bool(player.knocked_out)))
    table.log, table.votes, table.deal_asked, table.revision = (), (), False, 0
    step.events.clear()


def close(step: Transition, ended_by: Collection[int] = (), *, deserted: bool = False) -> None:
    """The arguments say who gives up a round that is being played, as for `results.end_round`."""
    table = step.table
    if table.phase == "playing":
        results.end_round(step, ended_by, deserted=deserted)
    results.fix_final_ranks(table)
    game_of(table).clear(step)
    table.phase, table.log, table.votes, table.put_away = "closed", (), (), False
    step.events.clear()
