## Inviting

command-start-invite = A friend to ping with a Join button
member-menu-play = Play { $game }
button-invite = Invite
button-invite-only = Invited only
menu-invite = Choose people
invite-title = **Invite people**
invite-hint = They get a ping with a { button-join } button. Anyone else here can join too.
invite-hint-closed = Only invited people can join, and only the host invites.
invite-sent = ✓ { $mention } is invited.
invite-unpinged = { $mention } may join, but gets no ping: they have turned invitations off, or there have been too many lately.
invite-bot = { $mention } is a bot. Tap { button-computer } to play against one of mine.
invite-seated = { $mention } already has a seat.
invite-banned = { $mention } was voted out of this table.
invite-not-here = { $mention } cannot see this channel.
invite-failed = I could not post the invitation. They may join, so tell them yourself or try again.
refused-may-not-invite = You can invite people only where you may mention them yourself.
refused-invite-only = This table is only for people whom its host has invited.
lobby-seats-closed = { $count } of { $most } seats taken · invited only
ping-invitation =
    { $mentions }, { $sender } invites { $count ->
        [one] you
       *[other] you all
    } to a game of { $game }.
ping-news = { $mentions }, { $host } has opened a table for { $game }.
ping-joined = { $mention }, { $guest } has joined your table.
button-no-invitations = Never invite me
button-no-news = Stop these pings

## Who may call a person

command-notify = Get a ping when a table opens, or turn invitations off
help-notify = table alerts
button-notify = Notify me
notify-tables = **Tell me when a table opens**
notify-tables-hint = For the ticked games in this server, at most once an hour.
notify-invitations-on = **Others can invite you.** Tap to turn that off everywhere, along with all news of tables.
notify-invitations-off = **Invitations are off** everywhere. Tap to turn them on.
button-invitations = Invitations

## For someone who has never played

primer-title = New to { $game }?
primer-any = Your cards appear below as buttons, which only you can see. **{ button-more }** has this table's rules.
primer-maumau =
    - Be the first with no cards left.
    - On your turn, tap a **green** card: one that fits the top card's suit or rank. If none does, tap **{ button-draw }**.
primer-maumau-call =
    { $when ->
        [last] - Tap **{ $call }** with your last card.
        [both] - Tap **{ $call }** with your second-last card, and the same button with your last.
       *[other] - Tap **{ $call }** with your second-last card.
    }
primer-mao =
    - Be the first with no cards left. Tap one to play it, or tap **{ button-take }**.
    - **Nobody tells you the rules.** Start by matching the top card's suit or rank. A mistake costs a penalty card, and that is how everyone learns.
    - Some cards need words. { $speech ->
        [aloud] Say them aloud in the call.
        [chat] After your card, tap them or type them in the chat.
       *[buttons] After your card, tap them, or tap **{ button-type }**.
    }
primer-mao-turn = - Turns are not shown. To be told yours, tap **{ button-new }** under **{ button-more }**.
button-got-it = Got it

## In a voice channel's chat

lobby-aloud = 🔊 Will you speak aloud in the call?
button-aloud = Yes, aloud
button-not-aloud = No, in writing
