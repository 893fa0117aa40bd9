## Inviting

command-start-invite = En vän att pinga med en knapp för att vara med
member-menu-play = Spela { $game }
button-invite = Bjud in
button-invite-only = Bara inbjudna
menu-invite = Välj personer
invite-title = **Bjud in**
invite-hint = De får en ping med knappen { button-join }. Alla andra här kan också vara med.
invite-hint-closed = Bara inbjudna kan vara med, och bara värden bjuder in.
invite-sent = ✓ { $mention } är inbjuden.
invite-unpinged = { $mention } får vara med men får ingen ping: inbjudningar är avstängda, eller så har det kommit för många på sistone.
invite-bot = { $mention } är en bot. Tryck på { button-computer } för att spela mot en av mina.
invite-seated = { $mention } har redan en plats.
invite-banned = { $mention } har röstats ut från det här bordet.
invite-not-here = { $mention } kan inte se den här kanalen.
invite-failed = Jag kunde inte posta inbjudan. Den gäller ändå, så säg till själv eller försök igen.
refused-may-not-invite = Du kan bara bjuda in där du själv får nämna personerna.
refused-invite-only = Det här bordet är bara för dem som värden har bjudit in.
lobby-seats-closed = { $count } av { $most } platser tagna · bara inbjudna
ping-invitation =
    { $mentions }, { $sender } bjuder in { $count ->
        [one] dig
       *[other] er
    } till ett parti { $game }.
ping-news = { $mentions }, { $host } har öppnat ett bord för { $game }.
ping-joined = { $mention }, { $guest } har satt sig vid ditt bord.
button-no-invitations = Bjud aldrig in mig
button-no-news = Sluta pinga

## Who may call a person

command-notify = Få en ping när ett bord öppnas, eller stäng av inbjudningar
help-notify = tipsar om bord
button-notify = Aviseringar
notify-tables = **Säg till när ett bord öppnas**
notify-tables-hint = För de ibockade spelen på den här servern, högst en gång i timmen.
notify-invitations-on = **Andra kan bjuda in dig.** Tryck för att stänga av det överallt, och alla tips om nya bord.
notify-invitations-off = **Inbjudningar är avstängda** överallt. Tryck för att slå på dem.
button-invitations = Inbjudningar

## For someone who has never played

primer-title = Ny på { $game }?
primer-any = Dina kort dyker upp nedan som knappar som bara du ser. Bordets regler finns under **{ button-more }**.
primer-maumau =
    - Bli av med dina kort först.
    - När det är din tur trycker du på ett **grönt** kort: det har samma färg eller valör som det översta. Passar inget trycker du på **{ button-draw }**.
primer-maumau-call =
    { $when ->
        [last] - Tryck på **{ $call }** med ditt sista kort.
        [both] - Tryck på **{ $call }** med ditt näst sista kort, och på samma knapp med ditt sista.
       *[other] - Tryck på **{ $call }** med ditt näst sista kort.
    }
primer-mao =
    - Bli av med dina kort först. Tryck på ett för att lägga det, eller på **{ button-take }**.
    - **Ingen berättar reglerna.** Börja med samma färg eller valör som det översta kortet. Ett fel kostar ett straffkort, och så lär sig alla.
    - Vissa kort kräver ord. { $speech ->
        [aloud] Säg dem högt i samtalet.
        [chat] Tryck på dem efter ditt kort, eller skriv dem i chatten.
       *[buttons] Tryck på dem efter ditt kort, eller på **{ button-type }**.
    }
primer-mao-turn = - Vems tur det är visas inte. Tryck på **{ button-new }** under **{ button-more }** så får du veta när det är din.
button-got-it = Uppfattat

## In a voice channel's chat

lobby-aloud = 🔊 Pratar ni högt i samtalet?
button-aloud = Ja, högt
button-not-aloud = Nej, i skrift
