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
puzzle-intro =
    A secret rule decides which card may come next. Try cards, then name the rule in as few plays as you can.
    -# Suit or rank need not match. A wrong guess costs two plays.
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
puzzle-count = { $plays } of { $most } plays · The computer needed { $par }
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
puzzle-counts-until = Deadline for your streak: { $when }
puzzle-too-late = Too late for your streak, and to be ranked.
puzzle-spent = **You have had today's attempt.** Its board was deleted with your data.
puzzle-the-rule = The rule was:
puzzle-par = 🤖 The computer's par: { $par }
puzzle-day-ends = The day ends at { $time }.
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
