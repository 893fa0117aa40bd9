## A round of Mao

note-mao = Die Regeln verrät niemand. Schau zu, probier es aus und lern aus den Strafen.
note-chat-unread = Ich kann den Chat hier nicht lesen. Nimm zum Sprechen den Knopf „{ button-say }“.
note-slowmode = Hier gilt der Slow-Modus: Sprich mit „{ button-say }“ oder den Knöpfen. Was er blockiert, kostet keine Karte.
note-voice = Ihr redet im Sprachkanal und urteilt selbst über Gesagtes. Eine Wahl zählt nur über „{ button-say }“ oder ihren Knopf.
note-democracy = Alle hüten ihre eigenen Regeln. Der Schiri wacht über die Grundregeln.
dictator-is = Diktator: { $name }
secret-rules =
    { $count ->
        [0] noch keine Zusatzregeln
        [one] 1 geheime Regel
       *[other] { $count } geheime Regeln
    }
menu-dictator = Den Diktator wählen
button-new = Ich bin neu
button-take = Zieh
button-say = Sag’s
button-penalty = Strafe
button-appeal = Einspruch
button-order = Zur Geschäftsordnung
button-end-order = Antrag beenden
button-notes = Notizen
button-my-rules = Meine Regeln
button-strike = Regel streichen
button-add-rule = Regel hinzufügen
order-called = ✋ { $name } stellt einen Antrag zur Geschäftsordnung.
order-begun = ✋ Antrag von { $name }: Es darf geredet werden.
going-out = { $name } hat keine Karten mehr …

## Speaking

drawer-own-play = Sag zu { $card } …
drawer-own-draw = Sag beim Ziehen …
drawer-own-penalty = Sag zu deiner Strafe …
drawer-other-play = Sag zu { $card } von { $name } …
drawer-other-draw = { $name } zieht. Sag dazu …
drawer-free = Sag …
drawer-or-nothing = oder nichts
drawer-more = (mehr unter { button-type })
button-type = Text
button-hide = Fertig
button-done = Fertig
menu-words = Gehörtes nachsagen
quoted = „{ $words }“
button-name-card = Kartenname
form-say-words = Was sagst du?
hint-slowmode = Slow-Modus: Nimm vorerst „{ button-say }“.

## Penalties

penalty-title = **Strafe für { $name }.** Was war falsch?
penalty-pick = Wofür ist die Strafe?
penalty-nothing = Noch hat niemand etwas getan, das du bestrafen könntest.
penalty-who = Wer hätte etwas sagen müssen? { $deed }
penalty-who-delays = Wer hält das Spiel auf?
button-someone-else = Jemand anders
button-honour = Ehrenregel
penalty-made = Deine Strafe kommt, sobald die Zeit zum Sprechen um ist.
refused-slow-table = An einem langsamen Tisch gibt es Strafen nur für das, was jemand selbst gelegt, gezogen oder gesagt hat.
menu-honour = Eine deiner Ehrenregeln
button-own-charge = Eigene Worte
button-nudge = { $name } brach Regel { $number }: Strafe
button-nudge-base = { $name } brach eine Grundregel: Strafe
form-charge = Nenn den Fehler
charge-card = Falsche Karte
charge-turn = Nicht dran
charge-speak = Nichts gesagt
charge-talk = Reden
charge-delay = Spielverzögerung
charge-rule = Regelbruch
act-play = { $name } legt { $card }
act-draw = { $name } zieht
act-stand-in = Die Vertretung zieht für { $name }
act-returned = { $name } versucht { $card }
act-no-draw = { $name } will ziehen
act-say = { $name } sagt
act-penalty = { $name } bekommt eine Strafe

## The log

mao-play = { $name } legt **{ $card }**
mao-draw =
    { $count ->
        [0] { $name } findet nichts zum Ziehen
        [one] { $name } zieht eine Karte
       *[other] { $name } zieht { $count } Karten
    }
mao-stand-in = Die Vertretung zieht { $count } für { $name }
mao-returned = { $name } versucht **{ $card }**, die Karte geht zurück
mao-no-draw = { $name } will ziehen und bekommt nichts
mao-penalty =
    { $count ->
        [0] 🟨 { $act }: { $fault } ({ $giver }; ohne Strafkarte)
       *[other] 🟥 { $act }: { $fault } ({ $giver })
    }
mao-appeal-upheld = ⚖ Einspruch von { $name }: Die Strafe bleibt
mao-appeal-upheld-other = ⚖ Einspruch von { $name }: Die Strafe bleibt, aber für einen anderen Fehler
mao-appeal-bad-call = ⚖ Einspruch von { $name }: Fehlurteil von { $accuser }
mao-point-of-order = { $name }: „Zur Geschäftsordnung!“
mao-resume = Der Antrag ist beendet
mao-win = { $name } gewinnt
mao-blocked = Es geht nicht mehr weiter
mao-rule-added = { $name } hat Regel { $number } hinzugefügt.
mao-no-rule = { $name } hat keine Regel hinzugefügt.
mao-struck = Regel { $number } ist ab der nächsten Runde gestrichen.
quote-after = nach { $card }
quote-draw = zieht
quote-no-draw = will ziehen
quote-penalty = bekommt eine Strafe
quote-said = sagt { $words }
quote-silent = schweigt
fault-card = falsche Karte
fault-turn = nicht dran
fault-speak = ein Spruch fehlt
fault-speak-words = „{ $words }“ fehlt
fault-talk = Reden
fault-delay = Spielverzögerung
fault-timer = Spielverzögerung
fault-rule = Regelbruch
fault-other = ein Fehler
fault-other-words = „{ $words }“
fault-name-suit = keine Farbe genannt
fault-name-rank = keinen Rang genannt
fault-name-card = keine Karte genannt
fault-honour = Verstoß gegen Regel { $number }
fault-appeal = Einspruch verloren
fault-bad-call = Fehlurteil
own-penalty = { $sign } { $fault } ({ $giver })
own-penalty-card = { $sign } { $card }: { $fault } ({ $giver })
own-penalty-earlier = 🟥 Eine frühere Strafe
appeal-just-came = „{ button-appeal }“ war gerade erst erschienen. Tipp noch einmal, wenn du das willst.
own-appeal-upheld = ⚖ Die Strafe bleibt. Der Einspruch kostet eine Karte.
own-appeal-upheld-other = ⚖ Sie bleibt, für einen anderen Fehler. Das kostet eine Karte.
own-appeal-bad-call = ⚖ Fehlurteil! { $accuser } nimmt die Karte.

