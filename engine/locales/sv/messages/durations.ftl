## Lengths of time. The short forms stand together, as in 1 h 30 min.

duration-seconds = { $count ->
        [one] 1 sekund
       *[other] { $count } sekunder
    }
duration-seconds-short = { $count } s
duration-minutes = { $count ->
        [one] 1 minut
       *[other] { $count } minuter
    }
duration-minutes-short = { $count } min
duration-hours = { $count ->
        [one] 1 timme
       *[other] { $count } timmar
    }
duration-hours-short = { $count } tim
duration-days = { $count } dygn
duration-days-short = { $count } dygn
