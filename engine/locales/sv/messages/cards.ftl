language-name = Svenska

joker = Joker
suit-signs = ♣{"\u202F"}♥{"\u202F"}♠{"\u202F"}♦{"\u202F"}
suits-french = Franska färger: ♣ ♥ ♠ ♦
suits-german = Tyska färger: 🌰 ♥ 🍃 🔔
suit-french-C = Klöver
suit-french-H = Hjärter
suit-french-S = Spader
suit-french-D = Ruter
suit-german-C = Ekollon
suit-german-H = Hjärter
suit-german-S = Löv
suit-german-D = Bjällror

# The suits within a sentence.

inline-suit-french-C = klöver
inline-suit-french-H = hjärter
inline-suit-french-S = spader
inline-suit-french-D = ruter
inline-suit-german-C = ekollon
inline-suit-german-H = hjärter
inline-suit-german-S = löv
inline-suit-german-D = bjällror

rank-french-1 = E
rank-french-11 = Kn
rank-french-12 = D
rank-french-13 = K
rank-german-1 = A
rank-german-11 = U
rank-german-12 = O
rank-german-13 = K

computer-name = 🤖{"\u202F"}{ $name }
nameless = Spelare { $number }
referee = Domaren
stand-in-name = Vikarien
level-easy = lätt
level-normal = normal
level-hard = svår
status-host = värd
status-new = ny på Mao
status-dictator = diktator
status-left = har gått
status-away = borta
