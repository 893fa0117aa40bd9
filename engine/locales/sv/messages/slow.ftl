## Slow tables

preset-mao-slow = Långsam
preset-mao-slow-hint = Ett dygn per tur, orden följer med kortet
