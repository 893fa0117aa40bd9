## Commands. At most 100 characters each.

command-maumau = Play Mau-Mau or Mao
command-start = Open a table in this channel
command-start-game = Mau-Mau, or Mao with its secret rules
command-start-preset = A set of rules to start from
command-start-computers = How many computer players sit down with you
command-start-thread = Open the table in a thread of its own
command-hand = Show your hand
command-table = Post the table again
command-leave = Leave the table
command-stop = End the game in this channel
command-resume = Go on with a game that is paused or put away

## The lobby

game-maumau = Mau-Mau
game-mao = Mao
preset-standard = Standard
preset-school = School
preset-basic = Basic
preset-blitz = Blitz
preset-tavern = Tavern
preset-mao = Classic
preset-mao-first-time = First time
preset-mao-strict = Strict
rules-preset = Rules: **{ $name }**
rules-own = Rules: **our own** ({ $count ->
        [one] one change
       *[other] { $count } changes
    })
opened-in-thread = { $game } is being played in { $thread }.
lobby-seats = { $count } of { $most } seats taken
lobby-seated = You have a seat. Your cards will appear here.
lobby-awaits-player = Waiting for a second player: a friend or a computer.
lobby-awaits-deal = The game starts when a player deals.
note-questions-by-catch = I cannot read chat here. If someone asks a question, tap Catch.
note-calls-by-button = I cannot read chat here, so every message costs a card. Call with the buttons.
note-slowmode-calls = Slowmode is on here and can block a typed call, so call with the buttons.
button-join = Join
button-leave = Leave
button-computer = Add computer
button-rules = Rules
button-deal = Deal
you-left = You left the table.

## Any round

button-hand = My hand
button-more = More
button-back = Back
button-refresh = ↻
button-page =
    { $fitting ->
        [0] Cards { $page }/{ $pages } ▸
       *[other] Cards { $page }/{ $pages } ▸ { $fitting } to play
    }
seat =
    { $name } · { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
seat-on-turn =
    ▶ **{ $name }** · { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
seat-out = { $name } · out, place { $place }
seat-waiting = { $name } · plays from the next deal
stock = Stock: { $count }
hand-turn = Your turn
hand-waiting = { $name } to play
watching = You are watching.
watching-until-dealt = You have a seat from the next deal. Your cards will appear here.
ping = { $mention }, it is your turn.
ping-slow = { $mention }, it is your turn. You have until { $time }.
ping-again = { $mention }, it is still your turn. The stand-in moves for you on { $time }.
ping-round-over = { $mentions }, the round is over.
ping-match-over = { $mentions }, the game is over. Tap { button-rematch } to be dealt into the next one.
ping-table-over = { $mentions }, the table has ended.
turn-length = ⏳ A turn may take { $length }.
turn-ends = ⏳ { $length } a turn, until { $time }
log-deal = { $name } dealt and turned up { $card }
log-joined = { $name } joined
log-left = { $name } left
log-back = { $name } is back
log-voted-out = { $name } was voted out
log-host = { $name } is now the host
log-new = { $name } is new, and is now told when it is their turn
log-stand-in = The stand-in moves for { $name }
log-conceded = The round ended because too few players were left.
table-paused = ⏸ Paused.
table-resting = 💤 Resting. Any player's tap wakes the table.
table-resting-newcomer = 💤 Resting. You are dealt in once one of its players is back. `/maumau start` opens a table of your own.
table-ending = The table ends after this round.
table-put-away = This game is put away. Its players can go on with `/maumau resume`.
hand-put-away = Nothing is lost. To go on with this game, tap { button-resume } or type `/maumau resume`.
table-closed = This table has ended. `/maumau start` opens a new one.

## After a round

round-won = 🏆 { $name } wins the round
round-over = The round is over
round-blocked = Play was blocked, so the lowest hand wins.
match-won =
    { $count ->
        [one] 🏆 { $names } wins the match
       *[other] 🏆 { $names } share the match
    }
match-goes-on =
    { $target ->
        [0] Round { $played } of { $rounds }
        [one] Round { $played }, playing to 1 point
       *[other] Round { $played }, playing to { $target } points
    }
points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
button-next-round = Next round
button-rematch = Rematch
button-record = Record
next-asked = Dealing when everyone is ready, or in { $seconds } seconds.
rematch-asked = Tap Rematch within { $seconds } seconds to be dealt in.
record-hint = Every card and move of the round. `maumau replay` plays it through again.

## Running the table

more-title = **At this table**
button-pings = Pings
button-pause = Pause
button-resume = Resume
button-stop = End table
menu-vote-out = Vote someone out
menu-remove = Remove a player
menu-hand-over = Hand over the host's role
menu-style = Language and cards
vote-counted = Your vote counts: { $votes } of { $needed } needed.
vote-stop = 🗳 End the table: { $votes } of { $needed } votes
vote-out = 🗳 Vote out { $target }: { $votes } of { $needed } votes
vote-strike = 🗳 Strike rule { $target }: { $votes } of { $needed } votes
