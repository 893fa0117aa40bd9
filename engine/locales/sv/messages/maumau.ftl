button-draw = Dra
button-pass = Passa
button-mau = Mau
button-maumau = Mau Mau
button-catch = Avslöja
button-runde = Runde
top-card = Överst: **{ $card }**
direction-down = riktning ↓
direction-up = riktning ↑
seconds-a-turn = { $seconds } sekunder per drag
hand-drawn-card = Lägg det, eller passa
hand-any-card = Lägg ett kort, eller passa
hand-answer-skip = Svara med en åtta, eller passa
hand-wish = { $card }: önska en färg
catch-false = Falskt alarm. Om tio sekunder får du försöka igen.
catch-held = Det räknas om ropet inte kommer i tid.

demand-wish = Önskad färg: **{ $suit }**
demand-own-suit = Följ **{ $suit }**
demand-anything = Alla kort passar
demand-debt = **{ $name } ska dra { $count } kort**
demand-own-debt = **Du ska dra { $count } kort**
demand-king = **Bara en kung passar**
demand-runde = **Runde i { $rank }**, ropad av { $name }
demand-grace-lap = Fredat varv: inga kort har verkan
demand-last-card = { $name } har inga kort kvar …

log-play = { $name } lade { $card }
log-wish = { $name } lade { $card } och önskade { $suit }
log-draw =
    { $count ->
        [0] { $name } hade inget att dra
        [one] { $name } drog ett kort
       *[other] { $name } drog { $count } kort
    }
log-pass = { $name } passade
log-skip = { $name } stod över
log-reverse = Spelet bytte riktning
log-runde = { $name }: ”Runde!”
log-call = { $name }: ”{ $call }!”
log-debt-stopped = { $name } stoppade straffkorten
log-out = { $name } gick ut
log-blocked = Ingen kan fortsätta
log-caught =
    { $catcher } avslöjade { $name }, som { $fault ->
        [no-mau] glömde ”{ $mau }”
        [no-maumau] glömde ”{ $maumau }”
       *[question] ställde en fråga
    }: +{ $count }
log-fined =
    { $name } { $fault ->
        [no-mau] glömde ”{ $mau }”
        [no-maumau] glömde ”{ $maumau }”
        [slow] var för långsam
        [question] ställde en fråga
        [false-catch] slog falskt alarm
       *[talk] pratade
    }: +{ $count }
