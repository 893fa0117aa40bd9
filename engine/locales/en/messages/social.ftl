## Mao's rules about people, as the table sees them. No message here may explain a rule.

button-pick-player = 👉 Pick
drawer-which-player = Which player?
mao-race-first = ⚡ { $names }: first with { $words }
mao-race-last = 🐢 { $names }: too slow with { $words }
button-judge = Did { $name } break rule { $number }? Penalty
button-judge-several = Did anyone break rule { $number }? Penalty
penalty-who-broke = Who broke rule { $number }?
fault-gesture = missing gesture: { $words }
fault-name-player = failure to pick a player
fault-name-new = failure to name a new “{ $words }”
fault-repeat = that “{ $words }” was not new
fault-ban-anything = breaking the silence
fault-ban-questions = asking a question
fault-ban-names = saying a name
fault-ban-swearing = swearing
fault-ban-words = saying “{ $words }”
strip-fault-name-player = no player picked
strip-fault-name-new = no new { $words }
