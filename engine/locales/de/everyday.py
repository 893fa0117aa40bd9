"""The German words in which people type Mao rules. The English list explains the concepts."""

from engine.locales.everyday import Everyday

_PLAYER = "Spieler|Spielerin|Spielers|Person|Mitspieler"
_THE = "der|die|das|dem|den|des"
_A = "ein|eine|einen|einem|einer|ne|nen|nem|ner|n"
_YOUR = "sein~|dein~|ihr~|mein~"

_SMALL_WORDS = {
    "filler": f"""
        ok|okay|also|so|halt|eben|einfach|eigentlich|quasi|ja|doch|mal|auch|noch|jetzt|nun|schon|dabei|dazu|dafür|damit|da,
        äh|ähm|hm|na|gar|vielleicht|irgendwie|wohl|zwar|sowohl|entweder|wirklich|bitte,
        mein~|neu~|unser~|geheim~ [neu~] Regel, Regel|Hausregel, lautet, gilt?, ab jetzt|sofort?, {_YOUR}, dies~,
        sich|dir|dich|mir|mich|uns|euch|selbst|selber|er|ihm|ihn|denen, wird|werden|wurde|wurden|worden|wirst|würde,
        dass|daß|ob, zu|zum|zur|von|vom|ab|an|am|im|in|ins|um|durch|hin|drauf|darauf|raus, aus|auf?,
        lässt|lassen|macht|machen|bedeutet|bedeuten|heißt|bewirkt|führt|sorgt|löst|bringt|zwingt|gibt|gibts,
        genau|sofort|direkt|jeweils|je|insgesamt|außerdem|ebenfalls|automatisch|einmal|danach|anschließend|daraufhin,
        normal~|ganz~|aktuell~|gesamt~|komplett~|beide~, gerade|gleich|weiter|wieder|dran|was?, alle~|welche~?,
        stattdessen
    """,
    "padding": """
        bitte|laut|deutlich|sofort|dabei|dazu|lol|haha|natürlich|immer|stets|dann|einmal|kurz|schnell|brav|zusammen,
        gemeinsam|jeweils|vorher|danach|auch|noch, jedes Mal, jedesmal, im Chor,
        einfach|halt|mal|außerdem|zusätzlich|ebenfalls|direkt|ganz|bitteschön?, alter|digga|bro|ey
    """,
    "a": f"{_A}|eines",
    "the": _THE,
    "every": "jed~|all~|sämtlich~|pro",
    "another": "weiter~, noch eine|einen|ein|ne, ander~?, noch?",
    "than": "als|wie|zur|zum|von|vom|mit",
    "it": "sie|es|ihn, diese Karte, gespielte|gelegte Karte",
    "anaphor": "eine|einer|einen|eins?",
    "them": "dir|dich|ihm|ihr|einem|mir",
    "and": "und|u|aber|sowie|plus, sondern",
    "as": "als|wie|zu|zum|zur",
    "at": "bei|beim|mit|für|fürs|gegen?",
    "from": "von|vom",
    "before": "vor|bevor|vorm",
    "card": "Karte|Karten",
    "have": "hat|hast|haben|habt|hält|hältst|besitzt",
    "is": "ist|sind|sein|bist|war|waren|is, wäre|wären|wärs|sei",
    "may": """
        darf|darfst|dürfen|dürft|kann|kannst|können|könnt, darfste|kannste, dürfte|dürften|könnte|könnten|berechtigt
    """,
    "must": """
        muss|musst|müssen|müsst|soll|sollst|sollen|Pflicht|braucht|verlangt|erfordert, musste?,
        verpflichtet|zwingend|müsste|müssten|sollte|sollten|verlangen|brauchen|erfordern, hat|haben|ist zu?
    """,
    "of": "in|von",
    "play": """
        spiel~|spielt|spielst|gespielt~|leg~|legt|legst|gelegt~|ableg~|ablegt|abgelegt~|ausspielen|ausspielt,
        ausgespielt~,
        kommt|kommen|fällt|fallen|wirft|wirfst|werfen|abwirft|geworfen|schmeißt|hinlegt|hinlegen|drauflegt,
        drauflegen|landet|raushaut, lag,
        hinlegst|drauflegst|ausspielst|ablegst|Ablegen|Ablage|Ausspielen|abzulegen|auszuspielen|droppt|haut|haust|landen|liegt?
    """,
    "player": f"{_PLAYER}|Spielern|Leute|Nachbar|Nachbarn|Sitznachbar|Sitznachbarn|Gegner|Personen, Teilnehmer|Typ",
    "round": "Runde|Spiels, der|dieser|pro Runde, im Spiel",
    "then": "dann?",
    "so": "also|deshalb|daher|darum|deswegen|folglich|jedenfalls, so?",
    "because": "weil|denn|da|damit|nämlich",
    "that": "dass|daß",
    "to": "bis, zu|nach?",
    "turn": "Zug|Züge|Zügen|Runden",
    "when": """
        wenn|wen|falls|sobald|solange|sofern|wer|während|wann, immer|jedesmal wenn, jedes Mal wenn,
        derjenige|jeder|jemand der, aber nur wenn
    """,
    "words": "[das] Wort, [die|den] Worte|Worten|Wörter|Satz|Spruch, [der|dem] Spruch|Satz|Ausruf",
    "quotation_mark": "Anführungszeichen [auf|zu|oben|unten]",
    "you": """
        man|du|wer|er|ich|wir|selbst|selber|derjenige, der Spieler|Leger, jeder der, dem|den Spieler|Leger, ihr|sie?
    """,
}

