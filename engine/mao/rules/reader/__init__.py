"""Reads a rule that someone typed in their own words.

A sentence of the strict language is parsed as such. Any other text goes through these steps, in each likely language:

1. `tokens` splits it, and tags each word with the concepts that the language's word lists give it (`dictionary`).
2. `phrases` marks the runs of words that may be a phrase to say.
3. `chart` finds the patterns of `cards`, `conditions` and `outcomes`. They are written in concepts, most of them in no
   fixed order, so all languages share them. The finds overlap, and each has a cost.
4. `chart` picks the cheapest covers: sets of finds that share no word. A word that is left out costs more than nearly
   any find, and is reported as unread unless it is one that means nothing by itself.
5. `rules` divides a cover's `parts` into clauses, and `clauses` and `situations` work out what each one says.
6. `reading` ranks the rules by their whole cost. If there is none, `understood` keeps what the menus can use.

A cost says how unlikely a choice is: about 0.1 for the usual one, 0.5 for a plausible one and 1 for a strained one.
Each step has a fixed bound on its work, so a text always gives the same readings.
"""

from engine.mao.rules.reader.reading import read
from engine.mao.rules.reader.result import Reading, Result, Taken, Understood
