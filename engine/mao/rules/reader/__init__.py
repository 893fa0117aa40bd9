"""Reads a rule that someone typed in their own words.

A strict sentence is parsed, and a sentence of `telling` is looked up. Any other text goes through these steps:

1. `words` splits it, and gives each word the concepts that the language's lists have for it.
2. `finding` matches patterns of concepts, most of them in no fixed order, so that all languages share them. It also
   marks phrases, deeds, corrections and asides such as a title or an example. Then it picks the likeliest covers: sets
   of finds that share no word.
3. `assembly` takes away a penalty that frames the rule, joins the parts of a race or a pick, divides a cover's parts
   into clauses, and makes rules of them. For a puzzle it makes cases in which a card fits.
4. `ranking` ranks the rules, and keeps those that differ in behaviour. `sureness` decides whether to ask, and whether
   the first is junk. In place of junk the reader offers an honour task in the typed words, or nothing.

No step holds a number for how likely a choice is. It only names the reasons for it, and `costs` has a fitted cost for
each. Each step has a fixed bound on its work, so a text always gives the same readings.
"""

from engine.mao.rules.reader.reading import read
from engine.mao.rules.reader.result import Reading, Result, Taken, Understood
