button-draw = Zieh
button-pass = Passen
button-mau = Mau
button-maumau = Mau Mau
button-catch = Ertappt
button-runde = Runde
direction-down = Richtung ↓
direction-up = Richtung ↑
seconds-a-turn = { $seconds } Sekunden pro Zug
hand-drawn-card = Legen oder passen
hand-any-card = Leg eine Karte oder passe
hand-answer-skip = Leg eine Acht oder passe
hand-wish = Mit { $card } wünschst du dir …
hand-wish-rank = Mit { $card } forderst du …
hand-call-ready = ✓ Zur nächsten Karte: „{ $call }“
hand-last-card = Letzte Karte
button-lay-several = Diese { $count } legen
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
    { $catcher } ertappt { $name } { $fault ->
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

hint-draw = { $count } ziehen
hint-draw-previous = Vorgänger zieht { $count }
hint-draw-others = alle ziehen { $count }
hint-skip = aussetzen
hint-reverse = Richtungswechsel
hint-again = noch mal
hint-cover = abdecken
hint-wish = Farbwunsch
hint-demand = Wert fordern
hint-wild = passt immer
hint-wild-plain = passt auf einfache Karten
hint-then-king = ein König muss folgen
hint-then-any = alles darf folgen
hint-cancel = wehrt ab

last-card-barred = { $card } darf nicht deine letzte Karte sein. Du musst ziehen.
last-cards-barred = { $card } darfst du nicht als eine deiner letzten zwei Karten legen.
last-card-costs = { $card } gewinnt nicht: Legst du sie zuletzt, ziehst du { $count }.
last-card-needs-more = { $card } gewinnt nicht: Es muss noch eine Karte folgen.
last-card-cost = Kein Sieg: Mit dieser Karte darfst du nicht ausmachen. Du ziehst { $count }.
last-card-not-enough = Noch kein Sieg: Mit dieser Karte kannst du nicht ausmachen. Du musst ziehen.
last-card-uncalled = Noch kein Sieg: Du hast nicht „{ $call }“ gesagt.
last-card-may-be-caught = Du hast nicht „{ $call }“ gesagt. Deine Karte zählt nur, wenn dich jetzt niemand ertappt.
last-card-caught = Noch kein Sieg: Du hast „{ $call }“ vergessen und musstest ziehen.
last-card-leaving-lap = Noch kein Sieg: Bis zu deinem nächsten Zug holt dich eine Strafkarte zurück.
last-card-leaving-chain = Noch kein Sieg: Wandern die Strafkarten bis zu dir, spielst du wieder mit.
last-card-revived = Kein Sieg: Du musst Strafkarten ziehen und spielst wieder mit.
last-card-out = Du bist fertig, auf Platz { $place }. Die anderen spielen weiter.
rules-last-card = **Letzte Karte:** { $rules }
rules-last-needs-more = Gewinnt nicht als letzte Karte
rules-last-costs = Gewinnt nicht als letzte Karte: { $count } ziehen
rules-last-two = Nicht als eine der letzten zwei Karten
rules-last-call-players = Kein Sieg, wenn du ohne Ansage ertappt wirst
rules-last-call-referee = Kein Sieg ohne Ansage
rules-last-revive-lap = Sie gewinnt erst, wenn dich bis zu deinem nächsten Zug keine Strafkarte trifft
rules-last-revive-chain = Kein Sieg, wenn ihre Strafkarten bis zu dir wandern
