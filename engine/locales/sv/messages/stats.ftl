command-stats = Dina resultat och serverns eller chattens topplista
command-stats-player = Vems resultat, om inte dina
stats-people = Rating **{ $rating }**, plats { $place }
    Vunna omgångar: { $wins } av { $rounds }
stats-computers = Med datorer: { $wins } av { $rounds }
stats-rules-found =
    { $count ->
        [one] 1 regel löst
       *[other] { $count } regler lösta
    }
stats-none = Ingen färdigspelad omgång av det här spelet här än.
stats-leaderboard = Topplista
stats-leader = **{ $place }** { $name } · { $rating } · { $wins ->
        [one] 1 vinst
       *[other] { $wins } vinster
    }
stats-equals = { $count } spelare
stats-no-leaders = Här räknas bara omgångar utan datorer.
chart-title = ### Matchen, omgång för omgång

command-forget = Radera allt som boten har sparat om dig
forget-question = **Radera alla dina uppgifter, i alla servrar och chattar?**
    Rating, resultat, din svit, sparade Mao-regler och inställningar försvinner, och du lämnar alla bord. Det går inte att ångra.
    Resultat som har delats i en kanal ligger kvar där. En avstängning från ett bord, dagens inbjudningar och ditt försök på dagens regel sparas en tid, som en hash med hemlig nyckel och utan ditt namn.
reveal-forgotten = **Regel { $number }** raderades tillsammans med författarens uppgifter.
button-forget = Radera mina uppgifter
forgotten = Dina uppgifter är raderade.
