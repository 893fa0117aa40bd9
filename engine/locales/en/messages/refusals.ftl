## When something goes wrong

done = Done.
try-again = That took too long. Please tap again.
not-saved = I cannot save right now, so that did not count. Nothing is lost: try again in a moment.
went-wrong = Something went wrong on my side. Please try again.
table-damaged = I cannot read this table's saved game. `/maumau start` opens a new one.
shut-out = I cannot post in this channel, so the public table is out of date. Ask a moderator to check my permissions.
permissions-missing = I need this permission here first: { $names }. A moderator can grant it in the channel's settings.
permission-view-channel = View Channel
permission-create-public-threads = Create Public Threads
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads

## Refusals at the table

refused = That is not possible right now.
refused-unknown-button = This button no longer works. `/maumau table` shows the current game.
refused-too-fast = Not so fast. Try again in a moment.
refused-too-many-tables = This server has as many tables running as it may. Wait for one to end.
refused-too-many-own-tables = You host as many tables on this server as one person may. End one, or wait until it rests.
refused-channel-taken = A table is already open here. `/maumau table` shows it.
refused-no-thread = Discord did not let me open a thread here. Start without one.
refused-no-table = There is no table here. `/maumau start` opens one.
refused-table-closed = This table has ended. `/maumau start` opens a new one.
refused-put-away = That game is put away. `/maumau resume` brings it back, and `/maumau start` opens a new one.
refused-nothing-to-resume = You have nothing to resume in this channel.
refused-not-paused = The table is not paused.
refused-paused = The table is paused.
refused-not-seated = You have no seat at this table. Tap Join for one.
refused-not-dealt-in = You play from the next deal.
refused-no-say = Only those who have been dealt into this game can do that.
refused-waits-for-players = You are dealt in as soon as this game's players go on.
refused-already-seated = You already have a seat.
refused-banned = You were voted out of this table.
refused-table-full = All twelve seats are taken.
refused-too-few = It takes two. Wait for a friend, or add a computer.
refused-no-such-player = That player is not at the table.
refused-host-only = Only the host can do that.
refused-host-editing = The host is changing the rules. Tap again when they are done, or have not touched them for a minute.
refused-host-typing = The host is writing rules. Tap again when they are done, or have sent nothing for three minutes.
refused-round-running = Wait until the round is over.
refused-match-running = Rules change only between matches.
refused-other-game = This table plays the other game.
refused-no-round = No round is being played.
refused-round-over = The round is over.
refused-stale = That button was out of date. Nothing happened.
refused-no-record = Only its players get a round's record, and only for a while.
refused-not-in-hand = You do not hold that card.
refused-last-card-waits = A last card has been played. Wait a moment.

## Mau-Mau

refused-not-your-turn = It is not your turn.
refused-cannot-pass = Play a card or draw one.
refused-cannot-draw = Play a card or pass.
refused-must-play = You have a card that fits, so you must play it.
refused-runde-must-play = You called the Runde, so you must play that rank.
refused-wish-needed = Name a suit with that card.
refused-no-wish = That card names no suit.
refused-no-runde = You cannot call a Runde with that card.
refused-only-drawn-card = Only the card you just drew may be played.
refused-debt-stands = You owe cards. Pass the debt on, or draw.
refused-runde-stands = A Runde stands: only its rank fits.
refused-only-a-king = Only a king fits now.
refused-wish-stands = Only the wished suit fits.
refused-no-match = That card matches neither suit nor rank.
refused-jack-on-jack = No jack on a jack.
refused-no-call-due = No call is due.
refused-call-too-late = Too late to call. Maybe nobody noticed.
refused-barred = You called a false catch. Wait a few seconds.
refused-nothing-to-catch = There is nothing to catch.

## Mao

refused-too-early = The table had just moved on. Nothing happened.
refused-point-of-order = A point of order has been called.
refused-point-of-order-used = You have had your point of order this round.
refused-not-your-point-of-order = Only its caller ends a point of order.
refused-too-long = That is too long.
refused-no-words = There were no words in that.
refused-too-many-words = That is too many words at once. Wait a moment.
refused-too-many-tries = Too many tries. Draw, or wait for the next move.
refused-nothing-to-appeal = You have no penalty to appeal.
refused-dictator-only = Only the dictator gives penalties.
refused-not-your-rule = Only its author gives penalties under that rule.
refused-too-late = That was too long ago.
refused-own-act = You cannot penalise yourself.
refused-stand-in = The stand-in is never at fault.
refused-already-accused = You have already given a penalty for that.
refused-already-penalised = That has already been penalised.
refused-win-stopped-once = Their win has been stopped that way once this round.
refused-too-many-penalties = You have given that player enough penalties that nobody backed.
refused-evening-running = That cannot change once the evening has secret rules.
refused-not-drafting = It is not your turn to add a rule.
refused-rules-changed = Another rule was added meanwhile. Please try again.
refused-already-guessed = You have had your guess this round.
refused-no-such-rule = There is no such rule.
