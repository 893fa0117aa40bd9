"""The English words in which people type Mao rules. `engine.locales.everyday` explains the notation."""

from engine.locales.everyday import Everyday

_PLAYER = "player|players|person|people|guy|one|dude"

# A reading may leave these out without saying so.
_SMALL_WORDS = {
    "filler": """
        ok|okay|so|well|um|uh|like|basically|actually|really|literally|simply|just|also|too|now|either|both|each|still,
        my|our|new|secret|house|special|additional [new|secret|house] rule, rule, rule number, my idea, lets say,
        i think,
        that|this|these|those|there|here|which|thats|theres|its|their|his|her|hers|ur|your|yours|them|they|he|she|him,
        do|does|did|done|will|would|going to|gonna|shall, going to, be|been|being|get|gets|got|getting, by, in|into,
        from, down, up?, out?, over?, off, back?, one?, ones, more?, all?, any, some, very?, own?, same?,
        exactly|exact|precisely,
        means|mean|meaning|makes|make|making|causes|cause|forces|force|forced|results|result|resulting|triggers,
        trigger, lets|let|allows|allow|gives|earns|earn|grants|leads, free,
        immediately|instantly|automatically|directly|straight, right|straight away|after?,
        themselves|themself|yourself|himself|herself|itself, as well, in addition, instead?,
        including|included|incl|includes, printed, in fact, in effect, effectively, for real, so far, total?, in total,
        overall, normal|normally|usual|usually|regular, as usual|normal, kind|type|sort, happens|happen, game,
        of any suit?, no matter what?, new?, again?, order?, time, times?, current|currently, active, u know, you know,
        how about, what if, i want, please?, first?, other?, such, respective|corresponding, proper|correct|correctly,
        involved, said?, successfully, ends up, happen|happens to, decide|decides to, want|wants|wish|wishes to,
        whole|entire, rule [#] 1|2|3|4|5|6|7|8|9|10|11|12 :|.|), enough, sufficient, what?, pretend|imagine,
        remember|remembers to, make sure [to], be sure to, sends|send, around?, in the rotation|circle, high|low?,
        stay|stays|stick in|with|to, comes|come with, accompanied|paired|goes with?, always?, is always, winner?,
        in uno, clockwise to counterclockwise|anticlockwise, to be followed|played next?, to follow, unbroken, later,
        completing|complete|completes, staying, anymore, any more, whether, think of, resets|reset,
        start|starts|begins|activates, mode, next time, going?, effect, nice and, than it says,
        clockwise to counterclockwise|anticlockwise [or] vice versa, in line, further?, is to be followed|played
    """,
    # May stand at the edge of a phrase without being part of it.
    "aside": """
        lol|lmao|haha|hahaha|pls|plz|obviously|obv|btw|ofc|loudly|aloud|clearly|immediately, out loud, of course,
        right away, as well, every|each time?, in [the] chat
    """,
    "a": "a|an",
    "the": "the|da",
    "every": "every|each|any|all, for every|each, per",
    "another": "another, any other, other?, a second",
    "than": "than|as|from|to|with, then?, compared to|with",
    "it": "it|em, that|this card, the played card, the card played",
    "and": "and|n|plus|but|also, as well as, and also",
    "as": "as|like|into, to be, as if|though",
    "at": "for|with|at|upon|using, in case of, in response to",
    "from": "from",
    "before": "before, prior to",
    "card": "card|cards",
    "have": "have|has|hold|holds|holding|having|got, youve|theyve",
    "is": "is|are|be|was|were|am|its|theyre|equals|equal, r",
    "may": "can|may|could|allowed|permitted|able, get|gets to, free to, lets|let|allows you|u|them?, option to",
    "must": """
        must|should|gotta|shall|required|obliged|supposed|mandatory|compulsory, have|has|need|needs|got|had to, hafta,
        need|needs|requires|require|demands, followed by?
    """,
    "of": "of|in|o",
    "play": """
        play|plays|played|playing|lay|lays|laid|layed|laying|put|puts|putting|place|places|placed|placing,
        drop|drops|dropped|dropping|throw|throws|thrown|threw|throwing|discard|discards|discarded|discarding,
        use|uses|used|lands|land|landed|comes|come|appears|hits|hit|slap|slaps|chuck|chucks, shows|show|comes|turns up,
        put|puts|putting|lay|lays|laid|laying|place|placed|throw|throws|comes|goes|set|sets down,
        hits|hit|touches the pile, hits the table, get|gets rid of
    """,
    "player": "player|players|person|people|guy|dude|neighbour|neighbor|opponent, the one?, its player, ppl|folks",
    "round": "round|game, of|in the|a|this|each round|game, this round, hand?",
    "then": "then?",
    "to": "to|through|thru|into, up to, till?",
    "turn": "turn|turns|move|moves|go?",
    "when": """
        when|whenever|if|while|whilst|once|upon|where|everytime|anytime|wen|whoever|who, every|each|any time,
        as soon|long as, in case, provided, anyone|anybody|someone|somebody who|that, everyone|everybody who|that,
        but only if|when, whether
    """,
    "words": "[the] word|words|phrase, the following, the magic word|words",
    "you": """
        you|u|ya|youre|youve|youll|i|we|whoever|yourself|themselves|themself, your?, its player, the player,
        anyone|anybody|someone|somebody who|that, [the] player|person|one who|that, [the] current|same player,
        everyone|everybody who|that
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
    "trait:prime": "prime|primes [number|numbers|numbered]",
    "trait:face": "face|faces|picture|pictures|court|royal|royals|royalty|facecard|facecards|pic|pics",
    "trait:number": "number|numbered|numeric|pip card|cards, numbers?, number?",
    "trait:joker": "joker|jokers",
    "anything": """
        anything|everything|whatever|whichever, any card at all, anything|whatever [card] you|u|they like|want|wish,
        any card you|u|they like|want|wish, anything else, any|every|all [other] card|cards
    """,
    "non": "non",
    "except": """
        except|excluding|besides|but, other than, apart|aside from, but not, except for, that|which isnt|arent,
        that|which is|are not, thats not
    """,
    "multiple": "multiple|multiples of, divisible by, times table",
    "between": "between",
    "or_more": "or|and higher|more|above|over|up|bigger|greater|upwards, up|upwards|onwards|plus",
    "or_less": "or|and lower|less|below|under|fewer|smaller|down, downwards",
}

_CONDITIONS = {
    # The card played, or the card beneath it.
    "on": "on",
    # The card beneath it.
    "onto": "onto|ontop|atop|over|upon, on top of, on to, ontop of",
    "after": "after|following, right|straight|directly|immediately after, starting with|from, first card after",
    "follows": "follow|follows|following|answers",
    "followed_by": "followed|answered|covered|beaten|topped|countered [up] by|with",
    "once": "once, as soon as?, from?, ever since",
    "blocks": "blocks|block|bans|ban|forbids|stops|prevents",
    "both_cards": "both cards",
    "each_card": "every|each card",
    "covers": "cover|covers|covering|tops, answer|answers|answering|beat|beats|beating?",
    # "A king, then a queen."
    "next_up": "then",
    "top": """
        top|previous|prev|last|preceding|prior|upper|topmost [played] card, previous|last|top one, on top, top,
        card|one on top, previously played card, top [card] of the pile|stack, on top of the pile|stack,
        top [card] of the discard [pile], showing, face up card, previous?,
        card|one [that] you|u|youre|ur|its|it [are|is] play|playing|played|lands|put [it] on,
        card|one [that] you|u|youre|ur|it [are] cover|covering|covers|covered, card|one on the pile|table,
        card|one [that] is|thats under|beneath|below|underneath it,
        card [played] before|under|beneath|below|underneath [it|yours|that],
        the one [played] before|under|beneath|below|underneath [it|yours|that], under|beneath|below|underneath it|yours,
        pile shows|is, showing on the pile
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
    "feature:card": "rank|value|number and|& suit, suit and|& rank|value|number",
    "feature:parity": "parity",
    "same": """
        same|match|matches|matching|matched|equal|equals|share|shares|keep|keeps|stays|repeat|repeats,
        stays|stay|keep the same
    """,
    "identical": """
        identical|twin|twins|duplicate|duplicates|copy, exact|exactly|very [the] same card|cards,
        exact match|copy|duplicate
    """,
    "pair": "pair|pairs|doubles, of a kind",
    "different": "different|differs|differ|opposite|alternate|alternates|alternating, another|other|new?",
    "change": """
        change|changes|changed|changing|switch|switches|switched|switching|turns|flips|alters|going?,
        make|makes|making it
    """,
    "changed:suit": "suitchange",
    "way:higher": "higher|bigger|greater|larger|above|more, over|up?, go|goes|going up [in] [value], high?",
    "way:lower": "lower|smaller|less|fewer|below|under, down?, go|goes|going down in value, low?",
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
        sum|sums|total|totals|totalling|together|combined, add|adds|adding|added up|together, add|adds to, make|makes?
    """,
    "in_row": """
        in a row, in succession|sequence, consecutive|consecutively|successive|straight|running, back to back,
        streak|run, one after another, one after the other
    """,
    "shape:rising": "ascending|rising|increasing, go|goes|going up",
    "shape:falling": "descending|falling|decreasing, going down",
    "shape:rising-by-one": "consecutive|sequential|sequence|straight|run, count|counts|counting up, in order?",
    "shape:falling-by-one": "count|counts|counting down, countdown",
    "times": "times",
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
        empty|empties your|their hand
    """,
    "finish:1": """
        second|2nd|next [to] last card, penultimate card, last card but one,
        youre|ur|are|is|down on|to your|ur|their [very] last|final card
    """,
    "clockwise:clockwise": "clockwise",
    "clockwise:anticlockwise": "anticlockwise|counterclockwise|ccw, anti|counter clockwise",
    "direction": """
        direction|directions|rotation|order, direction|order|flow of [the] play|game|turns,
        turn|play|playing order|direction, play is going|moving|running, play|game goes|runs|moves?
    """,
    "chosen": "chosen|wished|called|named|declared|picked",
    "just": "just, right|straight after",
    "drew": "drew, has|have [just] drawn, just|also drew, had to draw, picked up?",
    "stuck": "cant|cannot play|go|move [a] [card] and, unable to play, pass|passes|passing?",
    "penalty": "penalty|penalties|penalised|penalized|punished|fined|punishment [card|cards]",
    "someone": "someone|somebody|anyone|anybody|sb|some1, someone|somebody|anyone else",
    "always": "always",
    "until": "until|till|til|untill, up until",
    "long": "long",
    "forever": """
        for the rest|remainder of the round|game, from then|now|there on|onwards, until the end [of] [the] [round|game],
        until the round|game ends, permanently
    """,
}