## The strip of the last five cards.

strip-deal = **{ $card }** aufgedeckt
strip-top = **{ $card }** aufgedeckt
strip-play = **{ $card }** { $name }
strip-returned = ↩ ~~{ $card }~~ { $name }
strip-draw =
    { $count ->
        [0] { $name } kann nicht ziehen
        [one] { $name } zieht
       *[other] { $name } zieht { $count }
    }
strip-stand-in = Vertretung zieht für { $name }
strip-no-draw = { $name } will ziehen
strip-went-back = geht zurück
strip-fault-speak = ohne { $words }
strip-fault-other = { $words }
strip-fault-name-suit = ohne Farbe
strip-fault-name-rank = ohne Rang
strip-fault-name-card = ohne Karte

## Between rounds, and the end

before-the-deal = Vor dem Geben
referee-drafting = Der Schiri denkt sich geheime Regeln aus …
drafting =
    { $count ->
        [one] { $names } darf eine Regel hinzufügen.
       *[other] { $names } dürfen je eine Regel hinzufügen.
    }
button-put-away = Wegräumen
button-end = Beenden und aufdecken

## Notes

notes-round = ### Runde { $round }
notes-rule-added = ➕ **Regel { $number } kommt dazu**
notes-struck = ➖ **Regel { $number } ist ab der nächsten Runde gestrichen**
notes-said-before = kurz davor: { $words }
notes-more-penalties =
    { $count ->
        [one] 1 weitere Strafe
       *[other] { $count } weitere Strafen
    }
notes-empty = So etwas wurde noch nicht gespielt.
notes-any-rank = Jeder Rang
notes-any-suit = Jede Farbe
notes-any-player = Alle Spieler
notes-guess = Regel raten
button-older = ◂ Älter
button-newer = Neuer ▸

## Striking a rule

strike-title = Die Mehrheit oder die Moderation kann eine Regel streichen. Ab der nächsten Runde ist sie weg.
menu-strike = Welche Regel?
rule-number = Regel { $number }
strike-question = **Regel { $number } streichen?**
button-strike-vote = Fürs Streichen stimmen
button-strike-now = Streichen

## The reveal

reveal-title = Die Regeln waren …
reveal-rule = **{ $number } · { $author }:** { $rule }
reveal-honour = Ehrenregel
reveal-broken =
    { $count ->
        [0] nie gebrochen
        [one] einmal gebrochen, von { $name }
       *[other] { $count }-mal gebrochen, am häufigsten von { $name }
    }
reveal-guessed = zuerst erraten von { $name }
reveal-struck = gestrichen
button-more-rules = { $count } weitere
button-base-rules = Grundregeln
button-beliefs = Was die Computer glaubten
believed =
    { $count ->
        [0] **{ $name }** hatte keine Regel herausgefunden.
       *[other] **{ $name }** glaubte:
    }
believed-nothing = Die Computer hatten keine Regel herausgefunden.

## The base rules, told at the end and to a dictator

base-matching = Wer dran ist, legt eine Karte mit gleicher Farbe oder gleichem Rang oder zieht eine. Jede andere Karte ist ein Fehler, ebenso ein Zug außer der Reihe.
base-eight-and-ace = Eine 8 wechselt die Richtung. Nach einem Ass setzt der Nächste aus.
base-jack = Ein Bube passt auf jede Karte, und du nennst die Farbe, die folgen muss.
base-seven = Zur 7 sagst du „einen schönen Tag noch“. Der Nächste zieht eine Karte oder legt auch eine 7: Dann kommen eine Karte und ein „sehr“ dazu.
base-spades = Nenn jedes Pik, das du legst, beim Namen, etwa „Pik König“.
base-last-card = Sag „letzte Karte“, wenn du nur noch eine hast.
base-mao = Sag zu deiner letzten Karte „Mao“, und zwar ganz zum Schluss.
base-talking = Wer etwas sagt, das keine Regel verlangt, redet. Das ist ein Fehler.
base-phrases = Plaudern ist erlaubt. Der Spruch einer Regel ist aber ein Fehler, wenn keine Regel ihn verlangt.
base-delay =
    { $seconds ->
        [0] Das Spiel aufzuhalten ist ein Fehler.
       *[other] Das Spiel aufzuhalten ist ein Fehler. Nach { $seconds } Sekunden gibt es eine Strafkarte.
    }
rule-has-blanks = (Was in ‹ › steht, hängt von den Karten ab.)
