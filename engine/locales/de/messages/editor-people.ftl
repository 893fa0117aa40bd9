## The menus for rules about people

choice-people = Gesten, Wettrennen und mehr …
ask-people = Was müssen die Leute tun?
choice-gesture = Eine Geste …
choice-race = Ein Wettrennen …
choice-pick = Jemanden wählen …
choice-name-new = Etwas Neues nennen …
choice-honour-task = Eine Ehrenaufgabe …
choice-not-the-player = Andere müssen es tun …
ask-doer = Wer muss es tun?
ask-gesture = Welche Geste?
type-gesture = Eigene …
ask-race = Alle außer dem Spieler wetteifern. Worum geht es?
choice-race-draws = Der Langsamste zieht …
choice-race-misses-turn = Der Langsamste setzt aus
choice-race-gets-card = Der Schnellste kriegt die Karte
choice-race-gets-turn = Extrazug für den Schnellsten
choice-race-others-draw = Alle außer dem Schnellsten ziehen …
choice-race-player-draws = Sieger lässt den Spieler ziehen …
ask-race-answer = Was müssen sie schnell tun?
choice-picked = Jemand deiner Wahl
ask-pick = Was passiert mit der gewählten Person?
choice-pick-draw = Zieht Karten …
choice-pick-miss-turn = Setzt aus
choice-pick-swap-hands = Tauscht die Karten
choice-pick-extra-turn = Bekommt einen Extrazug
ask-category = Was muss genannt werden? Der Schiri achtet auf Wiederholungen. Ob eine Antwort passt, entscheidet, wer die Regel schrieb.
type-category = Kategorie eingeben …
ask-task = Was muss getan werden? Der Schiri weiß, wann es fällig ist. Wer die Regel schrieb, urteilt mit einem Tippen.
type-task = Aufgabe eingeben …
choice-talk = Redeverbot
ask-talk-when = Wann gilt das Verbot?
choice-always = Immer
choice-while-on-top = Solange eine Karte oben liegt
ask-talk = Was ist verboten?
type-talk = Ein Wort …
choice-talk-anything = Jedes Reden
choice-talk-questions = Fragen
choice-talk-names = Namen
choice-talk-swearing = Fluchen
choice-another-word = Noch ein Wort verbieten …
ask-another-word = Welches Wort ist noch verboten?
type-another-word = Wort eingeben …

## Typing

form-gesture = Was muss man tun?
form-gesture-example = sich am Kopf kratzen
form-category = Die Kategorie, ohne Artikel
form-category-example = Hunderasse
form-task = Die Aufgabe
form-task-example = sprich wie die Königin
form-banned = Was darf niemand sagen?
form-banned-example = bitte
refused-bad-gesture = Eine Geste ist eine kurze Handlung, ohne Kommas, Semikolons und Sternchen.
editor-kept-words = **{ $words }** habe ich wörtlich übernommen.

## Rules that cannot work at this table

unfit-race-at-slow-table = An einem langsamen Tisch geht kein Wettrennen, denn hier sind nicht alle zugleich da.
unfit-race-at-voice-table = Im Sprachkanal geht kein Wettrennen, denn ich höre nicht, wer zuerst war.
unfit-race-without-grace = Hier geht kein Wettrennen, denn dieser Tisch lässt nach einer Karte keine Zeit zum Sprechen.
unfit-ban-at-voice-table = Im Sprachkanal kann ich kein Redeverbot prüfen, denn ich höre euch nicht.
unfit-ban-without-chat = Hier kann ich kein Redeverbot prüfen, denn ich kann den Chat nicht lesen.
editor-keep-told-as-honour = Als Ehrenregel behalten
bad-rules-needs-author = { $subject } ist eine Aufgabe, über die urteilt, wer sie schrieb. Eine Grundregel gehört am Tisch aber niemandem. Füge sie hinzu, wenn du eine Runde gewinnst.

## Examples, questions and objections

example-gesture = { $role ->
       *[player] die Person
        [next] der Nächste
        [previous] der Vorige
        [others] jeder andere
        [everyone] jeder
    } { $deed }
example-race = { $answer }, und { $result ->
       *[draws] der Langsamste zieht { $count }
        [misses-turn] der Langsamste setzt aus
        [gets-card] der Schnellste bekommt die Karte
        [gets-turn] der Schnellste bekommt einen Extrazug
        [others-draw] alle außer dem Schnellsten ziehen { $count }
        [player-draws] der Schnellste lässt den Spieler { $count } ziehen
    }
example-name-new = { $role ->
       *[player] nenne
        [they] die Person nennt
        [next] der Nächste nennt
        [previous] der Vorige nennt
        [others] alle anderen nennen
        [everyone] alle nennen
    } etwas Neues zu „{ $words }“
example-honour-task = Aufgabe für { $role ->
       *[player] die Person
        [next] den Nächsten
        [previous] den Vorigen
        [others] alle anderen
        [everyone] alle
    }: „{ $words }“
example-quoted = „{ $words }“
example-banned = { $of ->
       *[anything] Reden
        [questions] eine Frage
        [names] ein Spielername
        [swearing] Fluchen
        [words] { $words } sagen
    }
example-talk = { $talk } nach { $top }
example-demanded = Worte, die eine Regel verlangt
example-ban = verboten: { $talk }
case-talk = Jemand will nach **{ $top }** etwas sagen{ $more }.
question-talk = Was sagt deine Regel dazu?
objection-cleared-gesture = **{ $deed }:** Die Geste { $words } war nicht fällig, wie ein Einspruch gezeigt hat. Dein Tipp verlangt sie dort.
objection-needless-gesture = **{ $deed }:** Für die Geste { $words } gab es eine Strafe. Dein Tipp verlangt sie dort.
objection-unasked-gesture = **{ $deed }:** Es gab eine Strafe, weil die Geste { $words } fehlte. Das erklärt dein Tipp nicht.
