## A round of Mau-Mau

# Draw, Mau Mau, Catch and More share one row on a phone, which holds about 22 letters.
button-draw = Draw
button-pass = Pass
button-mau = Mau
button-maumau = Mau Mau
button-catch = Catch
button-runde = Runde
direction-down = play goes ↓
direction-up = play goes ↑
seconds-a-turn = { $seconds } seconds a turn
hand-drawn-card = Play it, or pass
hand-any-card = Play a card, or pass
hand-answer-skip = Answer with an eight, or pass
hand-wish = With { $card }, wish for…
hand-wish-rank = With { $card }, demand…
hand-call-ready = ✓ Your next card calls “{ $call }”.
hand-last-card = Last card
button-lay-several = Play these { $count }
catch-false = Nothing to catch. You can try again in ten seconds.
catch-held = Your catch counts unless the call comes in time.

demand-wish = Wish: **{ $suit }**
demand-own-suit = Follow **{ $suit }**
demand-anything = Any card fits
demand-debt = **{ $name } owes { $count ->
        [one] 1 card
       *[other] { $count } cards
    }**
demand-own-debt = **You owe { $count ->
        [one] 1 card
       *[other] { $count } cards
    }**
demand-king = **Only a king fits**
demand-runde = **Runde of { $rank }**, called by { $name }
demand-grace-lap = Grace lap: every card is plain
demand-last-card = { $name } has no cards left …

log-play = { $name } played { $card }
log-wish = { $name } played { $card } and wished for { $suit }
log-draw =
    { $count ->
        [0] { $name } found nothing to draw
        [one] { $name } drew a card
       *[other] { $name } drew { $count } cards
    }
log-pass = { $name } passed
log-skip = { $name } is skipped
log-reverse = Play changes direction
log-runde = { $name }: “Runde!”
log-call = { $name }: “{ $call }!”
log-debt-stopped = { $name } stopped the debt
log-out = { $name } is out
log-blocked = Nobody can go on
log-caught =
    { $catcher } caught { $name } { $fault ->
        [no-mau] without “{ $mau }”
        [no-maumau] without “{ $maumau }”
       *[question] asking a question
    }: +{ $count }
log-fined =
    { $name } { $fault ->
        [no-mau] did not call “{ $mau }”
        [no-maumau] did not call “{ $maumau }”
        [slow] was too slow
        [question] asked a question
        [false-catch] called a false catch
       *[talk] talked
    }: +{ $count }

## What a hand's special cards do. Three of them should fit in one small line.

hint-draw = draw { $count }
hint-draw-previous = previous draws { $count }
hint-draw-others = all draw { $count }
hint-skip = skip
hint-reverse = reverse
hint-again = go again
hint-cover = cover it
hint-wish = wish for a suit
hint-demand = demand a rank
hint-wild = always fits
hint-wild-plain = fits plain cards
hint-then-king = a king must follow
hint-then-any = anything follows
hint-cancel = cancel an attack

## Why a last card does not win: on the hand, and on the rules card

last-card-barred = { $card } may not be your last card, so you have to draw.
last-cards-barred = You may not play { $card } as one of your last two cards.
last-card-costs = { $card } cannot win: as your last card, it makes you draw { $count }.
last-card-needs-more = { $card } cannot win: another card must follow it.
last-card-cost = No win: you may not finish on that card, so you drew { $count }.
last-card-not-enough = No win yet: you cannot finish on that card, so you have to draw.
last-card-uncalled = No win yet: you have not called “{ $call }”.
last-card-may-be-caught = You did not call “{ $call }”. Your card counts only if nobody catches you now.
last-card-caught = No win yet: you did not call “{ $call }”, and had to draw.
last-card-leaving-lap = No win yet: until your next turn, a card that makes you draw brings you back.
last-card-leaving-chain = No win yet: if the cards owed are passed on to you, you are back in.
last-card-revived = No win: a card makes you draw, so you are back in.
last-card-out = You are out, in place { $place }. The others play on.
rules-last-card = **Last card:** { $rules }
rules-last-needs-more = Does not win as the last card
rules-last-costs = Does not win as the last card: draw { $count }
rules-last-two = May not be one of your last two cards
rules-last-call-players = No win if you are caught without your call
rules-last-call-referee = No win without your call
rules-last-revive-lap = It wins only if no card makes you draw within a lap
rules-last-revive-chain = No win if its draw is passed on until it reaches you
