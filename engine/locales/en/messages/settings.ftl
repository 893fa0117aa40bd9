## A server's presets

command-settings = Manage the presets, the default rules and the daily post of this server or chat
command-settings-file = A TOML file to import as a preset
settings-title = Settings
settings-default = Default rules
settings-default-hint = Each channel starts with them, until it has played others.
settings-no-default = No default
settings-is-default = the default here
settings-own = **Our presets** ({ $count })
settings-here =
    This channel plays { $game }.
    { $rules }
settings-open = Open one
settings-save = Save these
settings-save-title = Save this channel's rules
settings-name = Name of the preset
settings-paste = Import
settings-paste-title = Import a preset
settings-paste-box = Its rules, as TOML
settings-paste-hint = Have a file? Attach it to `/maumau settings` instead.
settings-text-kept = Your text is still in the form.
settings-saved = ✓ Saved. **Rules** and `/maumau start` now offer it.
settings-saved-no-base = ✓ Saved without the table's own opening rules. Only their author can save those, and not from an evening that has begun.
settings-home = ‹ Settings
settings-make-default = Make default
settings-export = Export
settings-rename = Rename
settings-overwrite = Overwrite
settings-delete = Delete
settings-keep = Keep it
settings-overwrite-question = Overwrite **{ $name }** with this channel's rules?
settings-delete-question = Delete **{ $name }**? Open tables keep their rules.

refused-managers-only = That takes the permission Manage Server.
refused-too-many-presets = No more presets can be saved here. Delete one first.
refused-bad-preset-name = Give the preset a name of 1 to 40 characters.
refused-preset-name-taken = A preset has that name already. Choose another.
refused-presets-changed = Someone has just changed the presets. Please try again.
refused-not-downloaded = I could not fetch the file from Discord. Please try again.
