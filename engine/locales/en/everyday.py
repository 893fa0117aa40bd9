"""The English words in which people type Mao rules. `engine.locales.everyday` explains the notation."""

from engine.locales.everyday import Everyday

_PLAYER = "player|players|person|people|guy|one|dude"

# A reading may leave these out without saying so.
_SMALL_WORDS = {
    "filler": """
        ok|okay|alright|well|um|uh|er|erm|hmm|oh|yeah|like|basically|actually|really|literally|simply|just|also|too|now,
        either|both|each|still|maybe|perhaps|hereby|please, my|our|new|secret|house [new|secret|house] rule, rule,
        rule number,
        that|this|these|those|there|here|which|thats|theres|heres|whose|its|their|his|her|hers|ur|your|yours|my|our,
        do|does|did|will|would|gonna|shall, going to, be|been|being|get|gets|got|getting, by|in|into|from|down|off,
        up|out|over|back?, all|any|some?, exactly|exact|precisely, themselves|themself|yourself|himself|herself|itself,
        means|mean|makes|make|making|causes|cause|forces|force|forced|results|triggers|trigger|lets|let|allows|allow,
        gives|earns|earn|grants|entitles, at once, immediately|instantly|automatically|directly|straight,
        right|straight away?, as well, in addition, instead?, normal|normally|usual|usually|regular, current|currently,
        kind|sort of, u|you know, i think|guess, how|what about, what if, make|be sure [to], remember|remembers to,
        thing|things
    """,
    # May stand at the edge of a phrase without being part of it.
    "padding": """
        lol|lmao|haha|hahaha|pls|plz|obviously|obv|btw|ofc|loudly|aloud|clearly|immediately, out loud, of course,
        right away, as well, every|each time?, in [the] chat, tbh|ngl|fr|bro|guys|dude|lmfao|yo, hehe|xd
    """,
    "a": "a|an",
    "the": "the|da",
    "every": "every|each|any|all, for every|each, per",
    "another": "another, any other, other?, a second, further|second",
    "than": "than|as|from|to|with, then?, compared to|with",
    "it": "it|em, that|this card, the played card, the card played, them?",
    # A card or a player that was named before, as in "a red one".
    "anaphor": "one|ones",
    "them": "they|them|he|she|him|her|me|us",
    "and": "and|n|plus|but|also, as well as, and also",
    "as": "as|like|into, as if|though",
    "at": "for|with|at|upon|using, in case of, in response to, w|wit",
    "from": "from",
    "before": "before, prior to",
    "card": "card|cards",
    "have": "have|has|hold|holds|holding|having|got, youve|theyve",
    "is": "is|are|be|was|were|am|its|theyre|equals|equal, r",
    "may": """
        can|may|could|allowed|permitted|able, get|gets to, free to, lets|let|allows you|u|them?, option to,
        entitled|authorised|authorized|might, permission|possible|possibility|lawful
    """,
    "must": """
        must|should|gotta|shall|required|obliged|supposed|mandatory|compulsory, have|has|need|needs|got|had to, hafta,
        need|needs|requires|require|demands, followed by?, obliges|obligated|shalt, is|are to, wants|demand?
    """,
    "of": "of|in|o",
    "play": """
        play|plays|played|playing|lay|lays|laid|layed|laying|put|puts|putting|place|places|placed|placing,
        drop|drops|dropped|dropping|throw|throws|thrown|threw|throwing|discard|discards|discarded|discarding,
        use|uses|used|lands|land|landed|comes|come|appears|hits|hit|slap|slaps|chuck|chucks, shows|show|comes|turns up,
        put|puts|putting|lay|lays|laid|laying|place|placed|throw|throws|comes|goes|set|sets down,
        hits|hit|touches the pile, hits the table, get|gets rid of,
        ply|pld|tendered|lies|lying|sits|plonk|plonks|slam|slams|toss|tosses
    """,
    "player": """
        player|players|person|people|guy|neighbour|neighbor|opponent, the one?, its player, ppl|folks,
        participant|participants|party|man|soul|plr
    """,
    "round": "round|game, of|in the|a|this|each round|game, this round, hand?",
    "then": "then?",
    # These may begin a reason, or the rule after one.
    "so": "so|therefore|thus|hence|anyway|anyways, which|that means, thats why, from now on?",
    "because": "because|cause|cuz|coz|bc|since, just to, so that, which?, and|but i|im|ill",
    # It may end an introduction, as in "we always played that".
    "that": "that",
    "to": "to|through|thru|into, up to, till?",
    "turn": "turn|turns|move|moves|go?, round?, goes?",
    "when": """
        when|whenever|if|while|whilst|once|upon|where|everytime|anytime|wen|whoever|who, every|each|any time,
        as soon|long as, in case, provided, anyone|anybody|someone|somebody who|that, everyone|everybody who|that,
        but only if|when, whether, whosoever|whomever|whoevers, in the event [that|of], should?, every time [that]
    """,
    "words": "[the] word|words|phrase, the following, the magic word|words, remark, declaration|expression",
    # As it is dictated.
    "quotation_mark": "quote|unquote, end|open|close quote|quotes",
    "you": """
        you|u|ya|youre|youve|youll|i|we|whoever|yourself|themselves|themself, your?, its player, the player,
        anyone|anybody|someone|somebody who|that, [the] player|person|one who|that, [the] current|same player,
        everyone|everybody who|that, youd|im|ive|id|self
    """,
}

