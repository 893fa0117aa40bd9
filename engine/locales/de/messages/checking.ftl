## Asking which reading is meant

case-round = Die Runde bisher: { $cards }.
case-line = Die Reihe bisher: { $cards }.
case-earlier-draw = jemand zieht
case-earlier-penalty = Strafe für dieselbe Person
case-earlier-own = { $card } von derselben Person
case-play = Jemand legt **{ $card }** auf **{ $top }**{ $more }.
case-draw = Jemand zieht nach **{ $top }**{ $more }.
case-penalty = Jemand bekommt nach **{ $top }** eine Strafe{ $more }.
question-happens = Was muss passieren?
question-allowed = Erlaubt deine Regel das?
question-fits = Passt nach deiner Regel { $card } auf { $top }?
question-suit = Was meinst du mit „{ $word }“?
question-cards = Welche Karten meinst du mit „{ $word }“?
question-which = Was davon meinst du?
answer-yes = Ja
answer-no = Nein
answer-suit = Kreuz, Pik, Herz, Karo
answer-colour = Rot und Schwarz
answer-high = { $rank } und höher
answer-low = { $rank } und niedriger

## Why a rule is not playable, and what would help

cause-others = Allein ist deine Regel spielbar, aber nicht zusammen mit den geltenden Regeln.
cause-last-card = Niemand könnte die letzte Karte legen.
cause-dead-card = Eine Karte wie { $card } könnte man nie legen.
cause-dead-end = Das Spiel steckt fest, wenn keine Karte mehr passt, etwa auf { $card }.
cause-few-cards = Zu wenige Karten sind erlaubt, etwa nur { $count } von 52 auf { $card }.
cause-growth = Man bekommt schneller neue Karten, als man die Hand leeren kann.
cause-long = Im Probespiel wurde niemand fertig.
remedy = **So wäre sie für sich spielbar:** { $change }
remedy-fewer = { $count ->
        [one] Lass nur 1 Karte ziehen.
       *[other] Lass nur { $count } Karten ziehen.
    }
remedy-not-on-rank = Mach eine Ausnahme, wenn { $rank } oben liegt.
remedy-until-draw = Setz sie nach jedem Ziehen aus, bis die nächste Karte liegt.
remedy-on-hearts = Lass sie nur gelten, wenn Herz oben liegt.
remedy-hearts = Lass sie nur gelten, wenn Herz gelegt wird.
remedy-big-hands = Lass sie nur gelten, wenn man mehr als { $count } Karten hat.
remedy-on-kings = Lass sie nur gelten, wenn ein König oben liegt.
advice = { $cause ->
        [others] Lass sie seltener greifen, oder verlange stattdessen einen Spruch. Sprüche machen keine Runde länger.
        [last-card] Lass einen Weg offen, die letzte Karte zu legen.
        [dead-card] Sorg dafür, dass jede Karte auf irgendeine passt.
        [dead-end] Sorg dafür, dass auf jede Karte irgendeine passt.
        [few-cards] Erlaube mehr Karten.
        [growth] Lass weniger Karten ziehen, oder seltener.
       *[long] Lass sie seltener greifen.
    }

## What speaks against a guess

objection-fitted = Das kann nicht die Regel sein: **{ $card }** hat auf **{ $top }** gepasst.
objection-did-not-fit = Das kann nicht die Regel sein: **{ $card }** hat nicht auf **{ $top }** gepasst.
objection-would-fit = Das kann nicht die Regel sein: Nach { $line } würde **{ $card }** passen.
objection-would-not-fit = Das kann nicht die Regel sein: Nach { $line } würde **{ $card }** nicht passen.
objection-cleared = **{ $deed }:** Niemand musste „{ $words }“ sagen, wie ein Einspruch gezeigt hat. Dein Tipp verlangt es dort.
objection-needless = **{ $deed }:** Für „{ $words }“ gab es eine Strafe. Dein Tipp verlangt es dort.
objection-unasked = **{ $deed }:** Es gab eine Strafe, weil „{ $words }“ fehlte. Das erklärt dein Tipp nicht.
objection-returned = **{ $card }** ging auf **{ $top }** zurück. Dein Tipp erlaubt die Karte, also müsste eine andere Regel sie verbieten.
objection-guess-is-left = Dein Tipp für diese Runde ist noch nicht verbraucht.
