## The pages of the rules editor. Three stand in a row on a phone, so keep them short.

page-deck = Karten
page-turns = Ablauf
page-seven = Sieben
page-eight = Acht
page-nine = Neun
page-jack = { $suits ->
        [german] Unter
       *[french] Bube
    }
page-queen = { $suits ->
        [german] Ober
       *[french] Dame
    }
page-king-ace = König, Ass
page-calls = Ansagen
page-clock = Zeit, Reden
page-scoring = Wertung
page-match = Partie
page-penalties = Strafen
page-pace = Tempo
page-talk = Reden
page-secrets = Geheimes

## What $jack and $queen stand for below.

setting-word-jack = { $suits ->
        [german] Unter
       *[french] Bube
    }
setting-word-queen = { $suits ->
        [german] Ober
       *[french] Dame
    }

## Keys and values. A value stands alone, in a closed menu and on the rules card, so it says what it is about.
## A phone shows about 35 characters of it in a menu.

setting-deck = Blatt
setting-deck-32 = 32 Karten, 7 bis Ass
setting-deck-36 = 36 Karten, 6 bis Ass
setting-deck-52 = 52 Karten, 2 bis Ass
setting-jokers = Joker
setting-jokers-0 = Keine Joker
setting-jokers-1 = 1 Joker pro Blatt
setting-jokers-number = { $number } Joker pro Blatt
setting-hand = Handkarten
setting-hand-number = { $number } Karten für jeden
setting-refill = Leerer Stapel
setting-refill-shuffle = Stapel leer: Ablage mischen
setting-refill-turn-over = Stapel leer: Ablage umdrehen

setting-must-play = Wer legen kann, muss legen
setting-play-drawn = Gezogene Karte darf sofort gelegt werden
setting-play-drawn-off = Gezogene Karte erst im nächsten Zug legen
setting-start-card = Die aufgedeckte Karte wirkt
setting-start-card-hint = Aber ohne Wunsch und ohne Extrazug.
setting-start-card-off = Die aufgedeckte Karte wirkt nicht
setting-grace-lap = Karenzrunde: anfangs wirkt keine Karte
setting-grace-lap-hint = Bis alle einmal dran waren, wirken nur Joker.
setting-runde = „Runde“ mit einem einfachen Paar erlaubt
setting-runde-hint = Leg eine und sag an: Einmal reihum passt nur dieser Wert.
setting-reverse-skips-with-two = Zu zweit heißt Richtungswechsel aussetzen

setting-seven-draw = Was die Sieben bewirkt
setting-seven-draw-0 = Keine Wirkung
setting-seven-draw-number = Der Nächste zieht { $number }
setting-seven-stack = Eine weitere 7 gibt weiter
setting-seven-stack-hint = Die Strafkarten addieren sich.
setting-seven-stack-off = Eine weitere 7 gibt nicht weiter
setting-seven-with-eight = 7 und 8 einer Farbe kontern einander
setting-seven-after-draw = Nach dem Ziehen
setting-seven-after-draw-end = Nach dem Ziehen ist der Zug vorbei
setting-seven-after-draw-any = Nach dem Ziehen darfst du legen
setting-seven-after-draw-drawn = Nur die gezogene Karte darf folgen

setting-eight-effect = Was die Acht bewirkt
setting-eight-effect-skip = Der Nächste setzt aus
setting-eight-effect-again = Du bist noch mal dran
setting-eight-effect-again-hint = Legen oder ziehen. Ausmachen geht damit nicht.
setting-eight-effect-draw = Der Nächste zieht 1
setting-eight-effect-none = Keine Wirkung
setting-eight-stack = Eine weitere 8 gibt weiter

setting-nine-effect = Was die Neun bewirkt
setting-nine-effect-none = Keine Wirkung
setting-nine-effect-may-again = Du darfst eine Karte nachlegen
setting-nine-effect-reverse = Die Richtung wechselt
setting-nine-effect-draw = Der Nächste zieht 1
setting-nine-effect-stop = Gleiche Farbe stoppt Strafkarten

setting-jack-wish = Wünscht sich eine Farbe
setting-jack-wish-off = Wünscht sich keine Farbe
setting-jack-wild = Worauf er passt
setting-jack-wild-always = Passt auf jede Farbe
setting-jack-wild-plain = Passt auf Farbe oder einfache Karte
setting-jack-wild-plain-hint = Einfache Karten haben keine Sonderregel.
setting-jack-wild-never = Muss Farbe bedienen
setting-jack-on-jack = { $jack } auf { $jack } ist erlaubt
setting-jack-on-jack-off = { $jack } auf { $jack } ist verboten
setting-jack-finishes = Darf die letzte Karte sein
setting-jack-finishes-off = Darf nicht die letzte Karte sein

setting-queen-effect = Wirkung: { $queen }
setting-queen-effect-none = Keine Wirkung
setting-queen-effect-king-only = Nur ein König darf folgen
setting-queen-effect-draw = Der Nächste zieht 3
setting-queen-stack = { $queen } auf { $queen } gibt weiter
setting-queen-stack-hint = Die Strafkarten addieren sich.
setting-queen-after-draw = Nach dem Ziehen
setting-queen-after-draw-end = Nach dem Ziehen ist der Zug vorbei
setting-queen-after-draw-any = Nach dem Ziehen darfst du legen