_CARDS = {
    "rank:1": "Sau|Säue|Asen|Ässer",
    "rank:2": "Zweie|Zweiern",
    "rank:11": "Unter|Bauern|Bubes|Junge|Jungen|Wenzel|B|J",
    "rank:12": "Ober|Königin|Königinnen|D|Q",
    "rank:13": "K",
    "suit:H": "Herzkarte|Herzkarten|Herzchen",
    "suit:D": "Schelle|Schellen|Eckstein|Raute|Karokarte|Karokarten|Caro",
    "suit:C": "Eichel|Eicheln|Treff|Kreuzkarte|Kreuzkarten",
    "suit:S": "Schippe|Schippen|Schüppe|Schüppen|Grün|Laub|Pikkarte|Pikkarten|Pic",
    "colour:red": "rot~",
    "colour:black": "schwarz~",
    "trait:odd": "ungerad~ [Zahl|Zahlen]",
    "trait:even": "gerad~ [Zahl|Zahlen]",
    "trait:prime": "Primzahl|Primzahlen|prim",
    "trait:face": "Bild|Bilder|Bildern|Bildkarte|Bildkarten|Bilderkarte|Bilderkarten|Figur|Figuren|Hofkarte|Hofkarten",
    "trait:number": "Zahlenkarte|Zahlenkarten|Zahlkarte|Zahlkarten|Lusche|Luschen, Zahl|Zahlen?",
    "trait:joker": "Joker|Jokern|Jokers",
    "high": "hoch|hoh~|groß~",
    "low": "niedrig~|tief~|klein~",
    "anything": """
        alles|allem|irgendwas|irgendetwas, jed~|all~ [beliebig~|ander~] Karte|Karten, beliebig~|irgendeine Karte|Karten,
        was man|du will|willst, egal was
    """,
    "non": "nicht?",
    "except": "außer|ausgenommen|ohne, bis auf, abgesehen von|vom, aber nicht|kein~, mit Ausnahme",
    "multiple": "Vielfach~ von, teilbar~ [durch]",
    "between": "zwischen",
    "or_more": "oder|und höher|mehr|größer|drüber|darüber|aufwärts, aufwärts",
    "or_less": "oder|und niedriger|weniger|kleiner|tiefer|drunter|darunter, abwärts",
}

