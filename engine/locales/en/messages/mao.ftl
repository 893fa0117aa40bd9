## A round of Mao. No message here may explain a rule.

note-mao = Nobody is told the rules. Watch, try, and learn from the penalties.
note-chat-unread = I cannot read chat here: speak with Say.
note-slowmode = Slowmode is on here: speak with Say or the buttons. Words that it blocks cost no card.
note-voice = Voice table: you judge the words. A choice counts only through Say or its button.
note-democracy = Each player guards their own rules. The referee keeps the base rules.
dictator-is = Dictator: { $name }
secret-rules =
    { $count ->
        [0] no added rules yet
        [one] 1 secret rule
       *[other] { $count } secret rules
    }
menu-dictator = Pick the dictator
button-new = I'm new
button-take = Draw
button-say = Say
button-penalty = Penalty
button-appeal = Appeal
button-order = Point of order
button-end-order = End point of order
button-notes = Notes
button-my-rules = My rules
button-strike = Strike a rule
button-add-rule = Add a rule
order-called = ✋ { $name } calls a point of order.
order-begun = ✋ Point of order, called by { $name }: talk is free.
going-out = { $name } has no cards left …

## Speaking

drawer-own-play = With your { $card }, say…
drawer-own-draw = With your draw, say…
drawer-own-penalty = With your penalty, say…
drawer-other-play = To { $name }’s { $card }, say…
drawer-other-draw = To { $name }’s draw, say…
drawer-free = Say…
drawer-or-nothing = or nothing
drawer-more = (more under { button-type })
button-type = Type
button-hide = Hide
button-done = Done
menu-words = Repeat something heard
quoted = “{ $words }”
button-name-card = Card name
form-say-words = What do you say?
hint-slowmode = Slowmode: speak with Say for now.

## Penalties

penalty-title = **Penalty for { $name }.** What is the fault?
penalty-pick = What is the penalty for?
penalty-nothing = Nobody has done anything yet that you could penalise.
penalty-who = Who owed words? { $deed }
penalty-who-delays = Who is holding up the game?
button-someone-else = Someone else
button-honour = Honour rule
penalty-made = Your penalty lands once they have had time to speak.
refused-slow-table = At a slow table, a player answers only for their own cards, draws and words.
menu-honour = One of your honour rules
button-own-charge = Own words
button-nudge = { $name } broke rule { $number }: penalty
button-nudge-base = { $name } broke a base rule: penalty
form-charge = Name the fault
charge-card = Wrong card
charge-turn = Out of turn
charge-speak = Failure to speak
charge-talk = Talking
charge-delay = Delay of game
charge-rule = Breaking a rule
act-play = { $name } played { $card }
act-draw = { $name } drew
act-stand-in = The stand-in drew for { $name }
act-returned = { $name } tried { $card }
act-no-draw = { $name } tried to draw
act-say = { $name } said
act-penalty = { $name } took a penalty

## The log

mao-play = { $name } played **{ $card }**
mao-draw =
    { $count ->
        [0] { $name } found nothing to draw
        [one] { $name } drew a card
       *[other] { $name } drew { $count } cards
    }
mao-stand-in = The stand-in drew { $count } for { $name }
mao-returned = { $name } tried **{ $card }**, and it went back
mao-no-draw = { $name } tried to draw, and got nothing
mao-penalty =
    { $count ->
        [0] 🟨 { $act }: { $fault } ({ $giver }; no card)
       *[other] 🟥 { $act }: { $fault } ({ $giver })
    }
