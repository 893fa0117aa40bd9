## Outside a server that has the bot

kept-private = Bara du ser mina meddelanden i den här kanalen, så jag kan inte posta det för de andra.
refused-alone-here = Bara du ser mina meddelanden här, så ingen annan kan vara med. Försök i ett direktmeddelande med din vän.
refused-not-slow-here = Långsamma regler kräver en server som har lagt till mig. Bara där kan jag skriva i flera dagar utan att någon trycker.
lobby-alone-here = Bara du ser mina meddelanden i den här kanalen, så du spelar mot datorer.
lobby-awaits-computer = Lägg till en dator att spela mot.
button-table = Visa bordet
button-new-table = Nytt bord
button-help = Hjälp
button-stats = Resultat
button-daily-rule = Gåta

## Blocks

blocked-user = Den som driver mig har spärrat dig.
blocked-server = Den som driver mig har spärrat den här servern.
blocked-may-forget = `/maumau forget` raderar ändå dina uppgifter.
