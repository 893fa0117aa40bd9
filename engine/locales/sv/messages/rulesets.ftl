## The rules card and the editor

command-rules = Visa reglerna som gäller
ruleset-no-table = Inget bord är öppet. `/maumau start` öppnar ett med de här reglerna.
ruleset-editing = ✎ { $name } ändrar reglerna.
ruleset-presets = Välj en förinställning
ruleset-read = Läs alla
ruleset-game = Spel
ruleset-preset = Förinställning
ruleset-usual = Standard
ruleset-topics = Ändra en regel
ruleset-change = Ändra
ruleset-export = Exportera
ruleset-close = Klar
ruleset-back = ‹ Regler
ruleset-range = { $low } till { $high }
ruleset-range-or-empty = { $low } till { $high }, eller tomt
ruleset-not-in-range = **{ $name }** ska vara ett heltal från { $low } till { $high }.
ruleset-not-a-time = **{ $name }** ska vara en tid från { $low } till { $high }. Enheten kan vara s, min, tim eller dygn.
ruleset-also-changed = För att det ska gå ihop gäller nu också { $settings }.
ruleset-unchanged = Inget ändrades.
ruleset-exported = `/maumau settings` importerar filen, i vilken server eller chatt som helst.
ruleset-exported-without-base = `/maumau settings` importerar filen. Grundreglerna är hemliga och är inte med.

## Mao's opening rules

ruleset-base-write = Skriv egna
ruleset-base-unset = Vanliga
ruleset-base-none = Inga
ruleset-base-help = De ersätter de vanliga grundreglerna. Att följa, dra och säga ”Mao” blir kvar.
ruleset-base-secret = **Bordet har grundregler som bara den som skrev dem kan läsa. Dina ersätter dem.**
ruleset-base-box = En regel per rad
ruleset-base-example = säg underbart när du lägger hjärter
ruleset-base-unread = Jag förstår inte { $sentence }. { $reason } Din text finns kvar i formuläret.
ruleset-base-too-many = Det finns plats för { $most } regler. Din text finns kvar i formuläret.
refused-evening-begun = Kvällen har börjat, så grundreglerna ligger fast.
refused-base-too-long = Reglerna är för långa för ett formulär. Exportera dem, ändra filen och importera den med `/maumau settings`.

## Presets

preset-standard-hint = 7 drar två, 8 hoppar över, önska färg
preset-school-hint = För nybörjare: inga överhopp, inget dubbelt
preset-basic-hint = Sex kort, sjuor läggs inte ihop
preset-blitz-hint = Fem sekunder per tur, inget prat
preset-tavern-hint = Många specialkort, till 200 poäng
preset-mao-hint = Ingen berättar reglerna
preset-mao-first-time-hint = Domaren lär ut, turen visas
preset-mao-strict-hint = Tio sekunder per tur, lite hjälp
preset-of-server = Sparad här
preset-of-operator = Från den som driver botten
refused-preset-gone = Förinställningen har bytt namn eller tagits bort.
preset-unknown = ”{ $name }” finns inte bland förinställningarna:

## What is wrong with a file of rules

bad-rules-line = Rad { $line }:
bad-rules-too-big = Filen är större än { $high } kB. Kolla att det är rätt fil.
bad-rules-not-text = Filen är inte ren text. Spara den som UTF-8.
bad-rules-empty = Där står ingen regel. Börja med en rad som `preset = "standard"`.
bad-rules-syntax = Det här är inte TOML ({ $detail }). Skriv `nyckel = värde`, en per rad, med ord inom "citattecken".
bad-rules-unknown-key = Nyckeln { $key } finns inte. Rätta eller ta bort den.
bad-rules-duplicate-key = { $key } står två gånger. Ta bort den ena.
bad-rules-other-game = { $subject } hör till det andra spelet. Ta bort det eller sätt { $game }.
bad-rules-not-a-choice = { $key } ska vara något av { $allowed }.
bad-rules-not-in-range = { $key } ska vara ett heltal från { $low } till { $high }.
bad-rules-not-a-time = { $key } ska vara en tid från { $low } till { $high }. Enheten kan vara s, min, tim eller dygn.
bad-rules-not-a-text = { $key } ska vara text inom "citattecken".
bad-rules-too-many = { $key } får ha högst { $high } poster. Ta bort några.
bad-rules-excluded = { $key } kräver { $setting }. Sätt det eller ändra { $key }.
bad-rules-bad-sentence = I { $key } förstår jag inte { $subject }. { $reason }
bad-rules-invalid = Rätta det här: { $detail }.
bad-rules-or = { $allowed } går också.
bad-rules-suggestion = Menade du { $suggestion }?
