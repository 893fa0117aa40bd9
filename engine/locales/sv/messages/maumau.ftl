button-draw = Dra
button-pass = Passa
button-mau = Mau
button-maumau = Mau Mau
button-catch = Avslöja
button-runde = Runde
direction-down = riktning ↓
direction-up = riktning ↑
seconds-a-turn = { $seconds } sekunder per drag
hand-drawn-card = Lägg det, eller passa
hand-any-card = Lägg ett kort, eller passa
hand-answer-skip = Svara med en åtta, eller passa
hand-wish = Med { $card } önskar du …
hand-wish-rank = Med { $card } kräver du …
hand-call-ready = ✓ Med nästa kort: ”{ $call }”
hand-last-card = Sista kortet
button-lay-several = Lägg dessa { $count }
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

hint-draw = dra { $count }
hint-draw-previous = föregående drar { $count }
hint-draw-others = alla drar { $count }
hint-skip = stå över
hint-reverse = byt riktning
hint-again = lägg igen
hint-cover = täck det
hint-wish = önska färg
hint-demand = kräv valör
hint-wild = passar alltid
hint-wild-plain = passar på vanliga kort
hint-then-king = en kung måste följa
hint-then-any = allt får följa
hint-cancel = häver straff

last-card-barred = { $card } får inte vara ditt sista kort, så du måste dra.
last-cards-barred = Du får inte lägga { $card } som ett av dina två sista kort.
last-card-costs = { $card } vinner inte: lägger du det sist får du dra { $count }.
last-card-needs-more = { $card } vinner inte: ett kort till måste följa.
last-card-cost = Ingen vinst: du får inte gå ut på det kortet, så du drog { $count }.
last-card-not-enough = Ingen vinst än: du kan inte gå ut på det kortet, så du måste dra.
last-card-uncalled = Ingen vinst än: du har inte ropat ”{ $call }”.
last-card-may-be-caught = Du ropade inte ”{ $call }”. Kortet räknas bara om ingen avslöjar dig nu.
last-card-caught = Ingen vinst än: du glömde ”{ $call }” och fick dra.
last-card-leaving-lap = Ingen vinst än: fram till din nästa tur kan ett straffkort ta dig tillbaka.
last-card-leaving-chain = Ingen vinst än: skickas straffkorten vidare till dig är du med igen.
last-card-revived = Ingen vinst: du måste dra straffkort och är med igen.
last-card-out = Du är ute, på plats { $place }. De andra spelar vidare.
rules-last-card = **Sista kortet:** { $rules }
rules-last-needs-more = Vinner inte som sista kort
rules-last-costs = Vinner inte som sista kort: dra { $count }
rules-last-two = Får inte vara ett av dina två sista kort
rules-last-call-players = Ingen vinst om du avslöjas utan rop
rules-last-call-referee = Ingen vinst utan rop
rules-last-revive-lap = Det vinner först om inget straffkort når dig på ett varv
rules-last-revive-chain = Ingen vinst om dess straffkort skickas vidare till dig
