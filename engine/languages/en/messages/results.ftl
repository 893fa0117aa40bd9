## How a round or a match ended

result-no-winner = The match ends without a winner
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
result-alone-match = The match waits for a second player. Next round ends it as it stands.
result-alone-evening = The evening waits for a second player. You can add a computer under More.
result-rules-changed = 📝 **Changed for the next deal.**
result-more-changes = … and { $count } more, under Rules.
refused-settings-changed = The rules have just changed. Have a look, then tap again.
