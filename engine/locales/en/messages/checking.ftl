## Asking which reading is meant

case-round = The round so far: { $cards }.
case-line = The line so far: { $cards }.
case-earlier-draw = a draw
case-earlier-penalty = the same player's penalty
case-earlier-own = the same player's { $card }
case-play = Someone plays **{ $card }** on **{ $top }**{ $more }.
case-draw = Someone draws after **{ $top }**{ $more }.
case-penalty = Someone gets a penalty after **{ $top }**{ $more }.
question-happens = What must happen?
question-allowed = Does your rule allow that?
question-fits = By your rule, does { $card } fit on { $top }?
question-suit = By “{ $word }”, do you mean the suit, or red and black?
question-cards = Which cards do you mean by “{ $word }”?
question-which = Which do you mean?
answer-yes = Yes
answer-no = No
answer-suit = The suit
answer-colour = Red and black
answer-high = { $rank } and above
answer-low = { $rank } and below

## Why a rule is not playable, and what would help

cause-others = Your rule is playable alone, but not together with the rules in force.
cause-last-card = Nobody could play their last card.
cause-dead-card = A card such as { $card } could never be played.
cause-dead-end = Play gets stuck when no card may follow, as on { $card }.
cause-few-cards = Too few cards may be played, such as only { $count } of 52 on { $card }.
cause-growth = Players get new cards faster than they can empty their hands.
cause-long = In the trial, nobody managed to go out.
remedy = **This would make it playable by itself:** { $change }
remedy-fewer = { $count ->
        [one] Let it hand out only 1 card.
       *[other] Let it hand out only { $count } cards.
    }
remedy-not-on-rank = Make an exception when a { $rank } is on top.
remedy-until-draw = Lift it after someone draws, until the next card is played.
remedy-on-hearts = Let it apply only when a heart is on top.
remedy-hearts = Let it apply only when a heart is played.
remedy-big-hands = Let it apply only to players with more than { $count } cards.
remedy-on-kings = Let it apply only when a king is on top.
advice = { $cause ->
        [others] Let it come up less often, or ask for words instead. Words never make a round longer.
        [last-card] Leave some way to play a last card.
        [dead-card] Give every card something that it may be played on.
        [dead-end] Let some card follow every card.
        [few-cards] Allow more cards.
        [growth] Let it hand out fewer cards, or less often.
       *[long] Let it come up less often.
    }

## What speaks against a guess

objection-fitted = That cannot be the rule: **{ $card }** fitted on **{ $top }**.
objection-did-not-fit = That cannot be the rule: **{ $card }** did not fit on **{ $top }**.
objection-would-fit = That cannot be the rule: **{ $card }** would fit after { $line }.
objection-would-not-fit = That cannot be the rule: **{ $card }** would not fit after { $line }.
objection-cleared = **{ $deed }:** nobody had to say “{ $words }”, as an appeal showed. Your guess asks for it there.
objection-needless = **{ $deed }:** saying “{ $words }” got a penalty. Your guess asks for it there.
objection-unasked = **{ $deed }:** not saying “{ $words }” got a penalty. Your guess does not explain that.
objection-returned = **{ $card }** went back on **{ $top }**. Your guess allows it, so another rule would have to forbid it.
objection-guess-is-left = You still have this round's guess.
