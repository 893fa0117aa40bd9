## Questions before something that cannot be undone: what is about to happen, and then what it costs

confirm-leave = **Den Tisch verlassen?**
confirm-stop = **Den Tisch beenden?**
confirm-vote-out = **{ $name } vom Tisch entfernen?**
confirm-hand-over = **Die Leitung an { $name } abgeben?**
confirm-unvote = **Deine Stimme fürs Beenden zurückziehen?**
button-unvote = Zurückziehen
stake-unvote = Dann geht das Spiel weiter, wenn nicht die Mehrheit aufhören will.
stake-vote-round = Das ist eine Abstimmung. Sind alle dafür, zählt diese Runde nicht. Ist es nur die Mehrheit, wird sie noch zu Ende gespielt.
stake-vote = Das ist eine Abstimmung. Ist die Mehrheit dafür, endet der Tisch, und die gespielten Runden zählen.
stake-after-round = Dann endet der Tisch nach dieser Runde, und sie zählt. Sind alle dafür, endet er sofort, und die Runde zählt nicht.
stake-void = Diese Runde gewinnt niemand. Die fertigen Runden zählen.
stake-host = Du kannst sie dir nicht selbst zurückholen.
stake-secrets = Damit ist der Abend endgültig vorbei, und alle sehen die geheimen Regeln.
stake-table = Das Spiel lässt sich danach nicht fortsetzen.
stake-lobby = Damit schließt der Tisch, und seine Regeln sind nirgends gespeichert.
stake-round = Damit endet die Runde, und sie zählt für dich als verloren.
stake-round-later = Diese Runde zählt für dich als verloren, wenn du nicht vor ihrem Ende zurück bist.
stake-their-round = Diese Runde zählt für die Person als verloren.
stake-stand-in = Die Vertretung spielt ihre Karten, und das Ergebnis zählt für sie.
stake-match = Die Partie endet, und du stehst darin ganz hinten, egal mit wie vielen Punkten.
stake-match-later = In der Partie stehst du ganz hinten, egal mit wie vielen Punkten, wenn du nicht vor ihrem Ende zurück bist.
stake-no-winner = Die Partie bleibt ohne Sieg.
stake-no-winner-later = Eine unfertige Partie bleibt ohne Sieg.
stake-secrets-later = Am Ende sehen alle die geheimen Regeln.
stake-ban = Die Person kann nicht an diesen Tisch zurück.
stake-seat = Die Person verliert ihren Platz, bis sie wieder mitspielt.
stake-computer = Er scheidet mit seinem Punktestand aus.
stake-dictator = Jemand anderes wird dauerhaft Diktator und sieht alle Regeln.
stake-new-rule = Du darfst dann keine Regel mehr hinzufügen.
hint-put-away = Räum das Spiel lieber weg, dann holt `/maumau resume` es zurück.
hint-end = Wollt ihr aufhören, tipp auf „{ button-stop }“. Sind alle dafür, verliert niemand.
confirm-preset =
    { "**" }Eure eigenen Regeln durch { $name } ersetzen?**
    Sie sind nicht als Vorlage gespeichert. Um sie zu behalten, geh zurück und tipp auf „{ ruleset-export }“.
confirm-base =
    { "**" }Eure eigenen Grundregeln löschen?**
    Für eine Kopie geh zurück zu den Regeln und tipp auf „{ ruleset-export }“.
vote-again = Tippst du noch einmal darauf, ziehst du deine Stimme zurück.
vote-withdrawn = Du hast deine Stimme zurückgezogen.
refused-no-practice-thread = Hier ist schon ein Tisch offen, und Discord lässt mich keinen Thread öffnen. Nimm einen anderen Kanal.
