"""What one person may see of a table. Every field is named here, so anything new starts out hidden."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.mao import view as mao_view
from engine.mao.evening import Breach, Evening, Kept, Secret
from engine.mao.language import Rule
from engine.mao.options import Options
from engine.maumau import view as maumau_view
from engine.maumau.house_rules import HouseRules
from engine.maumau.match import Armed, Match
from engine.protocol import Event, Language
from engine.table.dealing import places_of
from engine.table.mao_rules import is_dictator, known_to
from engine.table.state import Motion, Phase, Player, Suits, Table
from engine.table.transition import tally


class Ballot(NamedTuple):
    motion: Motion
    target: int
    votes: int
    needed: int


class Reveal(NamedTuple):
    secrets: tuple[Secret, ...]
    breaches: tuple[Breach, ...]
    names: tuple[tuple[int, str], ...]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class MatchView:
    rules: HouseRules
    round: maumau_view.View | None
    played: int
    over: bool
    armed: Armed


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class EveningView:
    rules: Options
    round: mao_view.View | None
    numbers: tuple[int, ...]  # Of the secret rules that stand.
    drafters: tuple[int, ...]
    dictator: int | None
    kept: Kept
    known: tuple[Secret, ...]  # The viewer's own; all of them for the dictator.
    sees_all: bool
    base: tuple[Rule, ...]  # For the dictator, and for everyone once the evening has ended.
    reveal: Reveal | None  # Once the evening has ended.


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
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
    places: tuple[int, ...]  # By seat, between rounds.
    log: tuple[Event, ...]
    ballots: tuple[Ballot, ...]
    deal_asked: bool
    paused: bool
    resting: bool
    put_away: bool
    me: Player | None  # None for an onlooker.
    counter: str


def view(table: Table, person: int | None) -> TableView:
    """For the public table, `person` is None."""
    seat = None if person is None else table.seat_of(person)
    dealt_in = seat if seat is not None and seat < table.in_round else None
    game = table.game
    motions = dict.fromkeys((vote.motion, vote.target) for vote in table.votes)
    return TableView(
        id=table.id,
        game=_match(game, dealt_in) if isinstance(game, Match) else _evening(table, game, person, dealt_in),
        language=table.language,
        suits=table.suits,
        phase=table.phase,
        players=table.players,
        host=table.host,
        dealt=table.dealt,
        in_round=table.in_round,
        places=tuple(places_of(table, game.round)) if game.round and game.round.over else (),
        log=table.log,
        ballots=tuple(Ballot(motion, target, *tally(table, motion, target)) for motion, target in motions),
        deal_asked=table.deal_asked,
        paused=table.paused,
        resting=table.resting,
        put_away=table.put_away,
        me=None if seat is None else table.players[seat],
        counter="" if seat is None else table.counter(seat),
    )


def _match(match: Match, seat: int | None) -> MatchView:
    return MatchView(
        rules=match.rules,
        round=maumau_view.view(match.round, seat) if match.round else None,
        played=match.played,
        over=match.over,
        armed=Armed() if seat is None else match.armed[seat],
    )


def _evening(table: Table, evening: Evening, person: int | None, seat: int | None) -> EveningView:
    return EveningView(
        rules=evening.rules,
        round=mao_view.view(evening.round, seat) if evening.round else None,
        numbers=tuple(secret.number for secret in evening.standing),
        drafters=tuple(drafter.author for drafter in evening.drafters),
        dictator=(evening.dictator or table.host) if evening.rules.variant == "dictator" else None,
        kept=Kept() if seat is None else evening.kept[seat],
        known=known_to(table, person),
        sees_all=is_dictator(table, person),
        base=evening.base if is_dictator(table, person) or table.phase == "closed" else (),
        reveal=Reveal(evening.secrets, evening.breaches, evening.names) if table.phase == "closed" else None,
    )