_CARDS = {
    "rank:1": "bullet|bullets",
    "rank:11": "knave|knaves|jax",
    "rank:12": "lady|ladies?",
    "colour:red": "red|reds",
    "colour:black": "black|blacks|blk",
    "suit:C": "clover|clovers?",
    "trait:odd": "odd|odds|uneven [number|numbers|numbered]",
    "trait:even": "even|evens [number|numbers|numbered]",
    "trait:prime": "prime|primes [number|numbers|numbered] [card|cards]",
    "trait:face": "face|faces|picture|pictures|court|royal|royals|royalty|facecard|facecards|pic|pics, figure|figures",
    "trait:number": "numbers?, number?, number|numbered|numeric|pip card|cards",
    "trait:joker": "joker|jokers, jkr|jkrs",
    "high": "high|big|large",
    "low": "low|small|little",
    "anything": """
        anything|everything|whatever|whichever, any card at all, anything|whatever [card] you|u|they like|want|wish,
        any card you|u|they like|want|wish, anything else, any|every|all [other] card|cards, all the cards
    """,
    "non": "non",
    "except": """
        except|excluding|besides|but, other than, apart|aside from, but not, except for, that|which isnt|arent,
        that|which is|are not, thats not, save, excepted, with the exception of
    """,
    "multiple": "multiple|multiples of, divisible by, times table",
    "between": "between",
    "or_more": "or|and higher|more|above|over|up|bigger|greater|upwards, up|upwards|onwards|plus, or better",
    "or_less": "or|and lower|less|below|under|fewer|smaller|down, downwards",
}