_OUTCOMES = {
    "role:next": f"""
        next|nxt|following|subsequent [{_PLAYER}], next in line, whoever is|goes|plays next, whoevers next,
        {_PLAYER} after [you|u|them]
    """,
    "role:previous": f"""
        previous|prev|preceding|prior [player|players|person|guy], last player|person|guy?,
        player|person|guy before [you|u|them], {_PLAYER} who|that [just] went|played before|last [you|u|them],
        whoever went|played before|last [you|u|them]
    """,
    "role:others": """
        everyone|everybody else, [all] [the] others, [all] [of] [the] other players|people,
        every|each other player|person, the rest, [the] rest of the table|group|players, [all] [your] opponents,
        every one else
    """,
    "role:everyone": """
        everyone|everybody|every1|yall, every one, all [the] players, every|each player|person,
        [the] whole|entire table|group, the table?, we|you all, all of us|you, all?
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
        tell|tells|wish|wishes|bid [the] next player|person, thank|thanks [the] dealer|referee by saying, calls for,
        owe|owes [the] table
    """,
    # The phrase comes before the verb.
    "say_last": "said|shouted|yelled|called|spoken|announced|declared|uttered, is what you|u say",
    # The subject may stand between the verb and the phrase, as in German "sagt man".
    "say_inverted": "quoth",
    "announce": """
        name|names|named|naming|announce|announces|announced|declare|declared|identify|identified,
        call|called|read [it] out
    """,
    "name": "name|names, full name, what|which card [it] [is], what it is, by name",
    "how_many": "how many, number of?",
    "tally": "count|counts|counting|counted",
    "one_of": "one|any of [these|the] [following], any one of, either",
    "in_turn": """
        in order|turn|sequence|rotation, [the] next one?, alternately|alternating, cycle|cycles|cycling [through],
        take|taking turns
    """,
    "very:very": "very|verys",
    "add": "add|adds|adding|added|extra|additional|further|subsequent",
    "draw": """
        draw|draws|drawing|drawn|take|takes|taking|taken|grab|grabs|pull|pulls|pickup|pickups|eat|eats,
        pick|picks|picking|picked [them|it] [all] up, pick|picks?
    """,
    "gets": "get|gets|getting|receive|receives|receiving|given|dealt|costs|cost|incur|incurs|handed",
    "stock": "deck|stock|talon, draw|pickup pile|deck, pick up pile",
    "pile": "pile|table|stack?, discard pile, middle",
    "instead": "rather than, instead of",
    "as_many": "as|that|so many, equal to, same number|amount of, [the] number|amount of cards, that number of",
    "plus": "plus",
    "skip": """
        skip|skips|skipped|skipping|block|blocks|blocked|bypass|bypasses, skip|skips|jump|jumps|jumped|passed over,
        skip|skips a turn|go
    """,
    "miss": """
        miss|misses|missing|lose|loses|losing|forfeit|forfeits [a|one|their|your|his|her|ur|the] [next] turn|go|round,
        skip|skips their|your|his|her|ur [own] [next] turn|go, sit|sits|sitting out [a|one] [turn|round|go],
        miss|misses [out], doesnt|dont get a|their turn|go, doesnt|dont get to play|go, does|do not get a|their turn|go,
        does|do not get to play|go
    """,
    "reverse": """
        reverse|reverses|reversed|reversing|reversal|rev|uturn, uno reverse,
        [the] other|opposite way|direction [round|around], turn|turns|turned [it|things|play] around|round,
        go|goes backwards, backwards?, u turn
    """,
    "again": """
        again, another|extra|bonus|second|additional|free turn|go|move, one more turn|go|time, play|plays|go|goes twice,
        play|plays|lay|put another|extra card, play|plays a second card, replay, take|takes another|extra turn|go,
        take|takes an extra turn|go, play|plays|lay|put an|one extra|more|additional card,
        play|plays|lay|lays|put|puts down another|extra card, go|goes one|once more [time],
        play|plays one|once more [card], keep|keeps [your|their] turn, keep|keeps playing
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
        switch|switches|switched [places|roles], interchangeable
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
    "rules": "[all] [the] [other] [secret|added|extra] rules",
    "debt": "debt",
    "owes": "owe|owes",
    "stack": """
        stack|stacks|stackable|stacking|stacked|cumulative|accumulates|accumulate, adds|add up?, pass|passes it on
    """,
    "counts": """
        count|counts|counted|act|acts|acting|behave|behaves|work|works|function|functions|treat|treated|considered,
        regarded, become|becomes|worth|doubles|serve|serves, turn|turns|turned|change|changes|transform|transforms into,
        is|are now|really|actually|secretly|always|basically, is|are the same as, equal|equals, stand|stands [in] for,
        is|are the same thing|card as, have|has the same effect|power|meaning as
    """,
    "fits": """
        go|goes|fit|fits|ok|okay|fine|legal|valid|playable|allowed|permitted|work|works|beats|beat|accepted,
        always allowed|ok|fine|playable|legal, whenever?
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
    "even_if": "even if|when|though",
    "still": """
        as well as matching, besides matching, on top of matching, in addition to matching,
        still [has|have|needs|must] [to] match
    """,
    "next_card": "next|following card|play",
    "not": """
        not|no|never|cant|cannot|dont|doesnt|isnt|arent|mustnt|wont|nothing|nobody|shouldnt|didnt|none, can not, no one,
        no longer|more
    """,
    "banned": "banned|forbidden|illegal|prohibited|unplayable|disallowed|outlawed|invalid, off limits",
    "only": "only, nothing but|except",
    "out_of_turn": """
        out of [your|their] turn|order, jump|jumps|jumping|cut|cuts|cutting|butt|snap|slap [it] in, interrupt,
        [even] if|when [its|it] [is] not|isnt your|their|ur turn|go, without waiting [for] [your|their] [turn],
        off turn, even out of turn
    """,
    "without": "without",
    "failure": "fail|fails|failing|failure|forget|forgets|forgetting|forgot|neglect|neglects [to] [do] [so|it]",
}

