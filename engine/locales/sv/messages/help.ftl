## The help. It must fit one phone screen.

command-help = Vad spelen går ut på och hur du börjar
help-maumau = **Mau-Mau:** lägg samma färg eller valör och bli av med dina kort först.
help-mao = **Mao:** likadant, med hemliga regler. Varje vinnare lägger till en.
help-start = öppnar ett bord
help-hand = visar dina kort
help-table = visar bordet
help-stop = avslutar spelet
help-resume = fortsätter det
help-leave = lämnar bordet
help-stats = visar topplistan
help-settings = sparade regler
button-learn-maumau = Lär dig Mau-Mau
button-learn-mao = Lär dig Mao
button-privacy = Dina uppgifter
help-privacy =
    ### Det här sparar jag
    - Ditt Discord-id, ditt namn vid bordet och dina inställningar.
    - Dina spel, turneringar och gåtor: kort, drag, resultat och de Mao-regler du skriver.
    - Ingen chatt, utom det du säger när du är med i en omgång Mao. Det raderas när kvällen är slut.

    `/maumau forget` raderar dina uppgifter. En servers uppgifter raderas 30 dagar efter att jag tagits bort och senast använts där, och en privat chatts 90 dagar efter att jag senast använts där.
