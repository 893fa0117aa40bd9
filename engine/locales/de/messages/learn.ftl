## Lessons

command-learn = In drei Minuten spielen lernen
command-learn-game = Das Spiel, das du lernen willst
lesson-goal = Ziel und Geben
lesson-matching = Legen und ziehen
lesson-specials = Sieben, Acht und Bube
lesson-calls = Mau sagen
lesson-mao = So geht Mao
learn-title = { $lesson } · { $step }/{ $steps }
menu-lessons = Zu einer Lektion springen
button-next = Weiter
button-play-maumau = Gegen den Computer
button-play-mao = Gegen die Computer
learn-none = Für dieses Spiel gibt es keine Lektion. `/maumau start` öffnet einen Tisch, an dem du es ausprobieren kannst.
refused-no-such-lesson = Diese Lektion hat sich geändert. `/maumau learn` fängt neu an.

## Mau-Mau

learn-goal =
    ### Mau-Mau
    Wer zuerst keine Karten mehr hat, gewinnt. Alle bekommen fünf, und eine wird aufgedeckt: Auf die wird gelegt.
learn-suit = Die Knöpfe unten sind deine Karten. Leg eine mit **derselben Farbe** ({ suit-signs }) wie die oberste Karte. Sie steht über den Knöpfen.
learn-rank = **Derselbe Wert** passt auch, egal in welcher Farbe. Leg so eine Karte.
learn-draw = Nichts passt, also tipp auf **{ button-draw }**.
learn-drawn = Passt die gezogene Karte, darfst du sie gleich legen. Leg **{ $card }**.
learn-matched = Das ist schon fast alles: gleiche Farbe, gleicher Wert oder ziehen. Drei Karten können mehr.
learn-seven = Bei einer **Sieben** musst du zwei ziehen. Leg selbst eine drauf, dann zieht der Nächste vier.
learn-eight = Bei einer **Acht** setzt der Nächste aus. Leg **{ $card }**.
learn-jack = Ein **Bube** passt auf jede Farbe. Leg **{ $card }**.
learn-wish = Mit dem Buben wünschst du dir eine Farbe. Wähl in der blauen Reihe die, die du hast.
learn-wished = Jetzt passt nur Herz. Auch kein Bube: Bube auf Bube stinkt.
learn-mau = Kurz vor Schluss: Nach der nächsten Karte hast du nur noch eine, und das sagst du an. Tipp auf **{ button-mau }**.
learn-second-last = Jetzt leg **{ $card }**. Gleich nach der Karte zählt die Ansage auch noch.
learn-catch = Der Computer hat nur noch eine Karte und nichts gesagt. Tipp auf **{ button-catch }**!
learn-maumau = Das kostet ihn eine Karte. Deine letzte hat ihre eigene Ansage, darum heißt der Knopf jetzt **{ button-maumau }**. Tipp darauf.
learn-last = Jetzt leg **{ $card }**.
learn-won =
    ### 🏆 Gewonnen!
    Die Karten der anderen sind deine Punkte. Lust auf eine echte Runde? Ich mache einen Tisch auf, du tippst auf **{ button-deal }**.

## Mao. No message here may explain a real rule.

learn-mao =
    ### Mao
    Wie Mau-Mau, nur verrät dir niemand die Regeln: Du erschließt sie aus den Strafen.
    Die Regeln in dieser Lektion sind **erfunden**.
learn-try = Nichts zeigt, welche Karte sicher ist. Probier einfach **{ $card }**.
learn-guess = Eine Strafkarte! Du erfährst das fehlende Wort, nie die Regel. Liegt es an Karo? Probier **{ $card }**.
learn-say = Nach jedem Zug hast du ein paar Sekunden zum Sprechen. Das Wort hat jetzt einen Knopf: Tipp auf **„{ $phrase }“**. Mit **{ button-type }** kannst du selbst schreiben.
learn-penalty = Diesmal keine Strafe. Aber das letzte Karo kam ohne ein Wort: Tipp auf **{ button-penalty }**.
learn-charge = Nenn nur den Fehler: **{ charge-speak }**.
learn-play-on = So dürfen alle Strafen geben. Spiel weiter mit **{ $card }**.
learn-appeal = Die Karte war doch in Ordnung? Tipp auf **{ button-appeal }**: Der Schiri kennt jede Regel.
learn-bad-call = Ein Fehlurteil: Die Karte bekommt, wer dich bestraft hat. Ein verlorener Einspruch hätte dich noch eine gekostet.
learn-add-rule =
    Wer eine Runde gewinnt, denkt sich eine geheime Regel aus, in eigenen Worten oder per Menü. Probier es mit **{ button-add-rule }**.
    Oder mach weiter, und wir tun so, als wäre das deine:
    > { $rule }
learn-rule-kept =
    ✓ Gespeichert. Wenn du eine echte Runde gewinnst, findest du sie unter **{ editor-earlier }**.
    Jetzt siehst du, wie du über eine Regel wachst. Sagen wir, auch diese ist von dir:
    > { $rule }
refused-lesson-draft-changed = Du hast die Regel inzwischen geändert. Öffne den Editor noch einmal, um sie zu behalten.
learn-guard = Nur du kennst deine Regel, und du siehst, wenn jemand sie bricht. Tipp auf den roten Knopf über deinen Karten.
learn-guarded =
    ### Das ist Mao
    Vergiss die erfundenen Regeln: Die echten findest du selbst heraus. Ich mache einen Tisch auf, du tippst auf **{ button-deal }**.

## Why a tap did not lead on, where a real table's reason would not do

learn-why-allowed = Im Spiel darfst du das. Tipp hier auf { $wanted }.
learn-why-poor-wish = Das darfst du, aber von dieser Farbe hast du keine Karte.
learn-why-call-missed = Ohne Ansage könnte man dich erwischen, und du müsstest eine Karte ziehen.
learn-why-already-called = Deine Ansage ist vorgemerkt. Sie kommt mit deiner Karte.
learn-why-false-catch = „{ button-catch }“ gilt, wenn jemand die Ansage vergisst. Das hat niemand.
learn-why-goes-back = Diese Karte käme zu dir zurück, und niemand würde sagen, warum.
learn-why-nothing-to-say = Gerade musst du nichts sagen.
learn-why-wrong-words = Das würde nicht zählen. Das Wort heißt „{ $phrase }“.
learn-why-appeal-fails = Die Strafe war berechtigt. Ein Einspruch würde dich noch eine Karte kosten.
learn-why-no-fault = Die anderen haben nichts falsch gemacht. Nach ihrem Einspruch hättest du die Karte.
learn-why-other-fault = Daran lag es nicht: Ein Wort hat gefehlt.
learn-why-own-button = Im Spiel darfst du das. Tipp hier auf den roten Knopf über deinen Karten.
learn-why-act-chosen = Mit diesen Knöpfen wählst du, wofür die Strafe ist. Der richtige ist schon blau, also nenn den Fehler.