_LINKS = {
    "or": "or|nor",
    "unless": "unless, except if|when, but not if|when",
    "otherwise": "otherwise|else, or else, if not",
    "mirror": "vice versa, [the] other way round|around?, either order|way?",
    "each_other": "each other, eachother, one another",
    "example": "eg, e . g, for example|instance, such as, as in, ie, i . e, like?",
}

# What only a person can judge. These words keep an instruction from being taken for a phrase, or for a typo.
_BEYOND = {
    "bodily": """
        clap|claps|knock|knocks|tap|taps|touch|touches|wink|winks|nod|nods|wave|waves|bow|bows|salute|salutes|point,
        points,
        stand|stands|dance|dances|spin|sing|sings|singing|hum|whistle|whisper|whispers|drink|drinks|sip|shot|smile,
        laugh,
        laughs|blink|snap|raise|shake|stare|look|swear|swears|curse|talk|talks|talking|voice|accent|eyes|nose|head,
        finger, fingers|thumb|feet|leg|chair|french|german|spanish|language|backwards|slowly|silent|silence|quiet|mime,
        emoji|gif, face down, high five, push ups, left|right|other|one hand?, standing|jump|hug,
        if you|u|someone|anyone say|says, whispers, slap|slaps|hit the table, slap the pile, say|name any number|word,
        another|other|a|any players hand|cards, first|last|slowest|fastest person|player|one to,
        swap|swaps|trade|trades|exchange|exchanges a|one|two|2 card|cards, at once, at the same time,
        back in|into the deck|pile, loses the game, whoever|who says|say
    """,
    "describes": """
        something|nothing|anything|somebodys|someones|favourite|favorite|rhyme|rhymes|rhyming|compliment|joke|fact,
        capital, your|their [own] name|age, how many, whatever, what you|they|the|it, random,
        sentence|quote|lyric|lyrics, name of a|an|any|another|your|someone|somebody,
        name of the next|previous|other|last player|person, any, players|persons name, thing|things
    """,
    "possessive": "your|their|ur|his|her",
    # Stock phrases that would otherwise look like a description.
    "saying": "your majesty|highness|honour|honor|grace|lordship|excellency|welcome",
    "manner": "in|with|while|like|without|using|backwards|to, as",
}

EVERYDAY = Everyday(
    concepts={**_SMALL_WORDS, **_CARDS, **_CONDITIONS, **_OUTCOMES, **_LINKS, **_BEYOND},
    endings="s",
    rank_endings="s",
    ordinal_endings="st nd rd th",
    card_letters="HDCS",
)
