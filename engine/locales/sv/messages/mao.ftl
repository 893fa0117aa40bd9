## A round of Mao

note-mao = Ingen får veta reglerna. Titta, pröva och lär dig av straffen.
note-chat-unread = Jag kan inte läsa chatten här. Använd knappen Säg när du vill säga något.
note-slowmode = Här gäller långsamt läge: tala med Säg eller knapparna. Ord som det stoppar kostar inget kort.
note-voice = Ni pratar i röstsamtal och dömer orden själva. Ett val räknas bara via Säg eller sin egen knapp.
note-democracy = Var och en vaktar sina egna regler. Domaren vaktar grundreglerna.
dictator-is = Diktator: { $name }
secret-rules =
    { $count ->
        [0] inga tillagda regler än
        [one] 1 hemlig regel
       *[other] { $count } hemliga regler
    }
menu-dictator = Välj diktator
button-new = Jag är ny
button-take = Dra
button-say = Säg
button-penalty = Straff
button-appeal = Överklaga
button-order = Ordningsfråga
button-end-order = Avsluta ordningsfrågan
button-notes = Anteckningar
button-my-rules = Mina regler
button-strike = Stryk en regel
button-add-rule = Lägg till en regel
order-called = ✋ { $name } väcker en ordningsfråga.
order-begun = ✋ Ordningsfråga av { $name }: ordet är fritt.
going-out = { $name } har inga kort kvar …

## Speaking

drawer-own-play = Med { $card }, säg …
drawer-own-draw = När du drar, säg …
drawer-own-penalty = Med ditt straff, säg …
drawer-other-play = { $name } lade { $card }. Säg …
drawer-other-draw = { $name } drog. Säg …
drawer-free = Säg …
drawer-or-nothing = eller inget
drawer-more = (fler under { button-type })
button-type = Skriv
button-hide = Dölj
button-done = Klar
menu-words = Säg något du hört
quoted = ”{ $words }”
button-name-card = Kortnamn
form-say-words = Vad säger du?
hint-slowmode = Långsamt läge: använd Säg så länge.

## Penalties

penalty-title = **Straffkort till { $name }.** Vad var felet?
penalty-pick = Vad gäller straffet?
penalty-nothing = Ingen har gjort något som du kan straffa än.
penalty-who = Vem skulle ha sagt något? { $deed }
penalty-who-delays = Vem uppehåller spelet?
button-someone-else = Någon annan
button-honour = Hedersregel
penalty-made = Ditt straff delas ut när tiden att tala är ute.
refused-slow-table = Vid ett långsamt bord straffas man bara för det man själv har lagt, dragit eller sagt.
menu-honour = En av dina hedersregler
button-own-charge = Egna ord
button-nudge = { $name } bröt mot regel { $number }: straff
button-nudge-base = { $name } bröt mot en grundregel: straff
form-charge = Säg vad felet var
charge-card = Fel kort
charge-turn = Inte på tur
charge-speak = Sade inget
charge-talk = Prat
charge-delay = Maskning
charge-rule = Regelbrott
act-play = { $name } lade { $card }
act-draw = { $name } drog
act-stand-in = Vikarien drog för { $name }
act-returned = { $name } försökte med { $card }
act-no-draw = { $name } försökte dra
act-say = { $name } sa
act-penalty = { $name } fick ett straffkort

## The log

mao-play = { $name } lade **{ $card }**
mao-draw =
    { $count ->
        [0] { $name } hade inget att dra
        [one] { $name } drog ett kort
       *[other] { $name } drog { $count } kort
    }
mao-stand-in = Vikarien drog { $count } för { $name }
mao-returned = { $name } försökte med **{ $card }**, och fick tillbaka det
mao-no-draw = { $name } försökte dra, och fick inget
mao-penalty =
    { $count ->
        [0] 🟨 { $act }: { $fault } ({ $giver }; inget straffkort)
       *[other] 🟥 { $act }: { $fault } ({ $giver })
    }