_CONDITIONS = {
    # The card played, or the card beneath it.
    "on": "on",
    # The card beneath it.
    "onto": "onto|ontop|atop|over|upon, on top of, on to, ontop of, above?",
    "after": "after|following, right|straight|directly|immediately after, starting with|from, first card after",
    "follows": "follow|follows|following|answers, succeed|succeeds",
    "followed_by": "followed|answered|covered|beaten|topped|countered [up] by|with, succeeded by, followed|answered?",
    "once": "once, as soon as?, from?, ever since, from the time|moment",
    "blocks": "blocks|block|bans|ban|forbids|stops|prevents, barred|bar|bars|stop|stopped|refuse|refuses, lock|locks",
    "both_cards": "both cards",
    "each_card": "every|each card",
    "covers": "cover|covers|covering|tops, answer|answers|answering|beat|beats|beating?, counter|counters",
    # "A king, then a queen."
    "next_up": "then",
    "top": """
        top|previous|prev|last|preceding|prior|upper|topmost [played] card, previous|last|top one, on top, top,
        card|one on top, previously played card, top [card] of the pile|stack, on top of the pile|stack,
        top [card] of the discard [pile], showing, face up card, previous?,
        card|one [that] you|u|youre|ur|its|it [are|is] play|playing|played|lands|put [it] on,
        card|one [that] you|u|youre|ur|it [are] cover|covering|covers|covered, card|one on the pile|table,
        card|one [that] is|thats under|beneath|below|underneath it,
        card [played] before|beneath|underneath [it|yours|that], card [played] under|below it|yours|that,
        the one [played] before|under|beneath|below|underneath [it|yours|that], under|beneath|below|underneath it|yours,
        pile shows|is, showing on the pile, card|one [that] is|thats [already] there, card on [the] table
    """,
    "beneath": """
        card before last, second card down, card under|beneath|below|before the top [card|one],
        the one under|beneath|below|before the top [card|one]
    """,
    "first_card": "[very] first|1st|starting|starter|opening|start card, starter",
    "last": "last|latest|previous, most recent|recently, last played",
    "back": "back|ago|earlier",
    "own": "[your|their|ur] own",
    "feature:suit": "suit|suits|suite|suites|symbol",
    "feature:rank": """
        rank|ranks|value|values|number|numbers|denomination|pips, face value, number on it,
        number|value on|of the|your|that|their card
    """,
    "feature:colour": "colour|color|colours|colors|coloured|colored",
    # A word that can mean either, such as the German "Farbe", and one for a change of either.
    "suit_or_colour": "",
    "suit_or_colour_change": "",
    "feature:card": "rank|value|number and|& suit, suit and|& rank|value|number",
    "feature:parity": "parity",
    "same": """
        same|match|matches|matching|matched|equal|equals|share|shares|keep|keeps|stays|repeat|repeats,
        stays|stay|keep the same, follow|follows?, stay
    """,
    "identical": """
        identical|twin|twins|duplicate|duplicates|copy, exact|exactly|very [the] same card|cards,
        exact match|copy|duplicate
    """,
    "pair": "pair|pairs|doubles, of a kind",
    "different": "different|differs|differ|opposite|alternate|alternates|alternating, another|other|new?, contrary",
    "change": """
        change|changes|changed|changing|switch|switches|switched|switching|turns|flips|alters|going?,
        make|makes|making it, flip|flipped
    """,
    "changed:suit": "suitchange",
    "way:higher": """
        higher|bigger|greater|larger|above|more, over|up?, go|goes|going up [in] [value], high?,
        exceed|exceeds|exceeding, outrank|outranks
    """,
    "way:lower": "lower|smaller|less|fewer|below|under, down?, go|goes|going down in value, low?, lesser",
    "step:higher": "next [card|number|rank|value|one] higher|highest|up",
    "step:lower": "next [card|number|rank|value|one] lower|lowest|down",
    "steps": "step|steps|ranks|rank|places|place|seats|seat|spots|spot|points|numbers",
    "by": "by",
    "away": "away|apart|off, higher or lower, up or down, either side|way",
    "within": "within",
    "adjacent": "adjacent|neighbouring|neighboring, next to, consecutive?",
    "difference": "difference|gap|jump|jumps|distance|differ|differs",
    "wraps": "wrap|wraps|wrapping|wraparound [around|round]",
    "exactly": "exactly|precisely|just",
    "least": "at least, minimum|min, from?",
    "most": "at most, max|maximum [of], up to, no|not|never more than, limit of",
    "sum": """
        sum|sums|total|totals|totalling|together|combined, add|adds|adding|added up|together, add|adds to, make|makes?,
        add|adds?, summed, aggregate, added
    """,
    "in_row": """
        in a row, in succession|sequence, consecutive|consecutively|successive|straight|running, back to back,
        streak|run, one after another, one after the other
    """,
    "shape:rising": "ascending|rising|increasing, go|goes|going up",
    "shape:falling": "descending|falling|decreasing, going down",
    "shape:rising-by-one": "consecutive|sequential|sequence|straight|run, count|counts|counting up, in order?",
    "shape:falling-by-one": "count|counts|counting down, countdown",
    "times": "times, time?",
    "repeats:2": "twice, two times, double?",
    "repeats:3": "thrice, three times",
    "nth:1": "first",
    "nth:2": "second, every other?",
    "nth:3": "third",
    "nth:4": "fourth",
    "nth:5": "fifth",
    "nth:6": "sixth",
    "nth:7": "seventh",
    "nth:10": "tenth",
    "number:1": "single, a single",
    "number:2": "a couple [of]",
    "hand": "hand|hands, in|into|to [your|their|ur|his|the] hand",
    "hand_size": """
        hand size, number|amount of cards [left] in [your|their|ur] hand,
        number|amount of cards you|u|they have|hold [left]
    """,
    "left": "left|remaining|remain|remains|leaves|leaving, to go, left with",
    "had": "had",
    "down_to": "down to, left with, reach|reaches|reaching, end|ends up with",
    # A play that leaves so many cards.
    "finish:0": """
        finish|finishes|finishing|win|wins|winning|end|ends|ending [the] [game|round], go|goes|going out,
        your|their|ur|his|my|players [very] last|final card, final|winning card, last card?, run|runs out of cards,
        empty|empties your|their hand, conclude|concludes|concluding|finished|won|ended [the] [game|round],
        went|gone|get|gets|getting out
    """,
    "finish:1": """
        second|2nd|next [to] last card, penultimate card, last card but one,
        youre|ur|are|is|down on|to your|ur|their [very] last|final card
    """,
    "clockwise:clockwise": "clockwise",
    "clockwise:anticlockwise": "anticlockwise|counterclockwise|ccw, anti|counter clockwise",
    "direction": """
        direction|directions|rotation|order, direction|order|flow of [the] play|game|turns,
        turn|play|playing order|direction, play is going|moving|running, play|game goes|runs|moves?, way?, way of play
    """,
    "chosen": "chosen|wished|called|named|declared|picked",
    "just": "just, right|straight after",
    "drew": "drew, has|have [just] drawn, just|also drew, had to draw, picked up?",
    "stuck": "cant|cannot play|go|move [a] [card] and, unable to play, pass|passes|passing?",
    "penalty": """
        penalty|penalties|penalised|penalized|punished|fined|punishment [card|cards],
        foul|fouls|offence|offense|carded|punish|punishable|penalise|penalize|infraction|violation, fine?,
        there is a penalty
    """,
    "someone": "someone|somebody|anyone|anybody|sb|some1|any1, someone|somebody|anyone else, sum1",
    "always": "always",
    "until": "until|till|til|untill, up until, until such time as",
    "long": "long",
    "forever": """
        for the rest|remainder of the round|game, from then|now|there on|onwards, until the end [of] [the] [round|game],
        until the round|game ends, permanently, for the rest|remainder of the hand, for good, henceforth
    """,
}

