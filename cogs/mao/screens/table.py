"""Mao's part in the screens that all games share."""

from cogs.mao.screens import board, hand, log, penalty, reveal, waiting
from cogs.table.screens.game import GameScreens
from cogs.ui import common
from cogs.ui.common import button, ticked
from cogs.ui.components import Button, ButtonColour, Colour, Menu, Option, Part, Screen, Text, row
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from engine.base.events import Event
from engine.mao.evening.state import REFEREE
from engine.mao.evening.view import EveningView
from engine.table.state import Player


class MaoScreens(GameScreens[EveningView]):
    colour = Colour.MAO

    def board(self) -> Screen:
        assert self.game.round is not None
        return board.board(self.table, self.game, self.game.round, self.style)

    def hand(self, hand_state: HandState) -> Screen:
        assert self.game.round is not None
        if isinstance(hand_state.detail, penalty.Accusing):
            return penalty.panel(self.table, self.game.round, self.style, hand_state.detail)
        return hand.hand(self.table, self.game.round, self.style, hand_state)

    def farewell(self) -> Screen | None:
        told = self.game.reveal
        return reveal.page(self.table, told, self.style) if told and self.table.dealt else None

    def lobby_notes(self) -> list[str]:
        return [self.style.words("note-mao"), *board.table_notes(self.table, self.game, self.style)]

    def lobby_question(self) -> list[Part | None]:
        if not self.table.in_voice or self.table.solo:
            return []
        words, voice = self.style.words, self.game.rules.voice
        answers = (
            Button(
                words(key),
                component_id(self.table.id, "aloud", int(aloud)),
                ButtonColour.GREEN if aloud == voice else ButtonColour.GREY,
            )
            for key, aloud in (("button-aloud", True), ("button-not-aloud", False))
        )
        return [Text(words("lobby-aloud")), row(*answers)]

    def primer(self) -> list[str]:
        speech = "aloud" if self.game.rules.voice else "chat" if self.style.reads_chat else "buttons"
        shows_turn = self.game.rules.show_turn
        return [
            self.style.words("primer-mao", speech=speech),
            "" if shows_turn else self.style.words("primer-mao-turn"),
        ]

    def lobby_marks(self, player: Player) -> list[str]:
        marks = {"status-new": player.new, "status-dictator": self.game.dictator == player.id}
        return [self.style.words(key) for key, applies in marks.items() if applies]

    def host_menu(self) -> Menu | None:
        if self.game.dictator is None or self.table.phase != "lobby" or self.game.numbers or self.table.dealt:
            return None
        people = (player for player in self.table.players if player.present)
        options = tuple(Option(self.style.label(player), str(player.id)) for player in people)
        return Menu(self.style.words("menu-dictator"), component_id(self.table.id, "dictator"), options)

    def lobby_button(self) -> Button | None:
        return button(self.table, self.style, "new")

    def more_buttons(self, hand_state: HandState) -> list[Button | None]:
        table, evening, style, me = self.table, self.game, self.style, self.table.me
        may_call_order = evening.round is not None and evening.round.may_call_order and not table.paused
        return [
            button(table, style, "order", table.dealt) if may_call_order else None,
            button(table, style, "notes") if table.dealt else None,
            button(table, style, "my-rules") if me else None,
            button(table, style, "strike")
            if evening.numbers and ((me and me.has_say) or hand_state.moderator)
            else None,
            ticked(button(table, style, "new", int(not me.new)), me.new) if me else None,
        ]

    def round_details(self, seat: int) -> list[str]:
        round = self.game.round
        assert round is not None
        if round.hands[seat]:
            return [common.open_hand(round.hands[seat], self.style)]
        return [self.style.words("result-last-card", card=self.style.card(round.top))]

    def news(self) -> list[str]:
        return common.last_lines(self.table, self._rule_news, 3)

    def status(self) -> list[str]:
        return waiting.status(self.table, self.game, self.style)

    def idle_seats(self) -> list[int]:
        return waiting.idle_seats(self.table, self.game)

    def offers(self) -> list[Button | None]:
        return waiting.offers(self.table, self.game, self.style)

    def next_button(self) -> Button | None:
        me = self.table.me
        may_add = any(author == me.id if me else author > REFEREE for author in self.game.drafters)
        if may_add:
            return button(self.table, self.style, "add-rule", colour=ButtonColour.GREEN)
        newest_is_mine = any((secret.number,) == self.game.numbers[-1:] for secret in self.game.known)
        return button(self.table, self.style, "my-rules") if newest_is_mine else None

    def _rule_news(self, event: Event) -> str | None:
        is_news = event.kind in ("rule-added", "no-rule", "struck", "rule-found")
        return log.event_line(self.table, self.style, event) if is_news else None
