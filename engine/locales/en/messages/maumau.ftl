## A round of Mau-Mau

button-draw = Draw
button-pass = Pass
button-mau = Mau
button-maumau = Mau Mau
button-catch = Catch
button-runde = Runde
top-card = On top: **{ $card }**
direction-down = play goes ↓
direction-up = play goes ↑
seconds-a-turn = { $seconds } seconds a turn
hand-drawn-card = Play it, or pass
hand-any-card = Play a card, or pass
hand-answer-skip = Answer with an eight, or pass
hand-wish = { $card }: wish for a suit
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
