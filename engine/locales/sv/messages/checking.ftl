## Asking which reading is meant

case-round = Omgången hittills: { $cards }.
case-line = Raden hittills: { $cards }.
case-earlier-draw = någon drar
case-earlier-penalty = straff för samma spelare
case-earlier-own = { $card } från samma spelare
case-play = Någon lägger **{ $card }** på **{ $top }**{ $more }.
case-draw = Någon drar efter **{ $top }**{ $more }.
case-penalty = Någon får ett straffkort efter **{ $top }**{ $more }.
question-happens = Vad måste hända?
question-allowed = Tillåter din regel det?
question-fits = Passar { $card } på { $top } enligt din regel?
question-suit = Vad menar du med ”{ $word }”?
question-cards = Vilka kort menar du med ”{ $word }”?
question-which = Vilket menar du?
answer-yes = Ja
answer-no = Nej
answer-suit = Klöver, spader, hjärter, ruter
answer-colour = Rött och svart
answer-high = { $rank } och uppåt
answer-low = { $rank } och nedåt

## Why a rule is not playable, and what would help

cause-others = Din regel går att spela för sig, men inte ihop med de regler som gäller.
cause-last-card = Ingen skulle kunna lägga sitt sista kort.
cause-dead-card = Ett kort som { $card } skulle aldrig gå att lägga.
cause-dead-end = Spelet fastnar när inget kort får läggas, till exempel på { $card }.
cause-few-cards = För få kort får läggas, till exempel bara { $count } av 52 på { $card }.
cause-growth = Man får nya kort fortare än man hinner tömma handen.
cause-long = I provspelet lyckades ingen gå ut.
remedy = **Så här går den att spela för sig:** { $change }
remedy-fewer = Låt den bara dela ut { $count } kort.
remedy-not-on-rank = Gör ett undantag när { $rank } ligger överst.
remedy-until-draw = Låt den vila när någon har dragit, tills nästa kort läggs.
remedy-on-hearts = Låt den bara gälla när hjärter ligger överst.
remedy-hearts = Låt den bara gälla när någon lägger hjärter.
remedy-big-hands = Låt den bara gälla den som har fler än { $count } kort.
remedy-on-kings = Låt den bara gälla när en kung ligger överst.
advice = { $cause ->
        [others] Låt den gälla mer sällan, eller kräv en fras i stället. Fraser gör aldrig en omgång längre.
        [last-card] Lämna något sätt att lägga sista kortet.
        [dead-card] Se till att varje kort får läggas på något.
        [dead-end] Se till att något får läggas på varje kort.
        [few-cards] Tillåt fler kort.
        [growth] Låt den dela ut färre kort, eller mer sällan.
       *[long] Låt den gälla mer sällan.
    }

## What speaks against a guess

objection-fitted = Det kan inte vara regeln: **{ $card }** passade på **{ $top }**.
objection-did-not-fit = Det kan inte vara regeln: **{ $card }** passade inte på **{ $top }**.
objection-would-fit = Det kan inte vara regeln: efter { $line } skulle **{ $card }** passa.
objection-would-not-fit = Det kan inte vara regeln: efter { $line } skulle **{ $card }** inte passa.
objection-cleared = **{ $deed }:** ingen behövde säga ”{ $words }”, visade ett överklagande. Din gissning kräver det där.
objection-needless = **{ $deed }:** det blev straff för att någon sa ”{ $words }”. Din gissning kräver det där.
objection-unasked = **{ $deed }:** det blev straff för att ”{ $words }” saknades. Din gissning förklarar inte det.
objection-returned = **{ $card }** gick tillbaka på **{ $top }**. Din gissning tillåter kortet, så en annan regel måste i så fall förbjuda det.
objection-guess-is-left = Du har kvar omgångens gissning.
