button-draw = Ziehen
button-pass = Passen
button-mau = Mau
button-maumau = Mau Mau
button-catch = Erwischt
button-runde = Runde
top-card = Oben: **{ $card }**
direction-down = Richtung ↓
direction-up = Richtung ↑
seconds-a-turn = { $seconds } Sekunden pro Zug
hand-drawn-card = Legen oder passen
hand-any-card = Leg eine Karte oder passe
hand-answer-skip = Leg eine Acht oder passe
hand-wish = { $card }: Wünsch dir eine Farbe
catch-false = Falscher Alarm. In zehn Sekunden darfst du wieder.
catch-held = Es zählt, wenn die Ansage nicht mehr rechtzeitig kommt.

demand-wish = Wunsch: **{ $suit }**
demand-own-suit = Es gilt **{ $suit }**
demand-anything = Jede Karte passt
demand-debt = **{ $name } muss { $count } ziehen**
demand-own-debt = **Du musst { $count } ziehen**
demand-king = **Nur ein König passt**
demand-runde = **Runde mit { $rank }**, angesagt von { $name }
demand-grace-lap = Karenzrunde: Keine Karte wirkt
demand-last-card = { $name } hat keine Karten mehr …

log-play = { $name } legt { $card }
log-wish = { $name } legt { $card } und wünscht sich { $suit }
log-draw =
    { $count ->
        [0] { $name } findet nichts zum Ziehen
        [one] { $name } zieht eine Karte
       *[other] { $name } zieht { $count } Karten
    }
log-pass = { $name } passt
log-skip = { $name } setzt aus
log-reverse = Richtungswechsel
log-runde = { $name }: „Runde!“
log-call = { $name }: „{ $call }!“
log-debt-stopped = { $name } wehrt die Strafkarten ab
log-out = { $name } ist fertig
log-blocked = Niemand kann mehr legen
log-caught =
    { $catcher } erwischt { $name } { $fault ->
        [no-mau] ohne „{ $mau }“
        [no-maumau] ohne „{ $maumau }“
       *[question] beim Fragen
    }: +{ $count }
log-fined =
    { $name } { $fault ->
        [no-mau] vergisst „{ $mau }“
        [no-maumau] vergisst „{ $maumau }“
        [slow] ist zu langsam
        [question] stellt eine Frage
        [false-catch] schlägt falschen Alarm
       *[talk] redet
    }: +{ $count }