_OUTCOMES = {
    "role:next": f"""
        next|nxt|following|subsequent [{_PLAYER}], next in line, whoever is|goes|plays next, whoevers next,
        {_PLAYER} after [you|u|them], successor, next in turn, next up, succeeding [player], next one
    """,
    "role:previous": f"""
        previous|prev|preceding|prior [player|players|person|guy], last player|person|guy?,
        player|person|guy before [you|u|them], {_PLAYER} who|that [just] went|played before|last [you|u|them],
        whoever went|played before|last [you|u|them], predecessor, previous one?
    """,
    "role:others": """
        everyone|everybody else, [all] [the] others, [all] [of] [the] other players|people,
        every|each other player|person, the rest, [the] rest of the table|group|players, [all] [your] opponents,
        every one else, every1 else, all|each remaining|other player|players|participants, each|every opponent,
        all [the] other persons|ones, [the] remaining players, anyone|anybody else?
    """,
    "role:everyone": """
        everyone|everybody|every1|yall, every one, all [the] players, every|each player|person,
        [the] whole|entire table|group, the table?, we|you all, all of us|you, all?, [the] whole room
    """,
    "side:left": "left, left hand|side",
    "side:right": "right, right hand|side",
    # The phrase follows the verb.
    "say": """
        say|says|saying|yell|yells|yelling|shout|shouts|shouting|scream|screams|call|calls|calling|announce|announces,
        announcing|declare|declares|declaring|exclaim|exclaims|cry|cries|state|states|type|types|write|writes|utter,
        utters,
        chant|chants|reply|replies|respond|responds|answer|answers|speak|proclaim|proclaims|holler|cheer|cheers|goes?,
        call|calls|shout|shouts|yell|yells|cry|cries out, reply|replies|respond|responds|answer|answers with,
        accompanied|greeted|announced by|with, with the word|words|phrase,
        tell|tells|wish|wishes|bid [the] next player|person, calls for, tell|tells|go?,
        mutter|mutters|recite|recites|greet|greets, proclaiming|stating|typing|uttering|exclaiming,
        said|shouted|yelled?, greeting|remark?
    """,
    # The phrase comes before the verb.
    "say_last": "said|shouted|yelled|called|spoken|announced|declared|uttered, is what you|u say",
    # The subject may stand between the verb and the phrase, as in German "sagt man".
    "say_inverted": "quoth",
    "announce": """
        name|names|named|naming|announce|announces|announced|declare|declared|identify|identified,
        call|called|read [it] out, announcing, read|reads [it] aloud
    """,
    "name": """
        name|names, full name, what|which card [it] [is], what it is, by name, [the] full name,
        what|how [it] [is] called
    """,
    "how_many": "how many, number of?",
    "tally": "count|counts|counting|counted",
    "one_of": "one|any of [these|the] [following], any one of, either",
    "in_turn": """
        in order|turn|sequence|rotation, next one?, alternately|alternating, cycle|cycles|cycling [through],
        take|taking turns, alternate|alternates, takes turns, in that|this order
    """,
    "very:very": "very|verys",
    "add": "add|adds|adding|added|extra|additional|further|subsequent, bonus|free, xtra",
    "draw": """
        draw|draws|drawing|drawn|take|takes|taking|taken|grab|grabs|pull|pulls|pickup|pickups|eat|eats,
        pick|picks|picking|picked [them|it] [all] up, pick|picks?, cop|cops|scoop|scoops|collect|collects|took
    """,
    "gets": """
        get|gets|getting|receive|receives|receiving|given|dealt|costs|cost|incur|incurs|handed,
        earn|earns|suffer|suffers|risk|risks
    """,
    "stock": "deck|stock|talon, draw|pickup pile|deck, pick up pile",
    "pile": "pile|table|stack?, discard pile, middle",
    "instead": "rather than, instead of",
    "as_many": "as|that|so many, equal to, same number|amount of, [the] number|amount of cards, that number of",
    "plus": "plus",
    "skip": """
        skip|skips|skipped|skipping|block|blocks|blocked|bypass|bypasses|freeze|freezes|bench,
        skip|skips|jump|jumps|jumped|passed over,
        skip|skips a turn|go, hop|hops|leap|leaps over, jump|jumps|jumped?
    """,
    "miss": """
        sit|sits|sitting out [a|one] [turn|round|go], miss|misses|missing|missed [out], doesnt|dont get to play|go,
        does|do not get a|their turn|go, does|do not get to play|go, wait|waits a|one turn|round,
        skip|skips their|your|his|her|ur [own] turn|go, sit|sits [this] one out, doesnt|dont get a|their turn|go
    """,
    "next_turn": "[own] next turn|go|round",
    "lose": """
        lose|loses|losing|lost|forfeit|forfeits|forfeited|cost|costs|deprive|deprives|steal|steals,
        forgo|forgoes|forego
    """,
    "reverse": """
        reverse|reverses|reversed|reversing|reversal|rev|uturn, uno reverse,
        [the] other|opposite way|direction [round|around], turn|turns|turned [it|things|play] around|round,
        go|goes backwards, backwards?, u turn, invert|inverts|inverted, turn|turns [the] game|order around|round
    """,
    "again": """
        again, one more turn|go|time, play|plays|go|goes twice, play|plays|lay|put another|extra card,
        play|plays a second card, replay, play|plays|lay|put an|one extra|more|additional card,
        play|plays|lay|lays|put|puts down another|extra card, go|goes one|once more [time],
        play|plays one|once more [card], keep|keeps [your|their] turn, keep|keeps playing, once more
    """,
    "choose": """
        choose|chooses|choosing|chose|pick|picks|picking|select|selects|decide|decides|wish|wishes|nominate,
        nominates|request|set|sets, wish|wishes|ask for, of your|their choice, name|names|call|calls?
    """,
    "wish:suit": """
        call|calls|name|names|declare|declares|announce|announces|calling|naming a|any [new] suit,
        call|calls|name|names|declare|declares|say|says|announce|announces the new|next suit,
        call|calls|declare|declares the suit, call|calls|name|names the suit?, call|calls out a|any [new] suit,
        announce|announces|say|says|declare|declares|call|calls|name|names which|what suit
    """,
    "wish:rank": "call|calls|name|names|declare|declares a|any rank|value|number",
    "swap": """
        swap|swaps|swapped|swapping|trade|trades|traded|exchange|exchanges|exchanged [places|roles],
        switch|switches|switched [places|roles], interchangeable, swop|swops
    """,
    "give": "give|gives|given|giving|pass|passes|passed|passing|hand|hands|handed, goes to",
    "rotate": "rotate|rotates|rotated|move|moves|shift|shifts",
    "flip": """
        flip|flips|flipped|flipping|reveal|reveals|revealed, turn|turns|turned|flip|flips|flipped over|up,
        turn|turns|turned?
    """,
    "suspend": """
        suspend|suspends|suspended|cancel|cancels|cancelled|canceled|disable|disables|disabled|void|clears|cleared|off,
        turn|turns|switch|switches off, stop applying, dont apply|count
    """,
    "rules": "[all] [the] [other] [secret|added|extra] rules, every other rule",
    "debt": "debt",
    "owes": "owe|owes",
    "stack": """
        stack|stacks|stackable|stacking|stacked|cumulative|accumulates|accumulate, adds|add up?, pass|passes it on
    """,
    "counts": """
        count|counts|counted|act|acts|acting|behave|behaves|work|works|function|functions|treat|treated|considered,
        regarded, become|becomes|worth|doubles|serve|serves, turn|turns|turned|change|changes|transform|transforms into,
        is|are now|really|actually|secretly|always|basically, is|are the same as, equal|equals, stand|stands [in] for,
        is|are the same thing|card as, have|has the same effect|power|meaning as, take|takes on the role of
    """,
    "fits": """
        go|goes|fit|fits|ok|okay|fine|legal|valid|playable|allowed|permitted|work|works|beats|beat|accepted,
        always allowed|ok|fine|playable|legal, whenever?, will do, accept|accepts|acceptable
    """,
    "wild": """
        wild|wilds|wildcard|wildcards, wild card|cards, [at] any time|point?, anytime?,
        always [be] playable|played|allowed|ok|legal|fine, can|may always, always go|goes|fit|fits|work|works,
        whenever you|u want|like, anywhere, trump|trumps
    """,
    "regardless": """
        regardless|irrespective [of], no matter [what|which], doesnt|dont matter, does|do not matter, irrelevant,
        ignore|ignoring|ignores, without matching, doesnt|dont have|need to match, any one, any will do,
        any|whatever|whichever [the] suit|suits|colour|color
    """,
    "even_if": "even if|when|though, even where",
    "still": """
        as well as matching, besides matching, on top of matching, in addition to matching,
        still [has|have|needs|must] [to] match
    """,
    "next_card": "next|following card|play",
    "not": """
        not|no|never|cant|cannot|dont|doesnt|isnt|arent|mustnt|wont|nothing|nobody|shouldnt|didnt|none, can not, no one,
        no longer|more, neither|couldnt|wouldnt|hasnt|havent|wasnt|shant
    """,
    "banned": """
        banned|forbidden|illegal|prohibited|unplayable|disallowed|outlawed|invalid, off limits,
        rejected|refused|outlaw|disallow|ban, nope|out?, unlawful|impermissible|barred|taboo, reject|rejects
    """,
    "only": "only, nothing but|except, solely|exclusively, just?, restricted|limited|confined [to]",
    "out_of_turn": """
        out of [your|their] turn|order, jump|jumps|jumping|cut|cuts|cutting|butt|snap|slap [it] in, interrupt,
        [even] if|when [its|it] [is] not|isnt your|their|ur turn|go, without waiting [for] [your|their] [turn],
        off turn, even out of turn, regardless|irrespective of whose turn it is, throw|throws|thrown in
    """,
    "without": "without",
    "failure": """
        fail|fails|failing|failure|forget|forgets|forgetting|forgot|neglect|neglects [to] [do] [so|it],
        omit|omits|omitting|forgotten|failed [to], leave|leaves out
    """,
    # A penalty that is what something costs, and so is no occasion.
    "fine": "is|are|its|thats [a|an] penalty|foul|offence|offense, there is a penalty",
    "returned": "take|takes|taken|get|gets|goes|comes [it] back, returned",
}