mao-appeal-upheld = ⚖ { $name } överklagade: straffet står fast
mao-appeal-upheld-other = ⚖ { $name } överklagade: straffet står fast, men för ett annat fel
mao-appeal-bad-call = ⚖ { $name } överklagade: feldömt av { $accuser }
mao-point-of-order = { $name }: ”Ordningsfråga!”
mao-resume = Ordningsfrågan är över
mao-win = { $name } vann
mao-blocked = Spelet har låst sig
mao-rule-added = { $name } lade till regel { $number }.
mao-no-rule = { $name } lade inte till någon regel.
mao-struck = Regel { $number } stryks från nästa omgång.
quote-after = efter { $card }
quote-draw = drog
quote-no-draw = försökte dra
quote-penalty = fick ett straffkort
quote-said = sa { $words }
quote-silent = var tyst
fault-card = fel kort
fault-turn = inte på tur
fault-speak = en fras fattades
fault-speak-words = ”{ $words }” fattades
fault-talk = prat
fault-delay = maskning
fault-timer = maskning
fault-rule = regelbrott
fault-other = ett fel
fault-other-words = ”{ $words }”
fault-name-suit = ingen färg nämndes
fault-name-rank = ingen valör nämndes
fault-name-card = inget kort nämndes
fault-honour = brott mot regel { $number }
fault-appeal = förlorat överklagande
fault-bad-call = feldömt
own-penalty = { $sign } { $fault } ({ $giver })
own-penalty-card = { $sign } { $card }: { $fault } ({ $giver })
own-penalty-earlier = 🟥 Ett tidigare straff
appeal-just-came = { button-appeal } hade just dykt upp. Tryck igen om du menar det.
own-appeal-upheld = ⚖ Straffet står fast. Överklagandet kostade ett kort.
own-appeal-upheld-other = ⚖ Det står fast, för ett annat fel. Det kostade ett kort.
own-appeal-bad-call = ⚖ Feldömt! { $accuser } tar kortet.

## The strip of the last five cards.

strip-deal = **{ $card }** vändes upp
strip-top = **{ $card }** vändes upp
strip-play = **{ $card }** { $name }
strip-returned = ↩ ~~{ $card }~~ { $name }
strip-draw =
    { $count ->
        [0] { $name } kunde inte dra
        [one] { $name } drog
       *[other] { $name } drog { $count }
    }
strip-stand-in = Vikarien drog för { $name }
strip-no-draw = { $name } försökte dra
strip-went-back = gick tillbaka
strip-fault-speak = utan { $words }
strip-fault-other = { $words }
strip-fault-name-suit = utan färg
strip-fault-name-rank = utan valör
strip-fault-name-card = utan kort

## Between rounds, and the end

before-the-deal = Före given
referee-drafting = Domaren hittar på hemliga regler …
drafting =
    { $count ->
        [one] { $names } får lägga till en regel.
       *[other] { $names } får lägga till var sin regel.
    }
button-put-away = Lägg undan
button-end = Avsluta och avslöja

## Notes

notes-round = ### Omgång { $round }
notes-rule-added = ➕ **Regel { $number } lades till**
notes-struck = ➖ **Regel { $number } är struken från nästa omgång**
notes-said-before = strax före: { $words }
notes-more-penalties =
    { $count ->
        [one] 1 straff till
       *[other] { $count } straff till
    }
notes-empty = Något sådant har inte spelats än.
notes-any-rank = Alla valörer
notes-any-suit = Alla färger
notes-any-player = Alla spelare
notes-guess = Gissa en regel
button-older = ◂ Äldre
button-newer = Nyare ▸

## Striking a rule

strike-title = En majoritet eller en moderator kan stryka en regel. Den är borta från nästa omgång.
menu-strike = Vilken regel?
rule-number = Regel { $number }
strike-question = **Stryka regel { $number }?**
button-strike-vote = Rösta för att stryka
button-strike-now = Stryk den

## The reveal

reveal-title = Reglerna var …
reveal-rule = **{ $number } · { $author }:** { $rule }
reveal-honour = hedersregel
reveal-broken =
    { $count ->
        [0] aldrig bruten
        [one] bruten en gång, av { $name }
       *[other] bruten { $count } gånger, oftast av { $name }
    }
reveal-guessed = gissad först av { $name }
reveal-struck = struken
button-more-rules = { $count } till
button-base-rules = Grundregler
button-beliefs = Vad datorerna trodde
believed =
    { $count ->
        [0] **{ $name }** hade inte listat ut någon regel.
       *[other] **{ $name }** trodde:
    }
believed-nothing = Datorerna hade inte listat ut någon regel.

## The base rules, told at the end and to a dictator

base-matching = På din tur lägger du ett kort i samma färg eller valör som det översta, eller drar ett. Andra kort är fel, liksom att spela när det inte är din tur.
base-eight-and-ace = En åtta vänder spelriktningen. Efter ett ess får nästa spelare stå över.
base-jack = En knekt får läggas på allt, och du säger vilken färg som ska följa.
base-seven = Med en sjua säger du ”ha en trevlig dag”. Nästa spelare drar ett kort eller svarar med en sjua, som lägger till ett kort och ett ”mycket”.
base-spades = Säg namnet på varje spader du lägger, till exempel ”spader kung”.
base-last-card = Säg ”sista kortet” när du har ett kort kvar.
base-mao = Säg ”Mao” med ditt sista kort, efter alla andra ord.
base-talking = Ord som ingen regel kräver är prat, och det är fel.
base-phrases = Ni får prata, men en regels ord är fel när ingen regel kräver dem.
base-delay =
    { $seconds ->
        [0] Det är fel att uppehålla spelet.
       *[other] Det är fel att uppehålla spelet. Efter { $seconds } sekunder får du ett straffkort.
    }
rule-has-blanks = (Det som står inom ‹ › beror på korten.)
