"""Gestures and forbidden talk in Swedish."""

from engine.locales.social import Social

SOCIAL = Social(
    gestures="""
        knacka, knackar, knacka i bordet, knackar i bordet
        slå i bordet, slår i bordet, slå, slår, slå på högen
        klappa, klappar, klappa händerna, applådera
        buga, bugar
        niga, niger
        knäböja, knäböjer
        göra honnör, gör honnör, honnör
        vinka, vinkar
        blinka, blinkar
        nicka, nickar
        rycka på axlarna, rycker på axlarna
        knäppa med fingrarna, knäpper med fingrarna, knäppa
        resa sig, reser sig, ställa sig upp
        snurra, snurrar, snurra runt
        skutta, skuttar, hoppa
        dansa, dansar
        stampa, stampar
        ta sig på näsan, tar sig på näsan, näsan
        räcka upp handen, räcker upp handen
        göra tummen upp, gör tummen upp, tummen upp
        göra high five, gör high five
        ge en slängkyss, ger en slängkyss, slängkyss
        lyfta på hatten, lyfter på hatten
        peka, pekar
        vissla, visslar
        hosta, hostar
        sucka, suckar
        gäspa, gäspar
        skratta, skrattar
        le, ler
    """,
    question=(
        r"(?:varfor|vems|vem)\b"
        r"|(?:vad|hur|nar|vart) (?:ar|ska|gor|hande|manga|mycket|betyder)\b"
        r"|(?:ar|far|ska|maste|kan|har) (?:det|jag|du|vi|man)\b"
    ),
    swearing="""
        fan javl* javel helvete* skit skitsnack fitta kuk satan
    """,
    articles="en ett",
)
