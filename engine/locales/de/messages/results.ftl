## How a round or a match ended

result-no-winner = Die Partie endet ohne Sieg
round-void = Diese Runde gewinnt niemand
void-losses = Sie zählt nur als Niederlage für { $names }.
last-round-void = Die letzte Runde blieb unfertig, deshalb gewinnt sie niemand.
last-round-won = { $name } hat die letzte Runde gewonnen.
status-gave-up = vorzeitig gegangen
several-players = { $count } Personen gleich oft
result-absent = { $name } war nicht da, deshalb zählt die letzte Karte nicht.
result-last-card = Letzte Karte { $card }
result-hands = Restkarten { $value }
result-bonus = Bonus { $points }
result-worst-hand = Aufgegeben, also zählt das schlechteste Blatt
result-reset = Genau { $target }, also zurück auf { $score }
status-knocked-out = ausgeschieden
refused-knocked-out = Du bist ausgeschieden. Bei der Revanche kannst du wieder mitspielen.

## Before the next deal

result-waiting-for = Wir warten auf { $names }.
rematch-open = Zur Revanche kann man sich bis { $time } melden.
result-alone-match = Die Partie wartet auf eine zweite Person. „Nächste Runde“ beendet sie beim jetzigen Stand.
result-alone-evening = Der Abend wartet auf eine zweite Person. Unter „Mehr“ kannst du einen Computer dazuholen.
result-rules-changed = 📝 **Neu ab der nächsten Runde.**
result-more-changes = … und { $count } mehr, unter „Regeln“.
refused-settings-changed = Die Regeln wurden gerade geändert. Sieh sie dir an und tippe dann noch einmal.
