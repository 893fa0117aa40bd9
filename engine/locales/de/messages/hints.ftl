## Finding a rule of Mao

mao-rule-found = 💡 { $name } hat Regel { $number } durchschaut.
editor-ended-found-add-later = 🎯 Ja! Das wirkt wie Regel { $number }. Egal, wer gewinnt: Nach dieser Runde darfst du eine eigene Regel hinzufügen.
editor-ended-found-add-now = 🎯 Ja! Das wirkt wie Regel { $number }. Dafür darfst du jetzt eine eigene Regel hinzufügen.

## Hints for a lone player

mao-hint = 🔎 { $name } hat für einen Hinweis eine Karte genommen.
button-hint = Hinweis (kostet eine Karte)
button-my-hints = Hinweise
hint-for-rule = 🔎 **Regel { $number }:** { $clues }
hint-for-base = 🔎 **Eine Grundregel:** { $clues }
refused-no-hints-here = Hinweise bekommt nur, wer allein gegen Computer spielt und die Regeln nicht kennt.
refused-no-hint-left = Es gibt keinen neuen Hinweis. Das hat dich nichts gekostet.
refused-no-card-for-a-hint = Es ist keine Karte mehr zu ziehen, also gibt es gerade keinen Hinweis.

## What sort of thing matters

clue-rank = Achte auf den Rang, nicht auf die Farbe.
clue-suit = Achte auf die Farbe, nicht auf den Rang.
clue-card = Achte bei jeder Karte auf Rang und Farbe.
clue-pair = Vergleiche jede Karte mit der darunter.
clue-beneath = Achte darauf, worauf jede Karte gelegt wurde.
clue-row = Sieh dir mehrere Karten hintereinander an.
clue-draw = Achte darauf, was nach dem Ziehen passiert.
clue-penalty = Achte darauf, was nach einer Strafe passiert.
clue-talk = Sieh dir die Strafen fürs Reden an.
clue-held = Achte darauf, wie viele Karten jemand noch hat.
clue-before = Achte darauf, was kurz vor jedem Zug passiert ist.
clue-stretch = Vergleiche verschiedene Abschnitte einer Runde.
clue-general = Vergleiche die bestraften Züge mit den anderen.

## Where the rule shows

clue-player = Was sagt oder tut, wer am Zug ist?
clue-others = Wie reagieren die anderen?
clue-turns = Wer spielt als Nächstes?
clue-hands = Behalte alle Hände im Auge.
clue-returned = Welche Karten gehen zurück?
clue-next = Was passiert danach?

## Sharper ones

clue-this-rank = Sieh dir alle Karten mit dem Rang **{ $cards }** an.
clue-this-suit = Sieh dir alle Karten in **{ $cards }** an.
clue-on-rank = Sieh dir die Züge nach dem Rang **{ $cards }** an.
clue-on-suit = Sieh dir die Züge nach **{ $cards }** an.
clue-faces = Unterscheide Bildkarten von den anderen.
clue-parity = Unterscheide gerade und ungerade.
clue-colours = Unterscheide Rot und Schwarz.
clue-suits = Verfolge die Farben von Karte zu Karte.
clue-values = Verfolge die Ränge von Karte zu Karte.
clue-distance = Rechne aus, wie weit jeder Rang vom vorigen entfernt ist.
