## Lengths of time. The short forms stand together, as in 1 h 30 min.

duration-seconds = { $count ->
        [one] 1 Sekunde
       *[other] { $count } Sekunden
    }
duration-seconds-short = { $count } Sek.
duration-minutes = { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
duration-minutes-short = { $count } Min.
duration-hours = { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
duration-hours-short = { $count } Std.
duration-days = { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
duration-days-short = { $count } T.
