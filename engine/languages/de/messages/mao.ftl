## A round of Mao

note-mao = Die Regeln verrät niemand. Schau zu, probier es aus und lern aus den Strafen.
note-chat-unread = Ich kann den Chat hier nicht lesen: Sprich über Sagen.
note-voice = Sprachtisch: Über Wörter urteilt ihr. Eine Wahl zählt nur über Sagen oder das Menü.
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
button-take = Ziehen
button-say = Sagen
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

menu-words = Gehörtes nachsagen
menu-words-empty = Noch nichts gehört
option-name-card = Meine Karte benennen
option-now = Jetzt
option-keep = Mit meiner nächsten Karte
option-keep-hint = Hebt die angehakten Wörter auf, bis du legst
form-say-words = Was sagst du?
form-say-when = Wann?
its-name = ihr Name
kept-words = Mit deiner nächsten Karte: { $words }

## Penalties

penalty-title = **Strafe für { $name }.** Was war falsch?
penalty-pick = Wofür ist die Strafe?
penalty-nothing = Es gibt nichts zu bestrafen.
penalty-made = Strafe gegeben. Geht es um Wörter, kommt sie an, wenn deren Zeit um ist.
menu-act = Wähl die Tat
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
act-play = { $name } legte { $card }
act-draw = { $name } zog
act-stand-in = Die Vertretung zog für { $name }
act-returned = { $name } versuchte { $card }
act-no-draw = { $name } wollte ziehen
act-say = { $name } sagte
act-penalty = { $name } bekam eine Strafe
act-other = { $name }, danach: { $deed }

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
mao-with-words = { $deed }: „{ $words }“
mao-say = { $name }: „{ $words }“
mao-penalty =
    { $count ->
        [0] 🟥 { $act }: { $fault } ({ $giver }; keine Karte übrig)
       *[other] 🟥 { $act }: { $fault } ({ $giver })
    }
mao-appeal-upheld = ⚖ Einspruch von { $name }: Die Strafe bleibt
mao-appeal-bad-call = ⚖ Einspruch von { $name }: Fehlurteil von { $accuser }
mao-point-of-order = { $name }: „Zur Geschäftsordnung!“
mao-resume = Der Antrag ist beendet
mao-win = { $name } gewinnt
mao-blocked = Es geht nicht mehr weiter
mao-rule-added = { $name } hat Regel { $number } hinzugefügt.
mao-no-rule = { $name } hat keine Regel hinzugefügt.
mao-struck = Regel { $number } ist ab der nächsten Runde gestrichen.
quote-after = nach { $card }
quote-draw = zog
quote-no-draw = wollte ziehen
quote-penalty = bekam eine Strafe
quote-said = sagte „{ $words }“
quote-silent = sagte nichts
fault-card = falsche Karte
fault-turn = nicht dran
fault-speak = nicht gesagt, was fällig war
fault-speak-words = „{ $words }“ nicht gesagt
fault-talk = Reden
fault-delay = Spielverzögerung
fault-timer = Spielverzögerung
fault-rule = Regelbruch
fault-other = ein Fehler
fault-other-words = „{ $words }“
fault-name-suit = keine Farbe genannt
fault-name-rank = keinen Rang genannt
fault-name-card = keine Karte genannt
fault-honour = Bruch von Regel { $number }
fault-appeal = Einspruch verloren
fault-bad-call = Fehlurteil

## Between rounds, and the end

before-the-deal = Vor dem Geben
referee-drafting = Der Schiri denkt sich geheime Regeln aus …
drafting =
    { $count ->
        [one] { $names } darf eine Regel hinzufügen.
       *[other] { $names } dürfen je eine Regel hinzufügen.
    }
stop-question = **Den Abend beenden?**
    Räum ihn weg, dann bleiben die Geheimnisse bis `/maumau resume` gewahrt.
    Oder beende ihn und deck alle Regeln auf, wenn die Mehrheit dafür ist.
button-put-away = Wegräumen
button-end = Beenden und aufdecken

## Notes

notes-title = ### Notizen, ab Runde { $round }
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
