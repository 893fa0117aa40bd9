CREATE TABLE ratings (
    guild BIGINT NOT NULL,
    game TEXT NOT NULL,
    computers INTEGER NOT NULL,  -- 1 for rounds with computer players, which are counted apart
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild, game, computers, player)
);

ALTER TABLE rounds ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unrated_rounds ON rounds (guild) WHERE rated = 0;
CREATE INDEX rounds_by_age ON rounds (dealt_at);

CREATE TABLE departures (
    guild BIGINT PRIMARY KEY,  -- a server that the bot has been removed from
    noticed_at BIGINT NOT NULL
);
