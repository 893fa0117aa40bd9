language-name = Deutsch

joker = Joker
suit-signs = ♣{"\u202F"}♥{"\u202F"}♠{"\u202F"}♦{"\u202F"}
suits-french = Französisches Blatt: ♣ ♥ ♠ ♦
suits-german = Deutsches Blatt: 🌰 ♥ 🍃 🔔
suit-french-C = Kreuz
suit-french-H = Herz
suit-french-S = Pik
suit-french-D = Karo
suit-german-C = Eichel
suit-german-H = Herz
suit-german-S = Laub
suit-german-D = Schellen

# The suits within a sentence.

inline-suit-french-C = { suit-french-C }
inline-suit-french-H = { suit-french-H }
inline-suit-french-S = { suit-french-S }
inline-suit-french-D = { suit-french-D }
inline-suit-german-C = { suit-german-C }
inline-suit-german-H = { suit-german-H }
inline-suit-german-S = { suit-german-S }
inline-suit-german-D = { suit-german-D }

rank-french-1 = A
rank-french-11 = B
rank-french-12 = D
rank-french-13 = K
rank-german-1 = A
rank-german-11 = U
rank-german-12 = O
rank-german-13 = K

computer-name = 🤖{"\u202F"}{ $name }
nameless = Spieler { $number }
referee = Schiri
stand-in-name = Die Vertretung
level-easy = leicht
level-normal = normal
level-hard = schwer
status-host = leitet den Tisch
status-new = neu bei Mao
status-dictator = Diktator
status-left = gegangen
status-away = abwesend
