## Slow tables

preset-mao-slow = Gemächlich
preset-mao-slow-hint = Ein Tag pro Zug, Sprüche gehen mit der Karte raus
