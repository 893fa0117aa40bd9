"""Mao at a table: an evening's deals, clocks and wins."""

from collections import Counter
from collections.abc import Iterator

from engine.base.events import Wait
from engine.mao.evening import speech, waiting
from engine.mao.evening.computers import Consider, computers
from engine.mao.evening.forgetting import forget_in_evening
from engine.mao.evening.play import Automatic
from engine.mao.evening.secrets import drafting_waits, let_finder_draft, retire_dictator, strike
from engine.mao.evening.settings import may_change_base, note_taking_part, set_options, suit_newcomer
from engine.mao.evening.state import REFEREE, Breach, Drafter, Evening, apply_to_round, evening_of, round_of
from engine.mao.evening.view import EveningView, view_of_evening
from engine.mao.importing import BaseRulesImporter
from engine.mao.lesson import MaoCourse
from engine.mao.options import Options
from engine.mao.players import cues
from engine.mao.round import clocks, moves, reducer
from engine.mao.round.events import dealt
from engine.mao.round.state import NOTHING_HEARD, MaoRound
from engine.mao.round.view import broken, clock_traces
from engine.mao.stored import StoredEvening
from engine.settings.model import GameSettings
from engine.table.game import Game, Since
from engine.table.moves import PING_SECONDS, Due, Move, Ping, Traces, Transition
from engine.table.state import Motion, Table

_LONE_HUMANS_SECRETS = 2


class Mao(Game):
    STATE = Evening
    TURN_IS_SECRET = True
    HAS_GENTLE_START = True
    HAS_SILENT_CLOCKS = True

    def deal(self, step: Transition) -> None:
        table, evening = step.table, evening_of(step.table)
        seats = {player.id: seat for seat, player in enumerate(table.players)}
        table.dealer = seats.get(evening.winner or 0, table.dealer)
        evening.round = reducer.deal(
            evening.rules,
            evening.in_force(seats),
            len(seats),
            table.dealer,
            step.seed,
            table.language,
            tuple(seat for seat, player in enumerate(table.players) if player.new),
            seats.get(evening.dictator or table.host),
            evening.heard,
            tuple(seat for seat, player in enumerate(table.players) if player.level),
        )
        evening.guessed, evening.typists = (), ()
        step.events.append(dealt(evening.round))
        self.follow_seats(step)

    def view(self, table: Table, person: int | None, seat: int | None, *, brief: bool) -> EveningView:
        return view_of_evening(table, person, seat, quotes=not brief)

    def dealt_rules(self, table: Table) -> GameSettings:
        evening = evening_of(table)
        return evening.round.options if evening.round else evening.rules

    def awaited(self, table: Table) -> int | None:
        return clocks.awaited(round_of(table)) if table.phase == "playing" else None

    def stand_in(self, seat: int) -> Due:
        return Automatic(moves.StandIn(seat))

    def stand_in_seconds(self, table: Table) -> float | None:
        return clocks.stand_in_wait(round_of(table))

    def waits(self, table: Table) -> Iterator[Wait[Due]]:
        if table.phase != "playing":
            yield from drafting_waits(table)
            yield from waiting.waits(table)
            return
        round = round_of(table)
        on_turn = table.players[round.turn]
        unhurried = round.options.delay is None and table.present() == [on_turn]
        for seconds, timeout, serial, viewers in clocks.waits(round):
            if timeout.clock != "delay" or not (on_turn.left or on_turn.away or unhurried):
                yield Wait(seconds, Automatic(timeout), serial, viewers)
        for seconds, cue, serial, viewers in cues.waits(round, computers(table)):
            yield Wait(seconds, Consider(cue), serial, viewers)
        if on_turn.present and on_turn.pings and clocks.awaited(round) is not None:
            shown_early = round.options.show_turn and (
                round.options.turn_seconds == "off" or round.options.turn_seconds > PING_SECONDS
            )
            if shown_early or round.delays:
                yield Wait(PING_SECONDS if shown_early else 0, Ping(round.turn), round.moves)

    def set_rules(self, table: Table, rules: GameSettings) -> None:
        set_options(table, rules)

    def why_not_change(self, table: Table, person: int, key: str) -> str | None:
        return "evening-begun" if key == "base" and not may_change_base(table, person) else None

    def prepare(self, step: Transition) -> None:
        table, evening = step.table, evening_of(step.table)
        if table.dealt or evening.secrets:
            return
        lone = sum(not player.level for player in table.players) == 1
        from_the_start = evening.rules.secret_rules
        authors = [REFEREE] * (_LONE_HUMANS_SECRETS * lone if from_the_start is None else from_the_start)
        if evening.rules.variant == "democracy":
            authors += (player.id for player in table.players)
        evening.drafters = tuple(map(Drafter, authors))

    def may_deal(self, table: Table) -> bool:
        evening = evening_of(table)
        return not (evening.drafters or evening.unread_base or waiting.typing(evening))

    def follow_seats(self, step: Transition) -> None:
        table, evening = step.table, evening_of(step.table)
        staying = {player.id for player in table.staying()}
        evening.drafters = tuple(each for each in evening.drafters if each.author in staying or each.author == REFEREE)
        evening.typists = tuple(each for each in evening.typists if each.person in staying)
        evening.finder = evening.finder if evening.finder in staying else None
        if evening.dictator not in staying:
            retire_dictator(evening)
            # Once the rules may have been shown, the role stays with one person.
            started = evening.rules.variant == "dictator" and table.phase != "lobby"
            evening.dictator = table.host if started else None
        names = dict(evening.names) | {player.id: player.name for player in table.players if not player.level}
        if table.phase != "lobby" and names != dict(evening.names):
            evening.names = tuple(names.items())
        if table.phase == "playing" and not round_of(table).over:
            _follow_in_round(step)

    def after_move(self, step: Transition, move: Move) -> None:
        note_taking_part(step, move)
        suit_newcomer(step.table)

    def chat_move(self, table: Table, author: int, text: str | None, since: Since) -> Move | None:
        return speech.Chat(author, text, reactions=speech.reactions(table, since)) if text else None

    def carry_out_vote(self, step: Transition, motion: Motion, target: int) -> None:
        strike(step, target)

    def clock_traces(self, table: Table, person: int | None) -> object:
        round, seat = evening_of(table).round, None if person is None else table.seat_of(person)
        if round is None:
            return table.version
        return table.players, table.due_at, clock_traces(round, seat if seat in round.seats else None)

    def clear(self, step: Transition) -> None:
        evening = evening_of(step.table)
        evening.round, evening.drafters, evening.typists, evening.heard = None, (), (), NOTHING_HEARD

    def finish(self, step: Transition, winner: int | None, *, void: bool) -> tuple[int, ...]:
        table, evening, round = step.table, evening_of(step.table), round_of(step.table)
        _add_breaches(table, evening, round)
        evening.heard = round.heard
        player = None if winner is None else table.players[winner]
        evening.winner = player.id if player else None
        if player and not player.left and evening.room:
            evening.drafters = (Drafter(player.id),)
        if evening.finder is not None:
            let_finder_draft(evening, evening.finder)
            evening.finder = None
        return super().finish(step, winner, void=void)

    def holds_secrets(self, table: Table) -> bool:
        return bool(evening_of(table).secrets)

    def has_reveal(self, table: Table) -> bool:
        return table.dealt > 0

    def shown_the_sentences(self, table: Table) -> list[int]:
        evening = evening_of(table)
        is_shown = evening.base_readers and not evening.is_base_withheld
        return [person for person, name in evening.names if is_shown and name]  # A forgotten person has no name.

    def lost_by_leaving(self, table: Table, person: int) -> Iterator[str]:
        if evening_of(table).dictator == person:
            yield "dictator"  # The role passes to someone else, who is shown every rule.
        if evening_of(table).drafter(person) or evening_of(table).finder == person:
            yield "new-rule"  # The right to add a rule lapses.

    def names(self, table: Table) -> tuple[tuple[int, str], ...]:
        return evening_of(table).names

    def forget(self, step: Transition, traces: Traces, stranger: int) -> None:
        forget_in_evening(step, traces, stranger)


