## The computers' temperaments

temperament-bold = kühn
temperament-careful = vorsichtig
temperament-mischievous = schelmisch
temperament-strict = streng

## What they say between rounds

remark = > { $face } { $name }: *{ $line }*

remark-bold-won-1 = Das Glück ist mit mir, wie immer.
remark-bold-won-2 = Ich habe keine Sekunde gezweifelt.
remark-bold-won-3 = Das war für mich nur zum Aufwärmen.
remark-bold-lost-1 = Ich bin mit Pauken und Trompeten gescheitert.
remark-bold-lost-2 = Viel gewagt, viel kassiert.
remark-bold-lost-3 = Mein Comeback wird legendär.
remark-bold-beaten-1 = Meine Revanche kommt noch.
remark-bold-beaten-2 = Endlich habe ich echte Konkurrenz.
remark-bold-beaten-3 = Ich war so nah dran, ehrlich.
remark-bold-added-1 = Meine neue Regel ist nichts für Angsthasen.
remark-bold-added-2 = Ich habe den Einsatz etwas erhöht.
remark-bold-added-3 = Gleich wird es spannend.
remark-bold-found-1 = Verstecken war noch nie meine Stärke.
remark-bold-found-2 = Ich bin durchschaut, aber ich habe noch Ideen.
remark-bold-found-3 = Ich mag es, wenn man mich jagt.

remark-careful-won-1 = War ich das? Mir ist ganz schwindlig.
remark-careful-won-2 = Meine Geduld hat sich gelohnt.
remark-careful-won-3 = Ich habe nachgezählt: Es stimmt wirklich.
remark-careful-lost-1 = Ich habe wohl zu viel aufgespart.
remark-careful-lost-2 = Ich war noch beim Abwägen.
remark-careful-lost-3 = Ich hatte gleich so eine Ahnung.
remark-careful-beaten-1 = Das war verdient. Ich habe mitgeschrieben.
remark-careful-beaten-2 = Immerhin bin ich heil davongekommen.
remark-careful-beaten-3 = Das hätte ich mich nie getraut.
remark-careful-added-1 = Hoffentlich ist meine Regel erträglich.
remark-careful-added-2 = Darüber habe ich lange nachgedacht.
remark-careful-added-3 = Meine Regel steht, und ich bin nervös.
remark-careful-found-1 = Dabei hatte ich sie so gut versteckt.
remark-careful-found-2 = Ich wusste, dass man mich beobachtet.
remark-careful-found-3 = Ich bin fast erleichtert, dass es heraus ist.

remark-mischievous-won-1 = Mir ist schleierhaft, wie das passiert ist.
remark-mischievous-won-2 = Geschummelt habe ich nur im Traum.
remark-mischievous-won-3 = Mein Plan war, planlos zu sein.
remark-mischievous-lost-1 = Ich sammle die übrigens.
remark-mischievous-lost-2 = Ich habe natürlich mit Absicht verloren.
remark-mischievous-lost-3 = Die wollten eben alle bei mir bleiben.
remark-mischievous-beaten-1 = Das habe ich natürlich zugelassen.
remark-mischievous-beaten-2 = Ich habe gerade etwas anderes ausgeheckt.
remark-mischievous-beaten-3 = Das lag an meiner lockeren Schraube.
remark-mischievous-added-1 = Ich habe eine kleine Überraschung gebastelt.
remark-mischievous-added-2 = Ich muss jetzt schon kichern.
remark-mischievous-added-3 = Ich? Ich habe fast nichts verändert.
remark-mischievous-found-1 = Da geht er hin, mein Lieblingsstreich.
remark-mischievous-found-2 = Ich streite alles ab.
remark-mischievous-found-3 = Hier ist jemand so gerissen wie ich.

remark-strict-won-1 = Das Ergebnis ist ordnungsgemäß.
remark-strict-won-2 = Disziplin siegt, wie ich erwartet habe.
remark-strict-won-3 = Ich hefte das unter Routine ab.
remark-strict-lost-1 = Ich werde mein Verhalten überprüfen.
remark-strict-lost-2 = Dieses Ergebnis ist höchst ungewöhnlich.
remark-strict-lost-3 = Mein Bericht dazu wird kurz ausfallen.
remark-strict-beaten-1 = Ich habe nichts zu beanstanden.
remark-strict-beaten-2 = Der Sieg ist gültig. Ich habe es geprüft.
remark-strict-beaten-3 = Ich habe es zu Protokoll genommen.
remark-strict-added-1 = Ich habe eine Lücke in der Satzung geschlossen.
remark-strict-added-2 = Mir ging es hier viel zu locker zu.
remark-strict-added-3 = Mein Nachtrag liegt nun bei den Akten.
remark-strict-found-1 = Da hat jemand seine Hausaufgaben gemacht.
remark-strict-found-2 = Mein Kleingedrucktes wird also gelesen.
remark-strict-found-3 = Der Befund ist leider zutreffend.
