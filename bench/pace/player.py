"""A scripted person. It takes 3 seconds to read a move, 1 for a tap and 8 to type, and never gives a penalty.

All that it knows of the round comes from its hand's text and buttons. A rule is handed to it once it has been
penalised under that rule twice, which stands in for working the rule out.
"""

from collections import Counter, deque

from bench.pace import screen
from engine.mao.rules import Deed, card_name, rulebook
from engine.mao.trials.perfect import spoken_choice
from tests.wording import msg, quoted, shows

READ, TAP, TYPE = 3, 1, 8
_TRIES = 2  # Cards that may go back before it draws instead.
_SIGNS = {"clubs": "♣", "hearts": "♥", "spades": "♠", "diamonds": "♦"}


class Player:
    def __init__(self, person, way):
        """`way` is how it speaks: by `buttons`, by the form behind `say`, or in the `chat`."""
        self.person, self.way = person, way
        self.rules, self.knows_mao = (), False
        self.tapped = self.typed = 0  # Phrases.
        self.new_round()

    def new_round(self):
        self.history, self.strip, self.tried = [], [], set()
        self.owed, self.plan = deque(), deque()
        self.read_at = self.free_at = 0

    async def live(self, now):
        """Look at the hand, and do what is due by now."""
        hand = screen.read(self.person.hand, self.person.name)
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
        fresh = next(count for count in range(len(heads) + 1) if _is_continued(self.strip, heads[: len(heads) - count]))
        self.strip += heads[len(heads) - fresh :]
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

        heading = msg("drawer-own-play", card=hand.cards[card]) if card else msg("drawer-own-draw")

        async def move():
            self.tried.add(card)
            await self._tap(hand.cards[card] if card else "button-take")
            if words and shows(self.person.hand, heading):
                self.plan.extend(self._speaking(words, card))

        return [(TAP, move)]

    def _speaking(self, words, card=None):
        """The steps that say the words. Which buttons there are shows only once the drawer is open."""
        person, text = self.person, ", ".join(words)
        if self.way == "chat":
            self.typed += len(words)
            return [(TAP, lambda: person.actor.typing(person.harness.channel)), (TYPE, lambda: person.say(text))]

        async def open_drawer():
            await self._tap("button-say")
            self.plan.extend(self._speaking(words, card) if person.hand.has("button-type") else ())

        async def open_form():
            if not person.hand.has("button-type"):  # The drawer has just closed, and Say is in Type's place.
                await open_drawer()
            elif form := await self._tap("button-type"):
                self.typed += len(words)
                self.plan.append((TYPE, lambda: person.submit(form, words=text)))

        if not person.hand.has("button-type"):
            return [(TAP, open_drawer)]
        name = card_name(card, "en") if card else None
        labels = ["button-name-card" if each == name else _SIGNS.get(each) or quoted(each) for each in words]
        if self.way == "buttons" and person.hand.has(*labels):
            self.tapped += len(labels)
            return [(TAP, lambda label=label: self._say(label)) for label in labels]
        return [(TAP, open_form)]

    async def _say(self, label):
        """The drawer may have closed while the thumb was on its way."""
        if self.person.hand.has("button-say"):
            self.plan.appendleft((TAP, lambda: self._tap(label)))
            label = "button-say"
        await self._tap(label)

    async def _tap(self, label):
        return await self.person.tap(label) if self.person.hand.allows(label) else None


def _is_continued(seen, kept):
    """Whether `kept` are the last of the lines that were seen. An older top card may have stayed ahead of them."""
    if not kept or kept == seen[-len(kept) :]:
        return True
    return len(kept) > 1 and kept[0] in seen and kept[1:] == seen[1 - len(kept) :]