_LINKS = {
    "or": "or|nor",
    "unless": "unless, except if|when, but not if|when, save where|when|if",
    "otherwise": "otherwise|else, or else, if not",
    "mirror": "vice versa, [the] other way round|around?, either order|way?",
    "each_other": "each other, eachother, one another",
    "example": """
        eg, e . g, for example|instance, such as, as in, ie, i . e, like?, example|imagine|suppose|meaning,
        think|say|so?, in other words, that is [to say], lets say
    """,
    # What follows one of these replaces something before it.
    "correction": """
        sorry|oops|wait|correction|typo|edit|nope|nah|rather|scratch|scrap|wrong, no|actually|um|uh|er|erm|hmm|well?,
        i mean|meant, meant, hang|hold on, scratch|scrap|forget|make that, never mind, my bad, make it, change that to
    """,
    "and_so_on": "etc|repeat|repeating, and so on",
}

# Rules about people. The common gestures are listed in `social.py`.
_PEOPLE = {
    # A movement or a part of the body. A short run of words with one of these may be a gesture.
    "motion": """
        clap|claps|knock|knocks|tap|taps|touch|touches|wink|winks|nod|nods|wave|waves|bow|bows|salute|salutes|point,
        points|stand|stands|standing|dance|dances|spin|whistle|smile|laugh|laughs|blink|snap|raise|shake|jump|hug,
        kneel|curtsy|shrug|stamp|stomp|cough|sigh|yawn|twirl|dab|duck|flex|stretch|scratch|rub|pat|wiggle|squat|crouch,
        sneeze|gasp|pout|frown|grin|sniff|shiver|lean|drum|flap|poke|bang|facepalm|moonwalk|fistbump|pushup|pushups,
        eye|eyes|eyebrow|eyebrows|nose|ear|ears|head|forehead|chin|cheek|cheeks|tongue|hair|neck|chest|belly|tummy,
        finger|fingers|thumb|thumbs|fist|fists|arm|arms|elbow|shoulder|shoulders|knee|knees|foot|feet|toes|leg|legs,
        slap|slaps|hit the table, jazz hands, peace sign, push up|ups
    """,
    # Other words for a common gesture, which is named as in the English `social.py`.
    "gesture:knock": "rap|raps on the table",
    "gesture:slap": "smack|smacks|smacking|whack|whacks, hit|hits|hitting the table",
    "gesture:clap": "applause",
    "gesture:curtsy": "curtsey|curtseys",
    "gesture:stand up": "rise|rises, get|gets up, on|to your|their feet",
    "gesture:laugh": "giggle|giggles|chuckle|chuckles",
    "reflexive": "yourself|themselves",
    # Who wins or loses a race.
    "place:first": """
        fastest|quickest [one|player|person], first|1st [one|player|person]?, first|1st [one|player|person] to,
        winner?, before anyone|everyone|anybody|everybody else
    """,
    "place:last": """
        slowest [one|player|person], last [one|player|person]?, last [one|player|person] to, loser|slowpoke, too slow
    """,
    "out": "loses|lose|out?",
    "keeps": "keep|keeps|win|wins|claim|claims|steal|steals?",
    "belongs": "belongs|belong to",
    # A player whom the one on turn picks.
    "picked": """
        player|person|anyone|someone|somebody|opponent|target|victim of your|their|ur|his|her choice|choosing,
        whoever|whomever|anyone|anybody|who|someone|somebody you|u|they like|want|wish|please,
        any|whichever|chosen player|opponent|person, any other player, victim|target, of choice, chosen by you|them,
        up to you|them who
    """,
    "whom": "who|whom|whoever|friend|enemy?, which player, someone|somebody|anyone|anybody who|that?",
    "points": "name|names|point|points|tag|tags|ping|designate|designates|appoint|appoints?",
    "deals": "deal|deals|distribute|distributes, hand|hands|give|gives|deal|deals|dish|dishes out",
    # What may be forbidden to say.
    "talk:anything": """
        talk|talks|talking|speaking|speaks|speech|chat|chats|chatting|chatter|conversation|noise, speak?,
        say|says|saying a [single] word, make|makes a sound
    """,
    "talk:questions": "question|questions, ask|asks|asking [a|any] [question|questions|anything]",
    "talk:names": """
        names|name?, first|real|actual|given|proper name|names,
        anyones|anybodys|someones|somebodys|players|peoples|others [first|real|actual] name|names,
        by [their] [first|real|actual] name|names
    """,
    "talk:swearing": """
        swear|swears|swearing|curse|curses|cursing|cuss|cusses|cussing|profanity|profanities|swearwords|expletives,
        swear|curse|cuss|bad|rude|dirty|naughty word|words, bad|foul|rude language
    """,
    "silence": "silence|silent|quiet|hush|shush|shh|shhh|mute|muted, shut|shuts up, zip it, mouth|mouths shut",
    "avoid": "avoid|avoids|quit, refrain from, stop?",
    "utter": "use|uses|using|used|mention|mentions|mentioning|mentioned|address|addressed?",
    # A verb for naming a member of a category, what may stand before the category, what is performed and not
    # named, and words for a repeat.
    "cite": "list|lists|cite|cites|mention|mentions, give|gives?, think|thinks of|up, come|comes up with",
    "some": "some|fresh|unused|diff, new|different?, kind|type|sort of, name of a|an|any|another",
    "recital": "poem|limerick|haiku|verse|story|riddle|toast|excuse|apology|insult|pun|prayer|confession",
    "repeated": """
        repeat|repeats|repeating|repeated|repetition|duplicates|doubles|twice|same|said|named|used|already|yet|before?,
        reuse|reusing|mentioned
    """,
}

