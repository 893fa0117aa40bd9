command-stats = Deine Bilanz und die Bestenliste dieses Servers oder Chats
command-stats-player = Wessen Bilanz, wenn nicht deine
stats-people = Wertung **{ $rating }**, insgesamt Platz { $place }
    Gewonnen: { $won }
stats-computers = Mit Computern: { $won }
stats-rounds =
    { $rounds ->
        [one] { $wins } von 1 Runde
       *[other] { $wins } von { $rounds } Runden
    }
stats-matches =
    { $matches ->
        [one] { $wins } von 1 Partie
       *[other] { $wins } von { $matches } Partien
    }
stats-rules-found =
    { $count ->
        [one] 1 Regel erraten
       *[other] { $count } Regeln erraten
    }
stats-none = Hier noch keine beendete Runde dieses Spiels.
stats-no-puzzle = Noch keine Tagesregel gelöst. `/maumau puzzle` öffnet die heutige.
game-daily = Tagesregel
stats-leaderboard = Bestenliste · { $period }
stats-this-month = Monat
stats-all-time = Gesamt
stats-past-months = Frühere Monate
stats-month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
stats-columns-month = Punkte · Rundensiege
stats-columns-rated = Wertung · Rundensiege
stats-columns-daily = Punkte · gelöste Tage
stats-column-matches = Partien
stats-days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
stats-equals = { $count } Personen
stats-no-leaders = Hier gibt es keine Ergebnisse.
stats-how-month = Ein Punkt für jede Person, die du in einer Runde oder Partie schlägst, im Monat bis zu { $limit } pro Person.
stats-how-rated = Nur Runden ohne Computer zählen.
stats-how-daily = Ein Tag bringt { $under } Punkte unter Par, { $par } bei Par und { $over } über Par.
stats-winners = Die Besten im { $month }
stats-posted-by = Gepostet von { $name }
button-stats-daily = Tagesregel
button-stats-post = Posten
button-stats-mine = Mein Platz
refused-stats-just-posted = Diese Bestenliste wurde hier gerade gepostet.
refused-stats-may-not-post = In diesem Kanal kannst du nichts posten.
chart-title = ### Die Partie, Runde für Runde

command-forget = Alles löschen, was der Bot über dich gespeichert hat
forget-question = **Alle deine Daten löschen, in jedem Server und Chat?**
    Wertungen, Ergebnisse, deine Serie, gespeicherte Mao-Regeln und Einstellungen sind dann weg, und du verlässt jeden Tisch und jedes Turnier. Das lässt sich nicht rückgängig machen.
    Ergebnisse, die in einem Kanal gepostet wurden, bleiben dort. Ein Ausschluss, heutige Einladungen, dein heutiger Versuch bei der Tagesregel und wer dich in diesem Monat geschlagen hat, bleiben eine Weile vermerkt, als Hash mit geheimem Schlüssel und ohne deinen Namen.
reveal-forgotten = **Regel { $number }** wurde gelöscht, zusammen mit den Daten der Person, die sie geschrieben hat.
button-forget = Meine Daten löschen
forgotten = Deine Daten sind gelöscht.
