## The puzzle

command-puzzle = Hitta dagens hemliga regel, på egen hand och utan klocka
command-puzzle-practice = Spela en övningsgåta i stället för dagens
help-puzzle = dagens regel
puzzle-title = Dagens regel · { $date } · { $level }
puzzle-date = { $day }/{ $month }
puzzle-title-practice = Övning · { $level }
puzzle-level-easy = Lätt
puzzle-level-medium = Medel
puzzle-level-hard = Svår
puzzle-intro = En hemlig regel avgör vilket kort som får komma härnäst. Pröva kort och säg regeln på så få drag som möjligt.
puzzle-costs = Färg eller valör behöver inte stämma. En felgissning kostar två drag. Par är vad datorn behövde.
puzzle-key-picture = ✗ Korten under raden passade inte.
puzzle-key-text = Korten efter ✗ passade inte på kortet före.
puzzle-first-play = Tryck på ett kort för att pröva det.
puzzle-fits = **{ $card }** passar.
puzzle-goes-back = **{ $card }** passar inte.
puzzle-wrong =
    { $fits ->
        [yes] **Fel gissat: { $card }** passar
       *[no] **Fel gissat: { $card }** passar inte
    }
    efter { $line }
puzzle-refuted = { $fits ->
        [yes] Efter { $line } skulle **{ $card }** passa.
       *[no] Efter { $line } skulle **{ $card }** inte passa.
    }
puzzle-last-guess = **Dragen är slut.** Du har en sista gissning.
puzzle-count = { $plays } av { $most } drag · Par { $par }
button-puzzle-name = Säg regeln
button-puzzle-give-up = Ge upp
button-puzzle-share = Dela mitt resultat
button-puzzle-finish = Spela klart { $date }
button-puzzle-yesterday = I går
button-puzzle-today = Spela dagens regel
puzzle-confirm-give-up = **Vill du ge upp och se regeln?** Då räknas inte dagen till din svit.
puzzle-confirm-give-up-practice = **Vill du ge upp och se regeln?**
puzzle-solved = Löst på { $plays } drag
puzzle-unsolved = Inte löst
puzzle-unsupported = Rankas inte: för få kort prövades för att skilja den här regeln från andra.
puzzle-late = Löst för sent: den rankas inte och räknas inte till någon svit.
puzzle-counts-until = Frist { $when }
puzzle-too-late = Räknas inte längre
puzzle-spent = **Du har redan gjort dagens försök.** Det raderades tillsammans med dina uppgifter.
puzzle-the-rule = Regeln var:
puzzle-par = 🤖 Datorns antal drag: { $par }
puzzle-day-ends = Slutar { $time }
puzzle-group-under = 🦅 Under par: { $names }
puzzle-group-par = ⛳ På par: { $names }
puzzle-group-over = ✅ Över par: { $names }
puzzle-group-lucky = 🍀 Med en lyckad gissning: { $names }
puzzle-group-open = ⏳ Håller på: { $names }
puzzle-group-unsolved = ❓ Inte löst: { $names }
puzzle-group-more = { $names } och { $count } till
refused-puzzle-not-played = Den dagens regel visas bara för dem som spelade klart.
puzzle-streak = 🔥 { $days } dagar i rad
puzzle-next = Nästa regel: { $when }. Öva så länge:
puzzle-another = En till?
puzzle-choose-level = **Hur svårt ska det vara?** Övningar räknas inte till din svit.
stats-puzzle = Dagens regel: { $solved ->
        [one] 1 löst
       *[other] { $solved } lösta
    } · svit **{ $current }** · längsta { $longest }
refused-puzzle-no-plays = Dragen är slut. Säg regeln eller ge upp.
refused-puzzle-not-about-cards = Det säger inte vilka kort som får spelas, så det kostade dig ingenting.
refused-puzzle-guessed-before = Det har du redan gissat. Den här gången kostade det ingenting.
refused-puzzle-contradicted = Ett kort i raden visar att det inte kan vara regeln. Det kostade ingenting.
refused-puzzle-over = Den här gåtan är slut.
refused-puzzle-gone = Den gåtan finns inte kvar. `/maumau puzzle` öppnar dagens.
refused-puzzle-damaged = Den här gåtans sparade läge går inte att läsa. Morgondagens kommer att fungera.
refused-puzzle-shared = Du har redan delat det här resultatet.

