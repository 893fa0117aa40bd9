## Mao's rules about people, as the table sees them. No message here may explain a rule.

button-pick-player = 👉 Wen
drawer-which-player = Wen wählst du?
mao-race-first = ⚡ { $names }: zuerst mit { $words }
mao-race-last = 🐢 { $names }: zu langsam mit { $words }
button-judge = Hat { $name } Regel { $number } verletzt? Strafe
button-judge-several = Hat jemand Regel { $number } verletzt? Strafe
penalty-who-broke = Wer hat Regel { $number } verletzt?
fault-gesture = Geste fehlt: { $words }
fault-name-player = niemanden gewählt
fault-name-new = nichts Neues zu „{ $words }“ genannt
fault-repeat = Wiederholung bei „{ $words }“
fault-ban-anything = das Schweigen gebrochen
fault-ban-questions = eine Frage gestellt
fault-ban-names = einen Namen gesagt
fault-ban-swearing = geflucht
fault-ban-words = „{ $words }“ gesagt
strip-fault-name-player = niemand gewählt
strip-fault-name-new = nichts Neues zu { $words }
