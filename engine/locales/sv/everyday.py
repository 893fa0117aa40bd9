"""The Swedish words in which people type Mao rules. The English list explains the concepts."""

from engine.locales.everyday import Everyday

_PLAYER = "spelare|spelaren|spelares|person|personen|man"
_YOUR = "sin|sitt|sina|din|ditt|dina|ens"

_SMALL_WORDS = {
    "filler": f"""
        ok|okej|så|alltså|asså|liksom|typ|ju|väl|också|även|nu|då|här|där|att|som|sig|dig|mig|oss|själv|själva|eh|öh|hmm|ja|kanske|nog,
        min|ny|vår|nya [nya] regel|regeln, regel|regeln|husregel, {_YOUR}, denna|detta|dessa|dess|han|hon|hen|vars,
        blir|bli|blev, gör|göra|betyder|innebär|ger|leder|tvingar|medför|gäller, ner|ned|ut|av|från|i|till|åt|vidare,
        upp|på|över|får|få|alla?,
        precis|exakt|direkt|genast|omedelbart|automatiskt|varsitt|varsin|var|vardera|totalt|sammanlagt|båda|både|antingen,
        egentligen|faktiskt|sedan|sen|därefter|dessutom|numera|dock|allra|helt|hela|vanlig|vanligt|vanliga|istället,
        i stället, en gång
    """,
    "padding": """
        högt|tydligt|lol|haha|såklart|alltid|direkt|genast|då|också|först|snabbt|tillsammans, varje gång?, i kör
    """,
    "a": "en|ett",
    "the": "den|det|de|dom",
    "every": "varje|alla|vartenda|varenda|per",
    "another": "annan|annat|andra?, ytterligare [en|ett], ännu en|ett, till?",
    "than": "än|som|från|med",
    "it": "det|den|dem",
    "anaphor": "en|ett?",
    "them": "dig|mig|honom|henne|en?",
    "and": "och|o|men|samt|plus, utan?",
    "as": "som|till|för",
    "at": "vid|för|med|mot?",
    "from": "från",
    "before": "före|innan",
    "card": "kort|kortet|korten|kortets",
    "have": "har|ha|håller",
    "is": "är|e|vara|var",
    "may": "får|kan|få",
    "must": "måste|ska|skall|bör|behöver|kräver|tvungen, åligger|skyldig|måsta|kräva|krävs",
    "of": "i|av",
    "play": """
        spela|spelar|spelas|spelat|spelats|spelad|spelade|lägg|lägga|lägger|läggs|läggas|lagt|lagts|lagd|lagda|la,
        lade|lades|kommer|komma|slänger|kastar|hamnar|kör|köra, placera|placerar|placeras|läggande|slänga|droppar|åker
    """,
    "player": "spelare|spelaren|spelarna|person|personen|personer|granne|grannen|motståndare",
    "round": "runda|rundan|rundans|omgång|omgången|omgångens",
    "then": "så|då?",
    "so": "så|därför|alltså|således|hursomhelst",
    "because": "eftersom|för|nämligen, för att",
    "that": "att",
    "to": "till|tom, till och med",
    "turn": "tur|turen|drag|turer",
    "when": """
        när|om|ifall|medan, varje gång, så fort|länge, den|de|alla som, vem som än, men bara om|när, vem?, för det fall
    """,
    "words": "ordet|orden|frasen",
    "quotation_mark": "citat|citattecken|slutcitat, slut citat",
    "you": "man|du|jag|vi|själv|spelaren, den som, ni",
}

