## Lessons

command-learn = Learn to play, in three minutes
command-learn-game = The game to learn
lesson-goal = The goal and the deal
lesson-matching = Matching and drawing
lesson-specials = Sevens, eights and the jack
lesson-calls = Calling Mau
lesson-mao = How Mao is played
learn-title = { $lesson } · { $step }/{ $steps }
menu-lessons = Go to a lesson
button-next = Next
button-play-maumau = Play the computer
button-play-mao = Play the computers
learn-none = This game has no lesson. `/maumau start` opens a table where you can try it.
refused-no-such-lesson = That lesson has changed. `/maumau learn` starts it afresh.

## Mau-Mau

learn-goal =
    ### Mau-Mau
    Be the first to get rid of your cards. Everyone gets five, and one card is turned up to play on.
learn-suit = Your cards are the buttons below. Play one of the **same suit** ({ suit-signs }) as the top card, which stands above them.
learn-rank = The **same rank** fits too, whatever its suit. Play one.
learn-draw = Nothing fits, so tap **{ button-draw }**.
learn-drawn = A drawn card that fits may be played at once. Play **{ $card }**.
learn-matched = That is most of the game: same suit, same rank, or draw. Three cards do more.
learn-seven = A **seven** makes you draw two. Pass that on with your own seven, and the next player draws four.
learn-eight = An **eight** skips the next player. Play **{ $card }**.
learn-jack = A **jack** fits any suit. Play **{ $card }**.
learn-wish = With a jack you wish for the next suit. Pick the one you hold from the blue row.
learn-wished = Now only hearts fit. Not even a jack does: no jack on a jack.
learn-mau = Near the end of a round: your next card leaves you only one, so call it. Tap **{ button-mau }**.
learn-second-last = Now play **{ $card }**. Calling just after the card counts too, if you are quick.
learn-catch = The computer has one card left and did not call. Tap **{ button-catch }**!
learn-maumau = That cost it a card. Your last card needs its own call, so the button now says **{ button-maumau }**. Tap it.
learn-last = Now play **{ $card }**.
learn-won =
    ### 🏆 You win!
    You score the cards that the others still hold. Ready for a real round? I open a table, and you tap **{ button-deal }**.

## Mao. No message here may explain a real rule.

learn-mao =
    ### Mao
    It is like Mau-Mau, but nobody tells you the rules: you work them out from the penalties.
    The rules in this lesson are **made up**.
learn-try = Nothing shows which cards are safe. Just try **{ $card }**.
learn-guess = A penalty card! It names the missing word, never the rule. Is it diamonds? Try **{ $card }**.
learn-say = After each of your moves, you have a few seconds to speak. The word has a button now: tap **“{ $phrase }”**. **{ button-type }** is for other words.
learn-penalty = No penalty this time. But that last diamond came in silence: tap **{ button-penalty }**.
learn-charge = Name only the fault: **{ charge-speak }**.
learn-play-on = Anyone may give a penalty like that. Play on with **{ $card }**.
learn-appeal = That card was fine, surely? Tap **{ button-appeal }**: the referee knows every rule.
learn-bad-call = A bad call, so the card goes to your accuser. A lost appeal would have cost you one more.
learn-add-rule =
    Whoever wins a round adds a secret rule, in their own words or from menus. Tap **{ button-add-rule }** to try that.
    Or go on, and say this one is yours:
    > { $rule }
learn-rule-kept =
    ✓ Kept. When you win a real round, you find it under **{ editor-earlier }**.
    Next, see how you guard a rule. Say this one is yours too:
    > { $rule }
refused-lesson-draft-changed = You have changed that rule since. Open the editor again to keep it.
learn-guard = Only you know your rule, and your hand tells you when it is broken. Tap the red button above your cards.
learn-guarded =
    ### That is Mao
    Forget these made-up rules: the real ones are yours to find. I open a table, and you tap **{ button-deal }**.

## Why a tap did not lead on, where a real table's reason would not do

learn-why-allowed = You may do that in a game. Here, tap { $wanted }.
learn-why-poor-wish = You may, but you hold no card of that suit.
learn-why-call-missed = Without the call, anyone could catch you, and you would draw a card.
learn-why-already-called = Your call is ready. It goes with your card.
learn-why-false-catch = { button-catch } is for someone who forgot to call. Nobody has.
learn-why-goes-back = That card would come back to you, and nobody would say why.
learn-why-nothing-to-say = No words are due from you just now.
learn-why-wrong-words = That would not count. The word is “{ $phrase }”.
learn-why-appeal-fails = That penalty was fair, so an appeal would cost you another card.
learn-why-no-fault = The others did nothing wrong. They would appeal, and the card would be yours.
learn-why-other-fault = That is not what went wrong: a word was missing.
learn-why-own-button = You may do that in a game. Here, tap the red button above your cards.
learn-why-act-chosen = These buttons pick what the penalty is for. The right one is already blue, so name the fault.
