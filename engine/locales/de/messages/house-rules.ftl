## The pages of the rules editor. Two stand in a row on a phone, so keep them short.

page-rules = Regeln
page-deck = Austeilen
page-start = Startkarte
page-turns = Spielzug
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
page-king = König
page-ace = Ass
page-calls = Ansagen, Ende
page-clock = Zeit, Reden
page-scoring = Punkte, Runden
page-penalties = Strafen
page-pace = Tempo
page-talk = Reden
page-secrets = Geheimregeln

## What $jack stands for below.

setting-word-jack = { $suits ->
        [german] Unter
       *[french] Bube
    }

## Keys and values. A key's name is the label above its menu.
## A value stands alone, in a closed menu and on the rules card, so it says what it is about.
## A phone shows 26 characters of it in a menu, and 28 on a switch.

setting-deck = Größe des Blatts
setting-deck-32 = 32 Karten, 7 bis Ass
setting-deck-36 = 36 Karten, 6 bis Ass
setting-deck-52 = 52 Karten, 2 bis Ass
setting-jokers = Joker
setting-jokers-0 = Keine Joker
setting-jokers-1 = 1 Joker pro Blatt
setting-jokers-number = { $number } Joker pro Blatt
setting-hand = Karten pro Spieler
setting-hand-number = { $number } Karten für jeden
setting-refill = Wenn der Stapel leer ist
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

setting-calls-when = Wann angesagt wird
setting-calls-when-both = „{ $mau }“, dann „{ $maumau }“
setting-calls-when-both-hint = „{ $mau }“ bei der vorletzten Karte, „{ $maumau }“ bei der letzten.
setting-calls-when-second-last = „{ $mau }“ bei der vorletzten
setting-calls-when-last = „{ $mau }“ bei der letzten
setting-calls-when-last-hint = Letzte Karte { $jack }: „{ $maumau }“
setting-calls-when-none = Keine Ansagen
setting-calls-penalty = Ansage vergessen
setting-calls-check = Wie streng es zugeht
setting-calls-check-players = Nur wer erwischt wird
setting-calls-check-referee = Der Schiri merkt alles
setting-calls-grace = Zeit für die Ansage
setting-calls-grace-0 = Ansage mit der Karte
setting-calls-grace-time = Ansage binnen { $time }
setting-calls-false-catch = Bei falschem Alarm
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

setting-final-draw = Am Ende wird noch gezogen
setting-final-draw-hint = Offene Strafkarten kommen vor dem Zählen auf die Hand.
setting-scoring-play-on = Bis zum Letzten spielen
setting-scoring-bonus = Punkte für weitere Plätze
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
setting-grace-0 = Sprechen bis „{ button-done }“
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