_CONDITIONS = {
    "onto": "auf|aufs",
    "on": "auf?",
    "after": "nach|nachdem|hinter, ab?, direkt nach",
    "follows": "folgt|folgen",
    "followed_by": "gefolgt von",
    "once": "sobald|ab|seit",
    "blocks": "sperrt|sperren|verbietet|blockiert|verhindert",
    "both_cards": "beide Karten",
    "each_card": "jed~ Karte",
    "covers": "abdeckt|bedeckt|überdeckt|zudeckt|abdecken|bedient?",
    "next_up": "dann|danach",
    "top": """
        oberst~|ober~|vorig~|vorherig~|letzt~|vorangegangen~|liegend~|offen~ [gespielt~|gelegt~] Karte,
        oberste|obersten, Karte|die davor|darunter|drunter|vorher|zuvor, oben|obenauf [liegt|liegen],
        liegt|liegen [oben], letzte|vorige|vorherige?, zuletzt gespielt~|gelegt~ [Karte], davor?, vorher|zuvor?,
        Vorgängerkarte, lag?, darunter|drunter [liegt]?
    """,
    "beneath": "vorletzt~|zweitoberst~ Karte, Karte unter der obersten",
    "first_card": "erst~|allererst~ Karte, Startkarte|Anfangskarte",
    "last": "letzt~|zuletzt",
    "back": "zurück|zuvor",
    "own": "eigen~",
    "feature:suit": "Symbol|Symbole|Spielfarbe|Zeichen",
    "feature:rank": "Zahl|Wert|Werte|Rang|Kartenwert|Zahlenwert|Nummer|Augen|Augenzahl, Zahlen|Werten",
    "feature:colour": "Farbton",
    "suit_or_colour": "Farbe|Farben|Kartenfarbe",
    "feature:parity": "Parität",
    "same": """
        gleich~|selb~|dieselb~|derselb~|denselb~|demselb~|dasselbe|übereinstimmt|entspricht, bleibt gleich,
        bedienen|bedient|bleiben?
    """,
    "identical": "identisch~|Zwilling|Doppelgänger, exakt|genau [die] gleich~|selb~|dieselb~ Karte",
    "pair": "Paar|Pärchen|Pasch",
    "different": f"ander~|unterschiedlich~|verschieden~|abwechselnd~, anderes, {_THE} ander~",
    "change": """
        wechsel~|wechselt|wechseln|wechselst|gewechselt|änder~|ändert|ändern|änderst|geändert|Änderung,
        getauscht|tauschen?
    """,
    "suit_or_colour_change": "Farbwechsel|Farbenwechsel|Farbänderung",
    "way:higher": "höher~|größer~|über|mehr|drüber|darüber",
    "way:lower": "niedriger~|kleiner~|tiefer~|unter|weniger|drunter|darunter",
    "step:higher": "nächsthöher~",
    "step:lower": "nächstniedriger~|nächstkleiner~|nächsttiefer~",
    "steps": "Stufe|Stufen|Ränge|Platz|Plätze|Punkte|Werte",
    "by": "um",
    "away": "entfernt|auseinander|daneben, höher oder niedriger|tiefer|kleiner, drüber oder drunter, weg",
    "within": "innerhalb [von]",
    "adjacent": "benachbart~|Nachbarkarte|Nachbarkarten|Nachbarzahl",
    "difference": "Differenz|Abstand|Unterschied|Sprung",
    "wraps": "über Eck",
    "exactly": "genau|exakt",
    "least": "mindestens|min|mind|wenigstens|ab",
    "most": "höchstens|maximal|max, bis [zu]?, nicht|nie mehr als",
    "sum": "Summe|addiert, zusammen [ergibt|ergeben], ergibt|ergeben [zusammen]",
    "in_row": "hintereinander|nacheinander|aufeinander|aufeinanderfolgend~, in Folge|Serie, in [einer] Reihe, am Stück",
    "shape:rising": "aufsteigend~|steigend~",
    "shape:falling": "absteigend~|fallend~",
    "shape:rising-by-one": "Straße|fortlaufend~|aufeinanderfolgend~",
    "times": "mal",
    "repeats:2": "zweimal|doppelt",
    "repeats:3": "dreimal",
    "repeats:4": "viermal",
    "nth:1": "erst~",
    "nth:2": "zweit~",
    "nth:3": "dritt~",
    "nth:4": "viert~",
    "nth:5": "fünft~",
    "nth:6": "sechst~",
    "nth:7": "siebt~",
    "nth:10": "zehnt~",
    "number:1": "einzig~, eine|einen?",
    "number:2": "zwo, beiden",
    "hand": "Hand|Hände|Handkarten|Blatt|Blätter, auf|in der|die Hand",
    "hand_size": "Handgröße, Anzahl [der] [deiner|seiner] Handkarten",
    "left": "übrig|bleibt|bleiben|verbleibend~",
    "had": "hatte|hattest",
    "down_to": "nur noch",
    "finish:0": f"""
        ausmachen|ausmacht|ausgemacht|gewinnen|gewinnt|gewinnst|beenden|beendet|aufhören|rausgehen|Schluss|fertig,
        {_YOUR}|als letzt~ [Karte], letzt~ Karte?, Schluss machen|macht|machst,
        abschließen|beendest|rausgeht|ausmachst|gewonnen|aussteigen, Beendigung
    """,
    "finish:1": "vorletzt~ Karte|Handkarte",
    "clockwise:clockwise": "[im] Uhrzeigersinn",
    "clockwise:anticlockwise": "gegen [den] Uhrzeigersinn, Gegenuhrzeigersinn",
    "direction": "Richtung|Spielrichtung|Reihenfolge|Spielreihenfolge, läuft?",
    "chosen": "gewünscht~|gewählt~",
    "just": "gerade|eben|soeben|zuvor",
    "drew": "gezogen hat|hast|wurde",
    "stuck": "nicht [legen|spielen] kann|kannst, passt|passen?",
    "penalty": "Strafe|Strafen|Strafkarte|Strafkarten|bestraft, geahndet|Foul|Regelverstoß|Verstoß|strafbar|bestrafen",
    "someone": "jemand|jmd|irgendwer|irgendjemand, einer?",
    "always": "immer|stets, grundsätzlich",
    "until": "bis [zum|zur]",
    "long": "lang",
    "forever": """
        für den Rest der|des Runde|Spiels, bis [zum] Rundenende|Spielende, bis zum Ende [der] [Runde],
        ab dann|da|jetzt|sofort, von da|nun an, fortan|künftig
    """,
}

