command-stats = Dina resultat och serverns eller chattens topplista
command-stats-player = Vems resultat, om inte dina
stats-people = Rating **{ $rating }**, plats { $place } totalt
    Vunnit: { $won }
stats-computers = Med datorer: { $won }
stats-rounds =
    { $rounds ->
        [one] { $wins } av 1 omgång
       *[other] { $wins } av { $rounds } omgångar
    }
stats-matches =
    { $matches ->
        [one] { $wins } av 1 match
       *[other] { $wins } av { $matches } matcher
    }
stats-rules-found =
    { $count ->
        [one] 1 regel löst
       *[other] { $count } regler lösta
    }
stats-none = Ingen färdigspelad omgång av det här spelet här än.
stats-no-puzzle = Dagens regel är inte löst någon gång än. `/maumau puzzle` öppnar den.
game-daily = Dagens regel
stats-leaderboard = Topplista · { $period }
stats-this-month = Månaden
stats-all-time = Totalt
stats-past-months = Tidigare månader
stats-month = { $month ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
stats-columns-month = Poäng · vunna omgångar
stats-columns-rated = Rating · vunna omgångar
stats-columns-daily = Poäng · lösta dagar
stats-column-matches = matcher
stats-days =
    { $count ->
        [one] 1 dag
       *[other] { $count } dagar
    }
stats-equals = { $count } spelare
stats-no-leaders = Här finns inga resultat.
stats-how-month = En poäng för varje person du slår i en omgång eller match, högst { $limit } per motståndare och månad.
stats-how-rated = Bara omgångar utan datorer räknas.
stats-how-daily = En dag ger { $under } poäng under par, { $par } på par och { $over } över par.
stats-winners = Vinnarna i { $month }
stats-posted-by = Delad av { $name }
button-stats-daily = Regeln
button-stats-post = Dela
button-stats-mine = Min plats
refused-stats-just-posted = Den topplistan delades här nyss.
refused-stats-may-not-post = Du kan inte dela något i den här kanalen.
chart-title = ### Matchen, omgång för omgång

command-forget = Radera allt som boten har sparat om dig
forget-question = **Radera alla dina uppgifter, i alla servrar och chattar?**
    Rating, resultat, din svit, sparade Mao-regler och inställningar försvinner, och du lämnar alla bord och turneringar. Det går inte att ångra.
    Resultat som har delats i en kanal ligger kvar där. En avstängning, dagens inbjudningar, ditt försök på dagens regel och vem som har slagit dig den här månaden sparas en tid, som en hash med hemlig nyckel och utan ditt namn.
reveal-forgotten = **Regel { $number }** raderades tillsammans med författarens uppgifter.
button-forget = Radera mina uppgifter
forgotten = Dina uppgifter är raderade.