_CARDS = {
    "rank:1": "äss|ässet|ässen|E",
    "rank:2": "tvåorna",
    "rank:3": "treorna",
    "rank:4": "fyrorna",
    "rank:5": "femmorna",
    "rank:6": "sexorna",
    "rank:7": "sjuorna",
    "rank:8": "åttorna",
    "rank:9": "niorna",
    "rank:10": "tiorna",
    "rank:11": "kn|J|knektarna|knäckt",
    "rank:12": "D|Q|damerna|drottning|drottningen|drottningar",
    "rank:13": "K|kungarna",
    "suit:H": "hjärtan|hjärta|hjärtern",
    "suit:D": "rutern",
    "suit:C": "klövern",
    "suit:S": "spadern",
    "colour:red": "röd|rött|röda",
    "colour:black": "svart|svarta",
    "trait:odd": "udda|ojämn|ojämnt|ojämna [tal|siffra|siffror|nummer]",
    "trait:even": "jämn|jämnt|jämna [tal|siffra|siffror|nummer]",
    "trait:prime": "primtal|primtalet",
    "trait:face": "klädd|klätt|klädda|bildkort|bildkortet|klädkort|målare|figurkort",
    "trait:number": "sifferkort|sifferkortet|nummerkort|hackor, siffra|siffror?",
    "trait:joker": "joker|jokern|jokrar|jokrarna",
    "high": "hög|högt|höga|stort|stora",
    "low": "låg|lågt|låga|litet|små",
    "anything": """
        allt|allting, vad som helst, vilket|vilka kort som helst, vilket|vilka kort du|man vill, vad du|man vill,
        valfritt kort, alla [andra] kort
    """,
    "non": "icke",
    "except": "utom|förutom, men inte, som inte är",
    "multiple": "delbar|delbart|delbara med, multipel|multiplar av",
    "between": "mellan",
    "or_more": "eller|och högre|mer|fler|över|uppåt|större, uppåt",
    "or_less": "eller|och lägre|mindre|färre|under|nedåt|neråt, nedåt|neråt",
}

_CONDITIONS = {
    "on": "på",
    "onto": "ovanpå, ovan på",
    "after": "efter [att], direkt efter, från och med",
    "follows": "följer|följa",
    "followed_by": "följas|följs|följd|följt|besvaras av|med",
    "once": "från och med, så fort?",
    "blocks": "blockerar|stoppar|förbjuder",
    "both_cards": "båda kort|korten",
    "each_card": "varje kort",
    "covers": "täcker|täcka",
    "next_up": "sen|sedan",
    "top": """
        översta|förra|föregående|senaste|tidigare [spelade|lagda] kort|kortet|kortets, översta,
        kortet|det innan|under|före, ligger|ligga [överst|uppe], överst, förra|föregående?, toppkortet,
        det förra|föregående|översta|senaste
    """,
    "beneath": "näst översta kortet, kortet under det översta",
    "first_card": "första kort|kortet, startkort|startkortet",
    "last": "senaste|senast|sista|förra|sist",
    "back": "bakåt|tillbaka",
    "own": "egen|eget|egna",
    "feature:suit": "svit|sviten|symbol",
    "feature:rank": "valör|valören|värde|värdet|siffra|siffran|nummer|numret|tal|rang",
    "feature:colour": "kulör|kulören",
    "suit_or_colour": "färg|färgen|färger|färgerna",
    "feature:parity": "paritet",
    "same": "samma|lika|matchar|matcha, följa|följ|följer?",
    "identical": "identisk|identiskt|identiska|likadant|likadan|likadana|tvilling, exakt|precis samma kort",
    "pair": "par",
    "different": "annan|annat|olika",
    "change": "byt|byter|byta|byts|bytt|bytas|byte|ändra|ändrar|ändras|växlar|växla",
    "suit_or_colour_change": "färgbyte|färgbyten|färgbytet",
    "way:higher": "högre|större|över|mer|fler, upp?",
    "way:lower": "lägre|mindre|under|färre, ner?",
    "step:higher": "närmast högre",
    "step:lower": "närmast lägre",
    "steps": "steg|snäpp|platser|plats|valörer",
    "by": "med",
    "away": "ifrån|bort, högre eller lägre, upp eller ner, över eller under",
    "within": "inom",
    "adjacent": "intill|bredvid|angränsande|närliggande",
    "difference": "skillnad|skillnaden|skiljer|differens|hopp",
    "wraps": "runt hörnet",
    "exactly": "exakt|precis",
    "least": "minst, från?",
    "most": "högst|max|maximalt, upp till, inte|aldrig mer|fler än",
    "sum": "summa|summan|tillsammans|ihop",
    "in_row": "i rad|följd|sträck, efter varandra, på raken",
    "shape:rising": "stigande|ökande",
    "shape:falling": "fallande|sjunkande",
    "shape:rising-by-one": "stege, i ordning|nummerordning?",
    "times": "gånger|ggr, gång",
    "repeats:2": "dubbelt",
    "nth:1": "första",
    "nth:2": "andra, varannan|vartannat",
    "nth:3": "tredje",
    "nth:4": "fjärde",
    "nth:5": "femte",
    "nth:6": "sjätte",
    "nth:7": "sjunde",
    "nth:10": "tionde",
    "number:1": "enda, ett|en?",
    "hand": "hand|handen|händer|händerna, på|i hand|handen",
    "hand_size": "antalet|antal kort på|i hand|handen",
    "left": "kvar",
    "had": "hade",
    "down_to": "nere på",
    "finish:0": f"gå|går|gick ut, vinna|vinner|avsluta|avslutar|sluta, {_YOUR}|som sista kort|kortet, sista kortet?",
    "finish:1": "näst sista kort|kortet",
    "clockwise:clockwise": "medsols|medurs",
    "clockwise:anticlockwise": "motsols|moturs",
    "direction": """
        riktning|riktningen|spelriktning|spelriktningen|håll|turordning|turordningen|ordningen|varvet|spelordningen,
        spelet går
    """,
    "chosen": "vald|valda|önskad|önskade",
    "just": "just|nyss|precis",
    "drew": "drog, har dragit, tog upp",
    "stuck": "inte kan [lägga|spela], passar|passa?",
    "penalty": """
        straff|straffkort|straffkortet|straffad|straffas|bestraffas,
        bestraffad|straffat|bestraffning|straffbart|regelbrott
    """,
    "someone": "någon|nån|ngn",
    "always": "alltid",
    "until": "tills|förrän [att], fram till|tills, till dess [att], till?",
    "long": "framåt",
    "forever": "resten av rundan|omgången|spelet, från och med nu|då, rundan|omgången ut, hädanefter",
}