_OUTCOMES = {
    "role:next": f"""
        nächst~|folgend~|nachfolgend~ [{_PLAYER}], Nachfolger|Hintermann|Folgespieler, {_PLAYER} danach,
        {_PLAYER} nach dir|einem|ihm, der nach dir
    """,
    "role:previous": f"""
        vorig~|vorherig~|vorangegangen~ [{_PLAYER}], Vorgänger|Vordermann|Vorspieler, {_PLAYER} davor|vorher,
        letzt~ {_PLAYER}?, wer davor|vorher dran war, {_PLAYER} vor dir|einem|ihm, der vor dir
    """,
    "role:others": """
        all~|jed~|die ander~|andern|übrig~|restlich~ [Spieler|Mitspieler], [alle|die] Mitspieler, der Rest,
        anderen|Rest?,
        sämtlich~ Mitspieler, alle andern
    """,
    "role:everyone": """
        alle|allen|jeder|jede?, alle|jeder Spieler, [der] ganze Tisch, [die] ganze Runde, [vom|dem] ganzen Tisch
    """,
    "side:left": "links|link~",
    "side:right": "rechts|recht~",
    "say": """
        sag|sage|ruf|rufe|schrei|schreie|brüll|schreib|schreibe, mit den Worten, mit dem Wort, Ruf|Ausruf|Ansage,
        mit einem?
    """,
    "say_last": """
        sagen|rufen|schreien|brüllen|schreiben|antworten|ansagen|verkünden|gesagt|gerufen|geschrien|angesagt|wünschen?,
        zu sagen|rufen, sagt|ruft?, entschuldigen|bedanken?, anzusagen|auszurufen|ausrufen|geantwortet|äußern,
        begrüßt|begrüßen|quittiert, melden|anzuzeigen|quittieren
    """,
    "say_inverted": """
        sagt|sagst|sagen|ruft|rufst|rufen|schreit|schreist|schreien|brüllt|brüllen|schreibt|antwortet|antworten,
        verkündet, heißt es, sag?, spricht|sprichst, meldet
    """,
    "announce": """
        nenn~|nennt|nennst|genannt|benenn~|benennt|benannt|ansagen|angesagt|ankündigen|aussprechen|vorlesen,
        anzusagen|ansagt
    """,
    "name": "Name|Namen|Kartenname|Kartennamen, welche Karte, wie sie heißt",
    "how_many": "wie viel~, wieviel~|wievielt~|Anzahl",
    "tally": "mitzählen|mitgezählt|durchzählen|gezählt",
    "one_of": "eins|eines|einen|eine von|aus|dieser|davon, entweder",
    "in_turn": """
        der Reihe nach, abwechselnd|reihum, abwechseln|alternieren, im Wechsel, wechseln sich ab,
        in der|dieser Reihenfolge
    """,
    "very:sehr": "sehr",
    "add": "extra|zusätzlich~|weiter~",
    "draw": """
        zieh~|zieht|ziehst|gezogen|nimm|nimmt|nimmst|nehmen|aufnehmen|aufnimmt|nachziehen|nachzieht|abheben|abhebt,
        kaufen|kauft|Kartenziehen, aufzunehmen|nachzuziehen|aufgenommen|nachziehst|aufnimmst|zog, Aufnahme
    """,
    "gets": """
        bekommt|bekommst|bekommen|kriegt|kriegst|kriegen|erhält|erhältst|erhalten|kassiert|kassierst|kostet, gibt es,
        gibts, fängt|fängst|einfangen|kassieren|kosten|gibt|bringt?
    """,
    "stock": "Nachziehstapel|Ziehstapel|Talon|Deck|Kartenstapel, Stapel",
    "pile": "Ablagestapel|Ablage|Haufen|Mitte|Tisch, Stapel",
    "instead": "statt|anstatt|anstelle",
    "as_many": "so viel~, soviel~, entsprechend [viele]",
    "plus": "plus",
    "skip": """
        überspring~|überspringt|übersprungen|skippen|skippt|geskippt|sperrt|gesperrt|blockt|ausgelassen,
        übergangen|übergeht
    """,
    "miss": f"""
        aussetzen|aussetzt|ausgesetzt|Aussetzer|pausiert|pausieren|setzt|setzen|setze|setz,
        [{_A}] Runde aussetzen|Pause|aus, nicht dran|drankommen, kommt nicht dran, nicht an der Reihe, Pause
    """,
    "next_turn": "nächst~ Runde|Zug",
    "lose": "verliert|verlieren|verlierst|kostet|kosten|einbüßen",
    "reverse": """
        Richtungswechsel|Richtungsänderung|Richtungsumkehr|Retour|andersrum|andersherum|rückwärts|umgekehrt,
        umkehren|umgedreht|umdrehen|Umkehr, dreht|drehen|drehe|dreh|gedreht|kehrt|kehren|kehre, anders herum|rum,
        [in] [die] andere Richtung, zurück?, Gegenrichtung
    """,
    "again": f"""
        nochmal|nochmals|erneut|Extrazug|Bonuszug|Zusatzzug|Extrarunde [dran], noch mal|einmal [dran], wieder dran,
        weiter~|zusätzlich~|extra|zweit~ Zug, noch {_A} Karte legen|spielen, noch {_A} Zug, bleibt am Zug,
        noch einmal an der Reihe
    """,
    "choose": """
        wünsch~|wünscht|wünschst|gewünscht|wähl~|wählt|wählst|gewählt|aussuchen|sucht|suchst|bestimm~|bestimmt,
        bestimmst|festlegen|auswählen
    """,
    "wish:suit": "Farbwunsch|Farbwahl|Wunschkarte|Wunschfarbe|Farbenwunsch, wünsch~|wünscht|wünschst?, Wunsch",
    "swap": "tausch~|tauscht|tauschst|getauscht|vertauscht|vertauschen|Tausch|austauschen [Rollen]",
    "give": "gib|gibt|gibst|geben|gegeben|weitergeben|weitergegeben|reicht|reichen|weiterreichen|abgeben",
    "rotate": "wandert|wandern|rotieren|rotiert",
    "flip": "aufdecken|aufgedeckt|deck~|deckt|deckst|umdrehen|umgedreht|dreht|drehen|dreh|gedreht",
    "suspend": "aufgehoben|ruhen|deaktiviert|ausgesetzt|verfällt|hebt, außer Kraft",
    "rules": "[alle] [ander~] Regeln|Sonderregeln",
    "debt": "Schuld|Schulden",
    "owes": "schuldet",
    "stack": "stapeln|stapelbar|gestapelt|stapelt|verlängern|verlängert|kontern|kontert|summiert|addieren|kumulativ",
    "counts": """
        zählt|zählen|gilt|gelten|wirkt|wirken|behandelt|behandeln|behandle|funktioniert|funktionieren|verhält,
        verhalten|gewertet|wert|verwandelt, wird|werden [zu|zum|zur], ist|sind jetzt|nun|eigentlich|immer
    """,
    "fits": "geht|gehen|passt|passen|erlaubt|ok|okay|gültig|spielbar|zulässig|sticht, gehts, gestattet|akzeptiert",
    "wild": """
        jederzeit|überall|wild, immer [gelegt|gespielt|legen|spielen|erlaubt|spielbar]?,
        geht|gehen|passt|passen|darf|dürfen|kann|können immer
    """,
    "regardless": "egal [welch~], unabhängig [von], spielt keine Rolle, beliebig~|jed~ Farbe, ohne zu bedienen",
    "even_if": "auch|selbst wenn",
    "still": "zusätzlich zum Bedienen, muss trotzdem passen",
    "next_card": "nächst~|folgend~ Karte, als nächstes, danach?",
    "not": "nicht|nie|niemals|kein~|nichts|nix|niemand|net [mehr], nich|weder",
    "banned": "verboten|tabu|untersagt|gesperrt|ungültig, unzulässig|abgelehnt|illegal|verbieten|ausgeschlossen",
    "only": "nur|ausschließlich|lediglich, nur noch",
    "out_of_turn": """
        außer|außerhalb der Reihe,
        reinwerfen|einwerfen|zwischenwerfen|dazwischenwerfen|reinschmeißen|dazwischen|eingeworfen|reingeworfen,
        zwischenlegen, [auch] wenn man|du|er [gar] nicht dran ist|bist,
        [auch] wenn man|du|er nicht an der Reihe ist|bist, ohne dran zu sein
    """,
    "without": "ohne",
    "failure": "vergisst|vergessen|versäumt, vergessene|unterlässt|verpennt|verpasst",
    "fine": "ist [{_A}] Strafe|Foul|Regelverstoß",
    "returned": "zurücknehmen|zurückgenommen, zurück?",
}

