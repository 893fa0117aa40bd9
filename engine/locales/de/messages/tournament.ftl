## Opening a tournament

command-tournament = Öffnet die Anmeldung zu einem Turnier für 4 bis 64 Leute
command-tournament-preset = Die Regeln des Turniers. Langsame Regeln ergeben ein Fernturnier
command-tournament-start = Wann es beginnt, etwa 30 min oder 20:00. Ohne Angabe startest du es selbst
help-tournament = 4 bis 64
tournament-in = in { $time }
tournament-tomorrow = morgen { $time }
tournament-opened = Die Anmeldung ist offen, und du leitest das Turnier. Mitspielen musst du nicht.
tournament-is-here = In diesem Kanal läuft schon ein Turnier.
tournament-link-sign-up = Zur Anmeldung
tournament-link-bracket = Zum Turnierbaum
refused-tournament-here = In diesem Kanal läuft schon ein Turnier.
refused-tournament-not-here = Ein Turnier braucht Threads. Öffne es im Textkanal eines Servers, der mich als Mitglied hinzugefügt hat.
refused-tournament-may-not-write = An einem Turnier kannst du nur dort teilnehmen, wo du schreiben darfst.
refused-too-many-tournaments = Auf diesem Server laufen schon fünf Turniere. Warte, bis eines endet.
refused-tournament-unfair = Bei diesen Regeln kennt eine Person Geheimnisse, die die anderen nicht kennen. Wähle für ein Turnier eine andere Vorlage.
refused-start-unread = Diesen Beginn verstehe ich nicht. Schreib ihn wie `30 min`, `20:00`, `morgen 20:00` oder `2030-01-31 20:00`.
refused-start-past = Dieser Beginn liegt in der Vergangenheit.
refused-start-too-far = Ein Turnier kann spätestens in 14 Tagen beginnen.

## The sign-up

tournament-title = 🏆 { $game }-Turnier
tournament-entrants =
    { $count ->
        [0] Noch ist niemand angemeldet.
        [one] **1 ist dabei:**
       *[other] **{ $count } sind dabei:**
    }
tournament-starts-at = Beginn: { $time }
tournament-starts-by-tap = { $name } startet es. Ab { $time } dürfen das alle, die mitspielen.
tournament-how = Für { $fewest } bis { $most } Leute. Jeder Tisch bekommt einen Thread, und seine Besten kommen weiter.
tournament-how-slow = Fernturnier für { $fewest } bis { $most } Leute. Jeder Tisch bekommt einen Thread, und seine Besten kommen weiter.
tournament-may-join = Tippe auf **{ button-join }**, um dabei zu sein.
tournament-joined = ✅ Du bist dabei. Ich pinge dich, wenn dein Tisch bereit ist. Dann hast du 5 Minuten, um dich zu melden.
tournament-joined-slow = ✅ Du bist dabei. Ich pinge dich, wenn deine Karten ausgeteilt sind.
button-start = Starten
refused-tournament-begun = Das Turnier hat schon begonnen.
refused-tournament-banned = Du wurdest aus diesem Turnier entfernt.
refused-tournament-full = Das Turnier ist mit 64 Leuten voll.
refused-tournament-too-few = Ein Turnier braucht mindestens 4 Leute.
refused-organiser-starts = Im Moment können nur die Turnierleitung und die Moderation es starten.
refused-organiser-only = Das können nur die Turnierleitung und die Moderation.

## The heats

tournament-heat =
    { $stage ->
        [semi] Halbfinale { $number }
        [final] Finale
        [playoff] Stechen
       *[heat] Vorrunde { $number }
    }
tournament-stage =
    { $stage ->
        [semi] **Halbfinale** · { $done } von { $count } entschieden
        [final] **Finale**
        [playoff] **Stechen**
       *[heat] **Vorrunde** · { $done } von { $count } entschieden
    }