_OUTCOMES = {
    "role:next": f"nästa|näste|följande|nästkommande [{_PLAYER}], spelaren|personen|den efter [dig]",
    "role:previous": f"""
        förra|föregående|förre [{_PLAYER}], spelaren|personen|den innan|före [dig], den som la|lade|spelade innan|före
    """,
    "role:others": """
        alla|de|dom andra|övriga [spelare|spelarna], övriga|resten, resten av bordet,
        samtliga|alla motspelare|medspelare|övriga|andra
    """,
    "role:everyone": "alla [spelare], var och en, varje spelare, hela bordet, allihop|allihopa|samtliga",
    "side:left": "vänster|vänstra",
    "side:right": "höger|högra",
    "say": """
        säg|säga|säj|ropa|skrik|skrika|skriv|skriva|svara|utropa|utbrista, med orden|ordet, yttra|uttala, åtföljs av,
        hälsa|hälsar [med]
    """,
    "say_last": "sägas|sägs|ropas|skrikas, hälsas",
    "say_inverted": "säger|säjer|ropar|skriker|skriver|svarar|utropar|utbrister|sägs, yttrar",
    "announce": "nämn|nämna|nämner|nämnas|namnge|namnges|annonsera|annonseras|benämna, talar|tala om",
    "name": "namn|namnet, vad kortet|det heter, vilket kort [det] [är]",
    "how_many": "hur många, antal|antalet",
    "tally": "räkna|räknar",
    "one_of": "en|ett|något|någon av, antingen",
    "in_turn": """
        i tur och ordning, i ordning, växelvis, turas om, varannan|vartannat [gång], omväxlande|alternerar|växlar|växla,
        i ordningen
    """,
    "very:mycket": "mycket",
    "add": "extra|ytterligare",
    "draw": "dra|drar|dras|dragit|drag|ta|tar|tas|tagit|plocka|plockar|plockas [upp]",
    "gets": "får|få|fått|fick|kostar, erhåller|erhålla|ger?, åker på",
    "stock": "lek|leken|kortleken|talong|talongen|draghögen|plockhögen, högen?",
    "pile": "hög|högen|slänghögen|kasthögen|bordet",
    "instead": "istället för, i stället för",
    "as_many": "lika|så många",
    "plus": "plus",
    "skip": "hoppa|hoppar|hoppas|hoppad [över], skippa|skippar|skippas|överhoppad|blockerar|blockera",
    "miss": f"""
        stå|står över [en|ett|{_YOUR}] [tur|runda|varv|omgång], missa|missar [en|{_YOUR}] [tur|runda], stå|står?,
        vänta|väntar ett|en varv|runda|tur
    """,
    "next_turn": "nästa tur|runda|varv|omgång, nästa gång, härnäst?",
    "lose": "förlorar|förlora|mister|mista|kostar",
    "reverse": """
        vänd|vänder|vända|vänds|vändning|riktningsbyte|baklänges|omvänd, [åt] andra|motsatt|motsatta hållet|håll,
        andra|motsatt vägen|väg, omvänds, kastas om
    """,
    "again": """
        igen|extratur|extradrag|bonustur|bonusdrag|omtag, en gång till, extra|ny tur|drag|runda, en tur till,
        lägga|lägger|lägg|spela ett kort till, lägga|lägger|lägg|spela ett till [kort]
    """,
    "choose": "välj|välja|väljer|väljs|önska|önskar|bestäm|bestämma|bestämmer",
    "wish:suit": "färgval, önska|önskar?",
    "swap": "byt|byter|byta|byts|bytta|utbytta [plats]",
    "give": "ge|ger|ges|skicka|skickar|skickas|lämna|lämnar|passar, går till",
    "rotate": "rotera|roterar|roteras|flyttas|vandrar",
    "flip": "vänd|vänder|vända|vänds [upp]",
    "suspend": "vilar|upphävs|pausas|stryks|försvinner, slutar gälla, stängs av",
    "rules": "[alla] [andra] regler|reglerna",
    "debt": "skuld|skulden",
    "owes": "skyldig",
    "stack": "stapla|staplas|staplar|stackas|stacka|stackar|adderas|staplingsbara, byggas|bygga på",
    "counts": """
        räknas|gäller|fungerar|funkar|behandlas|behandla|beter|värd|värt|värda|förvandlas|blir|agerar,
        är nu|egentligen|alltid, betraktas|anses
    """,
    "fits": "går|gå [bra], funkar|fungerar|passar|passa|ok|okej|tillåtet|tillåten|tillåtna|giltig|giltigt|slår",
    "wild": "när|var som helst, vild|vilda|vilt|överallt, får|kan|går|funkar|passar alltid",
    "regardless": """
        oavsett [vilken|vilket], spelar ingen roll, oberoende av, valfri färg, vilken [färg] som helst, kvittar,
        vilket|vilken som helst
    """,
    "even_if": "även om|när, fast|trots",
    "still": "måste fortfarande passa|matcha",
    "next_card": "nästa|följande kort",
    "not": "inte|aldrig|ej|inga|ingen|inget|ingenting, icke|varken, får inte|ej|aldrig",
    "banned": """
        förbjudet|förbjuden|förbjudna|otillåtet|otillåtna, otillåten|olagligt|ogiltigt|förbud, spärrat|spärrad|spärrade,
        bannad|bannat|bannade|tabu
    """,
    "only": "bara|endast|enbart",
    "out_of_turn": f"""
        utanför [{_YOUR}] tur|turordningen|turordning, ur tur, hoppa|hoppar|bryta|sticka in|emellan,
        [även] om|när|fast det inte är {_YOUR} tur
    """,
    "without": "utan [att]",
    "failure": "glömmer|glöm|glömma|glömt [att|bort], missar|missa|underlåter|struntar [att|i]",
    "fine": "är [ett] straff|regelbrott",
    "returned": "ta|tar tillbaka",
}

