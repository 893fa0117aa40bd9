## Opening a tournament

command-tournament = Open a sign-up for a tournament of 4 to 64 people
command-tournament-preset = The rules to play by. Slow ones give a tournament by post
command-tournament-start = When it starts, such as 30 min or 20:00. Without it, you start it with a tap
help-tournament = for 4 to 64
tournament-in = in { $time }
tournament-tomorrow = tomorrow { $time }
tournament-opened = The sign-up is open, and you organise it. You need not play.
tournament-is-here = This channel has a tournament already.
tournament-link-sign-up = Go to the sign-up
tournament-link-bracket = See the bracket
refused-tournament-here = This channel has a tournament already.
refused-tournament-not-here = A tournament needs threads. Open it in a text channel of a server that has added me as a member.
refused-tournament-may-not-write = You can take part in a tournament only where you may write.
refused-too-many-tournaments = This server has five tournaments already. Wait for one to end.
refused-tournament-unfair = Under these rules one person knows secrets that the others do not, so they will not do for a tournament. Choose another preset.
refused-start-unread = I cannot read that start. Write it like `30 min`, `20:00`, `tomorrow 20:00` or `2030-01-31 20:00`.
refused-start-past = That start is in the past.
refused-start-too-far = A tournament can start at most 14 days from now.

## The sign-up

tournament-title = 🏆 { $game } tournament
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet.
        [one] **1 has joined:**
       *[other] **{ $count } have joined:**
    }
tournament-starts-at = Starts on { $time }.
tournament-starts-by-tap = { $name } starts it. From { $time }, any player may.
tournament-how = For { $fewest } to { $most } people. Each table gets a thread, and its best go on.
tournament-how-slow = By post, for { $fewest } to { $most } people. Each table gets a thread, and its best go on.
tournament-may-join = Tap **{ button-join }** to play.
tournament-joined = ✅ You have joined. I ping you when your table is ready, and you then have 5 minutes to turn up.
tournament-joined-slow = ✅ You have joined. I ping you when your cards are dealt.
button-start = Start
refused-tournament-begun = The tournament has begun.
refused-tournament-banned = You were removed from this tournament.
refused-tournament-full = The tournament is full, with 64 people.
refused-tournament-too-few = A tournament needs at least 4 people.
refused-organiser-starts = For now, only the organiser or a moderator can start it.
refused-organiser-only = Only the organiser or a moderator can do that.

## The heats

tournament-heat =
    { $stage ->
        [semi] Semi-final { $number }
        [final] Final
        [playoff] Play-off
       *[heat] Heat { $number }
    }
tournament-stage =
    { $stage ->
        [semi] **Semi-finals** · { $done } of { $count } decided
        [final] **Final**
        [playoff] **Play-off**
       *[heat] **Heats** · { $done } of { $count } decided
    }
tournament-stuck = ⚠️ Discord does not let me open a thread here. Check my permissions, and I try again.
button-my-table = My table
tournament-watching = You are not in this tournament, but you can watch in its threads.
tournament-drawn = I am opening your table, and will ping you there.
tournament-plays-in = Your table is in { $thread }.
tournament-waits = ✅ You go on. I ping you when your next table is ready.
tournament-out = You are out. You can watch the others in their threads.
tournament-call-roll = { $mentions }, **{ $heat }** is ready. Tap **{ button-here }** by { $time }, or you are out.
tournament-call-dealt = { $mentions }, **{ $heat }** has begun.
tournament-call-moved = { $mentions }, **{ $heat }** has lost its thread, and goes on here with the same cards. One of you must tap by { $time }.
tournament-call-last = { $mentions }, **{ $heat }** has gone quiet. Unless one of you taps by { $time }, nobody goes on.
tournament-aim =
    { $places ->
        [0] The winner takes the tournament.
        [one] The winner goes on.
       *[other] The best two go on.
    }
tournament-through =
    { $count ->
        [0] Nobody goes on from this table.
        [one] ✅ { $name } goes on, and gets a ping for the next table.
       *[other] ✅ { $name } go on, and get a ping for the next table.
    }
tournament-tied = { $name } are tied, and get a ping for a play-off.
tournament-by-cards = The cards left in hand have settled a tie.

## Leaving, removing and the end

button-call-off = Call off
tournament-confirm-leave =
    { "**" }Leave the tournament?**
    You cannot come back, and a round that you are playing is booked as your loss.
tournament-confirm-start =
    { "**" }Start before the announced time?**
    The sign-up closes, and those who are not here yet may miss their table.
tournament-confirm-remove =
    { "**" }Remove { $name } from the tournament?**
    They cannot come back to it.
tournament-confirm-call-off =
    { "**" }Call off the tournament?**
    Its tables end, and nobody wins it. Finished rounds count.
refused-not-in-tournament = You are not in this tournament any more.
refused-not-an-entrant = That person is not in the tournament.
refused-tournament-over = This tournament is over. `/maumau tournament` opens a new one.
tournament-won = 🏆 { $name } wins the tournament!
tournament-no-winner = The tournament has ended without a winner.
tournament-too-few = The tournament is off, as fewer than { $fewest } people joined.
tournament-lapsed = The tournament is off, as nobody started it.
tournament-called-off = The tournament was called off.
tournament-no-threads = The tournament is off, as Discord did not let me open its threads.

## A table with closed seats

button-here = I'm here
lobby-awaits-everyone = I deal once everyone is here.
rounds-to-play =
    { $played ->
        [0] The most wins in { $rounds } rounds decide.
       *[other] Round { $played } of { $rounds }
    }
table-played = This table has ended.
stake-for-good = You are then out of the tournament, and cannot come back.
stake-loss = This round is booked as your loss.
refused-seats-closed = This table is part of a tournament, so its players and rules are fixed, and it plays to its end.
