## The daily post

daily-intro = Eine geheime Regel bestimmt, welche Karte als nächste kommt. Findest du sie?
daily-results = So lief der { $date }:
daily-streak = 🔥 Hier an { $days } Tagen in Folge gelöst
daily-reminder = Die Regel des Tages ist da.
button-daily-play = Spielen
button-daily-past = Regel vom { $date }
button-daily-remind = Erinnern
notify-daily-on = **Der tägliche Beitrag pingt dich**, außer du hast schon gespielt.
notify-daily-off = **Der tägliche Beitrag pingt dich nicht.**
button-daily-ping = Täglicher Ping

## Its settings

button-daily-settings = Täglicher Beitrag und Zeitzone
daily-zone-title = **Zeitzone**
daily-zone-hint = Tage und Monate beginnen hier um ihre Mitternacht.
daily-zone = { $zone } · jetzt { $time }
button-daily-other-zone = Andere …
daily-zone-form = Zeitzone
daily-zone-box = Eine große Stadt darin oder ihr Name
daily-zone-unknown = Eine Zeitzone „{ $typed }“ kenne ich nicht.
daily-zone-near = Meinst du { $zones }?
daily-zone-advice = Versuch es mit dem englischen Namen der Hauptstadt, etwa Vienna.
daily-post-title = **Täglicher Beitrag**
daily-is-off = Aus. Wähle einen Kanal, dann poste ich dort täglich die Tagesregel mit den Ergebnissen, und wer den Monat gewonnen hat.
daily-is-on = An. Der nächste kommt am { $time }.
daily-is-quiet = Still, weil eine Woche niemand gespielt hat. Sobald jemand spielt, geht es weiter.
daily-was-refused = Discord hat den letzten Beitrag nicht angenommen. Prüfe meine Rechte in dem Kanal.
daily-not-here = Täglich posten kann ich nur auf einem Server, der mich als Mitglied hinzugefügt hat.
menu-daily-channel = Kanal wählen
menu-daily-hour = Uhrzeit wählen
daily-hour = Jeden Tag um { $time }
button-daily-off = Ausschalten
