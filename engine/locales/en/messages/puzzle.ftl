## The puzzle

command-puzzle = Find today's secret rule, alone and with no clock
command-puzzle-practice = Play a practice puzzle instead of today's
help-puzzle = the daily rule
puzzle-title = Daily rule · { $date } · { $level }
puzzle-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
puzzle-title-practice = Practice · { $level }
puzzle-level-easy = Easy
puzzle-level-medium = Medium
puzzle-level-hard = Hard
puzzle-intro = A secret rule decides which card may come next. Try cards, then name the rule in as few plays as you can.
puzzle-costs = Suit or rank need not match. A wrong guess costs two plays. Par is what the computer needed.
puzzle-key-picture = ✗ The cards under the line did not fit.
puzzle-key-text = The cards after ✗ did not fit on the card before them.
puzzle-first-play = Tap a card to try it.
puzzle-fits = **{ $card }** fits.
puzzle-goes-back = **{ $card }** does not fit.
puzzle-wrong =
    { $fits ->
        [yes] **Wrong guess: { $card }** would fit
       *[no] **Wrong guess: { $card }** would not fit
    }
    after { $line }
puzzle-refuted = { $fits ->
        [yes] **{ $card }** would fit after { $line }
       *[no] **{ $card }** would not fit after { $line }
    }
puzzle-last-guess = **No plays are left.** You have one last guess.
puzzle-count = { $plays } of { $most } plays · Par { $par }
button-puzzle-name = Name the rule
button-puzzle-give-up = Give up
button-puzzle-share = Post my result
button-puzzle-finish = Finish { $date }
button-puzzle-yesterday = Yesterday
button-puzzle-today = Play the daily rule
puzzle-confirm-give-up = **Give up and see the rule?** This day will not count for your streak.
puzzle-confirm-give-up-practice = **Give up and see the rule?**
puzzle-solved = { $plays ->
        [one] Solved in 1 play
       *[other] Solved in { $plays } plays
    }
puzzle-unsolved = Not solved
puzzle-unsupported = Not ranked: too few cards were tried to tell this rule from others.
puzzle-late = Not ranked, and not part of a streak: it was solved too late.
puzzle-counts-until = Due { $when }
puzzle-too-late = Too late to count
puzzle-spent = **You have had today's attempt.** Its board was deleted with your data.
puzzle-the-rule = The rule was:
puzzle-par = 🤖 The computer's par: { $par }
puzzle-day-ends = Day ends { $time }
puzzle-group-under = 🦅 Under par: { $names }
puzzle-group-par = ⛳ At par: { $names }
puzzle-group-over = ✅ Over par: { $names }
puzzle-group-lucky = 🍀 By a lucky guess: { $names }
puzzle-group-open = ⏳ Still trying: { $names }
puzzle-group-unsolved = ❓ Not solved: { $names }
puzzle-group-more = { $names } and { $count } more
refused-puzzle-not-played = That day's rule is shown only to those who finished it.
puzzle-streak = 🔥 { $days } days in a row
puzzle-next = Next daily rule: { $when }. Practise meanwhile:
puzzle-another = Another one?
puzzle-choose-level = **How hard should it be?** Practice does not count for your streak.
stats-puzzle = Daily rule: { $solved } solved · streak **{ $current }** · longest { $longest }
refused-puzzle-no-plays = No plays are left. Name the rule, or give up.
refused-puzzle-not-about-cards = That does not say which cards may be played, so it cost you nothing.
refused-puzzle-guessed-before = You have guessed that already. It cost you nothing this time.
refused-puzzle-contradicted = A card in the line shows that this cannot be the rule. It cost you nothing.
refused-puzzle-over = This puzzle is over.
refused-puzzle-gone = That puzzle is gone. `/maumau puzzle` opens today's.
refused-puzzle-damaged = This puzzle's saved state cannot be read. Tomorrow's will work.
refused-puzzle-shared = You have posted this result already.

