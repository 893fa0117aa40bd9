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
## A phone shows 26 characters of it in a menu, and 28 on a switch.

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
setting-refill-shuffle = Stapel leer: neu mischen
setting-refill-turn-over = Stapel leer: umdrehen
setting-refill-turn-over-hint = Die Ablage wird ungemischt zum Stapel.

setting-must-play = Wer legen kann, muss legen
setting-play-drawn = Gezogene Karte sofort legen
setting-play-drawn-hint = Wenn sie passt und du magst.
setting-play-drawn-off = Ziehen beendet den Zug
setting-start-card = Die Startkarte wirkt
setting-start-card-hint = Aber ohne Wunsch und ohne Extrazug.
setting-start-card-off = Die Startkarte wirkt nicht
setting-grace-lap = Karenzrunde
setting-grace-lap-hint = Bis alle einmal dran waren, wirken nur Joker.
setting-runde = „Runde“ mit einfachem Paar
setting-runde-hint = Leg eine und sag an: Einmal reihum passt nur dieser Wert.
setting-reverse-skips-with-two = Zu zweit: Wende = aussetzen

setting-seven-draw = Was die Sieben bewirkt
setting-seven-draw-0 = Keine Wirkung
setting-seven-draw-number = Der Nächste zieht { $number }
setting-seven-stack = Eine weitere 7 gibt weiter
setting-seven-stack-hint = Die Strafkarten addieren sich.
setting-seven-stack-off = Eine weitere 7 gibt nicht weiter
setting-seven-with-eight = 7 und 8 kontern einander
setting-seven-with-eight-hint = Wenn sie dieselbe Farbe haben.
setting-seven-after-draw = Nach dem Ziehen
setting-seven-after-draw-end = Ziehen, dann ist Schluss
setting-seven-after-draw-any = Ziehen, dann legen dürfen
setting-seven-after-draw-drawn = Gezogene darf gleich raus
setting-seven-after-draw-drawn-hint = Nur die gezogene Karte darf gelegt werden.

setting-eight-effect = Was die Acht bewirkt
setting-eight-effect-skip = Der Nächste setzt aus
setting-eight-effect-again = Du bist noch mal dran
setting-eight-effect-again-hint = Legen oder ziehen. Ausmachen geht damit nicht.
setting-eight-effect-draw = Der Nächste zieht 1
setting-eight-effect-none = Keine Wirkung
setting-eight-stack = Eine weitere 8 gibt weiter

setting-nine-effect = Was die Neun bewirkt
setting-nine-effect-none = Keine Wirkung
setting-nine-effect-may-again = Du darfst nachlegen
setting-nine-effect-reverse = Die Richtung wechselt
setting-nine-effect-draw = Der Nächste zieht 1
setting-nine-effect-stop = In Farbe: stoppt Ziehen
setting-nine-effect-stop-hint = Eine Neun in der Farbe der obersten Karte streicht die Strafkarten.

setting-jack-wish = Wünscht sich eine Farbe
setting-jack-wish-off = Wünscht sich keine Farbe
setting-jack-wild = Worauf er passt
setting-jack-wild-always = Passt auf jede Farbe
setting-jack-wild-plain = Auf Farbe oder Einfaches
setting-jack-wild-plain-hint = Einfache Karten haben keine Sonderregel.
setting-jack-wild-never = Muss Farbe bedienen
setting-jack-on-jack = { $jack } auf { $jack } erlaubt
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
setting-queen-after-draw-end = Ziehen, dann ist Schluss
setting-queen-after-draw-any = Ziehen, dann legen dürfen

# On the card, what stands before the colon is the heading of the line.
setting-king-heart-draws = Herzkönig: Nächster zieht 3
setting-ace-effect = Was das Ass bewirkt
setting-ace-effect-none = Ass: Keine Wirkung
setting-ace-effect-may-again = Ass: Du darfst nachlegen
setting-ace-effect-again = Ass: Du bist noch mal dran
setting-ace-effect-again-hint = Legen oder ziehen. Ausmachen geht damit nicht.
setting-ace-effect-reverse = Ass: Richtungswechsel
setting-ace-effect-skip = Ass: Nächster setzt aus