mao-appeal-upheld = ⚖ { $name } appealed: the penalty stands
mao-appeal-upheld-other = ⚖ { $name } appealed: the penalty stands, but for another fault
mao-appeal-bad-call = ⚖ { $name } appealed: bad call by { $accuser }
mao-point-of-order = { $name }: “Point of order!”
mao-resume = The point of order is over
mao-win = { $name } wins
mao-blocked = Play is blocked
mao-rule-added = { $name } added rule { $number }.
mao-no-rule = { $name } added no rule.
mao-struck = Rule { $number } is struck from the next round.
quote-after = after { $card }
quote-draw = drew
quote-no-draw = tried to draw
quote-penalty = took a penalty
quote-said = said { $words }
quote-silent = said nothing
fault-card = wrong card
fault-turn = out of turn
fault-speak = failure to speak
fault-speak-words = failure to say “{ $words }”
fault-talk = talking
fault-delay = delay of game
fault-timer = delay of game
fault-rule = breaking a rule
fault-other = a fault
fault-other-words = “{ $words }”
fault-name-suit = failure to name a suit
fault-name-rank = failure to name a rank
fault-name-card = failure to name a card
fault-honour = breaking rule { $number }
fault-appeal = a lost appeal
fault-bad-call = bad call
own-penalty = { $sign } { $fault } ({ $giver })
own-penalty-card = { $sign } { $card }: { $fault } ({ $giver })
own-penalty-earlier = 🟥 An earlier penalty
appeal-just-came = { button-appeal } had only just appeared. Tap it again if you mean it.
own-appeal-upheld = ⚖ The penalty stands. Your appeal cost a card.
own-appeal-upheld-other = ⚖ It stands, but for another fault. Your appeal cost a card.
own-appeal-bad-call = ⚖ Bad call! { $accuser } takes the card.

## The strip of the last five cards.

strip-deal = **{ $card }** turned up
strip-top = **{ $card }** turned up
strip-play = **{ $card }** { $name }
strip-returned = ↩ ~~{ $card }~~ { $name }
strip-draw =
    { $count ->
        [0] { $name } could not draw
        [one] { $name } drew
       *[other] { $name } drew { $count }
    }
strip-stand-in = Stand-in drew for { $name }
strip-no-draw = { $name } tried to draw
strip-went-back = went back
strip-fault-speak = no { $words }
strip-fault-other = { $words }
strip-fault-name-suit = no suit
strip-fault-name-rank = no rank
strip-fault-name-card = no card named

## Between rounds, and the end

before-the-deal = Before the deal
referee-drafting = The referee is making up secret rules …
drafting =
    { $count ->
        [one] { $names } may add a rule.
       *[other] { $names } may each add a rule.
    }
button-put-away = Put it away
button-end = End and reveal

## Notes

notes-round = ### Round { $round }
notes-rule-added = ➕ **Rule { $number } was added**
notes-struck = ➖ **Rule { $number } is struck from the next round**
notes-said-before = just before: { $words }
notes-more-penalties =
    { $count ->
        [one] 1 more penalty
       *[other] { $count } more penalties
    }
notes-empty = Nothing like that has been played yet.
notes-any-rank = Any rank
notes-any-suit = Any suit
notes-any-player = Any player
notes-guess = Guess a rule
button-older = ◂ Older
button-newer = Newer ▸

## Striking a rule

strike-title = A majority or a moderator can strike a rule. It is gone from the next round on.
menu-strike = Which rule?
rule-number = Rule { $number }
strike-question = **Strike rule { $number }?**
button-strike-vote = Vote to strike it
button-strike-now = Strike it

## The reveal

reveal-title = The rules were …
reveal-rule = **{ $number } · { $author }:** { $rule }
reveal-honour = honour rule
reveal-broken =
    { $count ->
        [0] never broken
        [one] broken once, by { $name }
       *[other] broken { $count } times, most by { $name }
    }
reveal-guessed = first guessed by { $name }
reveal-struck = struck
button-more-rules = { $count } more
button-base-rules = Base rules
button-beliefs = What the computers believed
believed =
    { $count ->
        [0] **{ $name }** had worked out no rule.
       *[other] **{ $name }** believed:
    }
believed-nothing = The computers had worked out no rule.

## The base rules, told at the end and to a dictator

base-matching = In your turn, play a card of the top card's suit or rank, or draw one. Any other card, or a move out of turn, is a fault.
base-eight-and-ace = An 8 reverses the direction of play. An ace skips the next player.
base-jack = A jack goes on any card, and you name the suit that must follow.
base-seven = With a 7, say “have a nice day”. The next player draws a card, or answers with a 7, which adds a card and a “very”.
base-spades = Name every spade that you play, such as “king of spades”.
base-last-card = Say “last card” when you have one card left.
base-mao = Say “Mao” with your last card, after all other words.
base-talking = Words that no rule asks for are talking, which is a fault.
base-phrases = You may chat, but a rule’s words are a fault where no rule asks for them.
base-delay =
    { $seconds ->
        [0] Holding up the game is a fault.
       *[other] Holding up the game is a fault. The timer gives a card after { $seconds } seconds.
    }
rule-has-blanks = (What stands in ‹ › changes with the cards.)
