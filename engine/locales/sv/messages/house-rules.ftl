## The pages of the rules editor. Two stand in a row on a phone, so keep them short.

page-rules = Regler
page-deck = Utdelning
page-start = Startkort
page-turns = Turer
page-seven = Sjua
page-eight = Åtta
page-nine = Nia
page-jack = { $suits ->
        [german] Unter
       *[french] Knekt
    }
page-queen = { $suits ->
        [german] Ober
       *[french] Dam
    }
page-king = Kung
page-ace = Ess
page-calls = Rop, sista kortet
page-clock = Tid, prat
page-scoring = Poäng, omgångar
page-penalties = Straff
page-pace = Tempo
page-talk = Prat
page-secrets = Hemliga regler

## What $jack stands for below.

setting-word-jack = { $suits ->
        [german] Unter
       *[french] knekt
    }

## Keys and values. A key's name is the label above its menu.
## A value stands alone, in a closed menu and on the rules card, so it says what it is about.
## A phone shows 26 characters of it in a menu, and 28 on a switch.

setting-deck = Kortlekens storlek
setting-deck-32 = 32 kort, 7 till ess
setting-deck-36 = 36 kort, 6 till ess
setting-deck-52 = 52 kort, 2 till ess
setting-jokers = Jokrar
setting-jokers-0 = Inga jokrar
setting-jokers-1 = 1 joker per lek
setting-jokers-number = { $number } jokrar per lek
setting-hand = Kort per spelare
setting-hand-number = { $number } kort var
setting-refill = När talongen tar slut
setting-refill-shuffle = Tom talong: blanda om
setting-refill-turn-over = Tom talong: vänd högen
setting-refill-turn-over-hint = Högen blir talong utan att blandas.

setting-must-play = Kan du lägga så måste du
setting-play-drawn = Lägg ett draget kort direkt
setting-play-drawn-hint = Om det passar och du vill.
setting-play-drawn-off = Att dra avslutar turen
setting-start-card = Startkortet har verkan
setting-start-card-hint = Men utan önskning och extra tur.
setting-start-card-off = Startkortet har ingen verkan
setting-grace-lap = Fredat första varv
setting-grace-lap-hint = Tills alla har haft en tur är bara jokrar speciella.
setting-runde = ”Runde” på ett vanligt par
setting-runde-hint = Lägg det ena och ropa: i ett varv passar bara den valören.
setting-reverse-skips-with-two = Två kvar: vänd = stå över

setting-calls-when = När man ropar
setting-calls-when-both = ”{ $mau }”, sen ”{ $maumau }”
setting-calls-when-both-hint = ”{ $mau }” med ett kort kvar, ”{ $maumau }” med det sista.
setting-calls-when-second-last = ”{ $mau }” med ett kort kvar
setting-calls-when-last = ”{ $mau }” med sista kortet
setting-calls-when-last-hint = Sista kortet { $jack }: ”{ $maumau }”
setting-calls-when-none = Inga rop
setting-calls-penalty = Om man glömmer att ropa
setting-calls-check = När ett missat rop straffas
setting-calls-check-players = Bara om du avslöjas
setting-calls-check-referee = Domaren märker det alltid
setting-calls-grace = Tid att ropa
setting-calls-grace-0 = Ropa med kortet
setting-calls-grace-time = Ropa inom { $time }
setting-calls-false-catch = Vid falskt larm
setting-calls-false-catch-wait = Falskt larm: vänta 10 s
setting-calls-false-catch-card = Falskt larm: dra 1

setting-five-seconds = Maskning ger straffkort
setting-five-seconds-hint = Femsekundersregeln.
setting-clock-seconds = Tid per tur
setting-clock-seconds-time = { $time } per tur
setting-clock-stand-in = Tid tills vikarien spelar
setting-clock-stand-in-time = Vikarie efter { $time }
setting-talk = Prat
setting-talk-free = Prata fritt
setting-talk-no-questions = Frågor ger straffkort
setting-talk-silent = Prat ger straffkort
setting-talk-silent-hint = Alla meddelanden i kanalen utom rop.

setting-final-draw = Sista straffkorten dras
setting-final-draw-hint = Straffkort som återstår dras före räkningen.
setting-scoring-play-on = Spela tills en är kvar
setting-scoring-bonus = Poäng för senare platser
setting-scoring-bonus-none = Bara vinnaren får poäng
setting-scoring-bonus-places = +10 per spelare kvar
setting-scoring-bonus-places-hint = För alla som går ut.
setting-scoring-bonus-hands = Alla räknar händerna
setting-scoring-bonus-hands-hint = Även de som går ut senare räknar korten som är kvar.
setting-values = Poäng för kort på hand
setting-match-rounds = Omgångar per match
setting-match-rounds-unset = Valfritt antal omgångar
setting-match-rounds-1 = 1 omgång
setting-match-rounds-number = { $number } omgångar
setting-match-target = Poäng som avslutar matchen
setting-match-target-unset = Inget poängmål
setting-match-target-1 = Slutar vid första poängen
setting-match-target-number = Slutar vid { $number } poäng

## Mao's table options. None of them may hint at a rule of play.

setting-variant = Vem som ger straff
setting-variant-classic = Alla ger straff
setting-variant-dictator = Bara en diktator straffar
setting-variant-dictator-hint = En spelare får se alla regler.
setting-variant-democracy = Alla vaktar sin egen regel
setting-variant-democracy-hint = Alla lägger till en före första given.
setting-referee = Domaren
setting-referee-helps = Domaren hjälper till
setting-referee-helps-hint = Prövar överklaganden och vaktar alla regler som ingen människa vid bordet har skrivit.
setting-referee-on-appeal = Domare vid överklagande
setting-referee-always = Domaren straffar varje fel
setting-referee-never = Inga överklaganden
setting-referee-never-hint = Bordets ord gäller.
setting-delay = Tid tills klockan ger ett kort
setting-delay-off = Ingen klocka
setting-delay-unset = Klocka: 30 sekunder, ingen om du är ensam
setting-delay-time = Klocka: { $time }
setting-stand-in = Tid tills vikarien spelar
setting-stand-in-time = Vikarie efter { $time }
setting-grace = Tid att tala efter ett drag
setting-grace-0 = Tala tills du är klar
setting-grace-time = { $time } att tala
setting-show-turn = Visa vems tur det är
setting-show-turn-off = Håll själv koll på turen
setting-talking = Prat
setting-talking-banned = Onödigt prat är ett fel
setting-talking-free = Småprat är tillåtet
setting-voice = Vi är i ett röstsamtal
setting-voice-hint = Bara spelarna bedömer ord, utan överklagande.
setting-secret-rules = Hemliga regler från start
setting-secret-rules-unset = Ensam: 2 hemliga regler
setting-secret-rules-unset-hint = En grupp börjar utan.
setting-secret-rules-0 = Inga hemliga från start
setting-secret-rules-1 = 1 hemlig regel från start
setting-secret-rules-number = { $number } hemliga från start
setting-base = Grundregler
setting-base-hint = Egna är hemliga: här kan bara den som skrev dem läsa dem.
setting-base-unset = De vanliga grundreglerna
setting-base-own = Egna grundregler
setting-base-none = Inga grundregler
