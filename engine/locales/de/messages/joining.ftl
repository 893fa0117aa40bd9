## Inviting

command-start-invite = Wen ich mit einem Knopf zum Mitspielen anpingen soll
member-menu-play = { $game } spielen
button-invite = Einladen
button-invite-only = Nur Eingeladene
menu-invite = Leute auswählen
invite-title = **Leute einladen**
invite-hint = Sie bekommen einen Ping mit dem Knopf „{ button-join }“. Auch alle anderen hier können mitspielen.
invite-hint-closed = Nur Eingeladene können mitspielen, und nur wer den Tisch leitet, lädt ein.
invite-sent = ✓ { $mention } ist eingeladen.
invite-unpinged = { $mention } darf mitspielen, bekommt aber keinen Ping: Einladungen sind abgeschaltet, oder es gab zuletzt zu viele.
invite-bot = { $mention } ist ein Bot. Tippe auf „{ button-computer }“, um gegen einen von meinen zu spielen.
invite-seated = { $mention } hat schon einen Platz.
invite-banned = { $mention } wurde von diesem Tisch abgewählt.
invite-not-here = { $mention } kann diesen Kanal nicht sehen.
invite-failed = Ich konnte die Einladung nicht posten. Sie gilt trotzdem: Sag selbst Bescheid oder versuch es noch einmal.
refused-may-not-invite = Einladen kannst du nur, wo du die Leute auch selbst erwähnen darfst.
refused-invite-only = Dieser Tisch ist nur für Eingeladene.
lobby-seats-closed = { $count } von { $most } Plätzen besetzt · nur Eingeladene
ping-invitation =
    { $mentions }, { $sender } lädt { $count ->
        [one] dich
       *[other] euch
    } zu einer Partie { $game } ein.
ping-news = { $mentions }, { $host } hat einen Tisch für { $game } aufgemacht.
ping-joined = { $mention }, { $guest } hat sich an deinen Tisch gesetzt.
button-no-invitations = Nie einladen
button-no-news = Pings abstellen

## Who may call a person

command-notify = Einen Ping bekommen, wenn ein Tisch aufmacht, oder Einladungen abschalten
help-notify = meldet Tische
button-notify = Meldungen
notify-tables = **Sag mir, wenn ein Tisch aufmacht**
notify-tables-hint = Für die angehakten Spiele auf diesem Server, höchstens einmal pro Stunde.
notify-invitations-on = **Andere können dich einladen.** Ein Tipp schaltet das überall ab, samt allen Meldungen neuer Tische.
notify-invitations-off = **Einladungen sind überall abgeschaltet.** Ein Tipp schaltet sie ein.
button-invitations = Einladungen

## For someone who has never played

primer-title = Neu bei { $game }?
primer-any = Deine Karten erscheinen unten als Knöpfe, die nur du siehst. Unter **{ button-more }** stehen die Regeln dieses Tisches.
primer-maumau =
    - Werde deine Karten zuerst los.
    - Bist du dran, tippe auf eine **grüne** Karte: Sie passt in Farbe oder Wert zur obersten. Passt keine, tippe auf **{ button-draw }**.
primer-maumau-call =
    { $when ->
        [last] - Tippe bei deiner letzten Karte auf **{ $call }**.
        [both] - Tippe bei deiner vorletzten Karte auf **{ $call }** und bei der letzten auf denselben Knopf.
       *[other] - Tippe bei deiner vorletzten Karte auf **{ $call }**.
    }
primer-mao =
    - Werde deine Karten zuerst los. Tippe eine an, um sie zu legen, oder tippe auf **{ button-take }**.
    - **Die Regeln verrät dir niemand.** Leg erst einmal gleiche Farbe oder gleichen Wert. Ein Fehler kostet eine Strafkarte, und so lernen es alle.
    - Manche Karten verlangen Worte. { $speech ->
        [aloud] Sag sie laut im Sprachkanal.
        [chat] Tippe sie nach deiner Karte an oder schreib sie in den Chat.
       *[buttons] Tippe sie nach deiner Karte an oder nimm **{ button-type }**.
    }
primer-mao-turn = - Wer dran ist, steht nirgends. Mit **{ button-new }** unter **{ button-more }** erfährst du, wann du es bist.
button-got-it = Alles klar

## In a voice channel's chat

lobby-aloud = 🔊 Sprecht ihr laut im Sprachkanal?
button-aloud = Ja, laut
button-not-aloud = Nein, schriftlich
