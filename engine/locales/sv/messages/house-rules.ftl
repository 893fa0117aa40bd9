## The pages of the rules editor. Three stand in a row on a phone, so keep them short.

page-deck = Kortlek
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
page-king-ace = Kung, ess
page-calls = Rop
page-clock = Tid, prat
page-scoring = Poäng
page-match = Match
page-penalties = Straff
page-pace = Tempo
page-talk = Prat
page-secrets = Hemligt

## What $jack and $queen stand for below.

setting-word-jack = { $suits ->
        [german] Unter
       *[french] knekt
    }
setting-word-queen = { $suits ->
        [german] Ober
       *[french] dam
    }

## Keys and values. A value stands alone, in a closed menu and on the rules card, so it says what it is about.
## A phone shows 26 characters of it in a menu, and 28 on a switch.

setting-deck = Kortlek
setting-deck-32 = 32 kort, 7 till ess
setting-deck-36 = 36 kort, 6 till ess
setting-deck-52 = 52 kort, 2 till ess
setting-jokers = Jokrar
setting-jokers-0 = Inga jokrar
setting-jokers-1 = 1 joker per lek
setting-jokers-number = { $number } jokrar per lek
setting-hand = Kort på hand
setting-hand-number = { $number } kort var
setting-refill = Tom talong
setting-refill-shuffle = Tom talong: blanda högen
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

setting-seven-draw = Vad sjuan gör
setting-seven-draw-0 = Ingen effekt
setting-seven-draw-number = Nästa spelare drar { $number }
setting-seven-stack = En ny sjua skickar vidare
setting-seven-stack-hint = Straffkorten läggs ihop.
setting-seven-stack-off = En ny sjua skickar inte vidare
setting-seven-with-eight = 7 och 8 svarar på varandra
setting-seven-with-eight-hint = Om de har samma färg.
setting-seven-after-draw = Efter dragningen
setting-seven-after-draw-end = Dra, sen är turen slut
setting-seven-after-draw-any = Dra, sen får du lägga
setting-seven-after-draw-drawn = Dra, får lägga det kortet
setting-seven-after-draw-drawn-hint = Inget annat kort får läggas.

setting-eight-effect = Vad åttan gör
setting-eight-effect-skip = Nästa spelare står över
setting-eight-effect-again = Du får en tur till
setting-eight-effect-again-hint = Lägg eller dra. Du kan inte gå ut på den.
setting-eight-effect-draw = Nästa spelare drar 1
setting-eight-effect-none = Ingen effekt
setting-eight-stack = En ny åtta skickar vidare

setting-nine-effect = Vad nian gör
setting-nine-effect-none = Ingen effekt
setting-nine-effect-may-again = Du får lägga ett kort till
setting-nine-effect-reverse = Spelet byter riktning
setting-nine-effect-draw = Nästa spelare drar 1
setting-nine-effect-stop = I färg: stoppar straffkort
setting-nine-effect-stop-hint = En nia i översta kortets färg stryker straffkorten.

setting-jack-wish = Önskar färg
setting-jack-wish-off = Önskar ingen färg
setting-jack-wild = Var den passar
setting-jack-wild-always = Passar på alla färger
setting-jack-wild-plain = På färg eller vanliga kort
setting-jack-wild-plain-hint = Vanliga kort har ingen specialregel.
setting-jack-wild-never = Måste följa färg
setting-jack-on-jack = Tillåt { $jack } på { $jack }
setting-jack-on-jack-off = Aldrig { $jack } på { $jack }
setting-jack-finishes = Får vara ditt sista kort
setting-jack-finishes-off = Får inte vara ditt sista kort

setting-queen-effect = Effekt: { $queen }
setting-queen-effect-none = Ingen effekt
setting-queen-effect-king-only = Bara en kung får följa
setting-queen-effect-draw = Nästa spelare drar 3
setting-queen-stack = En ny { $queen } skickar vidare
setting-queen-stack-hint = Straffkorten läggs ihop.
setting-queen-after-draw = Efter dragningen
setting-queen-after-draw-end = Dra, sen är turen slut
setting-queen-after-draw-any = Dra, sen får du lägga

# On the card, what stands before the colon is the heading of the line.
setting-king-heart-draws = Hjärter kung: Nästa drar 3
setting-ace-effect = Vad esset gör
setting-ace-effect-none = Ess: Ingen effekt
setting-ace-effect-may-again = Ess: Får lägga ett till
setting-ace-effect-again = Ess: Du får en tur till
setting-ace-effect-again-hint = Lägg eller dra. Du kan inte gå ut på det.
setting-ace-effect-reverse = Ess: Spelet byter riktning
setting-ace-effect-skip = Ess: Nästa står över

setting-calls-when = När man ropar
setting-calls-when-both = ”{ $mau }”, sen ”{ $maumau }”
setting-calls-when-both-hint = ”{ $mau }” med ett kort kvar, ”{ $maumau }” med det sista.
setting-calls-when-second-last = ”{ $mau }” med ett kort kvar
setting-calls-when-last = ”{ $mau }” med sista kortet
setting-calls-when-last-hint = Sista kortet { $jack }: ”{ $maumau }”
setting-calls-when-none = Inga rop
setting-calls-penalty = Missat rop
setting-calls-check = Vem som håller koll
setting-calls-check-players = Bara om någon avslöjar dig
setting-calls-check-referee = Domaren märker det alltid
setting-calls-grace = Tid att ropa
setting-calls-grace-0 = Ropa med kortet
setting-calls-grace-time = Ropa inom { $time }
setting-calls-false-catch = Falskt larm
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

setting-scoring-jack-doubles = Sista kortet { $jack }: dubbelt
setting-scoring-jack-doubles-hint = Går du ut på den räknas de andras händer dubbelt.
setting-final-draw = Sista straffkorten dras
setting-final-draw-hint = Straffkort som återstår dras före räkningen.
setting-scoring-play-on = Spela tills en är kvar
setting-scoring-bonus = Bonus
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
setting-grace-0 = Ord måste komma med draget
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