## What a rule may look at, and the hints. A reminder must fit two small lines on a phone.

puzzle-scope-easy = An easy rule can look at a card's colour, suit or value, or at odd and even. The card before it can matter too.
puzzle-scope-medium = A medium rule can look at a card's colour, suit or value, at odd and even, and at the card before. It usually joins two of these.
puzzle-scope-hard = A hard rule can look at colour, suit, value, odd and even, or a sum. The two cards before can matter, and so can the place in the line.
puzzle-reminder-easy = Can matter: colour, suit, value, odd/even, the card before.
puzzle-reminder-medium = Can matter, often two at once: colour, suit, value, odd/even, the card before.
puzzle-reminder-hard = Can matter: colour, suit, value, odd/even, sums, last two cards, place in the line.
button-puzzle-hint = Hint
button-puzzle-take-hint = { $cost ->
        [one] Take it for 1 play
       *[other] Take it for { $cost } plays
    }
puzzle-hint-offer = **Hint { $step } of { $steps }** tells you { $tells }.
puzzle-hint-tells-1 = whether earlier cards or the place in the line matter
puzzle-hint-tells-2 = what matters about a card, such as its colour or its value
puzzle-hint-tells-3 = every card that fits right now
puzzle-hint-price = You will then have used { $after } of { $most } plays. Your result shows that you took a hint.
puzzle-hint-too-dear = The next hint costs more plays than you have left: { $cost }, and you have { $left }.
puzzle-hints-used = You have had all the hints.
puzzle-hint-where = Only this matters: { $where }.
puzzle-hint-what = Only this matters: { $where } ({ $what }).
puzzle-hint-fitting = After { $card } only these fit:
puzzle-aspect-card = your card
puzzle-aspect-top = the card before
puzzle-aspect-last-two = the two before
puzzle-aspect-place = its place
puzzle-aspect-colour = colour
puzzle-aspect-suit = suit
puzzle-aspect-parity = odd/even
puzzle-aspect-face = face or not
puzzle-aspect-value = value
puzzle-hints-counted = 💡 { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }, counted as { $plays ->
        [one] 1 play
       *[other] { $plays } plays
    }
refused-puzzle-no-hint = There is no hint left that you can pay for.
refused-puzzle-hint-too-early = Every card fits right now, so try one first. That cost you nothing.

## The picture's alt text. Discord cuts it at 1024 characters, so these must be short.

puzzle-alt-line = The line: { $cards }.
puzzle-alt-rejected = { $card } (rejected on it: { $cards })
puzzle-alt-would-fit = Would fit: { $cases }.
puzzle-alt-would-not-fit = Would not fit: { $cases }.
puzzle-alt-after = { $card } after { $line }

## Naming the rule. The example sentences must be readable.

form-sentence-examples-puzzle =
    only odd cards or hearts
    same suit as the last card, or higher
    red on odd, black on even
puzzle-unread = That cost you no plays.
ask-fitting = Which cards fit?
ask-fitting-top = If the top card is …
ask-fitting-then = Which cards fit then?
ask-fitting-otherwise = And which fit otherwise?
ask-fitting-on-C = What fits on ♣{"\u202F"}clubs?
ask-fitting-on-H = What fits on ♥{"\u202F"}hearts?
ask-fitting-on-S = What fits on ♠{"\u202F"}spades?
ask-fitting-on-D = What fits on ♦{"\u202F"}diamonds?
ask-fitting-value = Which value? An ace is 1, a jack 11, a queen 12.
ask-last-two = How does the top card compare with the one before it?
ask-place = Which cards are special? The first card of the line does not count.
choice-depends = It depends …
choice-suit-by-suit = Suit by suit …
choice-last-two = The last two cards
choice-place = The place in the line
choice-other-cards = Others …
choice-every-second = Every second
choice-every-third = Every third
choice-every-fourth = Every fourth