_LINKS = {
    "or": "oder|bzw|od, noch?",
    "unless": "außer wenn|man|bei, es sei denn",
    "otherwise": "sonst|ansonsten|andernfalls",
    "mirror": "umgekehrt|andersrum|andersherum",
    "each_other": "aufeinander|gegenseitig|einander|untereinander",
    "example": """
        zb|bspw|beispielsweise|etwa, z . b, z b, zum Beispiel, Beispiel|angenommen|sowas|sprich, also|wie?, d . h, dh,
        das heißt, stell dir vor
    """,
    "correction": """
        quatsch|sorry|nein|nee|warte|moment|falsch|Korrektur|Entschuldigung|ups|stopp|pardon, ich meine|meinte|mein,
        meinte, ach [was|nein], besser|anders gesagt, äh|ähm|halt|doch|lieber|bzw|ne|hm?, ich korrigiere, na gut,
        sagen wir
    """,
    "and_so_on": "usw|etc, und so weiter, immer so weiter, [wieder] von vorn|vorne",
}

_PEOPLE = {
    "motion": """
        klatsch~|klatscht|klopf~|klopft|zwinker~|zwinkert|zwinkern|wink~|winkt|nick~|nickt|aufstehen|steht|stehen,
        tanz~|tanzt|pfeifen|lach~|lacht|lächeln|verbeugen|verbeugt|salutieren|zeig~|ducken|duckt|strecken|streckt,
        kratzen|kratzt|schütteln|schüttelt|blinzeln|niesen|trommeln|wackeln|rausstrecken|herausstrecken|verdrehen|räuspern,
        Nase|Kopf|Finger|Daumen|Zunge|Ohr|Ohren|Stirn|Kinn|Haare|Bauch|Faust|Arm|Arme|Schulter|Schultern|Knie|Fuß|Füße,
        Bein|Kniebeuge|Liegestütz|Hampelmann|Grimasse|Muskeln|Dab
    """,
    "gesture:bow": "Verbeugung|verneigen|verneigt|verneige",
    "gesture:blow a kiss": "Luftkuss",
    "gesture:clap": "Applaus",
    "gesture:stand up": "sich erheben, erhebt|erheben sich",
    "gesture:raise your hand": "sich melden, meldet|melden sich",
    "gesture:high five": "high five",
    "reflexive": "sich",
    "place:first": """
        zuerst|schnellst~|flinkst~, erst~?, als erst~, am schnellsten, vor allen anderen, Gewinner|Sieger?
    """,
    "place:last": """
        langsamst~|lahmst~|Verlierer|Schlusslicht, letzt~|zuletzt?, als letzt~, am langsamsten, zu langsam|spät
    """,
    "out": "verliert|verloren|raus?",
    "keeps": "behält|behalten|gewinnt|schnappt?",
    "belongs": "gehört|gehören",
    "picked": f"""
        [{_PLAYER}|Gegner|jemand|jemanden|jemandem] deiner|seiner|ihrer|eigener|freier Wahl, nach Wahl, Opfer,
        beliebig~|gewählt~|ausgewählt~ {_PLAYER}|Gegner, irgendwen|irgendwem|irgendjemanden|irgendjemandem,
        wen|wem man|du|er will|willst|mag|magst|möchte|möchtest, egal wen|wem, frei wählbar, jemanden|jemandem
    """,
    "whom": "wer|wen|wem|einen?",
    "points": "benennt|benennen|nennt|nennen|zeigt|zeigen?, entscheide~|entscheidet|entscheidest|such|suche|aussucht",
    "deals": "verteil~|verteilt|verteilst|austeilen",
    "talk:anything": """
        red~|redet|geredet|sprechen|gesprochen|quatschen|quatscht|gequatscht|labern|Gespräche|Gerede|Mucks, spricht?,
        Unterhaltung|Unterhaltungen|unterhalten
    """,
    "talk:questions": "Frage|Fragen|fragt|gefragt|Fragerei [stellen|stellt|gestellt]",
    "talk:names": "Vorname|Vornamen|Spielernamen, Name|Namen?, beim|mit [seinem|richtigen|echten] Namen|Vornamen",
    "talk:swearing": """
        fluch~|flucht|geflucht|Flüche|Schimpfwort|Schimpfwörter|Schimpfworte|Kraftausdruck|Kraftausdrücke|schimpfen
    """,
    "silence": """
        schweig~|schweigt|geschwiegen|Stille|still|Ruhe|stumm|psst|pst|Redeverbot|Sprechverbot|Schweigepflicht|Funkstille,
        Klappe|Mund|Maul|Schnauze halten|zu, hält|halten [die|den] Klappe|Mund
    """,
    "avoid": "vermeide~|vermeidet|unterlassen|gestrichen, Schluss mit, hör|hört auf zu",
    "utter": "benutzen|benutzt|verwenden|verwendet|erwähnen|erwähnt|ansprechen|angesprochen|anreden|fallen?",
    "cite": "aufzählen|angeben|anzugeben|einfallen|ausdenken",
    "some": "irgendein~|irgendne|irgendnen|neu~, beliebig~?",
    "recital": "Gedicht|Vers|Geschichte|Rätsel|Trinkspruch|Geheimnis|Ausrede|Beleidigung|Gebet|Zungenbrecher",
    "repeated": """
        doppelt|zweimal|gleich~|selb~|schon|gesagt|genannt|dran|hatte?, Wiederholung|Wiederholungen|wiederholen
    """,
}

