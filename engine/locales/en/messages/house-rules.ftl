## The pages of the rules editor. Two stand in a row on a phone, so keep them short.

page-rules = Rules
page-deck = Dealing
page-start = Start card
page-turns = Turns
page-seven = Seven
page-eight = Eight
page-nine = Nine
page-jack = { $suits ->
        [german] Unter
       *[french] Jack
    }
page-queen = { $suits ->
        [german] Ober
       *[french] Queen
    }
page-king = King
page-ace = Ace
page-calls = Calls, last card
page-clock = Time, talk
page-scoring = Points, rounds
page-penalties = Penalties
page-pace = Pace
page-talk = Talk
page-secrets = Secret rules

## What $jack stands for below.

setting-word-jack = { $suits ->
        [german] Unter
       *[french] jack
    }

## Keys and values. A key's name is the label above its menu.
## A value stands alone, in a closed menu and on the rules card, so it says what it is about.
## A phone shows 26 characters of it in a menu, and 28 on a switch.

setting-deck = Size of the deck
setting-deck-32 = 32 cards, 7 to ace
setting-deck-36 = 36 cards, 6 to ace
setting-deck-52 = 52 cards, 2 to ace
setting-jokers = Jokers
setting-jokers-0 = No jokers
setting-jokers-1 = 1 joker in each pack
setting-jokers-number = { $number } jokers in each pack
setting-hand = Cards for each player
setting-hand-number = { $number } cards each
setting-refill = When the stock runs out
setting-refill-shuffle = Empty stock: reshuffle
setting-refill-turn-over = Empty stock: turn over
setting-refill-turn-over-hint = The pile becomes the stock as it lies.

setting-must-play = You must play if you can
setting-play-drawn = Play a drawn card at once
setting-play-drawn-hint = If it fits, and if you like.
setting-play-drawn-off = Drawing ends your turn
setting-start-card = The start card takes effect
setting-start-card-hint = But it brings no wish and no extra turn.
setting-start-card-off = The start card has no effect
setting-grace-lap = A first lap without effects
setting-grace-lap-hint = Grace lap: until everyone has had a turn, only jokers are special.
setting-runde = “Runde” on a plain pair
setting-runde-hint = Play one and call it: for a lap, only that rank fits.
setting-reverse-skips-with-two = Two left: a reverse skips

setting-calls-when = When to call
setting-calls-when-both = “{ $mau }”, then “{ $maumau }”
setting-calls-when-both-hint = “{ $mau }” when one card is left, “{ $maumau }” with the last.
setting-calls-when-second-last = “{ $mau }” at one card left
setting-calls-when-last = “{ $mau }” with the last card
setting-calls-when-last-hint = Last card { $jack }: “{ $maumau }”
setting-calls-when-none = No calls
setting-calls-penalty = If you forget to call
setting-calls-check = When a missed call costs
setting-calls-check-players = Only if you are caught
setting-calls-check-referee = The referee always sees it
setting-calls-grace = Time to call
setting-calls-grace-0 = Call with the card
setting-calls-grace-time = Call within { $time }
setting-calls-false-catch = If you catch someone wrongly
setting-calls-false-catch-wait = False catch: wait 10 s
setting-calls-false-catch-card = False catch: draw 1

setting-five-seconds = A slow turn costs a card
setting-five-seconds-hint = The five-second rule.
setting-clock-seconds = Time for a turn
setting-clock-seconds-time = { $time } for a turn
setting-clock-stand-in = Time until a stand-in moves
setting-clock-stand-in-time = Stand-in after { $time }
setting-talk = Talking
setting-talk-free = Talk as you like
setting-talk-no-questions = A question costs a card
setting-talk-silent = Talking costs a card
setting-talk-silent-hint = Any message in the channel but a call.

setting-final-draw = The last card's draw counts
setting-final-draw-hint = Cards owed at the end are drawn before the count.
setting-scoring-play-on = Play on until one is left
setting-scoring-bonus = Points for later places
setting-scoring-bonus-none = Only the winner scores
setting-scoring-bonus-places = +10 per player still in
setting-scoring-bonus-places-hint = For everyone who goes out.
setting-scoring-bonus-hands = All who go out score hands
setting-scoring-bonus-hands-hint = Later finishers too score the cards still held.
setting-values = Points for cards left in hand
setting-match-rounds = Rounds in a match
setting-match-rounds-unset = As many rounds as it takes
setting-match-rounds-1 = 1 round
setting-match-rounds-number = { $number } rounds
setting-match-target = Points that end the match
setting-match-target-unset = No points target
setting-match-target-1 = Ends at the first point
setting-match-target-number = Ends at { $number } points

## Mao's table options. None of them may hint at a rule of play.

setting-variant = Who gives penalties
setting-variant-classic = Anyone gives penalties
setting-variant-dictator = Only a dictator punishes
setting-variant-dictator-hint = One player is shown all the rules.
setting-variant-democracy = Each guards their own rule
setting-variant-democracy-hint = Each player adds one before the first deal.
setting-referee = The referee
setting-referee-helps = The referee helps out
setting-referee-helps-hint = Hears appeals, and keeps every rule that no person here wrote.
setting-referee-on-appeal = The referee hears appeals
setting-referee-always = The referee punishes all
setting-referee-never = No appeals
setting-referee-never-hint = The table is trusted.
setting-delay = Time until the timer gives a card
setting-delay-off = No timer
setting-delay-unset = Timer: 30 seconds, none when alone
setting-delay-time = Timer: { $time }
setting-stand-in = Time until a stand-in moves
setting-stand-in-time = Stand-in after { $time }
setting-grace = Time to speak after a move
setting-grace-0 = Speak until you tap { button-done }
setting-grace-time = { $time } to speak
setting-show-turn = Show whose turn it is
setting-show-turn-off = Keep track of the turn yourself
setting-talking = Talking
setting-talking-banned = Needless talk is a fault
setting-talking-free = Chat is allowed
setting-voice = We are in a voice call
setting-voice-hint = Only the players judge words, without appeal.
setting-secret-rules = Secret rules at the start
setting-secret-rules-unset = 2 secret rules if alone
setting-secret-rules-unset-hint = A group starts with none.
setting-secret-rules-0 = No secret rules at first
setting-secret-rules-1 = 1 secret rule at first
setting-secret-rules-number = { $number } secret rules at first
setting-base = Opening rules
setting-base-hint = Your own stay secret: only their author can read them here.
setting-base-unset = The usual opening rules
setting-base-own = Our own opening rules
setting-base-none = No opening rules
