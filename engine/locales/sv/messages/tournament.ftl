## Opening a tournament

command-tournament = Öppna anmälan till en turnering för 4 till 64 personer
command-tournament-preset = Reglerna som gäller. Långsamma regler ger en korrespondensturnering
command-tournament-start = När den börjar, som 30 min eller 20:00. Annars startar du den själv
help-tournament = 4 till 64
tournament-in = om { $time }
tournament-tomorrow = i morgon { $time }
tournament-opened = Anmälan är öppen, och du är arrangör. Du behöver inte spela själv.
tournament-is-here = Den här kanalen har redan en turnering.
tournament-link-sign-up = Till anmälan
tournament-link-bracket = Se spelträdet
refused-tournament-here = Den här kanalen har redan en turnering.
refused-tournament-not-here = En turnering behöver trådar. Öppna den i en textkanal på en server som har lagt till mig som medlem.
refused-tournament-may-not-write = Du kan bara delta i en turnering där du får skriva.
refused-too-many-tournaments = Servern har redan fem turneringar. Vänta tills en är slut.
refused-tournament-unfair = Med de här reglerna känner en person till hemligheter som de andra inte gör. Välj en annan förinställning för en turnering.
refused-start-unread = Jag förstår inte starttiden. Skriv den som `30 min`, `20:00`, `i morgon 20:00` eller `2030-01-31 20:00`.
refused-start-past = Den starttiden har redan passerat.
refused-start-too-far = En turnering kan börja senast om 14 dagar.

## The sign-up

tournament-title = 🏆 Turnering i { $game }
tournament-entrants =
    { $count ->
        [0] Ingen har anmält sig än.
        [one] **1 är med:**
       *[other] **{ $count } är med:**
    }
tournament-starts-at = Börjar { $time }.
tournament-starts-by-tap = { $name } startar den. Från { $time } får alla deltagare göra det.
tournament-how = För { $fewest } till { $most } personer. Varje bord får en tråd, och de bästa går vidare.
tournament-how-slow = Korrespondensspel för { $fewest } till { $most } personer. Varje bord får en tråd, och de bästa går vidare.
tournament-may-join = Tryck på **{ button-join }** för att spela.
tournament-joined = ✅ Du är med. Jag pingar dig när ditt bord är klart, och då har du 5 minuter på dig att dyka upp.
tournament-joined-slow = ✅ Du är med. Jag pingar dig när dina kort är utdelade.
button-start = Starta
refused-tournament-begun = Turneringen har redan börjat.
refused-tournament-banned = Du har tagits bort från den här turneringen.
refused-tournament-full = Turneringen är full, med 64 personer.
refused-tournament-too-few = En turnering behöver minst 4 personer.
refused-organiser-starts = Just nu kan bara arrangören eller en moderator starta den.
refused-organiser-only = Det kan bara arrangören eller en moderator göra.

## The heats

tournament-heat =
    { $stage ->
        [semi] Semifinal { $number }
        [final] Final
        [playoff] Särspel
       *[heat] Kval { $number }
    }
tournament-stage =
    { $stage ->
        [semi] **Semifinaler** · { $done } av { $count } avgjorda
        [final] **Final**
        [playoff] **Särspel**
       *[heat] **Kval** · { $done } av { $count } avgjorda
    }
tournament-stuck = ⚠️ Discord låter mig inte öppna en tråd här. Kontrollera mina behörigheter, så försöker jag igen.
button-my-table = Mitt bord
tournament-watching = Du är inte med i turneringen, men du kan titta på i trådarna.
tournament-drawn = Jag öppnar ditt bord och pingar dig där.
tournament-plays-in = Ditt bord står i { $thread }.
tournament-waits = ✅ Du går vidare. Jag pingar dig när ditt nästa bord är klart.
tournament-out = Du är utslagen. Du kan titta på de andra i deras trådar.
tournament-call-roll = { $mentions }, dags för **{ $heat }**. Tryck på **{ button-here }** senast { $time }, annars åker ni ut.
tournament-call-dealt = { $mentions }, **{ $heat }** har börjat.
tournament-call-moved = { $mentions }, tråden för **{ $heat }** är borta. Spelet fortsätter här med samma kort, om någon av er trycker senast { $time }.
tournament-call-last = { $mentions }, **{ $heat }** står stilla. Om ingen av er trycker senast { $time } går ingen vidare.
tournament-aim =
    { $places ->
        [0] Vinnaren tar hem turneringen.
        [one] Vinnaren går vidare.
       *[other] De två bästa går vidare.
    }
tournament-through =
    { $count ->
        [0] Ingen går vidare från det här bordet.
        [one] ✅ { $name } går vidare och får en ping till nästa bord.
       *[other] ✅ { $name } går vidare och får en ping till nästa bord.
    }
tournament-tied = { $name } ligger lika och får en ping till särspelet.
tournament-by-cards = Korten som var kvar på handen avgjorde vid lika resultat.

## Leaving, removing and the end

button-call-off = Ställ in
tournament-confirm-leave =
    { "**" }Lämna turneringen?**
    Du kan inte komma tillbaka, och en pågående omgång räknas som din förlust.
tournament-confirm-start =
    { "**" }Starta före den utsatta tiden?**
    Anmälan stängs, och de som inte är här än kan missa sitt bord.
tournament-confirm-remove =
    { "**" }Ta bort { $name } från turneringen?**
    Det går inte att komma tillbaka.
tournament-confirm-call-off =
    { "**" }Ställa in turneringen?**
    Borden avslutas, och ingen vinner. Färdigspelade omgångar räknas.
refused-not-in-tournament = Du är inte längre med i turneringen.
refused-not-an-entrant = Den personen är inte med i turneringen.
refused-tournament-over = Turneringen är slut. `/maumau tournament` öppnar en ny.
tournament-won = 🏆 { $name } vinner turneringen!
tournament-no-winner = Turneringen slutade utan vinnare.
tournament-too-few = Turneringen ställs in, eftersom färre än { $fewest } personer anmälde sig.
tournament-lapsed = Turneringen ställs in, eftersom ingen startade den.
tournament-called-off = Turneringen har ställts in.
tournament-no-threads = Turneringen ställs in, eftersom Discord inte lät mig öppna dess trådar.

## A table with closed seats

button-here = Jag är här
lobby-awaits-everyone = Jag ger när alla är här.
rounds-to-play =
    { $played ->
        [0] Flest vinster på { $rounds } omgångar avgör.
       *[other] Omgång { $played } av { $rounds }
    }
table-played = Det här bordet är avslutat.
stake-for-good = Då åker du ur turneringen och kan inte komma tillbaka.
stake-loss = Den här omgången räknas som din förlust.
refused-seats-closed = Bordet ingår i en turnering, så spelare och regler ligger fast, och det spelas till slut.
