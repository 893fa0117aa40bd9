command-stats = Your record, and this server's leaderboard
command-stats-player = Whose record, if not yours
stats-people = Rating **{ $rating }**, place { $place }
    Rounds won: { $wins } of { $rounds }
stats-computers = With computers: { $wins } of { $rounds }
stats-none = No finished round of this game here yet.
stats-leaderboard = Leaderboard
stats-leader = **{ $place }** { $name } · { $rating } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
stats-no-leaders = Only rounds without computers count here.
chart-title = ### The match, round by round

command-forget = Delete everything that the bot has stored about you
forget-question = **Delete all your data, on every server?**
    Your ratings, results, saved Mao rules and settings go, and you leave every table. This cannot be undone.
reveal-forgotten = **Rule { $number }** was deleted with its author's data.
button-forget = Delete my data
forgotten = Your data is deleted.
