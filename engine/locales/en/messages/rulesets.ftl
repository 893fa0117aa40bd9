## The rules card and the editor

command-rules = Show the rules in force
ruleset-no-table = No table is open. `/maumau start` opens one with these rules.
ruleset-editing = ✎ { $name } is changing the rules.
ruleset-presets = Start from a preset
ruleset-read = Read all
ruleset-game = Game
ruleset-preset = Preset
ruleset-usual = Standard
ruleset-topics = Change a rule
ruleset-change = Change
ruleset-export = Export
ruleset-close = Done
ruleset-back = ‹ Rules
ruleset-range = { $low } to { $high }
ruleset-range-or-empty = { $low } to { $high }, or empty
ruleset-not-in-range = **{ $name }** takes a whole number from { $low } to { $high }.
ruleset-not-a-time = **{ $name }** takes a time from { $low } to { $high }. Its unit can be s, min, h or d.
ruleset-also-changed = To go with that, I also set { $settings }.
ruleset-unchanged = Nothing was changed.
ruleset-exported = `/maumau settings` imports this file, in any server or chat.
ruleset-exported-without-base = `/maumau settings` imports this file. The opening rules are secret, so it leaves them out.

## Mao's opening rules

ruleset-base-write = Write our own
ruleset-base-unset = Usual
ruleset-base-none = None
ruleset-base-help = These replace the usual opening rules. Matching, drawing and “Mao” stay.
ruleset-base-secret = **This table has opening rules that only their author can read. Yours take their place.**
ruleset-base-box = One rule on each line
ruleset-base-example = say lovely when you play a heart
ruleset-base-unread = I cannot read { $sentence }. { $reason } Your text is still in the form.
ruleset-base-too-many = There is room for { $most } rules. Your text is still in the form.
refused-evening-begun = The evening has begun, so its opening rules are settled.
refused-base-too-long = These rules are too long for a form. Export them, edit the file and import it with `/maumau settings`.

## Presets

preset-standard-hint = 7 draws two, 8 skips, wish for a suit
preset-school-hint = For beginners: no skipping, no doubling
preset-basic-hint = Six cards, sevens do not add up
preset-blitz-hint = Five seconds a turn, no talking
preset-tavern-hint = Many special cards, to 200 points
preset-mao-hint = Nobody tells you the rules
preset-mao-first-time-hint = The referee teaches, the turn is shown
preset-mao-strict-hint = Ten seconds a turn, little help
preset-of-server = Saved here
preset-of-operator = From whoever runs the bot
refused-preset-gone = That preset has been renamed or deleted.
preset-unknown = “{ $name }” is not among the presets:

## What is wrong with a file of rules

bad-rules-line = Line { $line }:
bad-rules-too-big = The file is over { $high } KB. Check that it is the right one.
bad-rules-not-text = The file is not plain text. Save it as UTF-8.
bad-rules-empty = It sets no rule. Start with a line such as `preset = "standard"`.
bad-rules-syntax = This is not TOML ({ $detail }). Write `key = value`, one on each line, with words in "quotes".
bad-rules-unknown-key = There is no key { $key }. Correct or remove it.
bad-rules-duplicate-key = { $key } is set twice. Remove one.
bad-rules-other-game = { $subject } belongs to the other game. Remove it, or set { $game }.
bad-rules-not-a-choice = { $key } must be one of { $allowed }.
bad-rules-not-in-range = { $key } must be a whole number from { $low } to { $high }.
bad-rules-not-a-time = { $key } must be a time from { $low } to { $high }. Its unit can be s, min, h or d.
bad-rules-not-a-text = { $key } must be text in "quotes".
bad-rules-too-many = { $key } may have at most { $high } entries. Remove some.
bad-rules-excluded = { $key } needs { $setting }. Set that, or change { $key }.
bad-rules-bad-sentence = In { $key }, I cannot read { $subject }. { $reason }
bad-rules-invalid = Correct this: { $detail }.
bad-rules-or = { $allowed } works too.
bad-rules-suggestion = Did you mean { $suggestion }?
