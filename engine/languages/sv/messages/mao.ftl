## A round of Mao

note-mao = Ingen får veta reglerna. Titta, pröva och lär dig av straffen.
note-chat-unread = Jag kan inte läsa chatten här: tala med Säg.
note-voice = Röstbord: ni dömer orden själva. Ett val räknas bara via Säg eller menyn.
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

menu-words = Säg något du hört
menu-words-empty = Inget har hörts än
option-name-card = Säg kortet jag lägger
option-now = Nu
option-keep = Med mitt nästa kort
option-keep-hint = Sparar orden du bockar för tills du lägger
form-say-words = Vad säger du?
form-say-when = När?
its-name = dess namn
kept-words = Med ditt nästa kort: { $words }

## Penalties

penalty-title = **Straffkort till { $name }.** Vad var felet?
penalty-pick = Vad gäller straffet?
penalty-nothing = Det finns inget att straffa.
penalty-made = Straffet är utdelat. Gäller det ord kommer det när deras tid är ute.
menu-act = Välj vad det gäller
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
act-say = { $name } sade
act-penalty = { $name } fick ett straffkort
act-other = { $name }, efter att { $deed }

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
mao-with-words = { $deed }: ”{ $words }”
mao-say = { $name }: ”{ $words }”
mao-penalty =
    { $count ->
        [0] 🟥 { $act }: { $fault } ({ $giver }; inget straffkort att ge)
       *[other] 🟥 { $act }: { $fault } ({ $giver })
    }
mao-appeal-upheld = ⚖ { $name } överklagade: straffet står fast
mao-appeal-bad-call = ⚖ { $name } överklagade: feldömt av { $accuser }
mao-point-of-order = { $name }: ”Ordningsfråga!”
mao-resume = Ordningsfrågan är över
mao-win = { $name } vinner
mao-blocked = Spelet har låst sig
mao-rule-added = { $name } lade till regel { $number }.
mao-no-rule = { $name } lade inte till någon regel.
mao-struck = Regel { $number } stryks från nästa omgång.
quote-after = efter { $card }
quote-draw = drog
quote-no-draw = försökte dra
quote-penalty = fick ett straffkort
quote-said = sade ”{ $words }”
quote-silent = sade inget
fault-card = fel kort
fault-turn = inte på tur
fault-speak = sade inte det som skulle sägas
fault-speak-words = sade inte ”{ $words }”
fault-talk = prat
fault-delay = maskning
fault-timer = maskning
fault-rule = regelbrott
fault-other = ett fel
fault-other-words = ”{ $words }”
fault-name-suit = nämnde ingen färg
fault-name-rank = nämnde ingen valör
fault-name-card = nämnde inget kort
fault-honour = brott mot regel { $number }
fault-appeal = förlorat överklagande
fault-bad-call = feldömt

## Between rounds, and the end

before-the-deal = Före given
referee-drafting = Domaren hittar på hemliga regler …
drafting =
    { $count ->
        [one] { $names } får lägga till en regel.
       *[other] { $names } får lägga till var sin regel.
    }
stop-question = **Avsluta kvällen?**
    Lägg undan den, så bevaras hemligheterna till `/maumau resume`.
    Eller avsluta och avslöja alla regler, om de flesta vill det.
button-put-away = Lägg undan
button-end = Avsluta och avslöja

## Notes

notes-title = ### Anteckningar, från omgång { $round }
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
