## Finding a rule of Mao

mao-rule-found = 💡 { $name } has worked out rule { $number }.
editor-ended-found-add-later = 🎯 Yes! That works like rule { $number }. Whoever wins this round, you may add a rule of your own after it.
editor-ended-found-add-now = 🎯 Yes! That works like rule { $number }. You may now add a rule of your own.

## Hints for a lone player

mao-hint = 🔎 { $name } took a card for a hint.
button-hint = Hint (costs a card)
button-my-hints = My hints
hint-for-rule = 🔎 **Rule { $number }:** { $clues }
hint-for-base = 🔎 **A base rule:** { $clues }
refused-no-hints-here = Hints are for someone who plays alone against computers, and does not know the rules.
refused-no-hint-left = There is no new hint to give. That cost you nothing.
refused-no-card-for-a-hint = No card is left to draw, so there is no hint for now.

## A clue says where to look, and never what a rule demands. These say what sort of thing matters.

clue-rank = Look at the ranks, and never mind the suits.
clue-suit = Look at the suits, and never mind the ranks.
clue-card = Look at both the rank and the suit of each card.
clue-pair = Compare each card with the one beneath it.
clue-beneath = Look at what each card was played on.
clue-row = Look at several cards in a row.
clue-draw = Watch what happens after a draw.
clue-penalty = Watch what happens after a penalty.
clue-talk = Look at the penalties for talking.
clue-held = Look at how many cards a player has left.
clue-before = Look at what happened just before each move.
clue-stretch = Compare one part of a round with another.
clue-general = Compare the moves that got a penalty with those that did not.

## These say where the rule shows.

clue-player = Note what the player says or does.
clue-others = Note how the others react.
clue-turns = Note who plays next.
clue-hands = Keep an eye on everyone's hands.
clue-returned = Note which cards go back.
clue-next = Note what happens next.

## These are sharper. $cards is a rank's sign, such as Q, or a suit.

clue-this-rank = Look at every **{ $cards }**.
clue-this-suit = Look at the **{ $cards }**.
clue-on-rank = Look at the move after every **{ $cards }**.
clue-on-suit = Look at the moves after **{ $cards }**.
clue-faces = Tell the face cards from the others.
clue-parity = Tell odd from even.
clue-colours = Tell red from black.
clue-suits = Follow the suits from card to card.
clue-values = Follow the ranks from card to card.
clue-distance = Work out how far each rank is from the one before.
