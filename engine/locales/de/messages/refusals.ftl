## When something goes wrong

done = Erledigt.
try-again = Das hat zu lange gedauert. Bitte tipp noch einmal.
not-saved = Ich kann gerade nicht speichern, also hat das nicht gezählt. Nichts ist verloren: Versuch es gleich noch einmal.
went-wrong = Bei mir ist etwas schiefgegangen. Bitte versuch es noch einmal.
table-damaged = Ich kann den Spielstand dieses Tisches nicht lesen. `/maumau start` macht einen neuen auf.
shut-out = Ich darf in diesem Kanal nicht schreiben, darum ist der Tisch nicht aktuell. Die Moderation sollte meine Rechte prüfen.
permissions-missing = Dafür brauche ich hier erst: { $names }. Die Moderation kann das in den Kanaleinstellungen erlauben.
permission-view-channel = Kanal anzeigen
permission-create-public-threads = Öffentliche Threads erstellen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden

## Refusals at the table

refused = Das geht gerade nicht.
refused-unknown-button = Dieser Knopf geht nicht mehr. `/maumau table` zeigt das laufende Spiel.
refused-too-fast = Nicht so schnell. Versuch es gleich noch einmal.
refused-too-many-tables = Auf diesem Server laufen schon so viele Tische wie erlaubt. Warte, bis einer fertig ist.
refused-too-many-own-tables = Du leitest auf diesem Server schon so viele Tische, wie eine Person darf. Beende einen oder warte, bis er ruht.
refused-channel-taken = Hier ist schon ein Tisch offen. `/maumau table` zeigt ihn.
refused-no-thread = Discord hat mich hier keinen Thread öffnen lassen. Starte ohne.
refused-no-table = Hier ist kein Tisch. `/maumau start` macht einen auf.
refused-table-closed = Dieser Tisch ist geschlossen. `/maumau start` macht einen neuen auf.
refused-put-away = Das Spiel ist weggeräumt. `/maumau resume` holt es zurück, und `/maumau start` beginnt ein neues.
refused-nothing-to-resume = In diesem Kanal hast du nichts zum Weitermachen.
refused-not-paused = Das Spiel ist nicht pausiert.
refused-paused = Das Spiel ist pausiert.
refused-not-seated = Du sitzt nicht an diesem Tisch. Tipp auf „Mitspielen“.
refused-not-dealt-in = Du spielst ab der nächsten Runde mit.
refused-no-say = Das können nur die, die in diesem Spiel schon Karten bekommen haben.
refused-waits-for-players = Du bekommst Karten, sobald die anderen weiterspielen.
refused-already-seated = Du hast schon einen Platz.
refused-banned = Du wurdest von diesem Tisch rausgewählt.
refused-table-full = Alle zwölf Plätze sind besetzt.
refused-too-few = Ihr müsst mindestens zu zweit sein. Warte auf jemanden oder nimm einen Computer dazu.
refused-no-such-player = Diese Person sitzt nicht am Tisch.
refused-host-only = Das darf nur, wer den Tisch leitet.
refused-host-editing = Die Tischleitung ändert gerade die Regeln. Tipp noch einmal, wenn sie fertig ist oder eine Minute lang nichts getan hat.
refused-host-typing = Die Tischleitung schreibt gerade Regeln. Tipp noch einmal, wenn sie fertig ist oder drei Minuten lang nichts abgeschickt hat.
refused-round-running = Warte, bis die Runde aus ist.
refused-match-running = Regeln ändern sich nur zwischen den Partien.
refused-other-game = An diesem Tisch läuft das andere Spiel.
refused-no-round = Es läuft gerade keine Runde.
refused-round-over = Die Runde ist aus.
refused-stale = Der Knopf war veraltet. Es ist nichts passiert.
refused-no-record = Das Protokoll bekommt nur, wer mitgespielt hat, und nur eine Zeit lang.
refused-not-in-hand = Diese Karte hast du nicht.
refused-last-card-waits = Jemand hat die letzte Karte gelegt. Einen Moment.

## Mau-Mau

refused-not-your-turn = Du bist nicht dran.
refused-cannot-pass = Leg eine Karte oder zieh eine.
refused-cannot-draw = Leg eine Karte oder passe.
refused-must-play = Du hast eine passende Karte, also musst du sie legen.
refused-runde-must-play = Du hast die Runde angesagt, also musst du diesen Wert legen.
refused-wish-needed = Wünsch dir mit dieser Karte eine Farbe.
refused-no-wish = Mit dieser Karte wünscht man sich nichts.
refused-no-runde = Mit dieser Karte kannst du keine Runde ansagen.
refused-only-drawn-card = Nur die eben gezogene Karte darf gelegt werden.
refused-debt-stands = Auf dich warten Strafkarten. Gib sie weiter oder zieh.
refused-runde-stands = Eine Runde ist angesagt: Nur ihr Wert passt.
refused-only-a-king = Jetzt passt nur ein König.
refused-wish-stands = Nur die gewünschte Farbe passt.
refused-no-match = Bei dieser Karte passt weder Farbe noch Wert.
refused-jack-on-jack = Bube auf Bube stinkt.
refused-no-call-due = Es ist keine Ansage fällig.
refused-call-too-late = Zu spät für die Ansage. Vielleicht hat es keiner gemerkt.
refused-barred = Das war falscher Alarm. Warte ein paar Sekunden.
refused-nothing-to-catch = Da ist niemand zu erwischen.

## Mao

refused-too-early = Am Tisch ging es gerade weiter. Es ist nichts passiert.
refused-point-of-order = Es läuft ein Antrag zur Geschäftsordnung.
refused-point-of-order-used = Deinen Antrag zur Geschäftsordnung hattest du diese Runde schon.
refused-not-your-point-of-order = Den Antrag beendet nur, wer ihn gestellt hat.
refused-too-long = Das ist zu lang.
refused-no-words = Da standen keine Wörter drin.
refused-too-many-words = Das sind zu viele Wörter auf einmal. Warte kurz.
refused-too-many-tries = Zu viele Versuche. Zieh oder warte auf den nächsten Zug.
refused-nothing-to-appeal = Du hast keine Strafe, gegen die du Einspruch einlegen kannst.
refused-dictator-only = Nur der Diktator verteilt Strafen.
refused-not-your-rule = Nach dieser Regel straft nur, wer sie erfunden hat.
refused-too-late = Das ist zu lange her.
refused-own-act = Du kannst dich nicht selbst bestrafen.
refused-stand-in = Die Vertretung macht nie etwas falsch.
refused-already-accused = Dafür hast du schon eine Strafe gegeben.
refused-already-penalised = Das wurde schon bestraft.
refused-win-stopped-once = So wurde dieser Sieg in dieser Runde schon einmal verhindert.
refused-too-many-penalties = Du hast dieser Person schon zu viele Strafen gegeben, die sonst niemand bestätigt hat.
refused-evening-running = Das lässt sich nicht mehr ändern, sobald der Abend geheime Regeln hat.
refused-not-drafting = Du darfst gerade keine Regel hinzufügen.
refused-rules-changed = Inzwischen kam eine andere Regel dazu. Bitte versuch es noch einmal.
refused-already-guessed = In dieser Runde hast du schon geraten.
refused-no-such-rule = Diese Regel gibt es nicht.
