## The rules card and the editor

command-rules = Zeigt die geltenden Regeln
ruleset-no-table = Kein Tisch ist offen. `/maumau start` öffnet einen mit diesen Regeln.
ruleset-editing = ✎ { $name } ändert gerade die Regeln.
ruleset-presets = Vorlage wählen
ruleset-read = Alle lesen
ruleset-game = Spiel
ruleset-preset = Vorlage
ruleset-usual = Standard
ruleset-topics = Eine Regel ändern
ruleset-change = Ändern
ruleset-export = Exportieren
ruleset-close = Fertig
ruleset-back = ‹ Regeln
ruleset-range = { $low } bis { $high }
ruleset-range-or-empty = { $low } bis { $high }, oder leer
ruleset-not-in-range = **{ $name }** braucht eine ganze Zahl von { $low } bis { $high }.
ruleset-not-a-time = **{ $name }** braucht eine Zeit von { $low } bis { $high }. Als Einheit gehen Sek., Min., Std. und Tag.
ruleset-also-changed = Damit das passt, gilt jetzt auch { $settings }.
ruleset-unchanged = Nichts wurde geändert.
ruleset-exported = `/maumau settings` importiert diese Datei, in jedem Server oder Chat.
ruleset-exported-without-base = `/maumau settings` importiert diese Datei. Die Grundregeln sind geheim und fehlen darin.

## Mao's opening rules

ruleset-base-write = Eigene
ruleset-base-unset = Übliche
ruleset-base-none = Keine
ruleset-base-help = Sie ersetzen die üblichen Grundregeln. Bedienen, Ziehen und „Mao“ bleiben.
ruleset-base-secret = **Dieser Tisch hat Grundregeln, die nur lesen kann, wer sie geschrieben hat. Deine treten an ihre Stelle.**
ruleset-base-box = Eine Regel pro Zeile
ruleset-base-example = bei Herz wunderbar sagen
ruleset-base-unread = { $sentence } verstehe ich nicht. { $reason } Dein Text steht noch im Formular.
ruleset-base-too-many = Es ist Platz für { $most } Regeln. Dein Text steht noch im Formular.
refused-evening-begun = Der Abend hat begonnen, die Grundregeln stehen fest.
refused-base-too-long = Diese Regeln sind zu lang für ein Formular. Exportiere sie, ändere die Datei und importiere sie mit `/maumau settings`.

## Presets

preset-standard-hint = 7 zieht zwei, 8 setzt aus, Farbe wünschen
preset-school-hint = Für Anfänger: kein Aussetzen, nichts doppelt
preset-basic-hint = Sechs Karten, Siebenen addieren sich nicht
preset-blitz-hint = Fünf Sekunden pro Zug, kein Reden
preset-tavern-hint = Viele Sonderkarten, bis 200 Punkte
preset-mao-hint = Niemand verrät dir die Regeln
preset-mao-first-time-hint = Der Schiri hilft beim Lernen, du siehst, wer dran ist
preset-mao-strict-hint = Zehn Sekunden pro Zug, wenig Hilfe
preset-of-server = Hier gespeichert
preset-of-operator = Vom Betreiber des Bots
refused-preset-gone = Diese Vorlage wurde umbenannt oder gelöscht.
preset-unknown = „{ $name }“ gehört nicht zu den Vorlagen:

## What is wrong with a file of rules

bad-rules-line = Zeile { $line }:
bad-rules-too-big = Die Datei ist größer als { $high } KB. Prüf, ob es die richtige ist.
bad-rules-not-text = Die Datei ist kein reiner Text. Speichere sie als UTF-8.
bad-rules-empty = Da steht keine Regel. Beginne mit einer Zeile wie `preset = "standard"`.
bad-rules-syntax = Das ist kein TOML ({ $detail }). Schreib `Schlüssel = Wert`, einen pro Zeile, Wörter in "Anführungszeichen".
bad-rules-unknown-key = Den Schlüssel { $key } gibt es nicht. Korrigiere oder entferne ihn.
bad-rules-duplicate-key = { $key } steht doppelt da. Entferne eins davon.
bad-rules-other-game = { $subject } gehört zum anderen Spiel. Entferne es oder setze { $game }.
bad-rules-not-a-choice = { $key } muss einer dieser Werte sein: { $allowed }.
bad-rules-not-in-range = { $key } muss eine ganze Zahl von { $low } bis { $high } sein.
bad-rules-not-a-time = { $key } muss eine Zeit von { $low } bis { $high } sein. Als Einheit gehen Sek., Min., Std. und Tag.
bad-rules-not-a-text = { $key } muss Text in "Anführungszeichen" sein.
bad-rules-too-many = { $key } darf höchstens { $high } Einträge haben. Entferne welche.
bad-rules-excluded = { $key } braucht { $setting }. Setze das oder ändere { $key }.
bad-rules-bad-sentence = In { $key } verstehe ich { $subject } nicht. { $reason }
bad-rules-invalid = Korrigiere das: { $detail }.
bad-rules-or = { $allowed } geht auch.
bad-rules-suggestion = Meinst du { $suggestion }?
