## A server's presets

command-settings = Hantera förinställningar, standardregler och det dagliga inlägget för servern eller chatten
command-settings-file = En TOML-fil att importera som förinställning
settings-title = Inställningar
settings-default = Standardregler
settings-default-hint = Varje kanal börjar med dem, tills den har spelat med andra.
settings-no-default = Inga valda
settings-is-default = standard här
settings-own = **Våra förinställningar** ({ $count })
settings-here =
    Den här kanalen spelar { $game }.
    { $rules }
settings-open = Öppna en
settings-save = Spara dessa
settings-save-title = Spara kanalens regler
settings-name = Förinställningens namn
settings-paste = Importera
settings-paste-title = Importera en förinställning
settings-paste-box = Reglerna som TOML
settings-paste-hint = Har du en fil? Bifoga den till `/maumau settings` i stället.
settings-text-kept = Din text finns kvar i formuläret.
settings-saved = ✓ Sparad. Den finns nu under **Regler** och i `/maumau start`.
settings-saved-no-base = ✓ Sparad utan de hemliga grundreglerna. Dem kan bara den som skrev dem spara, och inte mitt under en kväll.
settings-home = ‹ Inställningar
settings-make-default = Gör till standard
settings-export = Exportera
settings-rename = Byt namn
settings-overwrite = Skriv över
settings-delete = Ta bort
settings-keep = Behåll
settings-overwrite-question = Skriva över **{ $name }** med kanalens regler?
settings-delete-question = Ta bort **{ $name }**? Öppna bord behåller sina regler.

refused-managers-only = Det kräver behörigheten Hantera server.
refused-too-many-presets = Det går inte att spara fler förinställningar här. Ta bort en först.
refused-bad-preset-name = Ge förinställningen ett namn på 1 till 40 tecken.
refused-preset-name-taken = En förinställning heter redan så. Välj ett annat namn.
refused-presets-changed = Någon ändrade just förinställningarna. Försök igen.
refused-not-downloaded = Jag kunde inte hämta filen från Discord. Försök igen.
