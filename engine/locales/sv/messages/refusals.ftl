## When something goes wrong

done = Klart.
try-again = Det tog för lång tid. Tryck igen.
not-saved = Jag kan inte spara just nu, så det räknades inte. Inget är förlorat: försök igen om en stund.
went-wrong = Något gick fel hos mig. Försök igen.
table-damaged = Jag kan inte läsa det här bordets sparade spel. `/maumau start` öppnar ett nytt.
shut-out = Jag får inte skriva i den här kanalen, så bordet är inaktuellt. Be en moderator se över mina behörigheter.
permissions-missing = Först behöver jag det här i kanalen: { $names }. En moderator kan ge det i kanalens inställningar.
permission-view-channel = Visa kanal
permission-create-public-threads = Skapa offentliga trådar
permission-send-messages = Skicka meddelanden
permission-send-messages-in-threads = Skicka meddelanden i trådar

## Refusals at the table

refused = Det går inte just nu.
refused-unknown-button = Den här knappen fungerar inte längre. `/maumau table` visar spelet som pågår.
refused-too-fast = Inte så fort. Försök igen om en stund.
refused-too-many-tables = Servern har redan så många bord igång som den får. Vänta tills ett är klart.
refused-too-many-own-tables = Du är värd för så många bord på servern som en person får vara. Avsluta ett, eller vänta tills det vilar.
refused-channel-taken = Här finns redan ett bord. `/maumau table` visar det.
refused-no-thread = Discord lät mig inte öppna en tråd här. Starta utan.
refused-no-table = Här finns inget bord. `/maumau start` öppnar ett.
refused-table-closed = Det här bordet är stängt. `/maumau start` öppnar ett nytt.
refused-put-away = Spelet är undanlagt. `/maumau resume` tar fram det, och `/maumau start` öppnar ett nytt.
refused-nothing-to-resume = Du har inget att fortsätta med i den här kanalen.
refused-not-paused = Bordet är inte pausat.
refused-paused = Bordet är pausat.
refused-not-seated = Du sitter inte vid det här bordet. Tryck på Var med.
refused-not-dealt-in = Du är med från nästa giv.
refused-no-say = Det kan bara de göra som har fått kort i det här spelet.
refused-waits-for-players = Du får kort så snart de andra spelar vidare.
refused-already-seated = Du har redan en plats.
refused-banned = Du röstades ut från det här bordet.
refused-table-full = Alla tolv platser är tagna.
refused-too-few = Det krävs två. Vänta på en vän eller lägg till en dator.
refused-no-such-player = Den spelaren sitter inte vid bordet.
refused-host-only = Det får bara värden göra.
refused-host-editing = Värden ändrar reglerna just nu. Tryck igen när värden är klar, eller inte har rört dem på en minut.
refused-host-typing = Värden skriver regler just nu. Tryck igen när värden är klar, eller inte har skickat något på tre minuter.
refused-round-running = Vänta tills omgången är slut.
refused-match-running = Regler ändras bara mellan matcher.
refused-other-game = Vid det här bordet spelas det andra spelet.
refused-no-round = Ingen omgång pågår.
refused-round-over = Omgången är slut.
refused-stale = Knappen gällde inte längre. Inget hände.
refused-no-record = Bara de som spelade får protokollet, och bara en tid.
refused-not-in-hand = Du har inte det kortet.
refused-last-card-waits = Någon har lagt sitt sista kort. Vänta lite.

## Mau-Mau

refused-not-your-turn = Det är inte din tur.
refused-cannot-pass = Lägg ett kort eller dra ett.
refused-cannot-draw = Lägg ett kort eller passa.
refused-must-play = Du har ett kort som passar, så du måste lägga det.
refused-runde-must-play = Du ropade Runde, så du måste lägga den valören.
refused-wish-needed = Önska en färg med det kortet.
refused-no-wish = Med det kortet önskar man ingen färg.
refused-no-runde = Du kan inte ropa Runde med det kortet.
refused-only-drawn-card = Bara kortet du just drog får läggas.
refused-debt-stands = Du ska dra straffkort. Skicka dem vidare eller dra.
refused-runde-stands = En Runde gäller: bara dess valör passar.
refused-only-a-king = Nu passar bara en kung.
refused-wish-stands = Bara den önskade färgen passar.
refused-no-match = Kortet har varken rätt färg eller valör.
refused-jack-on-jack = Ingen knekt på knekt.
refused-no-call-due = Du behöver inte ropa något.
refused-call-too-late = För sent att ropa. Kanske märkte ingen något.
refused-barred = Det var falskt alarm. Vänta några sekunder.
refused-nothing-to-catch = Det finns inget att avslöja.

## Mao

refused-too-early = Spelet hade just gått vidare. Inget hände.
refused-point-of-order = En ordningsfråga pågår.
refused-point-of-order-used = Du har redan haft din ordningsfråga den här omgången.
refused-not-your-point-of-order = Bara den som väckte ordningsfrågan avslutar den.
refused-too-long = Det är för långt.
refused-no-words = Där fanns inga ord.
refused-too-many-words = Det är för många ord på en gång. Vänta lite.
refused-too-many-tries = För många försök. Dra, eller vänta på nästa drag.
refused-nothing-to-appeal = Du har inget straff att överklaga.
refused-dictator-only = Bara diktatorn delar ut straff.
refused-not-your-rule = Bara den som hittade på regeln straffar enligt den.
refused-too-late = Det var för länge sedan.
refused-own-act = Du kan inte straffa dig själv.
refused-stand-in = Vikarien gör aldrig fel.
refused-already-accused = Du har redan gett ett straff för det.
refused-already-penalised = Det har redan straffats.
refused-win-stopped-once = Den vinsten har redan stoppats så en gång den här omgången.
refused-too-many-penalties = Du har gett den spelaren nog med straff som ingen annan stöder.
refused-evening-running = Det går inte att ändra när kvällen har hemliga regler.
refused-not-drafting = Det är inte din tur att lägga till en regel.
refused-rules-changed = En annan regel kom till under tiden. Försök igen.
refused-already-guessed = Du har redan gissat den här omgången.
refused-no-such-rule = Den regeln finns inte.
