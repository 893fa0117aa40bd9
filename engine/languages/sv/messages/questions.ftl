## Questions before something that cannot be undone: what is about to happen, and then what it costs

confirm-leave = **Lämna bordet?**
confirm-stop = **Avsluta bordet?**
confirm-vote-out = **Ta bort { $name } från bordet?**
confirm-hand-over = **Göra { $name } till värd?**
stake-host = Du kan inte ta tillbaka rollen själv.
stake-secrets = Då är kvällen slut för gott, och alla får se de hemliga reglerna.
stake-put-away = Lägg undan den i stället, så tar `/maumau resume` fram den igen.
stake-table = Spelet är inte slut, och det går inte att ta upp igen.
stake-lobby = Då stängs bordet, och reglerna är inte sparade någonstans.
stake-round = Då tar omgången slut, och du förlorar den.
stake-match = Då tar matchen slut, och du förlorar den.
stake-ban = Personen kan inte komma tillbaka hit.
stake-seat = Personen förlorar sin plats men kan gå med igen.
stake-computer = Den lämnar spelet med sina poäng.
stake-dictator = Någon annan blir diktator för gott och får se alla regler.
stake-new-rule = Du går miste om att lägga till en regel.
confirm-replace =
    { "**" }Avsluta spelet som vilar här?**
    Det är inte slut och går inte att ta upp igen. Spelarna kan väcka det med `/maumau hand`.
button-start = Starta
confirm-preset =
    { "**" }Byta ut era egna regler mot { $name }?**
    De är inte sparade som förinställning. Vill du behålla dem går du tillbaka och trycker på { ruleset-export }.
confirm-base =
    { "**" }Ta bort era egna grundregler?**
    Vill du ha en kopia går du tillbaka till reglerna och trycker på { ruleset-export }.
stop-question-vote = **Avsluta kvällen?**
    Alla regler avslöjas om de flesta vill det.
vote-again = Tryck en gång till för att ta tillbaka din röst.
vote-withdrawn = Du har tagit tillbaka din röst.
refused-no-practice-thread = Här finns redan ett bord, och Discord lät mig inte öppna en tråd. Prova en annan kanal.
