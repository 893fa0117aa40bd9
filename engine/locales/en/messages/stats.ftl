command-stats = Your record, and the leaderboard of this server or chat
command-stats-player = Whose record, if not yours
stats-people = Rating **{ $rating }**, place { $place }
    Rounds won: { $wins } of { $rounds }
stats-computers = With computers: { $wins } of { $rounds }
stats-rules-found =
    { $count ->
        [one] 1 rule found
       *[other] { $count } rules found
    }
stats-none = No finished round of this game here yet.
stats-leaderboard = Leaderboard
stats-leader = **{ $place }** { $name } · { $rating } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
stats-equals = { $count } players
stats-no-leaders = Only rounds without computers count here.
chart-title = ### The match, round by round

command-forget = Delete everything that the bot has stored about you
forget-question = **Delete all your data, in every server and chat?**
    Your ratings, results, streak, saved Mao rules and settings go, and you leave every table. This cannot be undone.
    Results that were posted in a channel stay there. A ban at a table, today's invitations and today's attempt at the daily rule are remembered for a while, as a keyed hash without your name.
reveal-forgotten = **Rule { $number }** was deleted with its author's data.
button-forget = Delete my data
forgotten = Your data is deleted.
