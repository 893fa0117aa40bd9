"""What one person may see of a table. Every field is named here, so anything new starts out hidden."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.base.events import Event, Language
from engine.base.round import MAX_PLAYERS
from engine.table.clocks import ends_at, is_slow, ready_seconds
from engine.table.game import GameView, game_of
from engine.table.moves import tally
from engine.table.remarks import heard
from engine.table.results import Placing, standings, winner_of
from engine.table.state import Motion, Phase, Player, Remark, Suits, Table


class Ballot(NamedTuple):
    motion: Motion
    target: int
    votes: int
    needed: int
    mine: bool  # Whether the viewer has voted for it.


@dataclass(slots=True, kw_only=True, repr=False)
class TableView:
    id: int
    game: GameView
    language: Language
    suits: Suits
    phase: Phase
    players: tuple[Player, ...]
    host: int
    dealt: int
    in_round: int
    winner: int | None  # The seat that won the round, between rounds and if the table closed with it.
    void: bool
    standings: tuple[Placing, ...]  # Between rounds, and once the table has closed.
    remarks: tuple[Remark, ...]  # Only between rounds.
    revision: int
    changed_keys: tuple[str, ...]  # The rules that differ from those of the last round.
    log: tuple[Event, ...]
    ballots: tuple[Ballot, ...]
    ending: bool
    turn_seconds: int  # How long a turn may take at a slow table. Elsewhere it is 0.
    ends_at: int
    is_rematch: bool  # The match has ended, so the next deal begins a new one.
    may_change_settings: bool  # Between rounds.
    may_deal: bool  # If not, the game holds the next deal up.
    editing: bool  # The host is changing the rules, which holds it up too.
    deal_asked: bool
    ready_seconds: int  # How long the others then have to answer.
    paused: bool
    resting: bool
    put_away: bool
    preset: str
    slowmode: int
    by_taps: bool
    solo: bool
    in_voice: bool
    in_server: bool
    invite_only: bool
    closed_seats: bool
    last_round: int
    may_join: bool  # On the public table: whether a seat is free.
    me: Player | None  # None for an onlooker.
    counter: str


def view(table: Table, person: int | None, *, brief: bool = False) -> TableView:
    """For the public table, `person` is None. A `brief` view is cheaper, and enough for drawing a hand."""
    seat = None if person is None else table.seat_of(person)
    dealt_in = seat if seat is not None and seat < table.in_round else None
    game, last_round = game_of(table), table.game.round
    motions = dict.fromkeys(
        (motion, target) for _, motion, target in table.votes if motion != "out" or table.seat_of(target) is not None
    )
    return TableView(
        id=table.id,
        game=game.view(table, person, dealt_in, brief=brief),
        language=table.language,
        suits=table.suits,
        phase=table.phase,
        players=table.players,
        host=table.host,
        dealt=table.dealt,
        in_round=table.in_round,
        winner=winner_of(table) if last_round and last_round.over else table.last_winner,
        void=table.void,
        standings=standings(table) if table.phase in ("between", "closed") else (),
        remarks=heard(table),
        revision=table.revision,
        changed_keys=_changed_keys(table) if table.revision else (),
        log=table.log,
        ballots=tuple(
            Ballot(motion, target, *tally(table, motion, target), (person, motion, target) in table.votes)
            for motion, target in motions
        ),
        ending=table.ending,
        turn_seconds=round(table.game.rules.longest_turn) if is_slow(table) else 0,
        ends_at=ends_at(table),
        is_rematch=game.is_rematch(table),
        may_change_settings=game.may_change_settings(table),
        may_deal=game.may_deal(table),
        editing=table.editing > 0,
        deal_asked=table.deal_asked,
        ready_seconds=round(ready_seconds(table)) if table.deal_asked else 0,
        paused=table.paused,
        resting=table.resting,
        put_away=table.put_away,
        preset=table.preset,
        slowmode=table.slowmode,
        by_taps=table.by_taps,
        solo=table.solo,
        in_voice=table.in_voice,
        in_server=table.venue > 0,
        invite_only=table.invite_only,
        closed_seats=table.closed_seats,
        last_round=table.last_round,
        may_join=seat is None and _may_join(table, person),
        me=None if seat is None else table.players[seat],
        counter="" if seat is None else table.counter(seat),
    )


def _may_join(table: Table, person: int | None) -> bool:
    is_welcome = person is None or (person not in table.banned and table.admits(person))
    return is_welcome and not table.closed_seats and len(table.staying()) < MAX_PLAYERS


def _changed_keys(table: Table) -> tuple[str, ...]:
    before, now = game_of(table).dealt_rules(table).by_key(), table.game.rules.by_key()
    return tuple(key for key in {**now, **before} if before.get(key) != now.get(key))
