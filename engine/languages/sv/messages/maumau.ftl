button-draw = Dra
button-pass = Passa
button-mau = Mau
button-maumau = Mau Mau
button-catch = Avslöja
button-runde = Runde
top-card = Överst: **{ $card }**
direction-down = turen går ↓
direction-up = turen går ↑
seconds-a-turn = { $seconds } sekunder per drag
hand-drawn-card = Lägg kortet du drog, eller passa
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
log-skip = { $name } står över
log-reverse = Spelet byter riktning
log-runde = { $name }: ”Runde!”
log-call = { $name }: ”{ $call }!”
log-debt-stopped = { $name } stoppade dragningen
log-out = { $name } är ute
log-blocked = Ingen kan fortsätta
log-caught =
    { $catcher } kom på { $name } { $fault ->
        [no-mau] utan ”Mau”
        [no-maumau] utan ”Mau Mau”
       *[question] med att fråga
    }: +{ $count }
log-fined =
    { $name } { $fault ->
        [no-mau] glömde ”Mau”
        [no-maumau] glömde ”Mau Mau”
        [slow] var för långsam
        [question] ställde en fråga
        [false-catch] slog falskt alarm
       *[talk] pratade
    }: +{ $count }
