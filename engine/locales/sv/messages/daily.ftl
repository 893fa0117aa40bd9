## The daily post

daily-intro = En hemlig regel avgör vilket kort som kommer härnäst. Kan du hitta den?
daily-results = Så gick det den { $date }:
daily-streak = 🔥 Löst här { $days } dagar i rad
daily-reminder = Dagens regel är här.
button-daily-play = Spela
button-daily-past = Regeln { $date }
button-daily-remind = Påminn
notify-daily-on = **Dagens inlägg pingar dig**, om du inte redan har spelat.
notify-daily-off = **Dagens inlägg pingar dig inte.**
button-daily-ping = Daglig ping

## Its settings

button-daily-settings = Dagligt inlägg och tidszon
daily-zone-title = **Tidszon**
daily-zone-hint = Här börjar dagar och månader vid dess midnatt.
daily-zone = { $zone } · nu { $time }
button-daily-other-zone = Annan …
daily-zone-form = Tidszon
daily-zone-box = En stor stad i den, eller dess namn
daily-zone-unknown = Jag känner inte till någon tidszon ”{ $typed }”.
daily-zone-near = Menar du { $zones }?
daily-zone-advice = Prova huvudstadens engelska namn, till exempel Copenhagen.
daily-post-title = **Dagligt inlägg**
daily-is-off = Av. Välj en kanal, så lägger jag upp dagens regel och resultaten där varje dag, och varje månads vinnare.
daily-is-on = På. Nästa kommer { $time }.
daily-is-quiet = Tyst, eftersom ingen har spelat på en vecka. Det fortsätter när någon gör det.
daily-was-refused = Discord tog inte emot det senaste inlägget. Kolla mina behörigheter i kanalen.
daily-not-here = Jag kan bara lägga upp dagliga inlägg på en server som har lagt till mig som medlem.
menu-daily-channel = Välj en kanal
menu-daily-hour = Välj en tid
daily-hour = Varje dag kl. { $time }
button-daily-off = Stäng av
