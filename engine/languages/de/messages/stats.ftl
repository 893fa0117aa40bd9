command-stats = Deine Bilanz und die Bestenliste dieses Servers
command-stats-player = Wessen Bilanz, wenn nicht deine
stats-people = Wertung **{ $rating }**, Platz { $place }
    Runden gewonnen: { $wins } von { $rounds }
stats-computers = Mit Computern: { $wins } von { $rounds }
stats-none = Hier noch keine beendete Runde dieses Spiels.
stats-leaderboard = Bestenliste
stats-leader = **{ $place }** { $name } · { $rating } · { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
stats-no-leaders = Hier zählen nur Runden ohne Computer.
chart-title = ### Die Partie, Runde für Runde

command-forget = Alles löschen, was der Bot über dich gespeichert hat
forget-question = **Alle deine Daten löschen, auf jedem Server?**
    Wertungen, Ergebnisse, gespeicherte Mao-Regeln und Einstellungen sind dann weg, und du verlässt jeden Tisch. Das lässt sich nicht rückgängig machen.
reveal-forgotten = **Regel { $number }** wurde gelöscht, zusammen mit den Daten der Person, die sie geschrieben hat.
button-forget = Meine Daten löschen
forgotten = Deine Daten sind gelöscht.
