## How a round or a match ended

result-no-winner = The match ends without a winner
round-void = Nobody wins this round
void-losses = It counts only as a loss for { $names }.
last-round-void = The last round was not finished, so nobody wins it.
last-round-won = { $name } won the last round.
status-gave-up = left early
several-players = { $count } players alike
result-absent = { $name } was not there, so going out does not count for them.
result-last-card = Last card { $card }
result-hands = other hands { $value }
result-bonus = bonus { $points }
result-worst-hand = Gave the round up, so the worst hand counts
result-reset = Exactly { $target }, so back to { $score }
status-knocked-out = out of the match
refused-knocked-out = You are out of this match, and can join the rematch.

## Before the next deal

result-waiting-for = Waiting for { $names }.
rematch-open = Rematch is open until { $time }.
result-alone-match = The match waits for a second player. Next round ends it as it stands.
result-alone-evening = The evening waits for a second player. You can add a computer under More.
result-rules-changed = 📝 **Changed for the next deal.**
result-more-changes = … and { $count } more, under Rules.
refused-settings-changed = The rules have just changed. Have a look, then tap again.
