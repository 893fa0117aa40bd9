"""A scripted person. It takes 3 seconds to read a move, 1 for a tap and 8 to type, and never gives a penalty.

All that it knows of the round comes from its hand's text and buttons. A rule is handed to it once it has been
penalised under that rule twice, which stands in for working the rule out.
"""

from collections import Counter, deque

from bench.pace import screen
from engine.mao.rules import Deed, card_name, rulebook
from engine.mao.trials.perfect import spoken_choice
from tests.wording import quoted

READ, TAP, TYPE = 3, 1, 8
_TRIES = 2  # Cards that may go back before it draws instead.
_BLUE = 1  # A button's style.
_SIGNS = {"clubs": "♣\ufe0e", "hearts": "♥", "spades": "♠\ufe0e", "diamonds": "♦"}


class Player:
    def __init__(self, person, way):
        self.person, self.way = person, way  # The way to speak: by `buttons`, by `say` or in the `chat`.
        self.rules, self.knows_mao = (), False
        self.tapped = self.typed = 0  # Phrases.
        self.new_round()

    def new_round(self):
        self.history, self.strip, self.tried = [], [], set()
        self.owed, self.plan = deque(), deque()
        self.read_at = self.free_at = 0

    async def live(self, now):
        """Look at the hand, and do what is due by now."""
        hand = screen.read(self.person.hand, self.person.name, self.person.harness.services.publisher.faces)
        if hand is None:
            return
        self._follow(hand, now)
        if not self.plan and self.owed and self.owed[0][0] <= now:
            self._plan(now, self._speaking(self.owed.popleft()[1]))
        elif not self.plan and not self.owed and hand.my_turn and self.read_at <= now:
            self._plan(now, self._turn(hand))
        if self.plan and self.free_at <= now:
            await self.plan.popleft()[1]()
            self.free_at = now + (self.plan[0][0] if self.plan else 0)

    def _plan(self, now, steps):
        self.plan.extend(steps)
        self.free_at = now + self.plan[0][0]

    def _follow(self, hand, now):
        """Add the strip's new lines to the history, and note the words that they ask of this player."""
        heads = [line[:3] for line in hand.strip]
        fresh = next(
            count for count in range(len(heads) + 1) if _is_continued(self.strip, heads[: len(heads) - count], count)
        )
        self.strip = heads
        for line in hand.strip[len(heads) - fresh :]:
            self.read_at = now + READ
            if line.kind not in ("returned", "no-draw"):
                self.tried.clear()
                before = hand.counts[line.seat] + (1 if line.kind == "play" else -1)
                self.history.append([line, before])
                if line.seat not in (hand.seat, -1) and (words := self._answer(hand)):
                    self.owed.append((now + READ, words))
        top = next((line for line in reversed(hand.strip) if line.kind in ("play", "turned")), None)
        for entry in reversed(self.history):
            if top and entry[0][:3] == top[:3]:
                entry[0] = top  # A suit may have been named since.
                break

    def _replay(self, players):
        """The known rules' memory after the history, the direction of play, and the last deed with its verdict."""
        book, last = rulebook(self.rules), None
        memory, clockwise = book.begin(self.history[0][0].card, players), True
        for line, held in self.history[1:]:
            if line.kind == "turned":
                memory = book.flipped(memory, line.card)
                continue
            deed = Deed("play" if line.card else "draw", line.seat, held, clockwise, line.card)
            last = deed, (verdict := book.demands(memory, deed))
            memory = verdict.memory
            clockwise ^= sum(effect.kind == "reverse" for effect in verdict.effects) % 2 == 1
            if line.suit and any(effect.kind == "choose" for effect in verdict.effects):
                memory = book.chosen(memory, "suit", line.suit)
        return book, memory, clockwise, last

    def _answer(self, hand):
        deed, verdict = self._replay(len(hand.counts))[3]
        step = 1 if deed.clockwise else -1
        neighbours = {"next": deed.seat + step, "previous": deed.seat - step}
        mine = {
            "others",
            "everyone",
            *(role for role, seat in neighbours.items() if seat % len(hand.counts) == hand.seat),
        }
        return [duty.wordings[0] for duty in verdict.duties if duty.role in mine]

    def _turn(self, hand):
        book, memory, clockwise, _ = self._replay(len(hand.counts))
        held = hand.counts[hand.seat]
        untried = [card for card in hand.cards if card not in self.tried] if len(self.tried) < _TRIES else []
        suits = Counter(card.suit for card in hand.cards)
        for card in (*sorted(untried, key=lambda card: -suits[card.suit]), None):
            verdict = book.judge(memory, Deed("play" if card else "draw", hand.seat, held, clockwise, card))
            if verdict.allowed:
                break
        words = [duty.wordings[0] for duty in verdict.duties if duty.role in ("player", "everyone")]
        left = tuple(each for each in hand.cards if each != card)
        words += (spoken_choice(each.choice, left, "en") for each in verdict.effects if each.kind == "choose")
        words += ["Mao"] * (held == 1 and card is not None and self.knows_mao)

        async def move():
            self.tried.add(card)
            await self._tap(hand.cards[card] if card else "button-take")

        speaking = self._speaking(words, card) if words else []
        # With buttons it speaks before every other card, where the hand lets it, so that both orders are measured.
        labels, seen = self._labels(words, card), self.person.hand
        is_armed = any(seen.button(label)["style"] == _BLUE for label in labels or ())  # A tap would take it back.
        before = labels and not (hand.says_now or is_armed or self.tried) and len(self.history) % 2
        return [*speaking, (TAP, move)] if before else [(TAP, move), *self._unless_returned(speaking, card)]

    def _unless_returned(self, steps, card):
        async def check():
            if self.strip[-1:] and self.strip[-1][:2] == ("returned", card):
                self.plan.clear()
            else:
                await steps[0][1]()

        return [(steps[0][0], check), *steps[1:]] if steps else []

    def _labels(self, words, card):
        """The buttons for the words, or None if one has none."""
        name = card_name(card, "en") if card else None
        labels = ["button-name-card" if each == name else quoted(_SIGNS.get(each, each)) for each in words]
        return labels if self.way == "buttons" and self.person.hand.has(*labels) else None

    def _speaking(self, words, card=None):
        person, text, opened = self.person, ", ".join(words), []
        if labels := self._labels(words, card):
            self.tapped += len(labels)
            return [(TAP, lambda label=label: self._tap(label)) for label in labels]
        self.typed += len(words)
        if self.way == "chat":
            return [(TAP, lambda: person.actor.typing(person.harness.channel)), (TYPE, lambda: person.say(text))]

        async def open_form():
            opened.append(await self._tap("button-say"))

        async def submit():
            if opened[0]:
                await person.submit(opened[0], words=text, when=["now"])

        return [(TAP, open_form), (TYPE, submit)]

    async def _tap(self, label):
        return await self.person.tap(label) if self.person.hand.allows(label) else None


def _is_continued(old, kept, fresh):
    """Whether `kept` is what is left of the old strip after `fresh` new lines. Its top card may have stayed behind."""
    if not kept or kept == old[len(old) - len(kept) :]:
        return not fresh or not old or len(kept) + fresh == min(5, len(old) + fresh)
    return bool(fresh) and kept[0] in old and kept[1:] == old[len(old) - len(kept) + 1 :]
