## Between two rounds of Mao

waiting-at-work =
    { $count ->
        [one] ✍️ { $names } schreibt an einer Regel.
       *[other] ✍️ { $names } schreiben an ihren Regeln.
    }
waiting-left = ⏳ Noch { $length }
waiting-last-minute = ⏳ Weniger als eine Minute
waiting-stopped = ⏳ Die Uhr steht. Restzeit: { $length }.
waiting-until = ⏳ Bis { $time }
waiting-for-typing =
    { $count ->
        [one] Gleich wird gegeben: { $names } schreibt noch.
       *[other] Gleich wird gegeben: { $names } schreiben noch.
    }
waiting-draft = Regel entwerfen
waiting-guess = Regel raten
editor-close = Zurück zum Tisch
editor-dealt-rule = Es ist gegeben. Dein Entwurf liegt unter „{ button-more } › { button-my-rules }“.
editor-dealt-guess = Es ist gegeben. Weiterraten kannst du unter „{ button-more } › { button-notes }“.
refused-deal-is-near = Gleich wird gegeben. Dein Entwurf ist gespeichert.
ping-rule =
    { $count ->
        [one] { $mentions }, die nächste Runde wartet auf deine Regel.
       *[other] { $mentions }, die nächste Runde wartet auf eure Regeln.
    }
ping-rule-until = Die Zeit läuft bis { $time }.
