## Slow tables

slow-reminder =
    { $mention }, du bist immer noch dran. In { $hours ->
        [0] { $minutes } Minuten
        [one] etwa einer Stunde
       *[other] etwa { $hours } Stunden
    } spielt die Vertretung für dich.
slow-rematch-asked =
    Ab der ersten Zusage { $hours ->
        [one] bleibt eine Stunde
       *[other] bleiben { $hours } Stunden
    } Zeit, bei der Revanche mitzumachen.
preset-mao-slow = Gemächlich
preset-mao-slow-hint = Ein Tag pro Zug, Sprüche gehen mit der Karte raus
