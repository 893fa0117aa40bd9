## Slow tables

preset-mao-slow = Slow
preset-mao-slow-hint = A day for a turn, words go with the card
