## Lessons

command-learn = Lär dig spela på tre minuter
command-learn-game = Spelet du vill lära dig
lesson-goal = Målet och given
lesson-matching = Lägga och dra
lesson-specials = Sjuor, åttor och knekten
lesson-calls = Ropa Mau
lesson-mao = Så spelas Mao
learn-title = { $lesson } · { $step }/{ $steps }
menu-lessons = Gå till en lektion
button-next = Nästa
button-play-maumau = Spela mot datorn
button-play-mao = Spela mot datorerna
learn-none = Det här spelet har ingen lektion. `/maumau start` öppnar ett bord där du kan prova det.
refused-no-such-lesson = Den lektionen har ändrats. `/maumau learn` börjar om.

## Mau-Mau

learn-goal =
    ### Mau-Mau
    Bli av med dina kort först. Alla får fem, och ett kort vänds upp att lägga på.
learn-suit = Knapparna nedanför är dina kort. Lägg ett i **samma färg** ({ suit-signs }) som det översta kortet, som står ovanför dem.
learn-rank = **Samma valör** passar också, oavsett färg. Lägg ett sådant kort.
learn-draw = Inget passar, så tryck på **{ button-draw }**.
learn-drawn = Passar kortet du drog får du lägga det direkt. Lägg **{ $card }**.
learn-matched = Det är nästan hela spelet: samma färg, samma valör eller dra. Tre kort kan mer.
learn-seven = En **sjua** tvingar dig att dra två. Lägg en egen sjua, så får nästa spelare dra fyra.
learn-eight = Efter en **åtta** står nästa spelare över. Lägg **{ $card }**.
learn-jack = En **knekt** passar på alla färger. Lägg **{ $card }**.
learn-wish = Med knekten önskar du nästa färg. Välj den du har i den blå raden.
learn-wished = Nu passar bara hjärter. Inte ens en knekt går: ingen knekt på knekt.
learn-mau = I slutet av en omgång: efter nästa kort har du bara ett kvar, och det ska ropas. Tryck på **{ button-mau }**.
learn-second-last = Lägg nu **{ $card }**. Det går också att ropa strax efter kortet.
learn-catch = Datorn har ett kort kvar och ropade inte. Tryck på **{ button-catch }**!
learn-maumau = Det kostade den ett straffkort. Ditt sista kort har ett eget rop, så nu heter knappen **{ button-maumau }**. Tryck på den.
learn-last = Lägg nu **{ $card }**.
learn-won =
    ### 🏆 Du vann!
    Korten som de andra har kvar blir dina poäng. Dags för en riktig omgång? Jag öppnar ett bord, och du trycker på **{ button-deal }**.

## Mao. No message here may explain a real rule.

learn-mao =
    ### Mao
    Som Mau-Mau, men ingen berättar reglerna: du listar ut dem av straffen.
    Reglerna i den här lektionen är **påhittade**.
learn-try = Inget visar vilka kort som är säkra. Pröva **{ $card }**.
learn-guess = Ett straffkort! Du får veta ordet som fattades, aldrig regeln. Är det ruter? Pröva **{ $card }**.
learn-say = Efter varje drag har du några sekunder på dig att tala. Ordet har fått en knapp: tryck på **”{ $phrase }”**. Med **{ button-type }** skriver du själv.
learn-penalty = Inget straff den här gången. Men den senaste rutern lades utan ett ord: tryck på **{ button-penalty }**.
learn-charge = Säg bara vad felet var: **{ charge-speak }**.
learn-play-on = Så får vem som helst dela ut straff. Spela vidare med **{ $card }**.
learn-appeal = Det kortet var väl rätt? Tryck på **{ button-appeal }**: domaren kan alla regler.
learn-bad-call = Feldömt, så kortet går till den som straffade dig. Hade du haft fel hade du fått ett till.
learn-add-rule =
    Den som vinner en omgång hittar på en hemlig regel, med egna ord eller via menyer. Prova med **{ button-add-rule }**.
    Eller gå vidare, så låtsas vi att den här är din:
    > { $rule }
learn-rule-kept =
    ✓ Sparad. När du vinner en riktig omgång hittar du den under **{ editor-earlier }**.
    Nu får du se hur du vaktar en regel. Vi låtsas att den här också är din:
    > { $rule }
refused-lesson-draft-changed = Du har ändrat regeln sedan dess. Öppna den igen om du vill behålla den.
learn-guard = Bara du kan din regel, och du ser när någon bryter mot den. Tryck på den röda knappen ovanför dina kort.
learn-guarded =
    ### Det är Mao
    Glöm de påhittade reglerna: de riktiga får du lista ut själv. Jag öppnar ett bord, och du trycker på **{ button-deal }**.

## Why a tap did not lead on, where a real table's reason would not do

learn-why-allowed = Så får du göra i ett spel. Tryck på { $wanted } här.
learn-why-poor-wish = Det får du, men du har inget kort i den färgen.
learn-why-call-missed = Utan ropet kan vem som helst avslöja dig, och då får du ett straffkort.
learn-why-already-called = Du har redan tryckt. Ropet följer med kortet.
learn-why-false-catch = ”{ button-catch }” gäller den som glömt att ropa. Det har ingen gjort.
learn-why-goes-back = Det kortet skulle du få tillbaka, och ingen skulle säga varför.
learn-why-nothing-to-say = Du behöver inte säga något just nu.
learn-why-wrong-words = Det skulle inte räknas. Ordet är ”{ $phrase }”.
learn-why-appeal-fails = Straffet var rätt, så att överklaga skulle kosta dig ett kort till.
learn-why-no-fault = De andra har inte gjort fel. De skulle överklaga, och kortet bli ditt.
learn-why-other-fault = Det var inte det som var fel: ett ord fattades.
learn-why-own-button = Så får du göra i ett spel. Tryck här på den röda knappen ovanför dina kort.
learn-why-act-chosen = Med de knapparna väljer du vad straffet gäller. Rätt knapp är redan blå, så säg vad felet var.
