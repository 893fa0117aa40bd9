command-stats = Deine Bilanz und die Bestenliste dieses Servers oder Chats
command-stats-player = Wessen Bilanz, wenn nicht deine
stats-people = Wertung **{ $rating }**, Platz { $place }
    Runden gewonnen: { $wins } von { $rounds }
stats-computers = Mit Computern: { $wins } von { $rounds }
stats-rules-found =
    { $count ->
        [one] 1 Regel erraten
       *[other] { $count } Regeln erraten
    }
stats-none = Hier noch keine beendete Runde dieses Spiels.
stats-leaderboard = Bestenliste
stats-leader = **{ $place }** { $name } · { $rating } · { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
stats-equals = { $count } Personen
stats-no-leaders = Hier zählen nur Runden ohne Computer.
chart-title = ### Die Partie, Runde für Runde

command-forget = Alles löschen, was der Bot über dich gespeichert hat
forget-question = **Alle deine Daten löschen, in jedem Server und Chat?**
    Wertungen, Ergebnisse, deine Serie, gespeicherte Mao-Regeln und Einstellungen sind dann weg, und du verlässt jeden Tisch. Das lässt sich nicht rückgängig machen.
    Ergebnisse, die in einem Kanal gepostet wurden, bleiben dort. Ein Ausschluss von einem Tisch, heutige Einladungen und dein heutiger Versuch bei der Tagesregel bleiben eine Weile vermerkt, als Hash mit geheimem Schlüssel und ohne deinen Namen.
reveal-forgotten = **Regel { $number }** wurde gelöscht, zusammen mit den Daten der Person, die sie geschrieben hat.
button-forget = Meine Daten löschen
forgotten = Deine Daten sind gelöscht.
