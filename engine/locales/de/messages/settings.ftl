## A server's presets

command-settings = Vorlagen, Standardregeln und den täglichen Beitrag dieses Servers oder Chats verwalten
command-settings-file = Eine TOML-Datei, die als Vorlage importiert wird
settings-title = Einstellungen
settings-default = Standardregeln
settings-default-hint = Jeder Kanal beginnt damit, bis er mit anderen gespielt hat.
settings-no-default = Keine festgelegt
settings-is-default = hier der Standard
settings-own = **Unsere Vorlagen** ({ $count })
settings-here =
    Dieser Kanal spielt { $game }.
    { $rules }
settings-open = Eine öffnen
settings-save = Speichern
settings-save-title = Regeln dieses Kanals speichern
settings-name = Name der Vorlage
settings-paste = Importieren
settings-paste-title = Vorlage importieren
settings-paste-box = Ihre Regeln als TOML
settings-paste-hint = Du hast eine Datei? Häng sie an `/maumau settings` an.
settings-text-kept = Dein Text steht noch im Formular.
settings-saved = ✓ Gespeichert. **Regeln** und `/maumau start` bieten sie jetzt an.
settings-saved-no-base = ✓ Ohne die geheimen Grundregeln gespeichert. Die kann nur speichern, wer sie geschrieben hat, und nicht mitten im Abend.
settings-home = ‹ Einstellungen
settings-make-default = Als Standard
settings-export = Exportieren
settings-rename = Umbenennen
settings-overwrite = Ersetzen
settings-delete = Löschen
settings-keep = Behalten
settings-overwrite-question = **{ $name }** durch die Regeln dieses Kanals ersetzen?
settings-delete-question = **{ $name }** löschen? Offene Tische behalten ihre Regeln.

refused-managers-only = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-too-many-presets = Hier passen keine weiteren Vorlagen. Lösch erst eine.
refused-bad-preset-name = Gib der Vorlage einen Namen mit 1 bis 40 Zeichen.
refused-preset-name-taken = So heißt schon eine Vorlage. Nimm einen anderen Namen.
refused-presets-changed = Jemand hat die Vorlagen gerade geändert. Versuch es noch mal.
refused-not-downloaded = Ich konnte die Datei nicht von Discord holen. Versuch es noch mal.
