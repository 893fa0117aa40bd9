## Questions before something that cannot be undone: what is about to happen, and then what it costs

confirm-leave = **Den Tisch verlassen?**
confirm-stop = **Den Tisch beenden?**
confirm-vote-out = **{ $name } vom Tisch entfernen?**
confirm-hand-over = **Die Leitung an { $name } abgeben?**
stake-host = Du kannst sie dir nicht selbst zurückholen.
stake-secrets = Damit ist der Abend endgültig vorbei, und alle sehen die geheimen Regeln.
stake-put-away = Räum ihn lieber weg, dann holt `/maumau resume` ihn zurück.
stake-table = Das Spiel läuft noch und lässt sich danach nicht fortsetzen.
stake-lobby = Damit schließt der Tisch, und seine Regeln sind nirgends gespeichert.
stake-round = Damit endet die Runde, und du verlierst sie.
stake-match = Damit endet die Partie, und du verlierst sie.
stake-ban = Die Person kann nicht an diesen Tisch zurück.
stake-seat = Die Person verliert ihren Platz, bis sie wieder mitspielt.
stake-computer = Er scheidet mit seinem Punktestand aus.
stake-dictator = Jemand anderes wird dauerhaft Diktator und sieht alle Regeln.
stake-new-rule = Du darfst dann keine Regel mehr hinzufügen.
confirm-replace =
    { "**" }Das ruhende Spiel hier beenden?**
    Es läuft noch und lässt sich danach nicht fortsetzen. Wer mitspielt, weckt es mit `/maumau hand`.
button-start = Starten
confirm-preset =
    { "**" }Eure eigenen Regeln durch { $name } ersetzen?**
    Sie sind nicht als Vorlage gespeichert. Um sie zu behalten, geh zurück und tipp auf „{ ruleset-export }“.
confirm-base =
    { "**" }Eure eigenen Grundregeln löschen?**
    Für eine Kopie geh zurück zu den Regeln und tipp auf „{ ruleset-export }“.
stop-question-vote = **Den Abend beenden?**
    Alle Regeln werden aufgedeckt, wenn die Mehrheit dafür ist.
vote-again = Tippst du noch einmal darauf, ziehst du deine Stimme zurück.
vote-withdrawn = Du hast deine Stimme zurückgezogen.
refused-no-practice-thread = Hier ist schon ein Tisch offen, und Discord lässt mich keinen Thread öffnen. Nimm einen anderen Kanal.
