## Commands

command-maumau = Mau-Mau oder Mao spielen
command-start = Einen Tisch in diesem Kanal aufmachen
command-start-game = Mau-Mau, oder Mao mit seinen geheimen Regeln
command-start-preset = Mit welchen Regeln es losgeht
command-start-computers = Wie viele Computer mitspielen
command-start-thread = Den Tisch in einem eigenen Thread aufmachen
command-hand = Deine Karten zeigen
command-table = Den Tisch noch einmal posten
command-leave = Den Tisch verlassen
command-stop = Das Spiel in diesem Kanal beenden
command-resume = Ein pausiertes oder weggeräumtes Spiel fortsetzen

## The lobby

game-maumau = Mau-Mau
game-mao = Mao
preset-standard = Standard
preset-school = Schule
preset-basic = Einfach
preset-blitz = Blitz
preset-tavern = Wirtshaus
preset-mao = Klassisch
preset-mao-first-time = Erstes Mal
preset-mao-strict = Streng
rules-preset = Regeln: **{ $name }**
rules-own =
    Regeln: **unsere eigenen** ({ $count ->
        [one] eine Änderung
       *[other] { $count } Änderungen
    })
opened-in-thread = In { $thread } wird { $game } gespielt.
lobby-seats = { $count } von { $most } Plätzen besetzt
lobby-seated = Du hast einen Platz. Deine Karten erscheinen hier.
lobby-awaits-player = Es fehlt noch jemand: ein Mensch oder ein Computer.
lobby-awaits-deal = Es geht los, sobald jemand gibt.
note-questions-by-catch = Ich kann den Chat hier nicht lesen. Wenn jemand etwas fragt, tipp auf „{ button-catch }“.
note-calls-by-button = Ich kann den Chat hier nicht lesen, also kostet jede Nachricht eine Karte. Sag mit den Knöpfen an.
note-slowmode-calls = Hier gilt der Slow-Modus, der einen getippten Ruf blockieren kann. Ruft also per Knopf.
button-join = Mitspielen
button-leave = Gehen
button-computer = Computer dazu
button-rules = Regeln
button-deal = Geben
you-left = Du hast den Tisch verlassen.

## Any round

button-hand = Meine Karten
button-more = Mehr
button-back = Zurück
button-refresh = ↻
button-page =
    { $fitting ->
        [0] Karten { $page }/{ $pages } ▸
       *[other] Karten { $page }/{ $pages } ▸ { $fitting } spielbar
    }
seat =
    { $name } · { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
seat-on-turn =
    ▶ **{ $name }** · { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
seat-out = { $name } · fertig, Platz { $place }
seat-waiting = { $name } · ab der nächsten Runde
stock = Stapel: { $count }
hand-turn = Du bist dran
hand-waiting = { $name } ist dran
watching = Du schaust zu.
watching-until-dealt = Ab der nächsten Runde spielst du mit. Deine Karten erscheinen hier.
ping = { $mention }, du bist dran.
ping-slow = { $mention }, du bist dran. Du hast Zeit bis { $time }.
ping-again = { $mention }, du bist immer noch dran. Am { $time } spielt die Vertretung für dich.
ping-round-over = { $mentions }, die Runde ist aus.
ping-match-over = { $mentions }, das Spiel ist aus. Wer beim nächsten dabei sein will, tippt auf „{ button-rematch }“.
ping-table-over = { $mentions }, der Tisch ist geschlossen.
turn-length = ⏳ Zeit pro Zug: { $length }.
turn-ends = ⏳ { $length } pro Zug, bis { $time }
log-deal = { $name } gibt und deckt { $card } auf
log-joined = { $name } setzt sich dazu
log-left = { $name } verlässt den Tisch
log-back = { $name } ist zurück
log-voted-out = { $name } wird rausgewählt
log-host = { $name } leitet jetzt den Tisch
log-new = { $name } ist neu und erfährt jetzt, wann der eigene Zug dran ist
log-stand-in = Die Vertretung spielt für { $name }
log-conceded = Die Runde ist aus, weil zu wenige übrig waren.
table-paused = ⏸ Pause.
table-resting = 💤 Der Tisch ruht. Wer mitspielt, weckt ihn per Knopfdruck.
table-resting-newcomer = 💤 Der Tisch ruht. Du spielst mit, sobald jemand aus der Runde zurück ist. `/maumau start` macht einen eigenen auf.
table-ending = Der Tisch endet nach dieser Runde.
table-put-away = Dieses Spiel ist weggeräumt. Wer dabei war, kann mit `/maumau resume` weitermachen.
hand-put-away = Nichts geht verloren. Zum Weiterspielen tipp auf „{ button-resume }“ oder nimm `/maumau resume`.
table-closed = Dieser Tisch ist geschlossen. `/maumau start` macht einen neuen auf.

## After a round

round-won = 🏆 { $name } gewinnt die Runde
round-over = Die Runde ist aus
round-blocked = Es ging nicht mehr weiter. Wer am wenigsten auf der Hand hat, gewinnt.
match-won =
    { $count ->
        [one] 🏆 { $names } gewinnt die Partie
       *[other] 🏆 { $names } teilen sich den Sieg
    }
match-goes-on =
    { $target ->
        [0] Runde { $played } von { $rounds }
        [one] Runde { $played }, gespielt wird bis zu einem Punkt
       *[other] Runde { $played }, gespielt wird bis { $target } Punkte
    }
points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
button-next-round = Nächste Runde
button-rematch = Revanche
button-record = Protokoll
next-asked = Gegeben wird, wenn alle bereit sind, sonst in { $seconds } Sekunden.
rematch-asked = Tipp in den nächsten { $seconds } Sekunden auf Revanche, dann bist du dabei.
record-hint = Jede Karte und jeder Zug der Runde. `maumau replay` spielt sie noch einmal durch.

## Running the table

more-title = **An diesem Tisch**
button-pings = Pings
button-pause = Pause
button-resume = Weiter
button-stop = Tisch beenden
menu-vote-out = Jemanden rauswählen
menu-remove = Jemanden entfernen
menu-hand-over = Die Leitung abgeben
menu-style = Sprache und Blatt
vote-counted = Deine Stimme zählt: { $votes } von { $needed } nötigen.
vote-stop = 🗳 Tisch beenden: { $votes } von { $needed } Stimmen
vote-out = 🗳 { $target } rauswählen: { $votes } von { $needed } Stimmen
vote-strike = 🗳 Regel { $target } streichen: { $votes } von { $needed } Stimmen
