## Lengths of time. The short forms stand together, as in 1 h 30 min.

duration-seconds = { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
duration-seconds-short = { $count } s
duration-minutes = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
duration-minutes-short = { $count } min
duration-hours = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
duration-hours-short = { $count } h
duration-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
duration-days-short = { $count } d
