## Finding a rule of Mao

mao-rule-found = 💡 { $name } har listat ut regel { $number }.
editor-ended-found-add-later = 🎯 Ja! Det fungerar som regel { $number }. Vem som än vinner får du lägga till en egen regel efter omgången.
editor-ended-found-add-now = 🎯 Ja! Det fungerar som regel { $number }. Nu får du lägga till en egen regel.

## Hints for a lone player

mao-hint = 🔎 { $name } tog ett kort för en ledtråd.
button-hint = Ledtråd (kostar ett kort)
button-my-hints = Ledtrådar
hint-for-rule = 🔎 **Regel { $number }:** { $clues }
hint-for-base = 🔎 **En grundregel:** { $clues }
refused-no-hints-here = Ledtrådar är till för den som spelar ensam mot datorer och inte kan reglerna.
refused-no-hint-left = Det finns ingen ny ledtråd. Det kostade dig ingenting.
refused-no-card-for-a-hint = Det finns inget kort kvar att dra, så det blir ingen ledtråd just nu.

## What sort of thing matters

clue-rank = Titta på valörerna och strunta i färgerna.
clue-suit = Titta på färgerna och strunta i valörerna.
clue-card = Titta på både valör och färg på varje kort.
clue-pair = Jämför varje kort med det som ligger under.
clue-beneath = Titta på vad varje kort lades på.
clue-row = Titta på flera kort i rad.
clue-draw = Se vad som händer när någon har dragit.
clue-penalty = Se vad som händer efter ett straff.
clue-talk = Titta på straffen för prat.
clue-held = Titta på hur många kort spelaren har kvar.
clue-before = Titta på vad som hände strax före varje drag.
clue-stretch = Jämför olika delar av en omgång.
clue-general = Jämför dragen som gav straff med de andra.

## Where the rule shows

clue-player = Lägg märke till vad spelaren säger eller gör.
clue-others = Lägg märke till hur de andra reagerar.
clue-turns = Lägg märke till vem som spelar sedan.
clue-hands = Håll ett öga på allas händer.
clue-returned = Lägg märke till vilka kort som går tillbaka.
clue-next = Lägg märke till vad som händer sedan.

## Sharper ones

clue-this-rank = Titta på alla kort med valören **{ $cards }**.
clue-this-suit = Titta på alla **{ $cards }**.
clue-on-rank = Titta på dragen efter valören **{ $cards }**.
clue-on-suit = Titta på dragen efter **{ $cards }**.
clue-faces = Skilj de klädda korten från de andra.
clue-parity = Skilj på udda och jämnt.
clue-colours = Skilj på rött och svart.
clue-suits = Följ färgerna från kort till kort.
clue-values = Följ valörerna från kort till kort.
clue-distance = Räkna ut hur långt det är mellan valörerna.