tournament-stuck = ⚠️ Discord lässt mich hier keinen Thread öffnen. Prüfe meine Berechtigungen, dann versuche ich es wieder.
button-my-table = Mein Tisch
tournament-watching = Du spielst in diesem Turnier nicht mit, kannst aber in den Threads zuschauen.
tournament-drawn = Ich öffne deinen Tisch und pinge dich dort.
tournament-plays-in = Dein Tisch steht in { $thread }.
tournament-waits = ✅ Du bist weiter. Ich pinge dich, wenn dein nächster Tisch bereit ist.
tournament-out = Du bist ausgeschieden. In den Threads kannst du den anderen zuschauen.
tournament-call-roll = { $mentions }, **{ $heat }** ist bereit. Wer nicht bis { $time } auf **{ button-here }** tippt, scheidet aus.
tournament-call-dealt = { $mentions }, **{ $heat }** hat begonnen.
tournament-call-moved = { $mentions }, der Thread für **{ $heat }** ist weg. Hier geht es mit denselben Karten weiter, wenn bis { $time } jemand von euch tippt.
tournament-call-last = { $mentions }, **{ $heat }** ruht. Wenn bis { $time } niemand von euch tippt, kommt niemand weiter.
tournament-aim =
    { $places ->
        [0] Wer hier gewinnt, gewinnt das Turnier.
        [one] Wer gewinnt, kommt weiter.
       *[other] Die besten zwei kommen weiter.
    }
tournament-through =
    { $count ->
        [0] Von diesem Tisch kommt niemand weiter.
        [one] ✅ { $name } ist weiter und bekommt einen Ping für den nächsten Tisch.
       *[other] ✅ { $name } sind weiter und bekommen einen Ping für den nächsten Tisch.
    }
tournament-tied = { $name } liegen gleichauf und bekommen einen Ping für das Stechen.
tournament-by-cards = Bei Gleichstand haben die übrigen Handkarten entschieden.

## Leaving, removing and the end

button-call-off = Absagen
tournament-confirm-leave =
    { "**" }Das Turnier verlassen?**
    Du kannst nicht zurück, und eine laufende Runde zählt als deine Niederlage.
tournament-confirm-start =
    { "**" }Vor der angekündigten Zeit starten?**
    Die Anmeldung schließt, und wer noch nicht da ist, verpasst vielleicht seinen Tisch.
tournament-confirm-remove =
    { "**" }{ $name } aus dem Turnier entfernen?**
    Ein Zurück gibt es dann nicht.
tournament-confirm-call-off =
    { "**" }Das Turnier absagen?**
    Seine Tische enden, und niemand gewinnt es. Beendete Runden zählen.
refused-not-in-tournament = Du bist nicht mehr in diesem Turnier.
refused-not-an-entrant = Diese Person ist nicht im Turnier.
refused-tournament-over = Dieses Turnier ist vorbei. `/maumau tournament` öffnet ein neues.
tournament-won = 🏆 { $name } gewinnt das Turnier!
tournament-no-winner = Das Turnier ist ohne Sieg zu Ende gegangen.
tournament-too-few = Das Turnier fällt aus, weil sich weniger als { $fewest } Leute angemeldet haben.
tournament-lapsed = Das Turnier fällt aus, weil niemand es gestartet hat.
tournament-called-off = Das Turnier wurde abgesagt.
tournament-no-threads = Das Turnier fällt aus, weil Discord mich seine Threads nicht öffnen ließ.

## A table with closed seats

button-here = Bin da
lobby-awaits-everyone = Ich gebe, sobald alle da sind.
rounds-to-play =
    { $played ->
        [0] Die meisten Siege in { $rounds } Runden entscheiden.
       *[other] Runde { $played } von { $rounds }
    }
table-played = Dieser Tisch ist beendet.
stake-for-good = Du scheidest dann aus dem Turnier aus und kannst nicht zurück.
stake-loss = Diese Runde zählt als deine Niederlage.
refused-seats-closed = Dieser Tisch gehört zu einem Turnier. Plätze und Regeln stehen fest, und er wird zu Ende gespielt.
