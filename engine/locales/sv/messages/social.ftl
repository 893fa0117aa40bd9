## Mao's rules about people, as the table sees them. No message here may explain a rule.

button-pick-player = 👉 Vem
drawer-which-player = Vem väljer du?
mao-race-first = ⚡ { $names }: först med { $words }
mao-race-last = 🐢 { $names }: för sent med { $words }
button-judge = Bröt { $name } mot regel { $number }? Straff
button-judge-several = Bröt någon mot regel { $number }? Straff
penalty-who-broke = Vem bröt mot regel { $number }?
fault-gesture = gest saknas: { $words }
fault-name-player = valde ingen spelare
fault-name-new = nämnde inget nytt inom ”{ $words }”
fault-repeat = upprepning inom ”{ $words }”
fault-ban-anything = bröt tystnaden
fault-ban-questions = ställde en fråga
fault-ban-names = sa ett namn
fault-ban-swearing = svor
fault-ban-words = sa ”{ $words }”
strip-fault-name-player = ingen spelare vald
strip-fault-name-new = inget nytt inom { $words }
