## Slow tables

slow-reminder =
    { $mention }, det är fortfarande din tur. Vikarien spelar åt dig om { $hours ->
        [0] { $minutes } minuter
        [one] ungefär en timme
       *[other] ungefär { $hours } timmar
    }.
slow-rematch-asked =
    Det går att tacka ja till returmatch i { $hours ->
        [one] en timme
       *[other] { $hours } timmar
    } från första svaret.
preset-mao-slow = Långsam
preset-mao-slow-hint = Ett dygn per tur, orden följer med kortet
