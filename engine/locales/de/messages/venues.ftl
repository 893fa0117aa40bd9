## Outside a server that has the bot

kept-private = In diesem Kanal siehst nur du meine Nachrichten. Für die anderen kann ich das deshalb nicht posten.
refused-alone-here = Hier siehst nur du meine Nachrichten, also kann sonst niemand mitspielen. Versucht es in einer Direktnachricht.
refused-not-slow-here = Langsame Regeln brauchen einen Server, der mich hinzugefügt hat. Nur dort kann ich tagelang schreiben, ohne dass jemand tippt.
lobby-alone-here = In diesem Kanal siehst nur du meine Nachrichten, also spielst du gegen Computer.
lobby-awaits-computer = Hol dir einen Computer als Gegner dazu.
button-table = Tisch zeigen
button-new-table = Neuer Tisch
button-help = Hilfe
button-stats = Bilanz
button-daily-rule = Rätsel

## Blocks

blocked-user = Die Person, die mich betreibt, hat dich gesperrt.
blocked-server = Die Person, die mich betreibt, hat diesen Server gesperrt.
blocked-may-forget = `/maumau forget` löscht deine Daten trotzdem.
