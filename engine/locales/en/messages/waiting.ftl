## Between two rounds of Mao

waiting-at-work =
    { $count ->
        [one] ✍️ { $names } is writing a rule.
       *[other] ✍️ { $names } are writing rules.
    }
waiting-left = ⏳ { $length } left
waiting-last-minute = ⏳ Less than a minute left
waiting-stopped = ⏳ The clock has stopped at { $length }.
waiting-until = ⏳ Until { $time }
waiting-for-typing =
    { $count ->
        [one] The deal waits a moment: { $names } is typing.
       *[other] The deal waits a moment: { $names } are typing.
    }
waiting-draft = Draft a rule
waiting-guess = Guess a rule
editor-close = Back to the table
editor-dealt-rule = The cards are dealt. Your draft is saved under { button-more } › { button-my-rules }.
editor-dealt-guess = The cards are dealt. You can finish your guess under { button-more } › { button-notes }.
refused-deal-is-near = The next round is about to be dealt. Your draft is saved.
ping-rule =
    { $count ->
        [one] { $mentions }, the next round is waiting for your rule.
       *[other] { $mentions }, the next round is waiting for your rules.
    }
ping-rule-until = The time ends on { $time }.