setting-king-heart-draws = Herzkönig: Der Nächste zieht 3
setting-ace-effect = Was das Ass bewirkt
setting-ace-effect-none = Ass: keine Wirkung
setting-ace-effect-may-again = Ass: Du darfst nachlegen
setting-ace-effect-again = Ass: Du bist noch mal dran
setting-ace-effect-again-hint = Legen oder ziehen. Ausmachen geht damit nicht.
setting-ace-effect-reverse = Ass: Die Richtung wechselt
setting-ace-effect-skip = Ass: Der Nächste setzt aus

setting-calls-when = Wann angesagt wird
setting-calls-when-both = „Mau“, am Ende „Mau Mau“
setting-calls-when-both-hint = „Mau“ bei der vorletzten Karte, „Mau Mau“ bei der letzten.
setting-calls-when-second-last = „Mau“ bei der vorletzten Karte
setting-calls-when-last = Am Ende „Mau“, { $jack }: „Mau Mau“
setting-calls-when-last-hint = Nur die letzte Karte wird angesagt.
setting-calls-when-none = Keine Ansagen
setting-calls-penalty = Vergessene Ansage
setting-calls-penalty-1 = Vergessen kostet 1 Karte
setting-calls-penalty-2 = Vergessen kostet 2 Karten
setting-calls-check = Wer aufpasst
setting-calls-check-players = Jemand muss dich erwischen
setting-calls-check-referee = Der Schiri merkt es immer
setting-calls-grace = Zeit für die Ansage
setting-calls-grace-0 = Ansage mit der Karte, nicht danach
setting-calls-grace-number = Ansage bis { $number } s nach der Karte
setting-calls-false-catch = Falscher Alarm
setting-calls-false-catch-wait = Falscher Alarm: 10 s warten
setting-calls-false-catch-card = Falscher Alarm kostet eine Karte

setting-five-seconds = Trödeln kostet eine Karte
setting-five-seconds-hint = Die Fünf-Sekunden-Regel.
setting-clock-seconds = Sekunden pro Zug
setting-clock-seconds-number = { $number } s pro Zug
setting-clock-stand-in = Sekunden, bis die Vertretung zieht
setting-clock-stand-in-number = Vertretung nach { $number } s
setting-talk = Reden
setting-talk-free = Reden ist erlaubt
setting-talk-no-questions = Fragen kostet eine Karte
setting-talk-silent = Reden kostet eine Karte
setting-talk-silent-hint = Jede Nachricht im Kanal außer einer Ansage.

setting-scoring-jack-doubles = Letzte Karte { $jack }: Hände zählen doppelt
setting-final-draw = Am Ende werden Strafkarten noch gezogen
setting-scoring-play-on = Weiterspielen, bis einer übrig ist
setting-scoring-bonus = Bonus
setting-scoring-bonus-none = Nur der Erste punktet
setting-scoring-bonus-places = Ausmachen: 10 je Spieler im Spiel
setting-scoring-bonus-hands = Wer ausmacht, zählt die Resthände
setting-values = Punkte für übrige Handkarten
setting-match-rounds = Runden pro Partie
setting-match-rounds-unset = So viele Runden wie nötig
setting-match-rounds-1 = 1 Runde
setting-match-rounds-number = { $number } Runden
setting-match-target = Punkte, die die Partie beenden
setting-match-target-unset = Kein Punkteziel
setting-match-target-1 = Endet beim ersten Punkt
setting-match-target-number = Endet bei { $number } Punkten

## Mao's table options. None of them may hint at a rule of play.

setting-variant = Wer Strafen gibt
setting-variant-classic = Alle geben Strafen
setting-variant-dictator = Ein Diktator gibt die Strafen
setting-variant-dictator-hint = Eine Person sieht alle Regeln.
setting-variant-democracy = Jeder hütet die eigene Regel
setting-variant-democracy-hint = Vor dem ersten Geben fügt jeder eine hinzu.
setting-referee = Der Schiri
setting-referee-helps = Der Schiri hilft mit
setting-referee-helps-hint = Hört Einsprüche und ahndet, was niemand bemerkt hat.
setting-referee-on-appeal = Der Schiri hört Einsprüche
setting-referee-always = Der Schiri ahndet jeden Fehler
setting-referee-never = Keine Einsprüche
setting-referee-never-hint = Das Wort des Tisches gilt.
setting-delay = Sekunden bis zur Spielverzögerung
setting-delay-off = Keine Strafe fürs Trödeln
setting-delay-number = Spielverzögerung nach { $number } s
setting-grace = Sekunden zum Sprechen nach dem Zug
setting-grace-0 = Worte zählen nur mit dem Zug
setting-grace-number = Worte zählen bis { $number } s nach dem Zug
setting-show-turn = Der Tisch zeigt, wer dran ist
setting-show-turn-off = Wer dran ist, merkst du dir selbst
setting-talking = Reden
setting-talking-banned = Unnötiges Reden ist ein Fehler
setting-talking-free = Plaudern ist erlaubt
setting-voice = Wir sind im Sprachkanal
setting-voice-hint = Über Worte urteilt nur ihr, ohne Einspruch.
setting-secret-rules = Geheimregeln zu Beginn
setting-secret-rules-unset = 2 Geheimregeln, wenn du allein bist
setting-secret-rules-unset-hint = Eine Gruppe beginnt ohne.
setting-secret-rules-0 = Keine Geheimregeln zu Beginn
setting-secret-rules-1 = 1 Geheimregel zu Beginn
setting-secret-rules-number = { $number } Geheimregeln zu Beginn
setting-base = Grundregeln
setting-base-hint = Eigene sieht nur der Gastgeber, und nur bis zum Geben.
setting-base-unset = Die üblichen Grundregeln
setting-base-own = Eigene Grundregeln
setting-base-none = Keine Grundregeln
