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
puzzle-intro = Eine geheime Regel bestimmt, welche Karte passt. Probiere Karten und nenne die Regel nach wenigen Zügen.
puzzle-costs = Farbe oder Wert müssen nicht gleich sein. Falsch raten kostet zwei Züge. Par ist, was der Computer brauchte.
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
puzzle-count = { $plays } von { $most } Zügen · Par { $par }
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
puzzle-late = Zu spät gelöst: Das zählt weder für die Wertung noch für eine Serie.
puzzle-counts-until = Frist { $when }
puzzle-too-late = Zählt nicht mehr
puzzle-spent = **Du hattest deinen heutigen Versuch schon.** Sein Spielstand wurde mit deinen Daten gelöscht.
puzzle-the-rule = Die Regel war:
puzzle-par = 🤖 Züge des Computers: { $par }
puzzle-day-ends = Ende { $time }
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

## What a rule may look at, and the hints. A reminder must fit two small lines on a phone.

puzzle-scope-easy = Eine leichte Regel kann auf Rot und Schwarz, Farbe, Wert oder gerade und ungerade achten. Auch die Karte davor kann zählen.
puzzle-scope-medium = Eine mittlere Regel kann auf Rot und Schwarz, Farbe, Wert, gerade und ungerade und die Karte davor achten. Meist verbindet sie zwei davon.
puzzle-scope-hard = Eine schwere Regel kann auf Rot und Schwarz, Farbe, Wert, gerade und ungerade oder eine Summe achten. Auch die zwei Karten davor und der Platz in der Reihe können zählen.
puzzle-reminder-easy = Zählen kann: Rot/Schwarz, Farbe, Wert, gerade/ungerade, die Karte davor.
puzzle-reminder-medium = Zählen kann, oft zweierlei: Rot/Schwarz, Farbe, Wert, (un)gerade, die Karte davor.
puzzle-reminder-hard = Zählen kann: Farben, Wert, (un)gerade, Summe, zwei Karten davor, Platz in der Reihe.
button-puzzle-hint = Tipp
button-puzzle-take-hint = { $cost ->
        [one] Für 1 Zug nehmen
       *[other] Für { $cost } Züge nehmen
    }
puzzle-hint-offer = **Tipp { $step } von { $steps }** verrät dir, { $tells }.
puzzle-hint-tells-1 = ob frühere Karten oder der Platz in der Reihe zählen
puzzle-hint-tells-2 = was an einer Karte zählt, etwa ihre Farbe oder ihr Wert
puzzle-hint-tells-3 = welche Karten gerade passen
puzzle-hint-price = Danach hast du { $after } von { $most } Zügen verbraucht. Dein Ergebnis zeigt, dass du einen Tipp genommen hast.
puzzle-hint-too-dear = Der nächste Tipp kostet mehr Züge, als du noch hast: { $cost }, und du hast { $left }.
puzzle-hints-used = Du hast alle Tipps bekommen.
puzzle-hint-where = Es zählt nur: { $where }.
puzzle-hint-what = Es zählt nur: { $where } ({ $what }).
puzzle-hint-fitting = Hinter { $card } passen nur:
puzzle-aspect-card = deine Karte
puzzle-aspect-top = die davor
puzzle-aspect-last-two = die zwei davor
puzzle-aspect-place = ihr Platz
puzzle-aspect-colour = Rot/Schwarz
puzzle-aspect-suit = Farbe
puzzle-aspect-parity = gerade/ungerade
puzzle-aspect-face = Bild oder nicht
puzzle-aspect-value = Wert
puzzle-hints-counted = 💡 { $count ->
        [one] 1 Tipp
       *[other] { $count } Tipps
    }, gezählt als { $plays ->
        [one] 1 Zug
       *[other] { $plays } Züge
    }
refused-puzzle-no-hint = Es gibt keinen Tipp mehr, für den deine Züge reichen.
refused-puzzle-hint-too-early = Gerade passt jede Karte, also probiere erst eine aus. Das hat nichts gekostet.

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