_BEYOND = {
    "bodily": """
        sing~|singt|summen|flüstern|flüstert|trink~|trinkt|Schluck|spricht|Stimme|Akzent|Dialekt|Stuhl|verdeckt|leise,
        Englisch|Französisch|Spanisch|Italienisch|Bayerisch|Sächsisch|gleichzeitig, reden|redet|sprechen|Fragen über
    """,
    "describes": f"""
        etwas|irgendwas|was|nichts|Kompliment|Witz|Reim|reimt|Hauptstadt|Lieblingsessen|Lieblingsfarbe|Zitat,
        {_YOUR} Namen|Alter, wie viel~, irgendein~, Name|Namen des|eines|einer|von|vom
    """,
    "unit": "Sekunde|Sekunden|Sek|Minute|Minuten|Buchstabe|Buchstaben|Silbe|Silben|Schlucke|Jahre, Wörter|Wörtern?",
    "possessive": "dein~|sein~|ihr~",
    "manner": "mit|in|im|auf|ohne|während, wie|als",
}

EVERYDAY = Everyday(
    concepts={**_SMALL_WORDS, **_CARDS, **_CONDITIONS, **_OUTCOMES, **_LINKS, **_PEOPLE, **_BEYOND},
    endings="e er es en em",
    inflections="e en er es em n s t st et est te ten test end",
    rank_endings="en er ern ner n s",
    ordinal_endings="te ter ten tes",
    infixes="ge zu",
)
