"""Compares what the players at a table tapped and were shown with what the database holds.

A hand's buttons carry the number of moves that its owner has made. So a hand that shows 7 acknowledges seven moves,
and the eighth must be one of the taps that were sent from a hand that showed 7.
"""

import json
from collections import Counter, defaultdict

from cogs.ui.ids import address_of
from engine.mao.stored import load_minds
from engine.maumau.round import moves
from engine.maumau.round.notation import read_move
from engine.maumau.round.record import IllegalMove, Record, replay
from storage.tables.serialization import COLUMNS, PARTS, load_row

_PLAYS = ("card", "wish", "lay")
_OTHER_MOVES = {"draw": "draw", "take": "draw", "pass": "pass"}
_MAO_MOVES = ("play", "returned", "draw", "no-draw")
_MAO_PACK = 52


class Breach(Exception):
    pass


def move_of(button):
    """The move's number and what it is: a card, "draw" or "pass". None if the button makes no move."""
    _, action, args = address_of(button.custom_id)
    if action not in _PLAYS and action not in _OTHER_MOVES:
        return None
    return int(args[0].partition(".")[2]), _OTHER_MOVES.get(action) or args[1]


class Ledger:
    """What was tapped and acknowledged in a table's first round."""

    def __init__(self, table, kind=None):
        self.table, self.kind = table, kind or table.game
        self.sent = defaultdict(set)  # By person and move number.
        self.acknowledged = Counter()  # By person.
        self.rows = []  # The rows of `moves` at the last audit.

    def note_tap(self, tap):
        if move := move_of(tap.button):
            self.sent[tap.player.user.id, move[0]].add(move[1])

    def note_hands(self):
        for player in self.table.players:
            shown = [move[0] for button in (player.hand.buttons if player.hand else ()) if (move := move_of(button))]
            self.acknowledged[player.user.id] = max([self.acknowledged[player.user.id], *shown])

    def audit(self, db):
        """Raise `Breach` if the database contradicts the ledger. `db` must be no older than anything that was shown."""
        self.note_hands()
        channel = self.table.channel
        found = db.execute(f"SELECT {COLUMNS} FROM {PARTS} WHERE channel = ?", (channel.id,)).fetchall()
        self._require(len(found) == 1 or not (found or self.table.board), f"it is saved {len(found)} times")
        state = load_row(found[0])[0] if found else None
        if state is None or not state.dealt:
            self._require(
                not self.rows and not any(each.hand and each.cards for each in self.table.players), "its deal is lost"
            )
            return
        rows = db.execute("SELECT move, events FROM moves WHERE table_id = ? ORDER BY version", (state.id,)).fetchall()
        self._require(rows[: len(self.rows)] == self.rows, "moves that had been saved have changed")
        self.rows = rows
        self._check_moves(state)
        self._check_notes(state, db)
        (opening,) = db.execute("SELECT opening FROM rounds WHERE table_id = ?", (state.id,)).fetchone()
        self._check_cards(state.game.round, opening)
        if self.table.board and self.table.over:
            places = [place for (place,) in db.execute("SELECT place FROM seats WHERE table_id = ?", (state.id,))]
            self._require(state.game.round.over and all(places), "its result was shown, and is lost")

    def saved_moves(self):
        """Each play, draw and pass, as its seat and what it was. The stand-in's are None."""
        for written, events in self.rows:
            if written and isinstance(move := read_move(written), moves.TurnMove):
                yield move.seat, move.card if isinstance(move, moves.Play) else type(move).__name__.lower()
            elif not written and (event := next((each for each in json.loads(events) if each[0] in _MAO_MOVES), None)):
                yield event[1], None if "stand-in" in event else event[2] or "draw"

    def _check_moves(self, state):
        saved = list(self.saved_moves())
        for player in self.table.players:
            person = player.user.id
            own = [what for seat, what in saved if seat == state.find(person)]
            shown = self.acknowledged[person]
            self._require(len(own) >= shown, f"{player.name} was shown {shown} moves, and {shown - len(own)} are lost")
            for number, what in enumerate(own):
                tapped = what is None or what in self.sent[person, number]
                self._require(tapped, f"{player.name}'s move {number + 1}, {what}, came from a stale or doubled tap")

    def _check_notes(self, state, db):
        rows = db.execute("SELECT player, version, notes FROM minds WHERE table_id = ?", (state.id,)).fetchall()
        held = {f"={player}": notes for player, _, notes in rows}
        for player, version, notes in rows:
            self._require(version <= state.version, "a computer remembers a move that is lost")
            self._require(load_minds({player: held.get(notes, notes)})[0].round, "a computer's notes cannot be read")

    def _check_cards(self, round, opening):
        held = Counter(card for cards in (*round.hands, round.stock, round.pile) for card in cards)
        if not opening:
            self._require(len(held) == _MAO_PACK and len(set(held.values())) == 1, "its cards are no whole packs")
            return
        record = Record.model_validate(json.loads(opening) | {"moves": [move for move, _ in self.rows if move]})
        dealt = Counter(card for cards in (*record.hands, record.stock, [record.top]) for card in cards)
        self._require(held == dealt, "its cards are not those that were dealt")
        try:
            again = replay(record).round
        except IllegalMove as illegal:
            raise Breach(f"{self.table.channel.name}: its record does not replay: {illegal}") from None
        same = (again.hands, again.stock, again.pile, again.turn) == (round.hands, round.stock, round.pile, round.turn)
        self._require(same, "its record leads to another state")

    def _require(self, holds, otherwise):
        if not holds:
            raise Breach(f"{self.table.channel.name}: {otherwise}")
