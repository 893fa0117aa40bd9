"""A stand-in for Discord on 127.0.0.1, for an unmodified discord.py bot in another process. Needs Linux.

    async with World() as world, BotProcess(world, "bot.py") as bot:
        ann, channel = world.user("Ann"), world.channel()
        table = (await ann.slash(channel, "maumau start")).message
        await ann.click(table, "Join")

It was written from discord.py's source and Discord's documentation, and never compared with the live service.
Permissions, autocomplete, reactions and the rate limits of webhook tokens are not modelled.
"""
