## Questions before something that cannot be undone: what is about to happen, and then what it costs

confirm-leave = **Lämna bordet?**
confirm-stop = **Avsluta bordet?**
confirm-vote-out = **Ta bort { $name } från bordet?**
confirm-hand-over = **Göra { $name } till värd?**
confirm-unvote = **Ta tillbaka din röst för att avsluta?**
button-unvote = Ta tillbaka
stake-unvote = Då fortsätter spelet, om inte de flesta vill sluta.
stake-vote-round = Det här är en omröstning. Om alla vill sluta räknas inte omgången. Om bara de flesta vill det spelas den klart först.
stake-vote = Det här är en omröstning. Om de flesta vill sluta stängs bordet, och de spelade omgångarna räknas.
stake-after-round = Då stängs bordet efter den här omgången, som räknas. Om alla vill sluta stängs det direkt, och omgången räknas inte.
stake-void = Ingen vinner den här omgången. Färdigspelade omgångar räknas.
stake-host = Du kan inte ta tillbaka rollen själv.
stake-secrets = Då är kvällen slut för gott, och alla får se de hemliga reglerna.
stake-table = Spelet går inte att ta upp igen.
stake-lobby = Då stängs bordet, och reglerna är inte sparade någonstans.
stake-round = Då tar omgången slut, och den räknas som din förlust.
stake-round-later = Omgången räknas som din förlust, om du inte är tillbaka innan den är slut.
stake-their-round = Omgången räknas som personens förlust.
stake-stand-in = Vikarien spelar personens kort, och resultatet räknas.
stake-match = Matchen tar slut, och du kommer sist oavsett dina poäng.
stake-match-later = Du kommer sist i matchen oavsett dina poäng, om du inte är tillbaka innan den är slut.
stake-no-winner = Matchen får ingen vinnare.
stake-no-winner-later = En match som inte är klar får ingen vinnare.
stake-secrets-later = När det är slut får alla se de hemliga reglerna.
stake-ban = Personen kan inte komma tillbaka hit.
stake-seat = Personen förlorar sin plats men kan gå med igen.
stake-computer = Den lämnar spelet med sina poäng.
stake-dictator = Någon annan blir diktator för gott och får se alla regler.
stake-new-rule = Du går miste om att lägga till en regel.
hint-put-away = Lägg undan spelet i stället, så tar `/maumau resume` fram det igen.
hint-end = Vill ni sluta, tryck på { button-stop }. Om alla är med på det förlorar ingen.
confirm-preset =
    { "**" }Byta ut era egna regler mot { $name }?**
    De är inte sparade som förinställning. Vill du behålla dem går du tillbaka och trycker på { ruleset-export }.
confirm-base =
    { "**" }Ta bort era egna grundregler?**
    Vill du ha en kopia går du tillbaka till reglerna och trycker på { ruleset-export }.
vote-again = Tryck en gång till för att ta tillbaka din röst.
vote-withdrawn = Du har tagit tillbaka din röst.
refused-no-practice-thread = Här finns redan ett bord, och Discord lät mig inte öppna en tråd. Prova en annan kanal.