## What a rule may look at, and the hints. A reminder must fit two small lines on a phone.

puzzle-scope-easy = En lätt regel kan titta på rött och svart, färg, valör eller udda och jämnt. Kortet före kan också spela roll.
puzzle-scope-medium = En medelsvår regel kan titta på rött och svart, färg, valör, udda och jämnt och kortet före. Oftast kombinerar den två av dem.
puzzle-scope-hard = En svår regel kan titta på rött och svart, färg, valör, udda och jämnt eller en summa. De två korten före och platsen i raden kan också spela roll.
puzzle-reminder-easy = Kan spela roll: rött/svart, färg, valör, udda/jämnt, kortet före.
puzzle-reminder-medium = Kan spela roll, ofta två ihop: rött/svart, färg, valör, udda/jämnt, kortet före.
puzzle-reminder-hard = Kan spela roll: färger, valör, udda/jämnt, summor, två kort före, platsen i raden.
button-puzzle-hint = Ledtråd
button-puzzle-take-hint = Ta den för { $cost } drag
puzzle-hint-offer = **Ledtråd { $step } av { $steps }** visar { $tells }.
puzzle-hint-tells-1 = om tidigare kort eller platsen i raden spelar roll
puzzle-hint-tells-2 = vad hos ett kort som spelar roll, till exempel färgen eller valören
puzzle-hint-tells-3 = alla kort som passar just nu
puzzle-hint-price = Då har du använt { $after } av { $most } drag. Ditt resultat visar att du tog en ledtråd.
puzzle-hint-too-dear = Nästa ledtråd kostar fler drag än du har kvar: { $cost }, och du har { $left }.
puzzle-hints-used = Du har fått alla ledtrådar.
puzzle-hint-where = Bara detta räknas: { $where }.
puzzle-hint-what = Bara detta räknas: { $where } ({ $what }).
puzzle-hint-fitting = Efter { $card } passar bara:
puzzle-aspect-card = ditt kort
puzzle-aspect-top = kortet före
puzzle-aspect-last-two = de två före
puzzle-aspect-place = dess plats
puzzle-aspect-colour = rött/svart
puzzle-aspect-suit = färg
puzzle-aspect-parity = udda/jämnt
puzzle-aspect-face = klätt eller inte
puzzle-aspect-value = valör
puzzle-hints-counted = 💡 { $count ->
        [one] 1 ledtråd
       *[other] { $count } ledtrådar
    } för { $plays } drag
refused-puzzle-no-hint = Det finns ingen ledtråd kvar som dina drag räcker till.
refused-puzzle-hint-too-early = Just nu passar alla kort, så pröva ett först. Det kostade ingenting.

## The picture's alt text. Discord cuts it at 1024 characters, so these must be short.

puzzle-alt-line = Raden: { $cards }.
puzzle-alt-rejected = { $card } (avvisat på det: { $cards })
puzzle-alt-would-fit = Skulle passa: { $cases }.
puzzle-alt-would-not-fit = Skulle inte passa: { $cases }.
puzzle-alt-after = { $card } efter { $line }

## Naming the rule. The example sentences must be readable.

form-sentence-examples-puzzle =
    bara udda kort eller hjärter
    samma valör som förra kortet eller högre
    rött på udda, svart på jämna
puzzle-unread = Det kostade inga drag.
ask-fitting = Vilka kort passar?
ask-fitting-top = Om översta kortet är …
ask-fitting-then = Vilka kort passar då?
ask-fitting-otherwise = Och vilka passar annars?
ask-fitting-on-C = Vad passar på ♣{"\u202F"}klöver?
ask-fitting-on-H = Vad passar på ♥{"\u202F"}hjärter?
ask-fitting-on-S = Vad passar på ♠{"\u202F"}spader?
ask-fitting-on-D = Vad passar på ♦{"\u202F"}ruter?
ask-fitting-value = Vilket värde? Ess är 1, knekt 11 och dam 12.
ask-last-two = Hur är det översta kortet jämfört med det före?
ask-place = Vilka kort är speciella? Radens första kort räknas inte.
choice-depends = Det beror på …
choice-suit-by-suit = Färg för färg …
choice-last-two = De två senaste korten
choice-place = Platsen i raden
choice-other-cards = Andra …
choice-every-second = Vartannat
choice-every-third = Vart tredje
choice-every-fourth = Vart fjärde
