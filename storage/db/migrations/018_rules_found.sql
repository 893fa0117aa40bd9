-- How many secret rules each person has worked out. It outlives the tables, as the ratings do.
CREATE TABLE rules_found (
    venue BIGINT NOT NULL,
    game TEXT NOT NULL,
    player BIGINT NOT NULL,
    rules INTEGER NOT NULL,
    PRIMARY KEY (venue, player, game)
);
CREATE INDEX rules_found_by_player ON rules_found (player);
