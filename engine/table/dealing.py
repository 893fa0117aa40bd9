"""What follows by itself from any move: a round ends, the next is dealt, the host's role passes on."""

from engine.round import MIN_PLAYERS, Round
from engine.table.games import game_of
from engine.table.state import Table
from engine.table.transition import Standing, Step


def settle(step: Step) -> None:
    table = step.table
    deserted = all(player.level for player in table.staying())
    if not deserted and table.phase != "closed":
        _pass_host_on(step)
        game_of(table).follow_seats(step)
    if table.phase == "playing":
        _end_round_if_over(step, deserted)
    if deserted and table.phase != "closed":
        close(step)
    elif table.phase == "between":
        if len(table.staying()) < MIN_PLAYERS and table.deal_asked:
            _reopen_lobby(step)
        elif table.deal_asked and all(player.ready for player in table.present()) and game_of(table).may_deal(table):
            deal_to_the_ready(step)


def _pass_host_on(step: Step) -> None:
    table = step.table
    if (seat := table.find(table.host)) is not None and table.players[seat].present:
        return
    heir = next(iter(table.present()), None)
    if heir is None and table.seat_of(table.host) is None:
        heir = next(player for player in table.staying() if not player.level)
    if heir:
        table.host = heir.id
        step.tell("host", table.find(heir.id))


def _end_round_if_over(step: Step, deserted: bool) -> None:
    table = step.table
    round = table.game.round
    assert round is not None
    if not round.over:
        playing = [seat for seat in round.still_in() if not table.players[seat].left]
        if len(playing) >= MIN_PLAYERS and not deserted:
            return
        table.game.round = round = round.copy()
        round.over = True
        round.places += tuple(playing) if len(playing) == 1 else ()
        step.tell("conceded")
    table.phase = "between"
    points = game_of(table).finish(step)
    step.result = tuple(Standing(seat, place, points[seat]) for seat, place in enumerate(places_of(table, round)))
    for seat, gained in enumerate(points):
        table.change(seat, score=table.players[seat].score + gained)


def places_of(table: Table, round: Round) -> list[int]:
    """By seat. Those who did not go out share a place, ahead of those who walked away."""
    ranks = [
        round.places.index(seat) if seat in round.places else len(round.hands) + table.players[seat].left
        for seat in range(len(round.hands))
    ]
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


def deal_to_the_ready(step: Step) -> None:
    """Within a match everyone is dealt in; to a rematch, only those who asked for it."""
    table, game = step.table, game_of(step.table)
    if game.is_rematch(table):
        for seat, player in enumerate(table.players):
            if not (player.ready or player.level):
                table.change(seat, left=True)
    if len(table.staying()) < MIN_PLAYERS:
        _reopen_lobby(step)
    else:
        _free_seats(step)
        table.dealer = (table.dealer + 1) % len(table.players) if table.dealt else len(table.players) - 1
        table.dealt += 1
        table.phase = "playing"
        table.change_all(ready=False, moves=0)
        game.deal(step)
    _pass_host_on(step)


def _reopen_lobby(step: Step) -> None:
    game_of(step.table).clear(step)
    _free_seats(step)
    step.table.phase = "lobby"


def _free_seats(step: Step) -> None:
    """Seats get new numbers, so whatever names a seat goes too."""
    table = step.table
    table.dealer -= sum(player.left for player in table.players[: table.dealer + 1])
    table.players = tuple(table.staying())
    table.log, table.votes, table.deal_asked = (), (), False
    step.events.clear()


def close(step: Step) -> None:
    table = step.table
    game_of(table).clear(step)
    table.phase, table.log, table.votes, table.put_away = "closed", (), (), False
    step.events.clear()
