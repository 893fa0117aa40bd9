## Between two rounds of Mao

waiting-at-work =
    { $count ->
        [one] ✍️ { $names } skriver på en regel.
       *[other] ✍️ { $names } skriver på var sin regel.
    }
waiting-left = ⏳ { $length } kvar
waiting-last-minute = ⏳ Mindre än en minut kvar
waiting-stopped = ⏳ Klockan står still med { $length } kvar.
waiting-until = ⏳ Till { $time }
waiting-for-typing =
    { $count ->
       *[other] Given väntar en stund: { $names } skriver fortfarande.
    }
waiting-draft = Skissa en regel
waiting-guess = Gissa en regel
editor-close = Tillbaka till bordet
editor-dealt-rule = Korten är utdelade. Ditt utkast finns under { button-more } › { button-my-rules }.
editor-dealt-guess = Korten är utdelade. Du kan gissa klart under { button-more } › { button-notes }.
refused-deal-is-near = Korten delas ut strax. Ditt utkast är sparat.
ping-rule =
    { $count ->
        [one] { $mentions }, nästa omgång väntar på din regel.
       *[other] { $mentions }, nästa omgång väntar på era regler.
    }
ping-rule-until = Tiden går ut { $time }.
