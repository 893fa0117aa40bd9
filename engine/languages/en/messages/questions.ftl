## Questions before something that cannot be undone: what is about to happen, and then what it costs

confirm-leave = **Leave the table?**
confirm-stop = **End the table?**
confirm-vote-out = **Remove { $name } from the table?**
confirm-hand-over = **Make { $name } the host?**
stake-host = You cannot take the role back yourself.
stake-secrets = That ends the evening for good, and shows its secret rules to everyone.
stake-put-away = Put it away instead, and `/maumau resume` brings it back.
stake-table = The game is not over, and it cannot be taken up again.
stake-lobby = That closes the table, and its rules are saved nowhere.
stake-round = That ends the round, and you lose it.
stake-match = That ends the match, and you lose it.
stake-ban = They cannot come back to it.
stake-seat = They lose their seat until they join again.
stake-computer = It drops out of the game with its score.
stake-dictator = Someone else becomes dictator for good, and sees every rule.
stake-new-rule = You lose your chance to add a rule.
confirm-replace =
    { "**" }End the resting game here?**
    It is not over, and cannot be taken up again. Its players can wake it with `/maumau hand`.
button-start = Start
confirm-preset =
    { "**" }Replace your own rules with { $name }?**
    They are not saved as a preset. To keep them, go back and tap { ruleset-export }.
confirm-base =
    { "**" }Delete your own opening rules?**
    To keep a copy, go back to the rules and tap { ruleset-export }.
stop-question-vote = **End the evening?**
    Every rule is then revealed, if most of the table agrees.
vote-again = The same tap again takes your vote back.
vote-withdrawn = You have taken your vote back.
refused-no-practice-thread = A table is open here, and Discord did not let me open a thread. Try another channel.
