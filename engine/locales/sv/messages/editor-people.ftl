## The menus for rules about people

choice-people = Gester, tävlingar med mera …
ask-people = Vad måste spelarna göra?
choice-gesture = En gest …
choice-race = En tävling …
choice-pick = Välj en spelare …
choice-name-new = Nämn något nytt …
choice-honour-task = En hedersuppgift …
choice-not-the-player = Andra måste göra det …
ask-doer = Vem måste göra det?
ask-gesture = Vilken gest?
type-gesture = Egen …
ask-race = Alla utom spelaren tävlar. Vad står på spel?
choice-race-draws = Den som är sist drar …
choice-race-misses-turn = Den som är sist står över
choice-race-gets-card = Den som är först får kortet
choice-race-gets-turn = Den som är först får en extra tur
choice-race-others-draw = Alla utom den snabbaste drar …
choice-race-player-draws = Vinnaren låter spelaren dra …
ask-race-answer = Vad ska de skynda sig att göra?
choice-picked = En spelare du väljer
ask-pick = Vad händer med den som väljs?
choice-pick-draw = Drar kort …
choice-pick-miss-turn = Står över
choice-pick-swap-hands = Byter hand
choice-pick-extra-turn = Får en extra tur
ask-category = Vad måste nämnas? Domaren stoppar upprepningar, och den som skrev regeln dömer om ett svar passar.
type-category = Skriv kategorin …
ask-task = Vad måste göras? Domaren vet när det är dags, och den som skrev regeln dömer med ett tryck.
type-task = Skriv uppgiften …
choice-talk = Förbjudet prat
ask-talk-when = När gäller förbudet?
choice-always = Alltid
choice-while-on-top = Medan ett kort ligger överst
ask-talk = Vad är förbjudet?
type-talk = Ett ord …
choice-talk-anything = Allt prat
choice-talk-questions = Frågor
choice-talk-names = Namn
choice-talk-swearing = Svordomar
choice-another-word = Förbjud ett ord till …
ask-another-word = Vilket ord mer är förbjudet?
type-another-word = Skriv ordet …

## Typing

form-gesture = Vad måste man göra?
form-gesture-example = klia sig i huvudet
form-category = Kategorin, utan artikel
form-category-example = hundras
form-task = Uppgiften
form-task-example = prata som drottningen
form-banned = Vad får ingen säga?
form-banned-example = tack
refused-bad-gesture = En gest är en kort handling, utan kommatecken, semikolon och asterisker.
editor-kept-words = Jag behöll **{ $words }** som du skrev det.

## Rules that cannot work at this table

unfit-race-at-slow-table = En tävling fungerar inte vid ett långsamt bord, där alla inte är på plats samtidigt.
unfit-race-at-voice-table = En tävling fungerar inte i röstsamtal, för jag hör inte vem som är först.
unfit-race-without-grace = En tävling fungerar inte här, för bordet ger ingen tid att tala efter ett kort.
unfit-ban-at-voice-table = Jag kan inte döma förbjudet prat i röstsamtal, för jag hör er inte.
unfit-ban-without-chat = Jag kan inte döma förbjudet prat här, för jag kan inte läsa chatten.
editor-keep-told-as-honour = Behåll som hedersregel
bad-rules-needs-author = { $subject } är en uppgift som döms av den som skrev den, men en grundregel tillhör ingen vid bordet. Lägg till den när du vinner en omgång.

## Examples, questions and objections

example-gesture = { $role ->
       *[player] spelaren
        [next] nästa spelare
        [previous] förra spelaren
        [others] alla andra
        [everyone] alla
    } { $deed }
example-race = { $answer }, och { $result ->
       *[draws] den som är sist drar { $count }
        [misses-turn] den som är sist står över
        [gets-card] den som är först får kortet
        [gets-turn] den som är först får en extra tur
        [others-draw] alla utom den snabbaste drar { $count }
        [player-draws] den som är först låter spelaren dra { $count }
    }
example-name-new = { $role ->
       *[player] nämn
        [they] spelaren själv nämner
        [next] nästa spelare nämner
        [previous] förra spelaren nämner
        [others] alla andra nämner
        [everyone] alla nämner
    } något nytt inom ”{ $words }”
example-honour-task = uppgift för { $role ->
       *[player] spelaren
        [next] nästa spelare
        [previous] förra spelaren
        [others] alla andra
        [everyone] alla
    }: ”{ $words }”
example-quoted = ”{ $words }”
example-banned = { $of ->
       *[anything] prat
        [questions] en fråga
        [names] en spelares namn
        [swearing] en svordom
        [words] att säga { $words }
    }
example-talk = { $talk } efter { $top }
example-demanded = Ord som en regel kräver
example-ban = förbjudet: { $talk }
case-talk = Någon vill säga något efter **{ $top }**{ $more }.
question-talk = Vad säger din regel om det?
objection-cleared-gesture = **{ $deed }:** gesten { $words } behövdes inte, visade ett överklagande. Din gissning kräver den där.
objection-needless-gesture = **{ $deed }:** det blev straff för gesten { $words }. Din gissning kräver den där.
objection-unasked-gesture = **{ $deed }:** det blev straff för att gesten { $words } saknades. Din gissning förklarar inte det.
