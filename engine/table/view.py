"""What one person may see of a table. Every field is named here, so anything new starts out hidden."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.base.events import Event, Language
from engine.base.round import MAX_PLAYERS
from engine.mao.evening.secrets import is_dictator, known_to
from engine.mao.evening.state import Breach, Evening, Kept, Secret
from engine.mao.options import Options
from engine.mao.round import view as mao_view
from engine.mao.rules import Rule
from engine.maumau.match import Armed, Match
from engine.maumau.round import view as maumau_view
from engine.maumau.round.scoring import value_of_hands
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.presets import flat
from engine.table.clocks import ends_at, is_slow, ready_seconds
from engine.table.game import game_of
from engine.table.results import Placing, standings, winner_of
from engine.table.state import Motion, Phase, Player, Suits, Table
from engine.table.transition import tally


class Ballot(NamedTuple):
    motion: Motion
    target: int
    votes: int
    needed: int
    mine: bool  # Whether the viewer has voted for it.


class Reveal(NamedTuple):
    secrets: tuple[Secret, ...]
    breaches: tuple[Breach, ...]
    names: tuple[tuple[int, str], ...]


@dataclass(slots=True, kw_only=True, repr=False)
class MatchView:
    rules: HouseRules
    round: maumau_view.View | None
    played: int
    over: bool
    single_round: bool
    hand_values: tuple[int, ...]  # By seat, once the round is over.
    armed: Armed


@dataclass(slots=True, kw_only=True, repr=False)
class EveningView:
    rules: Options
    round: mao_view.View | None
    numbers: tuple[int, ...]  # Of the secret rules that stand.
    in_force: int  # How many apply. A struck one does until the round is over.
    drafters: tuple[int, ...]
    dictator: int | None
    kept: Kept
    known: tuple[Secret, ...]  # The viewer's own; all of them for the dictator.
    sees_all: bool
    base: tuple[Rule, ...]  # For the dictator, and for everyone once the evening has ended.
    reveal: Reveal | None  # Once the evening has ended.


@dataclass(slots=True, kw_only=True, repr=False)
class TableView:
    id: int
    game: MatchView | EveningView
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
    revision: int
    changed_keys: tuple[str, ...]  # The rules that differ from those of the last round.
    log: tuple[Event, ...]
    ballots: tuple[Ballot, ...]
    ending: bool
    turn_seconds: int  # How long a turn may take at a slow table. Elsewhere it is 0.
    ends_at: int
    deal_asked: bool
    ready_seconds: int  # How long the others then have to answer.
    paused: bool
    resting: bool
    put_away: bool
    preset: str
    slowmode: int
    may_join: bool  # On the public table: whether a seat is free.
    me: Player | None  # None for an onlooker.
    counter: str


def view(table: Table, person: int | None, *, quotes: bool = True) -> TableView:
    """For the public table, `person` is None. Without `quotes`, it lacks Mao's acts to accuse someone over."""
    seat = None if person is None else table.seat_of(person)
    dealt_in = seat if seat is not None and seat < table.in_round else None
    game = table.game
    motions = dict.fromkeys(
        (motion, target) for _, motion, target in table.votes if motion != "out" or table.seat_of(target) is not None
    )
    return TableView(
        id=table.id,
        game=_match(table, game, dealt_in)
        if isinstance(game, Match)
        else _evening(table, game, person, dealt_in, quotes),
        language=table.language,
        suits=table.suits,
        phase=table.phase,
        players=table.players,
        host=table.host,
        dealt=table.dealt,
        in_round=table.in_round,
        winner=winner_of(table) if game.round and game.round.over else table.last_winner,
        void=table.void,
        standings=standings(table) if table.phase in ("between", "closed") else (),
        revision=table.revision,
        changed_keys=_changed_keys(table) if table.revision else (),
        log=table.log,
        ballots=tuple(
            Ballot(motion, target, *tally(table, motion, target), (person, motion, target) in table.votes)
            for motion, target in motions
        ),
        ending=table.ending,
        turn_seconds=round(game_of(table).longest_turn(table)) if is_slow(table) else 0,
        ends_at=ends_at(table),
        deal_asked=table.deal_asked,
        ready_seconds=round(ready_seconds(table)) if table.deal_asked else 0,
        paused=table.paused,
        resting=table.resting,
        put_away=table.put_away,
        preset=table.preset,
        slowmode=table.slowmode,
        may_join=seat is None and person not in table.banned and len(table.staying()) < MAX_PLAYERS,
        me=None if seat is None else table.players[seat],
        counter="" if seat is None else table.counter(seat),
    )


def _changed_keys(table: Table) -> tuple[str, ...]:
    before, now = flat(game_of(table).dealt_rules(table)), flat(table.game.rules)
    return tuple(key for key in now | before if before.get(key) != now.get(key))


def _match(table: Table, match: Match, seat: int | None) -> MatchView:
    ended = match.round if match.round and match.round.over else None
    return MatchView(
        rules=match.rules,
        round=maumau_view.view(match.round, seat) if match.round else None,
        played=match.played,
        over=match.over,
        hand_values=tuple(value_of_hands(ended, [each]) for each in range(table.in_round)) if ended else (),
        single_round=game_of(table).is_single_round(table),
        armed=Armed() if seat is None else match.armed[seat],
    )


def _evening(table: Table, evening: Evening, person: int | None, seat: int | None, quotes: bool) -> EveningView:
    return EveningView(
        rules=evening.rules,
        round=mao_view.view(evening.round, seat, None if quotes else ()) if evening.round else None,
        numbers=tuple(secret.number for secret in evening.standing),
        in_force=sum(each.kind != "base" for each in evening.round.rules) if evening.round else 0,
        drafters=tuple(drafter.author for drafter in evening.drafters),
        dictator=(evening.dictator or table.host) if evening.rules.variant == "dictator" else None,
        kept=Kept() if seat is None else evening.kept[seat],
        known=known_to(table, person),
        sees_all=is_dictator(table, person),
        base=evening.base_for(person) if is_dictator(table, person) or table.phase == "closed" else (),
        reveal=Reveal(evening.secrets, evening.breaches, evening.names) if table.phase == "closed" else None,
    )