_LINKS = {
    "or": "eller",
    "unless": "såvida [inte], om inte, utom|förutom när|om",
    "otherwise": "annars",
    "mirror": "tvärtom|omvänt, vice versa",
    "each_other": "varandra|varann",
    "example": """
        tex|exempelvis, t . ex, t ex, till exempel, typ?, exempel|dvs|säg?, alltså|som|så?, det vill säga, d . v . s
    """,
    "correction": """
        nej|vänta|förlåt|fel|oj|sorry|rättelse|förresten|äsch|äh|nä, jag menar|menade, menar|menade, stryk det,
        rättare sagt, eh|öh?
    """,
    "and_so_on": "osv|etc, och så vidare, om igen",
}

_PEOPLE = {
    "motion": """
        klappa|klappar|knacka|knackar|blinka|blinkar|vinka|vinkar|nicka|buga|bugar|dansa|dansar|vissla|skratta|skrattar,
        peka|pekar|honnör|resa|reser|ställa|ställer|ducka|duckar|klia|kliar|skaka|skakar|sträcka|räcka|nysa|trumma|dabba,
        näsan|huvudet|ögonen|finger|fingret|fingrarna|tummen|tungan|örat|öronen|pannan|hakan|håret|magen|näven|armen,
        armarna|axeln|axlarna|knäna|foten|fötterna|benet|armhävning|grimas|musklerna
    """,
    "gesture:knock": "knackning",
    "gesture:bow": "bugning",
    "gesture:curtsy": "nigning",
    "gesture:wave": "vinkning",
    "gesture:wink": "blinkning",
    "gesture:nod": "nickning",
    "gesture:kneel": "ner|ned på knä",
    "gesture:clap": "applåd",
    "gesture:stand up": "stå|står upp",
    "gesture:raise your hand": "upp med handen, hand|handen upp, handuppräckning",
    "gesture:high five": "high five",
    "reflexive": "sig",
    "place:first": """
        snabbast|snabbaste|kvickast [att|med], först|första|förste|vinnaren?, först att|med, före alla andra
    """,
    "place:last": """
        långsammast|långsammaste|segast [att|med], förloraren|sisten|jumbon, sist|sista|siste?, sist att|med
    """,
    "out": "förlorar|åker?",
    "keeps": "behåller|behålla|vinner|snor?",
    "belongs": "tillfaller|tillhör, går till?",
    "picked": """
        valfri|vald [spelare|person|motspelare|medspelare|motståndare], vem som helst, offer,
        vem|någon|nån|den du|man|han|hon|hen vill
    """,
    "whom": "vem|medspelare|motspelare|kompis, en?",
    "points": "peka|pekar?, peka|pekar ut, utse|utser|tagga",
    "deals": "dela|delar ut",
    "talk:anything": "prata|pratar|prat|pratas|snacka|snackar|snack|samtal|knyst, tala|talar?",
    "talk:questions": "[ställa|ställer] [en] fråga|frågor|frågar",
    "talk:names": "förnamn|tilltalsnamn, namn|namnet?, någons|nåns|varandras|riktiga namn, vid namn",
    "talk:swearing": "svär|svära|svordom|svordomar|svärord|svärande, fula ord",
    "silence": """
        tyst|tysta|tystnad|knäpptyst|tiga|tiger|schh|pratförbud|talförbud|munkavle, håll|hålla|håller käften|klaffen|mun
    """,
    "avoid": "undvik|undvika|struket, sluta?, låt bli [att]",
    "utter": "använd|använda|använder|användas|kalla|kallar|tilltala",
    "cite": "kom|komma|kommer på?, hitta|hittar på, ange|anger|rabbla",
    "some": "ny|nytt|nya|valfri|valfritt|varsin|varsitt|någon|nån|något|nåt?, namnet på en|ett",
    "recital": "dikt|vers|historia|saga|gåta|hemlighet|ursäkt|förolämpning|bön|ramsa",
    "repeated": "samma|sagt|sagts|redan|förut|tidigare?, nämnts|upprepning|upprepningar|upprepa|dubbletter|repriser",
}

_BEYOND = {
    "bodily": """
        sjung|sjunga|sjunger|viska|viskar|drick|dricka|dricker|klunk|röst|dialekt|brytning|stolen|engelska|skånska,
        samtidigt|franska|tyska|danska|norska, prata|pratar|snacka|snack|frågor om
    """,
    "describes": f"""
        något|nåt|någonting|ingenting|komplimang|skämt|rim|rimmar|huvudstad|citat, {_YOUR} namn|ålder, hur många, vad,
        namnet på en|ett|någon|nästa
    """,
    "unit": "sekund|sekunder|sek|minut|minuter|bokstav|bokstäver|stavelse|stavelser|klunkar, ord?",
    "possessive": "din|ditt|dina|sin|sitt|sina",
    "manner": "med|i|på|utan|medan|som",
}

EVERYDAY = Everyday(
    concepts={**_SMALL_WORDS, **_CARDS, **_CONDITIONS, **_OUTCOMES, **_LINKS, **_PEOPLE, **_BEYOND},
    endings="",
    inflections="a e r s t n ar er or as en et de ade at na arna erna orna ande",
    rank_endings="a an or orna ar",
    ordinal_endings="e a",
)
