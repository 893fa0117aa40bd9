## Outside a server that has the bot

kept-private = Only you can see my messages in this channel, so I cannot post that for the others.
refused-alone-here = Only you can see my messages here, so nobody else can play. Try a DM with your friend.
refused-not-slow-here = Slow rules need a server that has added me, since I must be able to write for days without a tap.
lobby-alone-here = Only you can see my messages in this channel, so you play against computers.
lobby-awaits-computer = Add a computer to play against.
button-table = Show table
button-new-table = New table
button-help = Help
button-stats = Stats
button-daily-rule = Daily rule

## Blocks

blocked-user = Whoever runs me has blocked you from using me.
blocked-server = Whoever runs me has blocked this server.
blocked-may-forget = `/maumau forget` still deletes your data.