# What only a person can judge. These words keep an instruction from being taken for a phrase, or for a typo.
_BEYOND = {
    "bodily": """
        sing|sings|singing|hum|whisper|whispers|drink|drinks|sip|shot|stare|look|voice|accent|chair|french|german|spanish,
        language|backwards|slowly|mime|emoji|gif|gesture|peek|breath|impression, face down, left|right|other|one hand?,
        another|other|a|any players hand|cards, swap|swaps|trade|trades|exchange|exchanges a|one|two|2 card|cards,
        at the same time, all at once, talk|talks|talking|speak|speaking|question|questions|ask|asking about
    """,
    "describes": """
        something|nothing|anything|somebodys|someones|favourite|favorite|rhyme|rhymes|rhyming|compliment|joke|fact,
        capital, your|their [own] name|age, how many, whatever, what you|they|the|it, random,
        sentence|quote|lyric|lyrics, name of a|an|any|another|your|someone|somebody,
        name of the next|previous|other|last player|person, players|persons name, name of the game
    """,
    # What a number may count, so that it is neither a card nor a count of cards.
    "unit": "seconds|secs|sec|minute|minutes|mins|letter|letters|syllable|syllables|sips|years, words|second?",
    "possessive": "your|their|ur|his|her",
    "manner": "in|with|while|like|without|using|backwards|to, as",
}

EVERYDAY = Everyday(
    concepts={**_SMALL_WORDS, **_CARDS, **_CONDITIONS, **_OUTCOMES, **_LINKS, **_PEOPLE, **_BEYOND},
    endings="s",
    inflections="e s es d ed ing ly",
    rank_endings="s",
    ordinal_endings="st nd rd th",
    card_letters="HDCS",
)