setting-calls-when = Wann angesagt wird
setting-calls-when-both = „{ $mau }“, dann „{ $maumau }“
setting-calls-when-both-hint = „{ $mau }“ bei der vorletzten Karte, „{ $maumau }“ bei der letzten.
setting-calls-when-second-last = „{ $mau }“ bei der vorletzten
setting-calls-when-last = „{ $mau }“ bei der letzten
setting-calls-when-last-hint = Letzte Karte { $jack }: „{ $maumau }“
setting-calls-when-none = Keine Ansagen
setting-calls-penalty = Vergessene Ansage
setting-calls-check = Wer aufpasst
setting-calls-check-players = Nur wenn man dich erwischt
setting-calls-check-referee = Der Schiri merkt es immer
setting-calls-grace = Zeit für die Ansage
setting-calls-grace-0 = Ansage mit der Karte
setting-calls-grace-time = Ansage binnen { $time }
setting-calls-false-catch = Falscher Alarm
setting-calls-false-catch-wait = Fehlalarm: 10 s warten
setting-calls-false-catch-card = Fehlalarm: 1 ziehen

setting-five-seconds = Trödeln kostet eine Karte
setting-five-seconds-hint = Die Fünf-Sekunden-Regel.
setting-clock-seconds = Zeit pro Zug
setting-clock-seconds-time = { $time } pro Zug
setting-clock-stand-in = Zeit, bis die Vertretung zieht
setting-clock-stand-in-time = Vertretung nach { $time }
setting-talk = Reden
setting-talk-free = Reden ist erlaubt
setting-talk-no-questions = Fragen kostet eine Karte
setting-talk-silent = Reden kostet eine Karte
setting-talk-silent-hint = Jede Nachricht im Kanal außer einer Ansage.

setting-scoring-jack-doubles = Schluss-{ $jack } zählt doppelt
setting-scoring-jack-doubles-hint = Wer damit ausmacht, zählt die Hände der anderen doppelt.
setting-final-draw = Am Ende wird noch gezogen
setting-final-draw-hint = Offene Strafkarten kommen vor dem Zählen auf die Hand.
setting-scoring-play-on = Bis zum Letzten spielen
setting-scoring-bonus = Bonus
setting-scoring-bonus-none = Nur der Erste punktet
setting-scoring-bonus-places = +10 je Spieler im Spiel
setting-scoring-bonus-places-hint = Für alle, die ausmachen.
setting-scoring-bonus-hands = Alle zählen die Resthände
setting-scoring-bonus-hands-hint = Auch wer später ausmacht, zählt die übrigen Karten.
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
setting-variant-dictator = Nur ein Diktator straft
setting-variant-dictator-hint = Eine Person sieht alle Regeln.
setting-variant-democracy = Jeder hütet seine Regel
setting-variant-democracy-hint = Vor dem ersten Geben fügt jeder eine hinzu.
setting-referee = Der Schiri
setting-referee-helps = Der Schiri hilft mit
setting-referee-helps-hint = Hört Einsprüche und hütet alle Regeln, die kein Mensch am Tisch geschrieben hat.
setting-referee-on-appeal = Der Schiri hört Einsprüche
setting-referee-always = Der Schiri ahndet alles
setting-referee-never = Keine Einsprüche
setting-referee-never-hint = Das Wort des Tisches gilt.
setting-delay = Zeit, bis die Uhr eine Karte gibt
setting-delay-off = Ohne Uhr
setting-delay-unset = Uhr: 30 Sekunden, allein keine
setting-delay-time = Uhr: { $time }
setting-stand-in = Zeit, bis die Vertretung zieht
setting-stand-in-time = Vertretung nach { $time }
setting-grace = Zeit zum Sprechen nach dem Zug
setting-grace-0 = Worte zählen nur mit dem Zug
setting-grace-time = { $time } zum Sprechen
setting-show-turn = Zeigen, wer dran ist
setting-show-turn-off = Wer dran ist, merkst du dir selbst
setting-talking = Reden
setting-talking-banned = Plaudern ist ein Fehler
setting-talking-free = Plaudern ist erlaubt
setting-voice = Wir sind im Sprachkanal
setting-voice-hint = Über Worte urteilt nur ihr, ohne Einspruch.
setting-secret-rules = Geheimregeln zu Beginn
setting-secret-rules-unset = Allein: 2 Geheimregeln
setting-secret-rules-unset-hint = Eine Gruppe beginnt ohne.
setting-secret-rules-0 = Anfangs keine Geheimregeln
setting-secret-rules-1 = Anfangs 1 Geheimregel
setting-secret-rules-number = Anfangs { $number } Geheimregeln
setting-base = Grundregeln
setting-base-hint = Eigene bleiben geheim: Hier liest sie nur, wer sie geschrieben hat.
setting-base-unset = Die üblichen Grundregeln
setting-base-own = Eigene Grundregeln
setting-base-none = Keine Grundregeln