def _follow_in_round(step: Transition) -> None:
    table, dictator = step.table, step.table.seat_of(evening_of(step.table).dictator or 0)
    round = round_of(table)
    for seat in round.seats:
        player = table.players[seat]
        if (player.left or player.away) != (seat in round.absent):
            apply_to_round(step, moves.SetAbsent(seat, seat not in round.absent))
    if dictator is not None and dictator in round.seats and round.dictator not in (None, dictator):
        apply_to_round(step, moves.SetDictator(dictator))
    for muted in round.muted:
        if muted.seconds > table.slowmode and not round.paused:
            apply_to_round(step, moves.Timeout("muted", muted.seat))
    new = tuple(seat for seat in round.seats if table.players[seat].new)
    facts = new, computers(table), table.language, speech.spoken_names(table)
    if facts != (round.new, round.computers, round.language, round.names):
        evening_of(table).round = round = round_of(table).copy()
        round.new, round.computers, round.language, round.names = facts


def _add_breaches(table: Table, evening: Evening, round: MaoRound) -> None:
    times = Counter({(each.rule, each.player): each.times for each in evening.breaches})
    for number, by_seat in broken(round).items():
        times.update({(number, table.players[seat].id): count for seat, count in enumerate(by_seat) if count})
    evening.breaches = tuple(Breach(*key, count) for key, count in times.items())


PARTS = (Mao, Options, StoredEvening, MaoCourse, BaseRulesImporter)
