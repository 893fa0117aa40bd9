## The menus for rules about people

choice-people = About people …
ask-people = What must people do?
choice-gesture = A gesture …
choice-race = A race …
choice-pick = Pick a player …
choice-name-new = Name something new …
choice-honour-task = An honour task …
choice-not-the-player = Others must do it …
ask-doer = Who must do it?
ask-gesture = Which gesture?
type-gesture = Your own …
ask-race = Everyone but the player races. What is at stake?
choice-race-draws = The last draws …
choice-race-misses-turn = The last misses a turn
choice-race-gets-card = The first gets the card
choice-race-gets-turn = The first gets an extra turn
choice-race-others-draw = All but the first draw …
choice-race-player-draws = The first makes the player draw …
ask-race-answer = What do they race to do?
choice-picked = A player you pick
ask-pick = What happens to whoever is picked?
choice-pick-draw = Draws cards …
choice-pick-miss-turn = Misses a turn
choice-pick-swap-hands = Swaps hands
choice-pick-extra-turn = Gets an extra turn
ask-category = What must be named? The referee bars repeats, and the rule's author judges whether an answer fits.
type-category = Type the category …
ask-task = What must be done? The referee knows when it is due, and the rule's author judges it with one tap.
type-task = Type the task …
choice-talk = Forbidden talk
ask-talk-when = When is it forbidden?
choice-always = Always
choice-while-on-top = While a card is on top
ask-talk = What is forbidden?
type-talk = A word …
choice-talk-anything = All talk
choice-talk-questions = Questions
choice-talk-names = Names
choice-talk-swearing = Swearing
choice-another-word = Forbid another word …
ask-another-word = Which other word is forbidden?
type-another-word = Type the word …

## Typing

form-gesture = What must be done?
form-gesture-example = scratch your head
form-category = The category, without an article
form-category-example = dog
form-task = The task
form-task-example = talk like the queen
form-banned = What may nobody say?
form-banned-example = please
refused-bad-gesture = A gesture is one short deed, without commas, semicolons or asterisks.
editor-kept-words = I kept **{ $words }** as you typed it.

## Rules that cannot work at this table

unfit-race-at-slow-table = A race cannot work at a slow table, where people are not there at the same time.
unfit-race-at-voice-table = A race cannot work at a voice table, because I cannot hear who is first.
unfit-race-without-grace = A race cannot work here, because this table allows no time to speak after a card.
unfit-ban-at-voice-table = I cannot judge forbidden talk at a voice table, because I cannot hear you.
unfit-ban-without-chat = I cannot judge forbidden talk here, because I cannot read the chat.
editor-keep-told-as-honour = Keep it as an honour rule
bad-rules-needs-author = { $subject } is a task for its author to judge, and an opening rule has no author at the table. Add it when you win a round.

## Examples, questions and objections

example-gesture = { $role ->
       *[player] the player
        [next] the next player
        [previous] the previous player
        [others] everyone else
        [everyone] everyone
    } { $deed }
example-race = { $answer }, and { $result ->
       *[draws] the last draws { $count }
        [misses-turn] the last misses a turn
        [gets-card] the first gets the card
        [gets-turn] the first gets an extra turn
        [others-draw] all but the first draw { $count }
        [player-draws] the first makes the player draw { $count }
    }
example-name-new = { $role ->
       *[player] name
        [they] they name
        [next] the next player names
        [previous] the previous player names
        [others] everyone else names
        [everyone] everyone names
    } a new “{ $words }”
example-honour-task = a task for { $role ->
       *[player] the player
        [next] the next player
        [previous] the previous player
        [others] everyone else
        [everyone] everyone
    }: “{ $words }”
example-quoted = “{ $words }”
example-banned = { $of ->
       *[anything] talking
        [questions] a question
        [names] a player's name
        [swearing] swearing
        [words] saying { $words }
    }
example-talk = { $talk } after { $top }
example-demanded = Words that a rule demands
example-ban = forbidden: { $talk }
case-talk = Someone wants to talk after **{ $top }**{ $more }.
question-talk = What does your rule say?
objection-cleared-gesture = **{ $deed }:** the gesture { $words } was not due, as an appeal showed. Your guess asks for it there.
objection-needless-gesture = **{ $deed }:** the gesture { $words } got a penalty. Your guess asks for it there.
objection-unasked-gesture = **{ $deed }:** leaving out the gesture { $words } got a penalty. Your guess does not explain that.
