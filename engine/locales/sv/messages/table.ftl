## Commands

command-maumau = Spela Mau-Mau eller Mao
command-start = Öppna ett bord i den här kanalen
command-start-game = Mau-Mau, eller Mao med sina hemliga regler
command-start-preset = Vilka regler ni börjar med
command-start-computers = Hur många datorspelare som är med
command-start-thread = Öppna bordet i en egen tråd
command-hand = Visa dina kort
command-table = Visa bordet igen
command-leave = Lämna bordet
command-stop = Avsluta spelet i den här kanalen
command-resume = Fortsätt ett pausat eller undanlagt spel

## The lobby

game-maumau = Mau-Mau
game-mao = Mao
preset-standard = Standard
preset-school = Skola
preset-basic = Enkel
preset-blitz = Blixt
preset-tavern = Krog
preset-mao = Klassisk
preset-mao-first-time = Första gången
preset-mao-strict = Sträng
rules-preset = Regler: **{ $name }**
rules-own =
    Regler: **våra egna** ({ $count ->
        [one] en ändring
       *[other] { $count } ändringar
    })
opened-in-thread = { $game } spelas i { $thread }.
lobby-seats = { $count } av { $most } platser tagna
lobby-seated = Du har en plats. Dina kort dyker upp här.
lobby-awaits-player = Väntar på en spelare till: en vän eller en dator.
lobby-awaits-deal = Spelet börjar när någon delar ut.
note-questions-by-catch = Jag kan inte läsa chatten här. Om någon ställer en fråga, tryck på Avslöja.
note-calls-by-button = Jag kan inte läsa chatten här, så varje meddelande kostar ett kort. Ropa med knapparna.
note-slowmode-calls = Här gäller långsamt läge, som kan stoppa ett skrivet rop. Ropa med knapparna.
button-join = Var med
button-leave = Lämna
button-computer = Lägg till dator
button-rules = Regler
button-deal = Dela ut
you-left = Du har lämnat bordet.

## Any round

button-hand = Mina kort
button-more = Mer
button-back = Tillbaka
button-refresh = ↻
button-page =
    { $fitting ->
        [0] Kort { $page }/{ $pages } ▸
       *[other] Kort { $page }/{ $pages } ▸ { $fitting } passar
    }
seat = { $name } · { $count } kort
seat-on-turn = ▶ **{ $name }** · { $count } kort
seat-out = { $name } · ute, plats { $place }
seat-waiting = { $name } · med från nästa giv
stock = Talong: { $count }
hand-turn = Din tur
hand-waiting = { $name } står på tur
watching = Du tittar på.
watching-until-dealt = Du är med från nästa giv. Dina kort dyker upp här.
ping = { $mention }, det är din tur.
ping-slow = { $mention }, det är din tur. Du har tid till { $time }.
ping-again = { $mention }, det är fortfarande din tur. Vikarien spelar åt dig { $time }.
ping-round-over = { $mentions }, omgången är slut.
ping-match-over = { $mentions }, spelet är slut. Tryck på { button-rematch } för att vara med i nästa.
ping-table-over = { $mentions }, bordet är stängt.
turn-length = ⏳ Tid per drag: { $length }.
turn-ends = ⏳ { $length } per drag, till { $time }
log-deal = { $name } gav och vände upp { $card }
log-joined = { $name } kom till bordet
log-left = { $name } lämnade bordet
log-back = { $name } är tillbaka
log-voted-out = { $name } röstades ut
log-host = { $name } är nu värd
log-new = { $name } är ny och får nu veta när det är dags att spela
log-stand-in = Vikarien spelar för { $name }
log-conceded = Omgången tog slut eftersom för få var kvar.
table-paused = ⏸ Paus.
table-resting = 💤 Bordet vilar. Det vaknar när en spelare trycker på en knapp.
table-resting-newcomer = 💤 Bordet vilar. Du kommer med när någon av spelarna är tillbaka. `/maumau start` öppnar ett eget bord.
table-ending = Bordet stängs efter den här omgången.
table-put-away = Det här spelet är undanlagt. Spelarna kan fortsätta med `/maumau resume`.
hand-put-away = Inget går förlorat. Tryck på { button-resume } eller skriv `/maumau resume` för att spela vidare.
table-closed = Det här bordet är stängt. `/maumau start` öppnar ett nytt.

## After a round

round-won = 🏆 { $name } vinner omgången
round-over = Omgången är slut
round-blocked = Spelet låste sig, så lägsta handen vinner.
match-won =
    { $count ->
        [one] 🏆 { $names } vinner matchen
       *[other] 🏆 { $names } delar på segern
    }
match-goes-on =
    { $target ->
        [0] Omgång { $played } av { $rounds }
       *[other] Omgång { $played }, först till { $target } poäng
    }
points = { $count } poäng
wins =
    { $count ->
        [one] 1 vinst
       *[other] { $count } vinster
    }
button-next-round = Nästa omgång
button-rematch = Returmatch
button-record = Protokoll
next-asked = Korten delas ut när alla är redo, annars om { $seconds } sekunder.
rematch-asked = Tryck på Returmatch inom { $seconds } sekunder för att vara med.
record-hint = Varje kort och drag i omgången. `maumau replay` spelar igenom den igen.

## Running the table

more-title = **Vid det här bordet**
button-pings = Pingar
button-pause = Pausa
button-resume = Fortsätt
button-stop = Avsluta bordet
menu-vote-out = Rösta ut någon
menu-remove = Ta bort en spelare
menu-hand-over = Lämna över värdskapet
menu-style = Språk och kortlek
vote-counted = Din röst räknas: { $votes } av { $needed } som behövs.
vote-stop = 🗳 Avsluta bordet: { $votes } av { $needed } röster
vote-out = 🗳 Rösta ut { $target }: { $votes } av { $needed } röster
vote-strike = 🗳 Stryk regel { $target }: { $votes } av { $needed } röster
