language-name = English

## Cards. A rank's sign stands beside the suit's on a button, so keep it short.

joker = Joker
suit-signs = ♣{"\u202F"}♥{"\u202F"}♠{"\u202F"}♦{"\u202F"}
suits-french = French suits: ♣ ♥ ♠ ♦
suits-german = German suits: 🌰 ♥ 🍃 🔔
suit-french-C = Clubs
suit-french-H = Hearts
suit-french-S = Spades
suit-french-D = Diamonds
suit-german-C = Acorns
suit-german-H = Hearts
suit-german-S = Leaves
suit-german-D = Bells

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
rank-french-11 = J
rank-french-12 = Q
rank-french-13 = K
rank-german-1 = A
rank-german-11 = U
rank-german-12 = O
rank-german-13 = K

## People

computer-name = 🤖{"\u202F"}{ $name }
nameless = Player { $number }
referee = Referee
stand-in-name = The stand-in
level-easy = easy
level-normal = normal
level-hard = hard
status-host = host
status-new = new to Mao
status-dictator = dictator
status-left = left
status-away = away
