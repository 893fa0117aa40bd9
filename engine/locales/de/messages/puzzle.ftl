## The puzzle

command-puzzle = Finde die geheime Regel des Tages, allein und ohne Uhr
command-puzzle-practice = Ein Übungsrätsel statt des heutigen spielen
help-puzzle = Regel des Tages
puzzle-title = Tagesregel · { $date } · { $level }
puzzle-date = { $day }.{ $month }.
puzzle-title-practice = Übung · { $level }
puzzle-level-easy = Leicht
puzzle-level-medium = Mittel
puzzle-level-hard = Schwer
puzzle-intro =
    Eine geheime Regel bestimmt, welche Karte als nächste passt. Probiere Karten aus und nenne die Regel nach möglichst wenigen Zügen.
    -# Farbe oder Wert müssen nicht gleich sein. Falsch raten kostet zwei Züge.
puzzle-key-picture = ✗ Karten unter der Reihe passten nicht.
puzzle-key-text = Die Karten hinter ✗ passten nicht auf die davor.
puzzle-first-play = Tippe auf eine Karte.
puzzle-fits = **{ $card }** passt.
puzzle-goes-back = **{ $card }** passt nicht.
puzzle-wrong =
    { $fits ->
        [yes] **Falsch geraten: { $card }** passt
       *[no] **Falsch geraten: { $card }** passt nicht
    }
    hinter { $line }
puzzle-refuted = { $fits ->
        [yes] Nach { $line } würde **{ $card }** passen.
       *[no] Nach { $line } würde **{ $card }** nicht passen.
    }
puzzle-last-guess = **Keine Züge mehr.** Du darfst ein letztes Mal raten.
puzzle-count = { $plays } von { $most } Zügen · Der Computer brauchte { $par }
button-puzzle-name = Regel nennen
button-puzzle-give-up = Aufgeben
button-puzzle-share = Ergebnis posten
button-puzzle-finish = { $date } weiterspielen
button-puzzle-yesterday = Gestern
button-puzzle-today = Tagesregel spielen
puzzle-confirm-give-up = **Aufgeben und die Regel sehen?** Dieser Tag zählt dann nicht für deine Serie.
puzzle-confirm-give-up-practice = **Aufgeben und die Regel sehen?**
puzzle-solved = { $plays ->
        [one] In 1 Zug gelöst
       *[other] In { $plays } Zügen gelöst
    }
puzzle-unsolved = Nicht gelöst
puzzle-unsupported = Ohne Wertung: Es wurden zu wenige Karten probiert, um diese Regel von anderen zu unterscheiden.
puzzle-late = Zu spät gelöst: Das zählt weder für den Bestwert noch für eine Serie.
puzzle-counts-until = Frist für deine Serie: { $when }
puzzle-too-late = Zu spät für deine Serie und die Wertung.
puzzle-spent = **Du hattest deinen heutigen Versuch schon.** Sein Spielstand wurde mit deinen Daten gelöscht.
puzzle-the-rule = Die Regel war:
puzzle-par = 🤖 Züge des Computers: { $par }
puzzle-day-ends = Der Tag endet um { $time }.
puzzle-group-under = 🦅 Unter Par: { $names }
puzzle-group-par = ⛳ Genau Par: { $names }
puzzle-group-over = ✅ Über Par: { $names }
puzzle-group-lucky = 🍀 Mit Glück geraten: { $names }
puzzle-group-open = ⏳ Noch dabei: { $names }
puzzle-group-unsolved = ❓ Nicht gelöst: { $names }
puzzle-group-more = { $names } und { $count } weitere
refused-puzzle-not-played = Die Regel dieses Tages sieht nur, wer das Rätsel beendet hat.
puzzle-streak = 🔥 { $days } Tage in Folge
puzzle-next = Nächste Tagesregel: { $when }. Bis dahin üben:
puzzle-another = Noch eins?
puzzle-choose-level = **Wie schwer soll es sein?** Übungen zählen nicht für deine Serie.
stats-puzzle = Tagesregel: { $solved } gelöst · Serie **{ $current }** · längste { $longest }
refused-puzzle-no-plays = Du hast keine Züge mehr. Nenne die Regel oder gib auf.
refused-puzzle-not-about-cards = Das sagt nicht, welche Karten gespielt werden dürfen, und hat dich darum nichts gekostet.
refused-puzzle-guessed-before = Das hast du schon geraten. Diesmal hat es nichts gekostet.
refused-puzzle-contradicted = Eine Karte in der Reihe zeigt, dass das nicht die Regel sein kann. Das hat nichts gekostet.
refused-puzzle-over = Dieses Rätsel ist vorbei.
refused-puzzle-gone = Dieses Rätsel gibt es nicht mehr. `/maumau puzzle` öffnet das heutige.
refused-puzzle-damaged = Der Spielstand dieses Rätsels ist nicht lesbar. Das von morgen geht wieder.
refused-puzzle-shared = Du hast dieses Ergebnis schon gepostet.

## The picture's alt text. Discord cuts it at 1024 characters, so these must be short.

puzzle-alt-line = Die Reihe: { $cards }.
puzzle-alt-rejected = { $card } (darauf abgelehnt: { $cards })
puzzle-alt-would-fit = Passen würde: { $cases }.
puzzle-alt-would-not-fit = Nicht passen würde: { $cases }.
puzzle-alt-after = { $card } nach { $line }

## Naming the rule. The example sentences must be readable.

form-sentence-examples-puzzle =
    nur ungerade Karten oder Herz
    gleicher Wert wie die letzte Karte oder höher
    rot auf ungerade, schwarz auf gerade
puzzle-unread = Das hat keinen Zug gekostet.
ask-fitting = Welche Karten passen?
ask-fitting-top = Wenn welche Karte oben liegt?
ask-fitting-then = Welche Karten passen dann?
ask-fitting-otherwise = Und welche passen sonst?
ask-fitting-on-C = Was passt auf ♣{"\u202F"}Kreuz?
ask-fitting-on-H = Was passt auf ♥{"\u202F"}Herz?
ask-fitting-on-S = Was passt auf ♠{"\u202F"}Pik?
ask-fitting-on-D = Was passt auf ♦{"\u202F"}Karo?
ask-fitting-value = Welcher Wert? Ein Ass zählt 1, ein Bube 11, eine Dame 12.
ask-last-two = Wie steht die oberste Karte zu der davor?
ask-place = Welche Karten sind besonders? Die erste Karte der Reihe zählt nicht mit.
choice-depends = Kommt darauf an …
choice-suit-by-suit = Je nach Farbe …
choice-last-two = Die letzten zwei Karten
choice-place = Der Platz in der Reihe
choice-other-cards = Andere …
choice-every-second = Jede zweite
choice-every-third = Jede dritte
choice-every-fourth = Jede vierte
