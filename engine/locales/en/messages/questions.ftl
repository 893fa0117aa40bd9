## Questions before something that cannot be undone: what is about to happen, and then what it costs

confirm-leave = **Leave the table?**
confirm-stop = **End the table?**
confirm-vote-out = **Remove { $name } from the table?**
confirm-hand-over = **Make { $name } the host?**
confirm-unvote = **Take back your vote to end the table?**
button-unvote = Take it back
stake-unvote = Play then goes on, unless most of the others want to end it.
stake-vote-round = This is a vote. If everyone agrees, this round does not count. If only most do, it is played to its end first.
stake-vote = This is a vote. The table ends if most agree, and the finished rounds count.
stake-after-round = The table then ends after this round, which counts. If everyone agrees, it ends at once and the round does not count.
stake-void = Nobody wins this round. Finished rounds count.
stake-host = You cannot take the role back yourself.
stake-secrets = That ends the evening for good, and shows its secret rules to everyone.
stake-table = The game cannot be taken up again.
stake-lobby = That closes the table, and its rules are saved nowhere.
stake-round = That ends the round, and it is booked as your loss.
stake-round-later = This round is booked as your loss, unless you join again before it ends.
stake-their-round = This round is booked as their loss.
stake-stand-in = The stand-in plays their cards, and its result counts for them.
stake-match = The match ends, and you rank last in it, whatever your points.
stake-match-later = You rank last in the match, whatever your points, unless you are back before it ends.
stake-no-winner = The match has no winner.
stake-no-winner-later = An unfinished match has no winner.
stake-secrets-later = At the end, everyone is shown the secret rules.
stake-ban = They cannot come back to it.
stake-seat = They lose their seat until they join again.
stake-computer = It drops out of the game with its score.
stake-dictator = Someone else becomes dictator for good, and sees every rule.
stake-new-rule = You lose your chance to add a rule.
hint-put-away = Put it away instead, and `/maumau resume` brings it back.
hint-end = To say goodnight, tap { button-stop }. If everyone agrees, nobody loses.
confirm-preset =
    { "**" }Replace your own rules with { $name }?**
    They are not saved as a preset. To keep them, go back and tap { ruleset-export }.
confirm-base =
    { "**" }Delete your own opening rules?**
    To keep a copy, go back to the rules and tap { ruleset-export }.
vote-again = The same tap again takes your vote back.
vote-withdrawn = You have taken your vote back.
refused-no-practice-thread = A table is open here, and Discord did not let me open a thread. Try another channel.
