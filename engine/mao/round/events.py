"""What the table sees of a round of Mao. No event tells whether a rule was kept, or shows an effect.

Acts are numbered from 1 in each round. These are the kinds of `Event`, with the fields that each fills.

deal            `seat` dealt to `number` players and turned up `card`. From `dealt`; not part of any move.
play            `seat` laid `card` with the words `text`, and was left `number` cards. It is `act`.
                If the seat spoke just before, here and in a draw, `about` is that act, `quoted` its kind and
                `said` its words.
draw            `seat` took `number` cards with the words `text`. It is `act`. `detail` may be `stand-in`.
returned        `seat` tried `card` with the words `text`, and it went back. It is `act`.
no-draw         `seat` drew out of turn with the words `text`, and got nothing. It is `act`.
say             `seat` said `text`. `act` is their own act still in its grace, or else a new one; it is 0 during a
                point of order. `about` is the latest play or draw still in its grace, if any. Which duty the words
                met is secret. `detail` is `chat` if they were typed in the channel.
top             `card` came to lie on top without being played. Not for the log: the table shows the top card anyway.
penalty         `seat` got `number` cards (0 or 1) from `other`, or from the referee or the timer if that is None.
                It is `act` (0 if no card went over), and was given for the act `about`.
                `detail` is the fault: one that players name (`card`, `turn`, `speak`, `talk`, `delay`, `rule`,
                `other`); `name-suit`, `name-rank`, `name-card` or `name-player`; `name-new` or `repeat`, with the
                category in `text`; `ban-` and what is banned, with any banned words in `text`;
                `honour`, with the rule's number in `rule`;
                `timer` (delay of game: ping the seat); `appeal` (a lost one); or `bad-call`, which has an `about`
                if the referee overruled the seat's penalty for that act at once.
                `text` is the missing words with `speak`, if they were named, and the accuser's own with `other`.
                To quote the act: `quoted` is its kind (`play`, `draw`, `returned`, `no-draw`, `say`, `penalty`;
                `stall` for delay; `other` if it was someone else's; empty if there is none),
                `card` its card and `said` the words.
appeal          `seat` appealed the penalty `about`, which `other` gave. `detail` is `upheld`, `upheld-other`
                (for a fault that was not the one named) or `bad-call`. A penalty follows: for `seat` if it was
                upheld, else for `other`.
race            `seat` was `detail`, which is `first` or `last`, to answer the act `about` and its `card` with `text`.
                Each who gave no answer is last. A tie has no event.
point-of-order  `seat` called one. Play waits from now on.
pause           The open graces have run out: clocks stop and talk is free.
resume          The point of order of `seat` is over.
win             `seat` won the round.
blocked         The round was blocked, and `seat` wins it with the fewest cards.
"""

from engine.base.events import Event
from engine.mao.round.state import MaoRound


def dealt(round: MaoRound) -> Event:
    """The first line of the record, for a round that has just been dealt."""
    return Event("deal", round.after(round.turn, -1), round.top, number=len(round.hands))
