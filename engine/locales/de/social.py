"""Gestures and forbidden talk in German."""

from engine.locales.social import Social

SOCIAL = Social(
    gestures="""
        klopfen, klopft, klopf, auf den Tisch klopfen
        auf den Tisch hauen, haut auf den Tisch, hauen, haut, draufhauen, schlagen, auf den Tisch schlagen
        klatschen, klatscht, klatsch, applaudieren
        sich verbeugen, verbeugt sich, verbeugen, verbeug
        knicksen, knickst
        knien, kniet, hinknien, niederknien, sich hinknien
        salutieren, salutiert
        winken, winkt
        zwinkern, zwinkert
        nicken, nickt
        mit den Schultern zucken, zuckt mit den Schultern
        schnipsen, schnipst, schnippen
        aufstehen, steht auf
        sich im Kreis drehen, dreht sich im Kreis, sich drehen, drehen
        hüpfen, hüpft, springen
        tanzen, tanzt
        stampfen, stampft
        sich an die Nase fassen, fasst sich an die Nase, an die Nase fassen, Nase
        die Hand heben, hebt die Hand, Hand hoch
        den Daumen heben, hebt den Daumen, Daumen hoch
        abklatschen, klatscht ab
        eine Kusshand werfen, wirft eine Kusshand, Kusshand
        den Hut ziehen, zieht den Hut
        zeigen, zeigt
        pfeifen, pfeift
        husten, hustet
        seufzen, seufzt
        gähnen, gähnt
        lachen, lacht
        lächeln, lächelt
    """,
    question=(
        r"(?:warum|wieso|weshalb|wessen|woher|welche[rsn]?)\b"
        r"|(?:wer|was|wo|wann|wie) (?:ist|sind|war|hat|soll|muss|kommt|geht|viele?)\b"
        r"|(?:bin|darf|soll|muss) ich\b"
        r"|(?:bist|hast|kannst|willst) du\b"
    ),
    swearing="""
        scheiss* verdammt* fick* arsch* kacke wichser* fotze hurensohn* verflucht*
    """,
    articles="der die das ein eine einen",
)
