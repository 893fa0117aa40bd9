command-stats = Your record, and the leaderboard of this server or chat
command-stats-player = Whose record, if not yours
stats-people = Rating **{ $rating }**, all-time place { $place }
    Won: { $won }
stats-computers = With computers: { $won }
stats-rounds =
    { $rounds ->
        [one] { $wins } of 1 round
       *[other] { $wins } of { $rounds } rounds
    }
stats-matches =
    { $matches ->
        [one] { $wins } of 1 match
       *[other] { $wins } of { $matches } matches
    }
stats-rules-found =
    { $count ->
        [one] 1 rule found
       *[other] { $count } rules found
    }
stats-none = No finished round of this game here yet.
stats-no-puzzle = No daily rule solved yet. `/maumau puzzle` opens today's.
game-daily = Daily rule
stats-leaderboard = Leaderboard · { $period }
stats-this-month = This month
stats-all-time = All time
stats-past-months = Past months
stats-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
stats-columns-month = Points · rounds won
stats-columns-rated = Rating · rounds won
stats-columns-daily = Points · days solved
stats-column-matches = matches
stats-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
stats-equals = { $count } players
stats-no-leaders = No results here.
stats-how-month = A point for each person you beat in a round or match, up to { $limit } per opponent a month.
stats-how-rated = Only rounds without computers count.
stats-how-daily = A day gives { $under } points under par, { $par } at par and { $over } over par.
stats-winners = The winners of { $month }
stats-posted-by = Posted by { $name }
button-stats-daily = Daily rule
button-stats-post = Post
button-stats-mine = My place
refused-stats-just-posted = That leaderboard has just been posted here.
refused-stats-may-not-post = You cannot post in this channel.
chart-title = ### The match, round by round

command-forget = Delete everything that the bot has stored about you
forget-question = **Delete all your data, in every server and chat?**
    Your ratings, results, streak, saved Mao rules and settings go, and you leave every table and tournament. This cannot be undone.
    Results that were posted in a channel stay there. A ban, today's invitations, today's attempt at the daily rule and who beat you this month are remembered for a while, as a keyed hash without your name.
reveal-forgotten = **Rule { $number }** was deleted with its author's data.
button-forget = Delete my data
forgotten = Your data is deleted.
