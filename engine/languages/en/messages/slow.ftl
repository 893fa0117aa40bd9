## Slow tables

slow-reminder =
    { $mention }, it is still your turn. The stand-in moves for you in { $hours ->
        [0] { $minutes } minutes
        [one] about an hour
       *[other] about { $hours } hours
    }.
slow-rematch-asked =
    Rematch is open for { $hours ->
        [one] an hour
       *[other] { $hours } hours
    } from the first tap.
preset-mao-slow = Slow
preset-mao-slow-hint = A day for a turn, words go with the card
