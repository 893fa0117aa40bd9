CREATE TABLE presets (
    guild BIGINT NOT NULL,
    spelling TEXT NOT NULL,  -- the name, folded
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (guild, spelling)
);

CREATE TABLE default_presets (
    guild BIGINT PRIMARY KEY,
    spelling TEXT NOT NULL  -- of a preset that is built in, the operator's or the server's
);

ALTER TABLE channels ADD COLUMN before_default INTEGER NOT NULL DEFAULT 0;  -- last dealt before the default was set
