"""Gestures and forbidden talk in English."""

from engine.locales.social import Social

SOCIAL = Social(
    gestures="""
        knock, knocks, knock on the table, knocks on the table, knocking
        slap, slaps, slap the table, slaps the table, slap the pile, slapping
        clap, claps, applaud, applauds, clapping
        bow, bows, take a bow, bowing
        curtsy, curtsies
        kneel, kneels, kneel down, kneeling
        salute, salutes, saluting
        wave, waves, waving
        wink, winks, winking
        nod, nods, nodding
        shrug, shrugs, shrugging
        snap your fingers, snaps their fingers, snap, snaps, click your fingers
        stand up, stands up, stand, stands
        spin round, spins round, spin, spins, spin around, twirl
        jump, jumps, hop, hops
        dance, dances, dancing
        stamp, stamps, stomp, stomps
        touch your nose, touches their nose, touch nose, touches nose, nose
        raise your hand, raises a hand, raise hand, hand up, hands up
        give a thumbs up, gives a thumbs up, thumbs up
        high five, high-fives, give a high five
        blow a kiss, blows a kiss
        tip your hat, tips their hat, tip hat
        point, points, pointing
        whistle, whistles
        cough, coughs
        sigh, sighs
        yawn, yawns
        laugh, laughs
        smile, smiles
    """,
    question=(
        r"(?:why|whose|whos|whats|wheres|hows|which one)\b"
        r"|(?:who|what|where|when|how) (?:is|are|was|were|do|does|did|can|should|come|many|much)\b"
        r"|(?:is|was|isnt|does|did) (?:it|that|this|there|he|she)\b"
        r"|(?:am|do|did|can|may|should|must) (?:i|we)\b"
        r"|(?:are|do|did|can|could|will|have) (?:you|u)\b"
    ),
    swearing="""
        fuck* motherfuck* shit shits shitty shitting bullshit damn* dammit goddamn* bitch* bastard*
        asshole* arse arsehole* crap cunt*
        dickhead* piss* bollocks bugger wanker* twat wtf ffs stfu
    """,
    articles="a an the",
)
