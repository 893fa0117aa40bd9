-- Earlier releases also listed servers that are in use without the bot's user. The next sweep lists the others again.
DELETE FROM departures;
