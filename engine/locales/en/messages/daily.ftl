## The daily post

daily-intro = A secret rule decides which card comes next. Can you find it?
daily-results = How { $date } went:
daily-streak = 🔥 Solved here on { $days } days in a row
daily-reminder = Today's rule is ready.
button-daily-play = Play
button-daily-past = Rule of { $date }
button-daily-remind = Ping me
notify-daily-on = **The daily post pings you**, unless you have played by then.
notify-daily-off = **The daily post does not ping you.**
button-daily-ping = Daily ping

## Its settings

button-daily-settings = Daily post and time zone
daily-zone-title = **Time zone**
daily-zone-hint = Days and months here begin at its midnight.
daily-zone = { $zone } · now { $time }
button-daily-other-zone = Another …
daily-zone-form = Time zone
daily-zone-box = A large city in it, or its name
daily-zone-unknown = I know no time zone “{ $typed }”.
daily-zone-near = Did you mean { $zones }?
daily-zone-advice = Try the capital's English name, such as Vienna.
daily-post-title = **Daily post**
daily-is-off = Off. Pick a channel, and I post the daily rule and its results there once a day, and each month's winners.
daily-is-on = On. The next one comes on { $time }.
daily-is-quiet = Quiet, as nobody has played for a week. It goes on once somebody does.
daily-was-refused = Discord did not take the last post. Check my permissions in that channel.
daily-not-here = I can post daily only in a server that has added me as a member.
menu-daily-channel = Pick a channel
menu-daily-hour = Pick an hour
daily-hour = Every day at { $time }
button-daily-off = Switch off
